"""`scene`: a scene cut to fit this chase, on which the ruler reads true inches."""

import math

from savage_chase.commands.cast import printable
from savage_chase.commands.facts import Scene
from savage_chase.commands.session import Session
from savage_chase.commands.state import Track
from savage_chase.map.formation import tokens_of
from savage_chase.reading.phrases import CommandError
from savage_chase.view.words import say

CELLS_PER_STEP = 5
SPARE_STEPS = 12
LEAST_ROWS = 16
# Beyond this many pixels a side, some graphics cards cannot draw a scene.
MOST_PIXELS = 16_000


def move_to_new_scene(session: Session) -> list[str]:
    """Returns the tokens that go along: those in the chase, and those still to arrive."""
    chase, old = session.chase, session.scene
    groups = [group for group in chase.groups if group.in_chase or group.status == "waiting"]
    ids = [id for group in groups for id in tokens_of(session, group)]
    if not old or not ids:
        raise CommandError("no_map")
    cell, tokens = old["size"], session.cast.tokens
    steps = max(group.step for group in chase.in_chase) - min(group.step for group in chase.in_chase) + SPARE_STEPS
    most_cells = MOST_PIXELS // cell
    cells_per_step = min(CELLS_PER_STEP, most_cells // steps) or most_cells / steps
    rows = sum(math.ceil(tokens[id]["height"] / cell) for id in ids) + 4
    new = session.scene = Scene(
        id=old["id"],
        name=say("map.scene", name=printable(old["name"])),
        active=old["active"],
        x=0,
        y=0,
        width=round(steps * cells_per_step * cell),
        height=min(most_cells, max(LEAST_ROWS, rows + rows % 2)) * cell,
        size=cell,
        distance=chase.increment / cells_per_step,
        units="in",
    )
    # The layout starts from where tokens stand, so stand them one step in, halfway down.
    for id in ids:
        token = tokens[id]
        tokens[id] = token | {
            "x": cells_per_step * cell - token["width"] / 2,
            "y": (new["height"] - token["height"]) / 2,
        }
    session.state.track = Track(heading=0)
    session.tell("event.scene")
    return ids
