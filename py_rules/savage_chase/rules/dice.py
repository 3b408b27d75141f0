"""Throwing dice and judging the result."""

from random import Random
from typing import NamedTuple

from savage_chase.state.rolls import Attempt, Throw

RAISE = 4


class Outcome(NamedTuple):
    success: bool
    raises: int
    against: int | None


def acing(dice: Random, sides: int) -> list[int]:
    faces = [dice.randint(1, sides)]
    while faces[-1] == sides > 1:
        faces.append(dice.randint(1, sides))
    return faces


def throw(dice: Random, sides: int, wild_sides: int, entered: int | None = None) -> Throw:
    """`entered` is what real dice showed, with 0 for a Critical Failure."""
    if entered is not None:
        return Throw(max(1, entered), critical=entered == 0)
    trait = acing(dice, sides)
    wild = acing(dice, wild_sides) if wild_sides else []
    value = max(sum(trait), sum(wild))
    confirm = dice.randint(1, 6) if value == 1 and not wild else 0
    return Throw(value, value == 1 and confirm <= 1, trait, wild, confirm)


def defence_total(total: int, critical: bool) -> int:
    """No bonus rescues a defender's Critical Failure."""
    return min(total, 1) if critical else total


def targets(need: int, against: int | None) -> tuple[int, int]:
    """The least total that succeeds, and the total that raises count from."""
    return (need, need) if against is None else (max(need, against + 1), against)


def outcome(attempt: Attempt) -> Outcome:
    roll, defence = attempt.roll, attempt.defence
    against = defence_total(defence.total, defence.kept.critical) if defence else None
    least, base = targets(attempt.need, against)
    success = roll.total >= least and not roll.kept.critical
    return Outcome(success, (roll.total - base) // RAISE if success else 0, against)
