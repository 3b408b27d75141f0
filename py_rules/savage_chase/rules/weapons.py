"""Weapons: who may use which, how far they reach, and what they cost to fire."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Refusal
from savage_chase.model.traits import Modifier, Weapon
from savage_chase.rules.positions import gap
from savage_chase.rules.trait_rolls import itemise, trait_of

RANGE_BANDS = (("short", 0), ("medium", -2), ("long", -4))
SHOTS_FOR_ROF = (1, 5, 10, 20, 40, 50)
RECOIL = -2
FISTS = Weapon("", "", (), "fighting", damage=(Modifier("attribute", 1, "strength"),))


class UnreadRange(Refusal):
    weapon: str
    how: Literal["blank", "odd", "typed"]


class MeleeTooFar(Refusal):
    target: Group
    steps: int


class OutOfRange(Refusal):
    target: Group
    inches: int
    long: int


class NotGunner(Refusal):
    weapon: str
    gunner: Figure


class RateOfFire(Refusal):
    most: int


class OutOfAmmunition(Refusal):
    weapon: str
    left: int
    needed: int


def arms(group: Group, member: Figure) -> list[Weapon]:
    """A member's own weapons, then their vehicle's."""
    return [*member.traits.weapons, *(group.body.traits.weapons if group.on == "vehicle" else ())]


def attack_powers(member: Figure) -> list[Weapon]:
    """They cost Power Points, so one is used only when it is named."""
    return [power.attack for power in member.traits.powers if power.attack]


def nameable(group: Group, member: Figure) -> list[Weapon]:
    """All that an attack can be told to use, and of those with one name the first."""
    found: dict[str, Weapon] = {}
    for weapon in (*arms(group, member), *attack_powers(member)):
        found.setdefault(weapon.name, weapon)
    return list(found.values())


def swung(weapon: Weapon) -> Weapon:
    """A weapon that has a range, used in the hand."""
    return replace(weapon, range=(), skill="fighting", shots=None) if weapon.range != () else weapon


def is_thrown(weapon: Weapon) -> bool:
    return bool(weapon.range) and (weapon.also_melee or weapon.skill == "athletics")


def owner(group: Group, member: Figure, weapon: Weapon) -> Figure:
    return group.body if weapon.mounted else member


def shots_needed(weapon: Weapon, rof: int) -> int:
    return 0 if weapon.shots is None or not weapon.range else SHOTS_FOR_ROF[rof - 1]


def check_use(group: Group, member: Figure, weapon: Weapon, rof: int) -> None:
    """With none of its gunners aboard and able, anybody may fire a vehicle's weapon."""
    if weapon.gunners and member.traits.identity not in weapon.gunners:
        gunners = [each for each in group.members if each.traits.identity in weapon.gunners and not each.down]
        if gunners:
            raise NotGunner(weapon=weapon.name, gunner=gunners[0])
    if rof > weapon.rof:
        raise RateOfFire(most=weapon.rof)
    if weapon.shots is not None:
        left = weapon.shots - sum(shots for id, shots in owner(group, member, weapon).fired if id == weapon.id)
        if left < shots_needed(weapon, rof):
            raise OutOfAmmunition(weapon=weapon.name, left=left, needed=shots_needed(weapon, rof))


def range_penalty(chase: Chase, group: Group, weapon: Weapon, target: Group) -> list[Modifier]:
    steps = gap(group, target)
    inches = steps * chase.increment
    if weapon.range is None:
        raise UnreadRange(weapon=weapon.name, how="blank" if weapon.blank_range else "odd" if weapon.name else "typed")
    if not weapon.range:
        if steps:
            raise MeleeTooFar(target=target, steps=steps)
        return []
    if inches > weapon.range[-1]:
        raise OutOfRange(target=target, inches=inches, long=weapon.range[-1])
    band, penalty = RANGE_BANDS[bisect_left(weapon.range, inches)]
    return [Modifier("range", penalty, band, (inches,))]


def handling(group: Group, member: Figure, weapon: Weapon, rof: int) -> list[Modifier]:
    """Unstable Platform, Recoil and Minimum Strength, which only ranged attacks suffer."""
    if not weapon.range:
        return []
    edges, strength = member.traits.edges, member.traits.skills.get("strength")
    carried = group.on != "foot" or bool(group.aboard)
    weakness = max(0, weapon.min_strength - strength.sides) // 2 if strength and not weapon.mounted else 0
    return [
        *itemise("unstable", -2 * (carried and "steady-hands" not in edges)),
        *itemise("recoil", RECOIL * (rof > 1 and not weapon.mounted and "rock-and-roll" not in edges)),
        *itemise("min_strength", -weakness, weapon.min_strength),
    ]


def damage_terms(member: Figure, terms: Iterable[Modifier]) -> list[Modifier]:
    """With the wielder's die in place of each attribute."""
    found = []
    for term in terms:
        if term.key != "attribute":
            found.append(term)
            continue
        trait = trait_of(member.traits, term.name)
        found.append(Modifier("die", term.value, term.name, sides=trait.sides))
        found += [each._replace(value=each.value * term.value) for each in trait.modifiers if each.key == "die"]
    return found
