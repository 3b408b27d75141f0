"""Throwing dice and judging the result."""

from random import Random

from savage_chase.model.rolls import Attempt, Outcome, Throw

RAISE = 4
CRITICAL = 0
"""Entered for a Critical Failure, since no die can show it."""

Thrown = tuple[int, tuple[int, ...]]
"""The sides of a die, and its faces."""


class Dice:
    """All the chance in a chase. It notes what it throws, so that the table can be shown."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.thrown: list[Thrown] = []

    def acing(self, sides: int) -> tuple[int, ...]:
        faces: tuple[int, ...] = (self.random.randint(1, sides),)
        while faces[-1] == sides > 1:
            faces += (self.random.randint(1, sides),)
        self.thrown.append((sides, faces))
        return faces

    def plain(self, sides: int) -> int:
        face = self.random.randint(1, sides)
        self.thrown.append((sides, (face,)))
        return face

    def pick(self, count: int) -> int:
        return self.random.randrange(count)

    def gather(self) -> list[Thrown]:
        """What has been thrown since last time."""
        thrown, self.thrown = self.thrown, []
        return thrown


def throw(dice: Dice, sides: int, wild_sides: int, entered: int | None = None) -> Throw:
    """`entered` is what real dice showed."""
    if entered is not None:
        return Throw(max(1, entered), critical=entered == CRITICAL)
    trait = dice.acing(sides)
    wild = dice.acing(wild_sides) if wild_sides else ()
    value = max(sum(trait), sum(wild))
    confirm = dice.plain(6) if value == 1 and not wild else 0
    return Throw(value, value == 1 and confirm <= 1, trait, wild, confirm)


def defence_total(total: int, critical: bool) -> int:
    """No bonus rescues a defender's Critical Failure."""
    return min(total, 1) if critical else total


def targets(need: int, against: int | None) -> tuple[int, int]:
    """The least total that succeeds, and the total that raises count from."""
    return (need, need) if against is None else (max(need, against + 1), against)


def judge(attempt: Attempt) -> Outcome:
    roll, defence = attempt.roll, attempt.defence
    against = defence_total(defence.total, defence.kept.critical) if defence else None
    least, base = targets(attempt.need, against)
    success = roll.total >= least and not roll.kept.critical
    return Outcome(success, (roll.total - base) // RAISE if success else 0, against)
