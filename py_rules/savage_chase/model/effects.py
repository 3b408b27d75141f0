"""What lasts for a while: modifiers, and things in the way."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.traits import Modifier

Rolls = Literal["maneuvers", "attacks", "attacks_on", "all", "next_maneuver", "next_action"]
Ending = Literal["next_turn", "turn_end", "round_end", "never"]

EVERYONE = "all"


@dataclass(frozen=True, slots=True)
class Effect:
    kind: str
    """The key of its modifier. One that the GM made is "named"."""
    on: str
    """The id of a figure or a group, a side, or `EVERYONE`."""
    rolls: Rolls
    value: int
    ends: Ending
    """When its group first acts in a round after `round`; or with its group's turn in `round`; or with `round`."""
    round: int
    name: str = ""
    cancels: str = ""
    """The key of a modifier that those rolls are spared."""


@dataclass(frozen=True, slots=True)
class Hazard:
    id: int
    name: str
    on: str
    """The id of a group, a side, or `EVERYONE`."""
    round: int | None
    """None for every round in which the group acts on a Club."""
    modifier: int = 0
    steps: int = 1
    damage: tuple[Modifier, ...] = ()
