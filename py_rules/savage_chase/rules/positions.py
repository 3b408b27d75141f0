"""Counting steps."""

from bisect import bisect_left
from collections.abc import Sequence

from savage_chase.state.chase import Group


def gap(one: Group, other: Group) -> int:
    return abs(one.step - other.step)


def _steps(groups: Sequence[Group], side: str) -> list[int]:
    """Once a side has nobody left, its last places still give the rest something to count from."""
    of_side = [group for group in groups if group.side == side]
    return sorted([group.step for group in of_side if group.running] or [group.step for group in of_side])


def zero(groups: Sequence[Group]) -> int:
    """The step of the closest pursuer: the fewest steps from any pursued, and of two the one further back."""
    pursuers, pursued = _steps(groups, "pursuer"), _steps(groups, "pursued")
    if not pursuers or not pursued:
        return pursuers[-1] if pursuers else min(pursued, default=0)

    def distance(step: int) -> int:
        index = bisect_left(pursued, step)
        return min(abs(other - step) for other in pursued[max(0, index - 1) : index + 1])

    return min(pursuers, key=distance)
