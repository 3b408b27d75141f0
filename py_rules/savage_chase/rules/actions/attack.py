"""Attack: the roll to hit."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.model.traits import Modifier, Weapon
from savage_chase.rules import effects
from savage_chase.rules.action import Action, OwnGroup
from savage_chase.rules.dice import Dice
from savage_chase.rules.positions import gap
from savage_chase.rules.trait_rolls import itemise, trait_roll

RANGE_BANDS = (("short", 0), ("medium", -2), ("long", -4))
_LARGEST_SIZE_FOR_SCALE = (-4, -3, -2, 3, 7, 11)


class Attacked(Event):
    member: Figure
    foe: Group | Figure
    how: Literal["raise", "success", "failure"]
    weapon: str


class NoWeapon(Refusal):
    member: Figure


class UnreadRange(Refusal):
    weapon: str


class MeleeTooFar(Refusal):
    target: Group
    steps: int


class OutOfRange(Refusal):
    target: Group
    inches: int
    long: int


def scale(size: int) -> int:
    return 2 * bisect_left(_LARGEST_SIZE_FOR_SCALE, size) - 6


def range_band(bands: tuple[int, ...], inches: int) -> tuple[str, int] | None:
    """None beyond Long."""
    index = bisect_left(bands, inches)
    return RANGE_BANDS[index] if index < len(bands) else None


def arms(group: Group, member: Figure) -> list[Weapon]:
    """A member's own weapons, then their vehicle's."""
    return [*member.traits.weapons, *(group.body.traits.weapons if group.on == "vehicle" else ())]


def unstable_platform(group: Group, member: Figure) -> list[Modifier]:
    return itemise("unstable", 0 if group.on == "foot" or "steady-hands" in member.traits.edges else -2)


def _best_weapon(group: Group, member: Figure, inches: int) -> Weapon:
    weapons = arms(group, member)
    usable = [weapon for weapon in weapons if weapon.range is not None]
    if not usable:
        raise UnreadRange(weapon=weapons[0].name) if weapons else NoWeapon(member=member)

    def merit(weapon: Weapon) -> tuple[bool, bool, int, int]:
        band = range_band(weapon.range or (0,), inches)
        bonus = sum(each.value for each in weapon.modifiers)
        return band is not None, weapon.equipped, band[1] + bonus if band else 0, max(weapon.range or (0,))

    return max(usable, key=merit)


def _reach(chase: Chase, group: Group, member: Figure, weapon: Weapon, target: Group) -> list[Modifier]:
    steps = gap(group, target)
    inches = steps * chase.increment
    if weapon.range is None:
        raise UnreadRange(weapon=weapon.name)
    if not weapon.range:
        if steps:
            raise MeleeTooFar(target=target, steps=steps)
        return []
    band = range_band(weapon.range, inches)
    if band is None:
        raise OutOfRange(target=target, inches=inches, long=weapon.range[-1])
    return [Modifier("range", band[1], band[0], (inches,)), *unstable_platform(group, member)]


@dataclass(slots=True)
class Attack(Action):
    name = "attack"
    maneuver = False
    target: str
    """A figure."""
    weapon: Weapon | None = None
    """By default the one that suits the range best."""

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        foes, foe = chase.figure(self.target)
        if foes is group:
            raise OwnGroup(group=group)
        weapon = self.weapon or _best_weapon(group, member, gap(group, foes) * chase.increment)
        own, theirs = member.traits, foe.traits
        size = group.body.traits.size if weapon.mounted else own.size
        kind = "Ranged" if weapon.range else "Melee"
        lasting = effects.on(chase, foes, foe, "attacks_on") + effects.on(chase, group, member, "attacks")
        situation = [
            *_reach(chase, group, member, weapon, foes),
            *(Modifier(effect.kind, effect.value) for effect in lasting),
            *itemise("scale", scale(theirs.size) - scale(size), size, theirs.size),
            *itemise("vulnerable", 2 * ("vulnerable" in foe.conditions)),
            *weapon.modifiers,
            *(each for key in ("attack", f"attack{kind}") for each in own.modifiers.get(key, ())),
            *(each for key in ("targetAttack", f"targetAttack{kind}") for each in theirs.modifiers.get(key, ())),
            *self.situation(member),
        ]
        skill = weapon.skill or ("shooting" if weapon.range else "fighting")
        roll = trait_roll(chase, group, member, skill, situation, self.die)
        return Attempt(replace(self, weapon=weapon), roll, need=4 if weapon.range else theirs.parry)

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        member = chase.figure(attempt.roll.member)[1]
        group, figure = chase.figure(self.target)
        group.attacked_round = chase.round
        return Attacked(
            member=member,
            foe=group if figure is group.body else figure,
            how="raise" if outcome.raises else "success" if outcome.success else "failure",
            weapon=self.weapon.name if self.weapon and self.weapon.id != "typed" else "",
        )
