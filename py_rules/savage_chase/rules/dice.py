"""Throwing dice and judging the result."""

from collections.abc import Sequence
from random import Random

from savage_chase.model.rolls import Attempt, Outcome, Throw, TraitRoll
from savage_chase.model.traits import Modifier

RAISE = 4
BITS = 53
"""A face is the remainder of a number this long. `randint` is no fairer to speak of, and takes five times as long."""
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
        faces: tuple[int, ...] = (self.random.getrandbits(BITS) % sides + 1,)
        while faces[-1] == sides > 1:
            faces += (self.random.getrandbits(BITS) % sides + 1,)
        self.thrown.append((sides, faces))
        return faces

    def plain(self, sides: int) -> int:
        face = self.random.getrandbits(BITS) % sides + 1
        self.thrown.append((sides, (face,)))
        return face

    def pick(self, count: int) -> int:
        return int(self.random.random() * count)

    def gather(self) -> list[Thrown]:
        """What has been thrown since last time."""
        thrown, self.thrown = self.thrown, []
        return thrown


def _entered(roll: TraitRoll, values: Sequence[int]) -> Throw:
    best, *others = sorted(values, reverse=True)
    # The best of a trait die and a Wild Die is 1 only if both are.
    critical = CRITICAL in values or (best == 1 and roll.wild > 0)
    return Throw(1, critical=True) if critical else Throw(best, others=tuple(others))


def _several(dice: Dice, roll: TraitRoll) -> Throw:
    """The Wild Die may take the place of one. It is a Critical Failure if that and most of the dice show 1."""
    first, *more = [dice.acing(roll.sides) for _ in range(roll.count)]
    wild = dice.acing(roll.wild) if roll.wild else ()
    values = sorted(map(sum, filter(None, (first, *more, wild))), reverse=True)
    critical = wild == (1,) and 2 * values.count(1) > len(values)
    return Throw(values[0], critical, first, wild, more=tuple(more), others=tuple(values[1 : roll.count]))


def _single(dice: Dice, roll: TraitRoll) -> Throw:
    trait = dice.acing(roll.sides)
    wild = dice.acing(roll.wild) if roll.wild else ()
    value = max(sum(trait), sum(wild))
    confirm = dice.plain(6) if value == 1 and not wild else 0
    return Throw(value, value == 1 and confirm <= 1, trait, wild, confirm)


def _rolled(dice: Dice, modifier: Modifier) -> Modifier:
    total = sum(sum(dice.acing(modifier.sides)) for _ in range(abs(modifier.value)))
    return modifier._replace(value=total if modifier.value > 0 else -total, sides=0)


def throw(dice: Dice, roll: TraitRoll, entered: Sequence[int] = (), bonuses: Sequence[Modifier] = ()) -> Throw:
    """`entered` is what real dice showed. Modifiers that are dice are rolled with it."""
    thrown = _entered(roll, entered) if entered else _single(dice, roll) if roll.count == 1 else _several(dice, roll)
    for modifier in () if thrown.critical else roll.modifiers:
        if modifier.sides:
            thrown.bonuses += (_rolled(dice, modifier),)
    if bonuses and not thrown.critical:
        thrown.bonuses += tuple(_rolled(dice, each) if each.sides else each for each in bonuses)
    return thrown


def defence_total(total: int, critical: bool) -> int:
    """No bonus rescues a defender's Critical Failure."""
    return min(total, 1) if critical else total


def targets(need: int, against: int | None) -> tuple[int, int]:
    """The least total that succeeds, and the total that raises count from."""
    return (need, need) if against is None else (max(need, against + 1), against)


def hits(roll: TraitRoll, thrown: Throw, least: int, base: int) -> tuple[int, ...]:
    """The raises of each die that reaches `least`."""
    if thrown.critical:
        return ()
    best = thrown.worth + roll.modifier
    if best < least:
        return ()
    found = [(best - base) // RAISE]
    for value in thrown.others:
        if (total := best - thrown.value + value) >= least:
            found.append((total - base) // RAISE)
    return tuple(found)


def judge(attempt: Attempt) -> Outcome:
    roll, defence = attempt.roll, attempt.defence
    against = defence_total(defence.total, defence.kept.critical) if defence else None
    found = hits(roll, roll.kept, *targets(attempt.need, against))
    return Outcome(bool(found), found[0] if found else 0, against, found)
