"""From what people type to plain words and values."""
