"""Groups and steps: how long a step is, and where the count starts."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from savage_chase.model.chase import ChaseType, Group, Side

INCREMENTS: dict[ChaseType, int] = {
    "foot": 5,
    "mounted": 5,
    "vehicle": 5,
    "airplane": 25,
    "ship": 25,
    "jet": 50,
    "starship": 50,
}
STARTS: dict[Side, int] = {"pursuer": 0, "pursued": 3}


def gap(one: Group, other: Group) -> int:
    return abs(one.step - other.step)


def nearest_foes(group: Group, among: Iterable[Group]) -> list[Group]:
    """Nearest first, and of two equally near the one ahead."""
    foes = [other for other in among if other.side != group.side and other.status == "running"]
    return sorted(foes, key=lambda foe: (gap(group, foe), -foe.step))


def _steps(groups: Sequence[Group], side: Side) -> list[int]:
    """Once a side has nobody left, its last places still give the rest something to count from."""
    of_side = [group for group in groups if group.side == side and group.status != "waiting"]
    return sorted([group.step for group in of_side if group.in_chase] or [group.step for group in of_side])


def zero(groups: Sequence[Group]) -> int:
    """The step of the closest pursuer: the fewest steps from any pursued, and of two the one further back."""
    pursuers, pursued = _steps(groups, "pursuer"), _steps(groups, "pursued")
    if not pursuers or not pursued:
        return pursuers[-1] if pursuers else min(pursued, default=0)

    def distance(step: int) -> int:
        index = bisect_left(pursued, step)
        return min(abs(other - step) for other in pursued[max(0, index - 1) : index + 1])

    return min(pursuers, key=distance)
