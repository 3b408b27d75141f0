"""A figure's numbers, wherever they came from. They do not change during a command."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

MPH = 1_609_344 * 10**9
"""Speeds are whole numbers of a unit so small that mph, km/h, knots and Pace all compare exactly."""

ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")


class Modifier(NamedTuple):
    """A number and where it comes from. A sum of damage dice is a list of these too."""

    key: str
    """What kind of source it has. "named" is one that a person has named."""
    value: int
    name: str = ""
    numbers: tuple[int, ...] = ()
    """Those that explain it, such as the inches of a range penalty."""
    sides: int = 0
    """If not 0, `value` is how many dice of this size are rolled, and a negative count subtracts them."""


class Die(NamedTuple):
    """A trait die as it is written: d12+1."""

    sides: int
    bonus: int = 0


class Trait(NamedTuple):
    """A skill or an attribute."""

    name: str
    """As its sheet has it, or its id."""
    sides: int
    wild: int = 6
    modifiers: tuple[Modifier, ...] = ()
    """The die's own bonus has the key "die"."""
    id: str = ""
    """The English name in lower case, if it is a skill that the rules know."""
    attribute: str = ""
    assumed: bool = False


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    name: str
    range: tuple[int, ...] | None
    """Short, Medium and Long in inches; empty for melee; None if it could not be read."""
    skill: str = ""
    modifiers: tuple[Modifier, ...] = ()
    """To the attack roll."""
    equipped: bool = True
    also_melee: bool = False
    damage: tuple[Modifier, ...] | None = None
    """None if unknown. A term with the key "attribute" stands for the wielder's die of that `name`."""
    doubt: str = ""
    """Damage as its sheet has it, where that could not be read."""
    blank_range: bool = False
    """Its range is None because the sheet has none."""
    shots: int | None = None
    """How many are left, if they are counted."""
    ap: int = 0
    rof: int = 1
    raise_dice: tuple[int, int] = (1, 6)
    """How many dice a raise adds, and their sides."""
    min_strength: int = 0
    """The sides of a die."""
    mounted: bool = False
    """It is a vehicle's."""
    gunners: tuple[str, ...] = ()
    """The `identity` of each who is assigned to it. With none, anybody aboard may fire it."""


class Power(NamedTuple):
    name: str
    skill: str
    modifiers: tuple[Modifier, ...] = ()
    attack: Weapon | None = None
    """If it does damage at a range."""


@dataclass(frozen=True, slots=True, eq=False)
class Traits:
    """The defaults are what is assumed of a person of whom nothing is known."""

    identity: str = ""
    vehicle: bool = False
    one_each: bool = False
    """A vehicle that stands for one for each Extra of the crowd that drives it."""
    wildcard: bool = True
    skills: dict[str, Trait] = field(default_factory=dict)
    """Skills and attributes, by id and by name in lower case."""
    lacking: Literal["assumed", "unskilled", "no_driver"] = "assumed"
    """How a skill is rolled that is not among them."""
    maneuver_skill: str = ""
    """The one that a vehicle asks for, or that a driver uses whatever they drive."""
    maneuver_die: Die | None = None
    edges: frozenset[str] = frozenset()
    """Edges, Hindrances and special abilities by id, such as "steady-hands", "dodge" or "hardy"."""
    weapons: tuple[Weapon, ...] = ()
    powers: tuple[Power, ...] = ()
    modifiers: dict[str, tuple[Modifier, ...]] = field(default_factory=dict)
    """By what they apply to: "trait", an attribute, "attack", "attackRanged", "attackMelee", those three after
    "target" (as in "targetAttack"), "damage", "targetDamage", "ap", "bennyTrait", "bennyDamage", "unshake",
    "unstun" or "soak"."""
    size: int = 0
    toughness: int | None = 5
    """With Armor. None if unknown."""
    armor: int = 0
    parry: int = 5
    top_speed: int | None = None
    handling: int | None = None
    handling_blank: bool = False
    """A vehicle that ought to have a Handling has none."""
    max_wounds: int | None = None
    """None unless a sheet or the GM gives it."""
    ignored_wounds: int = 0
    fatigue: int = 0
    ignored_either: int = 0
    """Points of penalty ignored, from Wounds and Fatigue together."""


ASSUMED = Traits()
