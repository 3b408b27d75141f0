"""The mechanics that every action shares."""
