"""A roll as it is kept, so that a Benny can take it up again."""

from dataclasses import dataclass, field
from typing import NamedTuple

from savage_chase.model.damage import Damage
from savage_chase.model.traits import Die, Modifier


@dataclass(slots=True, kw_only=True)
class Intent:
    """What somebody means to do. Each action adds its own fields."""

    modifiers: tuple[Modifier, ...] = ()
    """Given for this one roll."""
    die: Die | None = None
    """Rolled in place of their own."""


@dataclass(slots=True)
class Throw:
    """One throw of the dice. Each die lists its aces too; dice rolled at the table list nothing."""

    value: int
    critical: bool = False
    trait: tuple[int, ...] = ()
    wild: tuple[int, ...] = ()
    confirm: int = 0
    """The d6 that follows a single Extra's 1."""
    bonuses: tuple[Modifier, ...] = ()
    """Modifiers of this throw alone, such as those of a Benny's reroll."""

    @property
    def worth(self) -> int:
        return self.value + sum(bonus.value for bonus in self.bonuses)


@dataclass(slots=True)
class TraitRoll:
    """One side's roll. Each Benny adds a throw."""

    group: str
    member: str
    skill: str
    sides: int
    wild: int
    """Sides of the Wild Die, or 0 for a single Extra."""
    modifiers: list[Modifier]
    assumed: bool = False
    throws: list[Throw] = field(default_factory=list)

    @property
    def modifier(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def kept(self) -> Throw:
        """The best throw, unless the latest was a Critical Failure, which stands."""
        latest = self.throws[-1]
        return latest if latest.critical else max(self.throws, key=lambda throw: throw.worth)

    @property
    def total(self) -> int:
        return self.kept.worth + self.modifier


@dataclass(slots=True)
class Attempt:
    """An intent with the rolls that decide it."""

    intent: Intent
    roll: TraitRoll
    defence: TraitRoll | None = None
    need: int = 4
    number: int = 0
    damage: list[Damage] = field(default_factory=list)
    """The damage rolled for it so far, which a Benny does not roll again."""

    @property
    def rolls(self) -> list[TraitRoll]:
        return [self.roll, self.defence] if self.defence else [self.roll]


class Outcome(NamedTuple):
    success: bool
    raises: int
    against: int | None
