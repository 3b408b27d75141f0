"""The exact chance that an attempt succeeds, that it gets a raise, and that an attack wounds."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from savage_chase.model.chase import Chase
from savage_chase.model.rolls import Attempt, TraitRoll
from savage_chase.model.traits import Modifier
from savage_chase.rules import damage
from savage_chase.rules.dice import RAISE, defence_total, targets

# Aces have no end, so they are followed until less than this chance is left.
NEGLIGIBLE = 1e-10

Chances = dict[int, float]
"""The chance of each total."""
Bonus = tuple[tuple[int, int], ...]
"""How many dice of which sides are added."""
Shot = tuple[float, float]
"""One trait die's chance of a success without a raise, and of one with."""


class Pool(NamedTuple):
    """All of a roll that its odds depend on."""

    sides: int
    wild: int
    modifier: int
    dice: int = 1
    bonus: Bonus = ()


class Odds(NamedTuple):
    success: float
    raised: float


class Spread(NamedTuple):
    critical: float
    values: Chances
    """Critical Failures apart."""


known_dice: dict[tuple[int, ...], Chances] = {}
"""The best of some Acing dice, by their sides. The module's build works out the common ones ahead."""


def _best_of(*sides: int) -> Chances:
    if sides not in known_dice:
        known_dice[sides] = _work_out(sides)
    return known_dice[sides]


def _work_out(sides: tuple[int, ...]) -> Chances:
    # icepool is slow to import, and only unusual dice need it in a browser.
    import icepool

    def acing(sides: int) -> icepool.Die:
        """Some Aces, and then a lower face. icepool's own `explode` takes four times as long."""
        if sides == 1:
            return icepool.d(1)
        depth = math.ceil(math.log(1 / NEGLIGIBLE, sides))
        aces = icepool.Die({count: sides ** (depth - count) for count in range(depth + 1)})
        return aces * sides + icepool.d(sides - 1)

    best = icepool.highest([acing(each) for each in sides])
    total = best.denominator()
    return {value: quantity / total for value, quantity in best.items()}


@cache
def spread(sides: int, wild: int) -> Spread:
    values = _best_of(sides, wild) if wild else _best_of(sides)
    critical = values[1] if wild else values[1] / 6
    return Spread(critical, values | {1: values[1] - critical})


def _plus(one: Chances, other: Chances, sign: int = 1) -> Chances:
    found: Chances = {}
    likeliest_first = sorted([(also, sign * more) for more, also in other.items()], reverse=True)
    for value, chance in one.items():
        for also, more in likeliest_first:
            if chance * also < NEGLIGIBLE / 1000:
                break
            found[value + more] = found.get(value + more, 0) + chance * also
    return found


@lru_cache(maxsize=512)
def _sum_of(dice: Bonus) -> Chances:
    if not dice:
        return {0: 1}
    (count, sides), *rest = dice
    sign = 1 if count > 0 else -1
    fewer = tuple(rest) if count == sign else ((count - sign, sides), *rest)
    return _plus(_sum_of(fewer), _best_of(sides), sign)


def _dice_of(terms: Iterable[Modifier]) -> Bonus:
    return tuple([(term.value, term.sides) for term in terms if term.sides])


def _pool(roll: TraitRoll) -> Pool:
    return Pool(roll.sides, roll.wild, roll.modifier, roll.count, _dice_of(roll.modifiers))


def _at_least(chances: Chances, value: int) -> float:
    return sum(chance for total, chance in chances.items() if total >= value)


@lru_cache(maxsize=4096)
def _reaches(sides: int, wild: int, bonus: Bonus, value: int) -> float:
    """The chance that a trait die, or the better of it and the Wild Die, comes to this much."""
    values = spread(sides, wild).values
    return sum(chance * _at_least(values, value - more) for more, chance in _sum_of(bonus).items())


def _kinds(sides: int, need: int) -> list[tuple[float, bool, Shot]]:
    """What one die can come to: its chance, whether it shows 1, and what it then is."""
    found: dict[tuple[bool, Shot], float] = {}
    for value, chance in _best_of(sides).items():
        kind = (value == 1, (float(need <= value < need + RAISE), float(value >= need + RAISE)))
        found[kind] = found.get(kind, 0) + chance
    return [(chance, *kind) for kind, chance in found.items()]


