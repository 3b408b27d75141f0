"""What a chase is made of, and how it is saved."""
