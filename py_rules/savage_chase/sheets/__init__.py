"""A figure's numbers, from its character sheet and from typed stats."""