def _volleys(pool: Pool, need: int) -> Iterator[tuple[float, list[Shot]]]:
    """The ways that several trait dice can fall, with `need` already less every modifier."""
    kinds = _kinds(pool.sides, need)
    if not pool.wild:
        plain, raised = (sum(chance * shot[part] for chance, _, shot in kinds) for part in (0, 1))
        yield 1, [(plain, raised)] * pool.dice
        return
    for dice in combinations_with_replacement(kinds, pool.dice):
        orders = math.factorial(pool.dice) / math.prod(map(math.factorial, Counter(dice).values()))
        for wild in _kinds(pool.wild, need):
            chances, ones, shots = zip(*dice, wild, strict=True)
            if not (wild[1] and 2 * sum(ones) > len(ones)):
                yield orders * math.prod(chances), sorted(shots, key=lambda shot: shot[::-1])[1:]


@lru_cache(maxsize=1024)
def _ways(pool: Pool, need: int) -> list[tuple[float, list[Shot]]]:
    """Each way that an unopposed roll can go: its chance, and then each trait die's own chances."""
    need -= pool.modifier
    if pool.dice == 1:
        success, raised = (_reaches(pool.sides, pool.wild, pool.bonus, need + more) for more in (0, RAISE))
        return [(1, [(success - raised, raised)])]
    bonuses = _sum_of(pool.bonus).items()
    return [(chance * also, shots) for more, chance in bonuses for also, shots in _volleys(pool, need - more)]


@lru_cache(maxsize=4096)
def _odds(pool: Pool, need: int, defence: Pool | None) -> Odds:
    success = raised = 0.0
    if defence is None:
        for chance, shots in _ways(pool, need):
            success += chance * (1 - math.prod(1 - sum(shot) for shot in shots))
            raised += chance * (1 - math.prod(1 - shot[1] for shot in shots))
        return Odds(round(success, 9), round(raised, 9))
    critical, values = spread(defence.sides, defence.wild)
    cases = [(value + defence.modifier, chance) for value, chance in _plus(values, _sum_of(defence.bonus)).items()]
    for against, chance in [*cases, (defence_total(1 + defence.modifier, critical=True), critical)]:
        least, base = targets(need, against)
        success += chance * _reaches(pool.sides, pool.wild, pool.bonus, least - pool.modifier)
        raised += chance * _reaches(pool.sides, pool.wild, pool.bonus, max(least, base + RAISE) - pool.modifier)
    return Odds(round(success, 9), round(raised, 9))


def odds(attempt: Attempt) -> Odds:
    """With several trait dice, of at least one success and at least one raise."""
    if attempt.automatic:
        return Odds(1, 0)
    return _odds(_pool(attempt.roll), attempt.need, _pool(attempt.defence) if attempt.defence else None)


@lru_cache(maxsize=4096)
def damage_reaches(terms: tuple[Modifier, ...], total: int) -> float:
    return _at_least(_sum_of(_dice_of(terms)), total - sum(term.value for term in terms if not term.sides))


@lru_cache(maxsize=4096)
def _wounds(pool: Pool, need: int, hits: tuple[tuple[Modifier, ...], ...], toughness: int, shakes: int | None) -> float:
    """`shakes` is how often the target can be Shaken without a Wound, or None for any number of times."""
    wounding = [damage_reaches(terms, toughness + RAISE) for terms in hits]
    shaking = [damage_reaches(terms, toughness) - wounds for terms, wounds in zip(hits, wounding, strict=True)]
    found = 0.0
    for chance, shots in _ways(pool, need):
        untouched, shaken_once = 1.0, 0.0
        for plain, raised in shots:
            wound = plain * wounding[0] + raised * wounding[1]
            shake = 0 if shakes is None else plain * shaking[0] + raised * shaking[1]
            spared = 1 - wound - shake
            untouched, shaken_once = untouched * spared, shaken_once * spared + untouched * shake
        found += chance * (1 - untouched - (shaken_once if shakes else 0))
    return round(found, 9)


def wound_chance(chase: Chase, attempt: Attempt) -> float | None:
    """Of at least one Wound, before any Soak. None if it is no attack, or its damage or the Toughness is unknown."""
    threat = attempt.threat
    if threat is None or not threat.known:
        return None
    group, figure = chase.figure(threat.target)
    toughness = damage.toughness(figure, threat.ap)
    if toughness is None:
        return None
    shakes = int(not damage.will_be_shaken(chase, group, figure)) if damage.shaken_again_wounds(figure) else None
    return _wounds(_pool(attempt.roll), attempt.need, (threat.terms, threat.terms + threat.on_raise), toughness, shakes)
