"""A roll as it is kept, so that a Benny can take it up again."""

from dataclasses import dataclass, field
from typing import NamedTuple

from savage_chase.model.damage import Damage, Threat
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
    """Modifiers of this throw alone, such as those of a Benny's reroll, and those that are dice."""
    more: tuple[tuple[int, ...], ...] = ()
    """Further trait dice."""
    others: tuple[int, ...] = ()
    """With several trait dice, the values that count besides `value`, which is the best."""

    @property
    def worth(self) -> int:
        return self.value + sum(bonus.value for bonus in self.bonuses) if self.bonuses else self.value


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
    count: int = 1
    """How many trait dice."""
    throws: list[Throw] = field(default_factory=list)
    kept_index: int = 0

    @property
    def modifier(self) -> int:
        """Apart from those that are dice."""
        total = 0
        for modifier in self.modifiers:
            if not modifier.sides:
                total += modifier.value
        return total

    def unthrown(self) -> "TraitRoll":
        return TraitRoll(
            self.group, self.member, self.skill, self.sides, self.wild, self.modifiers, self.assumed, self.count
        )

    @property
    def kept(self) -> Throw:
        return self.throws[self.kept_index]

    @property
    def total(self) -> int:
        return self.throws[self.kept_index].worth + self.modifier


@dataclass(slots=True)
class Attempt:
    """An intent with the rolls that decide it."""

    intent: Intent
    roll: TraitRoll
    defence: TraitRoll | None = None
    need: int = 4
    threat: Threat | None = None
    number: int = 0
    damage: list[Damage] = field(default_factory=list)
    """The damage rolled for it so far, which a Benny does not roll again."""

    def numbered(self, number: int) -> "Attempt":
        """A copy to throw the dice for, so that one plan can be used many times."""
        defence = self.defence.unthrown() if self.defence else None
        return Attempt(self.intent, self.roll.unthrown(), defence, self.need, self.threat, number)

    @property
    def automatic(self) -> bool:
        """It takes no roll."""
        return not self.roll.sides

    @property
    def rolls(self) -> list[TraitRoll]:
        return [self.roll, self.defence] if self.defence else [self.roll]


class Outcome(NamedTuple):
    success: bool
    raises: int
    against: int | None
    hits: tuple[int, ...] = ()
    """The raises of each trait die that succeeded."""
