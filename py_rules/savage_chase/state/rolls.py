"""A roll as it is kept, so that a Benny can take it up again."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Modifier:
    """A number and where it comes from."""

    label: str
    value: int


@dataclass
class Throw:
    """One throw of the dice. Each die lists its aces too; dice rolled at the table list nothing."""

    value: int
    critical: bool = False
    trait: list[int] = field(default_factory=list)
    wild: list[int] = field(default_factory=list)
    confirm: int = 0
    """The d6 that follows a single Extra's 1."""
    bonuses: list[Modifier] = field(default_factory=list)
    """Modifiers that only a Benny's reroll gets."""

    @property
    def worth(self) -> int:
        return self.value + sum(bonus.value for bonus in self.bonuses)


@dataclass
class TraitRoll:
    """One side's roll. Each Benny adds a throw."""

    group: str
    member: str
    skill: str
    sides: int
    wild: int
    """Sides of the Wild Die, or 0 for a single Extra."""
    modifiers: list[Modifier]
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


@dataclass
class Blow:
    """The damage that one side of a Ram takes."""

    ram: int
    group: str
    sources: list[Modifier]
    """Each value is a number of d6."""
    bonus: int = 0
    dice: list[list[int]] = field(default_factory=list)
    harmless: bool = False

    @property
    def total(self) -> int:
        return sum(map(sum, self.dice)) + self.bonus


@dataclass
class Attempt:
    """An action with all that its outcome depends on, apart from the dice."""

    action: str
    roll: TraitRoll
    defence: TraitRoll | None = None
    need: int = 4
    target: str = ""
    weapon: str = ""
    start: int = 0
    direction: int = 0
    most: int | None = None
    blows: list[Blow] = field(default_factory=list)
    round: int = 0
    serial: int = 0

    @property
    def rolls(self) -> list[TraitRoll]:
        return [self.roll, self.defence] if self.defence else [self.roll]
