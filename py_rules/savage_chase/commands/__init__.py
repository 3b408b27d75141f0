"""What each typed word does."""
