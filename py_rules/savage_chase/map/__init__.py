"""Where tokens and markers go on the map."""
