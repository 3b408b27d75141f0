"""From what people type to orders that the rules can take."""
