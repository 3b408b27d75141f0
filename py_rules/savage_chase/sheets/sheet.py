"""A character or vehicle sheet, reduced to what a chase needs. None means that it could not be read."""

from dataclasses import dataclass, field
from fractions import Fraction

from savage_chase.reading.names import fold
from savage_chase.sheets.skills import swid_of
from savage_chase.state.rolls import Modifier


@dataclass(frozen=True)
class Trait:
    """A skill or an attribute."""

    name: str
    sides: int
    wild: int = 6
    modifiers: tuple[Modifier, ...] = ()
    id: str = ""
    """The swid."""
    attribute: str = ""


@dataclass(frozen=True)
class Weapon:
    """As much of one as a roll to hit needs."""

    id: str
    name: str
    range: tuple[int, ...] | None
    """Short, Medium and Long; empty for melee."""
    skill: str = ""
    bonus: int = 0
    equipped: bool = True
    also_melee: bool = False


@dataclass(frozen=True)
class Sheet:
    """A creature and a vehicle each leave the other's fields alone."""

    vehicle: bool = False
    wildcard: bool = True
    animal: bool = False
    skills: tuple[Trait, ...] = ()
    spirit: Trait | None = None
    edges: frozenset[str] = frozenset()
    weapons: tuple[Weapon, ...] = ()
    modifiers: dict[str, tuple[Modifier, ...]] = field(default_factory=dict)
    """By what they apply to: "trait", an attribute, "attack" and so on."""
    unread: tuple[str, ...] = ()
    """Modifiers that are no plain number."""
    size: int | None = None
    toughness: int | None = None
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
    max_wounds: int = 3
    ignored_wounds: int = 0
    fatigue: int = 0
    ignored_either: int = 0
    distracted: bool = False
    vulnerable: bool = False
    stunned: bool = False
    # These four can be written.
    wounds: int = 0
    shaken: int = 0
    down: int = 0
    bennies: int = 0

    def skill(self, name: str) -> Trait | None:
        """By swid, then by name. A swid is passed over when the name is plainly another skill's."""
        swid = swid_of(name) or fold(name)
        found = [skill for skill in self.skills if skill.id == swid and swid_of(skill.name) in (swid, None)] or [
            skill for skill in self.skills if (swid_of(skill.name) or fold(skill.name)) == swid
        ]
        return max(found, key=lambda skill: (skill.sides, sum(each.value for each in skill.modifiers)), default=None)
