"""A character or vehicle sheet, reduced to what a chase needs. None means that it could not be read."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from savage_chase.model.chase import Condition
from savage_chase.model.traits import Modifier, Power, Trait, Weapon


class Health(NamedTuple):
    """The part of a sheet that a chase can change."""

    wounds: int = 0
    down: bool = False
    conditions: frozenset[Condition] = frozenset()
    bennies: int = 0


class Doubt(NamedTuple):
    """Something on a sheet that could not be taken as it was written. The GM is told."""

    kind: Literal["modifier", "damage", "skill", "no_skill", "edges"]
    name: str
    written: str = ""
    taken: str = ""


class TimedEffect(NamedTuple):
    id: str
    name: str
    rounds: int


@dataclass(frozen=True, eq=False)
class Sheet:
    """A creature and a vehicle each leave the other's fields alone."""

    health: Health = field(default_factory=Health)
    vehicle: bool = False
    wildcard: bool = True
    animal: bool = False
    skills: tuple[Trait, ...] = ()
    attributes: tuple[Trait, ...] = ()
    edges: frozenset[str] = frozenset()
    weapons: tuple[Weapon, ...] = ()
    modifiers: dict[str, tuple[Modifier, ...]] = field(default_factory=dict)
    powers: tuple[Power, ...] = ()
    timed: tuple[TimedEffect, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    size: int | None = None
    toughness: int | None = None
    armor: int = 0
    parry: int | None = None
    paces: dict[str, int] = field(default_factory=dict)
    base_pace: str = "ground"
    running: int | None = None
    """The most that the running die can show."""
    top_speed: Fraction | None = None
    handling: int | None = None
    maneuver_skill: str = ""
    crew: tuple[str, ...] = ()
    """Actor uuids, the operator first."""
    max_wounds: int | None = None
    ignored_wounds: int = 0
    fatigue: int = 0
    ignored_either: int = 0
