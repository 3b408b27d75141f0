"""What the chase adds to an attack, whether the engine rolls it or a character sheet does."""

from bisect import bisect_left
from collections.abc import Sequence

from savage_chase.play import Play
from savage_chase.rules.modifiers import itemise
from savage_chase.state.chase import Figure, Group
from savage_chase.state.rolls import Modifier

MELEE_STEPS = 0
RANGE_BANDS = (("short", 0), ("medium", -2), ("long", -4))
_LARGEST_SIZE_FOR_SCALE = (-4, -3, -2, 3, 7, 11)


def scale(size: int) -> int:
    return 2 * bisect_left(_LARGEST_SIZE_FOR_SCALE, size) - 6


def range_band(bands: Sequence[int], inches: int) -> tuple[str, int] | None:
    """None beyond Long."""
    index = bisect_left(bands, inches)
    return RANGE_BANDS[index] if index < len(bands) else None


def unstable_platform(play: Play, group: Group, member: Figure) -> list[Modifier]:
    steady = group.on == "foot" or "steady-hands" in play.profile(group, member).edges
    return itemise("unstable", 0 if steady else -2)


def own_evade(play: Play, group: Group) -> list[Modifier]:
    """An earlier round's Evade ends with the group's first action, so that action is free of it."""
    return itemise("own_evade", group.evade_cost if group.evade_round == play.chase.round else 0)


def target_evade(target: Group) -> list[Modifier]:
    return itemise("target_evade", target.evade_guard)
