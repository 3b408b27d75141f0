"""A modifier that lasts for a while."""

from dataclasses import dataclass
from typing import Literal

Rolls = Literal["maneuvers", "attacks", "attacks_on", "all", "next_maneuver"]
Ending = Literal["next_turn", "turn_end", "round_end", "never"]


@dataclass(frozen=True, slots=True)
class Effect:
    kind: str
    on: str
    """The id of a figure or a group, a side, or "all"."""
    rolls: Rolls
    value: int
    ends: Ending
    """When its group first acts in a round after `round`; or with its group's turn in `round`; or with `round`."""
    round: int
