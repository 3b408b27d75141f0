"""Finds room beside the track for a group whose step is taken."""

import math

from savage_chase.map.formation import Box


def _on_map(box: Box, across: complex, map: Box) -> bool:
    """Only sideways, since a lane cannot cure anything else."""
    if abs(across.imag) >= abs(across.real):
        return map.top - 0.5 <= box.top and box.bottom <= map.bottom + 0.5
    return map.left - 0.5 <= box.left and box.right <= map.right + 0.5


def _in_the_way(box: Box, across: complex, others: list[Box], cell: float) -> list[Box]:
    """Only those that lie level with the box matter, whichever lane they are in."""
    return [
        other for other in others if abs(((other.centre - box.centre) / across).imag) < box.reach + other.reach + cell
    ]


def free_lane(box: Box, across: complex, preferred: float | None, others: list[Box], map: Box, cell: float) -> float:
    """The free lane nearest to the track: on the map with a gap if there is one, then without, then anywhere."""
    others = _in_the_way(box, across, others, cell)
    lanes = math.ceil(max(map.right - map.left, map.bottom - map.top) / cell * 4)
    for gap, bounded in ((cell / 10, True), (-0.5, True), (-0.5, False)):
        for index in range(-1 if preferred is not None else 0, lanes):
            lane = (preferred or 0) if index < 0 else (index + 1) // 2 * (1 if index % 2 else -1) * cell / 2
            there = box.shifted(across * lane)
            if (not bounded or _on_map(there, across, map)) and not any(there.overlaps(o, gap) for o in others):
                return lane
    return 0
