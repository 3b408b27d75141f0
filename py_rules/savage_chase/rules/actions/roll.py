"""Any other roll: a skill or attribute, opposed or not. The GM says what it did."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event
from savage_chase.model.rolls import Attempt, Outcome, TraitRoll
from savage_chase.model.traits import Modifier
from savage_chase.rules.action import Action, NotDriver, OwnGroup
from savage_chase.rules.actions.test import linked_attribute
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import maneuvering, trait_roll

MANEUVERING = "maneuvering"
"""In place of a skill: the driver's roll, with Handling."""
POWER = "power:"
"""In place of a skill, and followed by its name: one of the member's powers."""

Result = Literal["success", "failure", "wins", "loses"]


class RolledTrait(Event):
    member: Figure
    foe: Figure | None
    how: Result
    raises: int
    skill: str


class Cast(Event):
    member: Figure
    foe: Figure | None
    how: Result
    raises: int
    power: str


class RolledForControl(Event):
    """After damage that reached a vehicle's Toughness."""

    group: Group
    how: Literal["kept", "lost"]


@dataclass(slots=True)
class Roll(Action):
    name = "roll"
    maneuver = False
    opposed = True
    skill: str
    target: str = ""
    against: str = ""
    """By default the same trait, or for a target whose sheet lacks it, the attribute that it is linked to."""

    @property
    def power(self) -> str:
        return self.skill.removeprefix(POWER) if self.skill.startswith(POWER) else ""

    def _defence(self, chase: Chase, member: Figure, skill: str) -> TraitRoll:
        foes, foe = chase.figure(self.target)
        if foe is member:
            raise OwnGroup(group=foes)
        trait = self.against or skill
        if trait == MANEUVERING:
            return maneuvering(chase, foes)
        if not self.against and trait.lower() not in foe.traits.skills and foe.traits.lacking != "assumed":
            trait = linked_attribute(member, trait)
        return trait_roll(chase, foes, foe, trait)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        power = next((each for each in member.traits.powers if each.name == self.power), None)
        skill, own = (power.skill, power.modifiers) if power else (self.skill, ())
        if skill != MANEUVERING:
            roll = self.trait_roll(chase, group, member, skill, *own)
        elif member is group.driver:
            roll = self.maneuvering(chase, group)
        else:
            raise NotDriver(member=member, group=group)
        return Attempt(self, roll, self._defence(chase, member, skill) if self.target else None)

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        member, foe = chase.figure(attempt.roll.member)[1], chase.figure(self.target)[1] if self.target else None
        how: Result = ("wins" if foe else "success") if outcome.success else ("loses" if foe else "failure")
        if self.power:
            return Cast(member=member, foe=foe, how=how, raises=outcome.raises, power=self.power)
        return RolledTrait(member=member, foe=foe, how=how, raises=outcome.raises, skill=attempt.roll.skill)


@dataclass(slots=True)
class FreeRoll(Roll):
    """One that the GM calls for, at any time."""

    name = "free-roll"
    free = True
    any_time = True

    @classmethod
    def check(cls, chase: Chase, group: Group, member: Figure) -> None:
        """Nothing stands in its way."""

    def situation(self, chase: Chase, group: Group, member: Figure) -> list[Modifier]:
        return list(self.modifiers)

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        """It costs nothing."""

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group = chase.group(attempt.roll.group)
        if self.skill != MANEUVERING or self.target or not group.jolted:
            return Roll.settle(self, chase, attempt, outcome, dice)
        group.jolted = False
        return RolledForControl(group=group, how="kept" if outcome.success else "lost")
