"""The odds against an enumeration that shares nothing with the engine."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from .desk import duel

CRITICAL = "critical"


def die(sides, depth=9):
    faces = {ace * sides + face: Fraction(1, sides ** (ace + 1)) for ace in range(depth) for face in range(1, sides)}
    return faces | {depth * sides + 1: Fraction(1, sides**depth)}


def trait(sides, wildcard):
    found = Counter()
    second = die(6) if wildcard else dict.fromkeys(range(1, 7), Fraction(1, 6))
    for (one, chance), (other, other_chance) in product(die(sides).items(), second.items()):
        found[CRITICAL if one == other == 1 else max(one, other) if wildcard else one] += chance * other_chance
    return found


def button(desk, verb):
    return next(each for each in desk.view()["turn"]["members"][0]["actions"] if each["verb"] == verb)


@pytest.mark.parametrize(("sides", "wildcard", "bonus"), list(product((4, 8, 12), (True, False), (-4, 0, 3))))
def test_a_plain_roll(sides, wildcard, bonus):
    desk = duel(pursued=f"skill=d{sides} handling={bonus} {'wildcard' if wildcard else 'extra'}")
    rolls = trait(sides, wildcard)
    expected = [sum(p for value, p in rolls.items() if value != CRITICAL and value + bonus >= n) for n in (4, 8)]
    assert button(desk, "move")["odds"] == pytest.approx(expected, abs=1e-8)
    assert desk.run("odds")["odds"] == pytest.approx({"move": expected[0], "evade": expected[0]}, abs=1e-8)


@pytest.mark.parametrize(
    ("own", "foe"), list(product([(6, True, 0), (10, False, -2), (4, True, 5)], [(8, True, 1), (6, False, -3)]))
)
def test_an_opposed_roll(own, foe):
    stats = [f"skill=d{sides} handling={bonus} {'wildcard' if wild else 'extra'}" for sides, wild, bonus in (foe, own)]
    desk = duel(stats[0], f"at=1 {stats[1]}")
    success = raised = 0
    for (mine, p), (theirs, q) in product(trait(*own[:2]).items(), trait(*foe[:2]).items()):
        against = min(1, 1 + foe[2]) if theirs == CRITICAL else theirs + foe[2]
        if mine != CRITICAL and mine + own[2] >= 4 and mine + own[2] > against:
            success += float(p * q)
            raised += float(p * q) * (mine + own[2] >= against + 4)
    assert button(desk, "ram")["odds"] == pytest.approx([success, raised], abs=1e-6)


def test_a_button_that_is_not_allowed_says_why():
    assert "round 4" in button(duel(), "flee")["why"]


def test_the_dice_agree_with_the_odds():
    desk = duel(pursued="at=1 skill=d8")
    state, chance, hits = desk.state, button(desk, "ram")["odds"][0], 0
    for _ in range(400):
        desk.state = state
        hits += desk.run("ram")["roll"]["success"]
    assert hits / 400 == pytest.approx(chance, abs=0.07)
