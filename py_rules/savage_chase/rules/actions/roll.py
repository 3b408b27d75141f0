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


class RolledTrait(Event):
    member: Figure
    foe: Figure | None
    how: Literal["success", "failure", "wins", "loses"]
    skill: str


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

    def _defence(self, chase: Chase, member: Figure) -> TraitRoll:
        foes, foe = chase.figure(self.target)
        if foe is member:
            raise OwnGroup(group=foes)
        trait = self.against or self.skill
        if trait == MANEUVERING:
            return maneuvering(chase, foes)
        if not self.against and trait.lower() not in foe.traits.skills and foe.traits.lacking != "assumed":
            trait = linked_attribute(member, trait)
        return trait_roll(chase, foes, foe, trait)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        if self.skill != MANEUVERING:
            roll = self.trait_roll(chase, group, member, self.skill)
        elif member is group.driver:
            roll = self.maneuvering(chase, group)
        else:
            raise NotDriver(member=member, group=group)
        return Attempt(self, roll, self._defence(chase, member) if self.target else None)

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        member, skill = chase.figure(attempt.roll.member)[1], attempt.roll.skill
        if self.target:
            return RolledTrait(
                member=member, foe=chase.figure(self.target)[1], how="wins" if outcome.success else "loses", skill=skill
            )
        return RolledTrait(member=member, foe=None, how="success" if outcome.success else "failure", skill=skill)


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
