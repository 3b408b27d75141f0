"""What a chase is made of: plain data, with no rule in it."""
