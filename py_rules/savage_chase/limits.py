"""The stated limits. Past one, a command is refused with its number."""

COMMAND_CHARACTERS = 1_000
PASTE_LINES = 200
# A full paste, with room for the markup that Foundry 14 wraps it in.
PASTE_CHARACTERS = 300_000
NAME_CHARACTERS = 100
GROUPS = 50
MEMBERS = 50
# Of all groups together, with their vehicles and mounts. It keeps a save well within one message to the server.
FIGURES = 600
NUMBER = 10_000
UNDO_DEPTH = 30
ROUTE_POINTS = 200
