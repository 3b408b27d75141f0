"""`scene`: a scene cut to fit this chase, on which the ruler reads true inches."""

import math

from savage_chase.facts import Scene
from savage_chase.placing.formation import tokens_of
from savage_chase.play import Play
from savage_chase.reading.orders import Order
from savage_chase.sheets.cast import printable
from savage_chase.state.chase import Track
from savage_chase.words import Refusal, say

CELLS_PER_STEP = 5
SPARE_STEPS = 12
LEAST_ROWS = 16
# Beyond this many pixels a side, some graphics cards cannot draw a scene.
MOST_PIXELS = 16_000


def scene(play: Play, order: Order) -> None:
    order.no_words()
    chase, old = play.chase, play.facts.get("scene")
    ids = [id for group in chase.running for id in tokens_of(play, group)]
    if not old or not ids:
        raise Refusal("no_map")
    cell, tokens = old["size"], play.cast.tokens
    steps = max(group.step for group in chase.running) - min(group.step for group in chase.running) + SPARE_STEPS
    most_cells = MOST_PIXELS // cell
    cells_per_step = min(CELLS_PER_STEP, most_cells // steps) or most_cells / steps
    rows = sum(math.ceil(tokens[id]["height"] / cell) for id in ids) + 4
    new = play.facts["scene"] = Scene(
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
        token["x"], token["y"] = cells_per_step * cell - token["width"] / 2, (new["height"] - token["height"]) / 2
    chase.track = Track(heading=0)
    play.new_scene = True
    play.tell(say("event.scene"))
