"""The chance of a Wound, against an enumeration that shares nothing with the engine."""

from collections import Counter
from itertools import product

import pytest

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.traits import Modifier, Trait, Traits, Weapon
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.odds import odds, wound_chance

from .desk import duel


def die(sides, top):
    """An acing die, with everything from `top` up counted as `top`."""
    faces = {value: sides ** -(value // sides + 1) for value in range(1, top) if value % sides}
    return faces | {top: 1 - sum(faces.values())}


def effects_of_a_hit(dice, bonus, toughness):
    """The chances of nothing (0), Shaken (1) and a Wound (2)."""
    found = Counter()
    for faces in product(*(die(sides, toughness + 4 + abs(bonus)).items() for sides in dice)):
        total, chance = bonus, 1
        for value, p in faces:
            total, chance = total + value, chance * p
        found[(total >= toughness) + (total >= toughness + 4)] += chance
    return found


def brute_force(sides, wild, count, modifier, damage, bonus, toughness, shaken, hardy):
    by_raise = [effects_of_a_hit(damage + [6] * raised, bonus, toughness) for raised in (0, 1)]
    throws, top = Counter(), max(9 - modifier, 2)
    for faces in product(*[die(sides, top).items()] * count, *([die(wild, top).items()] if wild else [])):
        values, chance = [value for value, _ in faces], 1
        for _, p in faces:
            chance *= p
        if wild and values[-1] == 1 and values.count(1) > len(values) / 2:
            continue
        if not wild and values == [1]:
            chance *= 5 / 6
        throws[tuple(value + modifier >= 8 for value in sorted(values)[bool(wild) :] if value + modifier >= 4)] += (
            chance
        )
    wounded = 0
    for hits, chance in throws.items():
        for results in product(*(by_raise[raised].items() for raised in hits)):
            kinds, both = [kind for kind, _ in results], chance
            for _, p in results:
                both *= p
            wounded += both * (2 in kinds or (not hardy and kinds.count(1) + shaken >= 2))
    return sum(chance for hits, chance in throws.items() if hits), wounded


@pytest.mark.parametrize(("sides", "wild", "count"), [(8, 6, 1), (6, 0, 1), (8, 6, 3), (4, 6, 2), (6, 0, 3)])
@pytest.mark.parametrize(
    ("modifier", "damage", "bonus", "toughness", "shaken", "hardy"),
    [(0, [6, 6], 1, 7, False, False), (-2, [8, 4], -1, 5, True, False), (5, [6, 6], 0, 6, True, True)],
)
def test_the_chance_to_hit_and_to_wound(sides, wild, count, modifier, damage, bonus, toughness, shaken, hardy):
    terms = (*(Modifier("damage", 1, sides=each) for each in damage), Modifier("damage", bonus))
    gun = Weapon("", "", (9, 18, 36), modifiers=(Modifier("named", modifier),), damage=terms, ap=1, rof=3)
    skills, edges = {"shooting": Trait("shooting", sides)}, frozenset({"rock-and-roll"})
    shooter = Figure("s", "", Traits(wildcard=bool(wild), skills=skills, weapons=(gun,), edges=edges))
    target = Figure("t", "", Traits(toughness=toughness + 1, armor=2, edges=frozenset({"hardy"} if hardy else ())))
    target.conditions = frozenset({"shaken"} if shaken else ())
    groups = [Group("a", "", "pursuer", 0, "foot", [shooter]), Group("b", "", "pursued", 1, "foot", [target])]
    chase = Chase("foot", 5, groups=groups, round=1)
    attempt = Attack("t", rof=count).attempt(chase, groups[0], shooter)
    expected = brute_force(sides, wild, count, modifier, damage, bonus, toughness, shaken, hardy)
    assert (odds(attempt).success, wound_chance(chase, attempt)) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("command", ["attack rof=2 mod=+d4", "ram mod=-d4"])
def test_the_dice_agree_with_the_odds_when_a_modifier_is_a_die(command):
    desk = duel("toughness=8", "at=1 range=12/24/48 damage=2d6 rof=2", "foot")
    state, runs, successes, wounds = desk.state, 300, 0, 0
    for _ in range(runs):
        desk.state = state
        reply = desk.run(command)
        successes, wounds = successes + reply["roll"]["success"], wounds + ("Wound" in reply["text"])
    attempt = desk.attempt
    assert successes / runs == pytest.approx(odds(attempt).success, abs=0.08)
    if attempt.threat:
        before = desk.chase.latest.before
        before.groups[0].driver.traits = Traits(toughness=8)
        assert wounds / runs == pytest.approx(wound_chance(before, attempt), abs=0.08)
