"""The chance that an attempt succeeds, and that it gets a raise."""

import math
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from savage_chase.model.rolls import Attempt
from savage_chase.rules.dice import RAISE, defence_total, targets

# Aces have no end, so they are followed until less than this chance is left.
NEGLIGIBLE = 1e-12

Pool = tuple[int, int, int]
"""The sides of the trait die, those of the Wild Die or 0, and the modifier."""


class Odds(NamedTuple):
    success: float
    raised: float


class Spread(NamedTuple):
    critical: float
    exactly: list[float]
    """By value thrown, Critical Failures apart."""
    at_least: list[float]


@cache
def spread(sides: int, wild: int) -> Spread:
    # icepool is slow to import, and setting up a chase needs no odds.
    import icepool

    dice = [
        icepool.d(each).explode(depth=math.ceil(math.log(1 / NEGLIGIBLE, each)) if each > 1 else 0)
        for each in (sides, wild)
        if each
    ]
    best = icepool.highest(dice)
    total = best.denominator()
    exactly = [best.quantity(value) / total for value in range(best.max_outcome() + 1)]
    critical = exactly[1] if wild else exactly[1] / 6
    exactly[1] -= critical
    return Spread(critical, exactly, list(accumulate(reversed(exactly)))[::-1])


@lru_cache(maxsize=2048)
def _odds(pool: Pool, need: int, defence: Pool | None) -> Odds:
    at_least = spread(*pool[:2]).at_least

    def reaches(total: int) -> float:
        value = max(0, total - pool[2])
        return at_least[value] if value < len(at_least) else 0.0

    cases: list[tuple[int | None, float]] = [(None, 1.0)]
    if defence:
        theirs = spread(*defence[:2])
        cases = [(value + defence[2], chance) for value, chance in enumerate(theirs.exactly) if chance > NEGLIGIBLE]
        cases.append((defence_total(1 + defence[2], critical=True), theirs.critical))
    success = raised = 0.0
    for against, chance in cases:
        least, base = targets(need, against)
        success += chance * reaches(least)
        raised += chance * reaches(max(least, base + RAISE))
    return Odds(round(success, 9), round(raised, 9))


def odds(attempt: Attempt) -> Odds:
    own, *defence = [(roll.sides, roll.wild, roll.modifier) for roll in attempt.rolls]
    return _odds(own, attempt.need, defence[0] if defence else None)
