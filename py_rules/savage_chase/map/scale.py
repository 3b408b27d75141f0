"""How long a game inch is on a scene, and fitting the field of a chase along its track."""

import cmath
import math
from collections.abc import Callable

from savage_chase.commands.facts import Scene
from savage_chase.reading.names import fold

_UNITS_PER_INCH = {
    **dict.fromkeys(("", "in", '"', "''", "′′", "inch", "inches", "zoll"), 1.0),
    **dict.fromkeys(("yd", "yds", "yard", "yards", "m", "metre", "metres", "meter", "meters"), 2.0),
    **dict.fromkeys(("ft", "foot", "feet", "'"), 6.0),
    **dict.fromkeys(("km", "kilometres", "kilometers"), 0.002),
    **dict.fromkeys(("mi", "mile", "miles"), 2 / 1760),
}
SPARE_STEPS = 2
# Cells that one diagonal counts as, by Foundry's number for the rule. The two that alternate 1 and 2 come to 1.5.
_DIAGONALS = {0: 1, 1: math.sqrt(2), 2: 1.5, 3: 2, 4: 1.5, 5: 1.5, 6: 2}


def units_per_inch(scene: Scene) -> float | None:
    return _UNITS_PER_INCH.get(fold(scene["units"]).strip(" .")) if scene["distance"] > 0 else None


def pixels_per_inch(scene: Scene) -> float:
    """A grid in units that mean nothing here counts one inch to the cell."""
    units = units_per_inch(scene)
    return scene["size"] / scene["distance"] * units if units else scene["size"]


def ruler(scene: Scene) -> Callable[[complex], float]:
    """How long the scene's ruler says that a line is, in pixels."""
    diagonal = _DIAGONALS.get(scene.get("diagonals", -1))
    if diagonal is None:
        return abs

    def on_squares(line: complex) -> float:
        short, long = sorted((abs(line.real), abs(line.imag)))
        return long + (diagonal - 1) * short

    return on_squares


def straight_line(scene: Scene, through: complex, heading: int) -> list[list[float]]:
    """From edge to edge of the map."""
    direction = cmath.rect(1, math.radians(heading))
    direction = complex(round(direction.real, 12), round(direction.imag, 12))
    first, last = -math.inf, math.inf
    for at, pace, low, size in (
        (through.real, direction.real, scene["x"], scene["width"]),
        (through.imag, direction.imag, scene["y"], scene["height"]),
    ):
        if pace:
            enters, leaves = sorted(((low - at) / pace, (low + size - at) / pace))
            first, last = max(first, enters), min(last, leaves)
    ends = (through + direction * distance for distance in (first, last))
    return [[round(end.real, 2), round(end.imag, 2)] for end in ends]


def spacing_for(span: int, room: float, true: float, present: float) -> float:
    """True inches if the field fits. A shrunken scale is kept while it serves, so one move slides one group."""
    if span * true <= room:
        return true
    if present and room / 2 <= span * present <= room:
        return present
    return room / (span + SPARE_STEPS)


def origin_for(rear: int, front: int, spacing: float, low: float, high: float, present: float) -> float:
    """Where step 0 lies. The field shifts only if it would leave the track, and then by whole steps if it can."""
    earliest, latest = low - rear * spacing, high - front * spacing
    if earliest - 0.01 <= present <= latest + 0.01:
        return present
    # Chases run forward, so all the spare room goes in front.
    shifted = present + math.ceil((earliest - present) / spacing) * spacing
    return shifted if shifted <= latest else earliest
