"""Test: a skill against its attribute. The loser is Distracted or Vulnerable, and on a raise Shaken too."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Condition, Figure, Group
from savage_chase.model.events import Event
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.model.traits import ATTRIBUTES
from savage_chase.rules import (
    conditions,
)
from savage_chase.rules.action import AimedAtOne
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import trait_of, trait_roll

_AGILITY = ("athletics", "boating", "driving", "fighting", "piloting", "riding", "shooting", "stealth", "thievery")
_SPIRIT = ("faith", "focus", "intimidation", "performance", "persuasion")


class Tested(Event):
    member: Figure
    foe: Figure
    how: Literal["raise", "success", "failure"]
    condition: Condition


def linked_attribute(member: Figure, skill: str) -> str:
    trait = trait_of(member.traits, skill)
    if skill in ATTRIBUTES or trait.attribute in ATTRIBUTES:
        return trait.attribute or skill
    return "agility" if trait.id in _AGILITY else "spirit" if trait.id in _SPIRIT else "smarts"


@dataclass(slots=True)
class Test(AimedAtOne):
    name = "test"
    opposed = True
    skill: str
    condition: Literal["distracted", "vulnerable"] = "distracted"

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        foes, foe = self.reached(chase, group)
        defence = trait_roll(chase, foes, foe, linked_attribute(member, self.skill))
        return Attempt(self, self.trait_roll(chase, group, member, self.skill), defence)

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        foes, foe = chase.figure(self.target)
        if outcome.success:
            conditions.give(chase, foes, foe, self.condition)
        if outcome.raises:
            conditions.give(chase, foes, foe, "shaken")
        return Tested(
            member=chase.figure(attempt.roll.member)[1],
            foe=foe,
            how="raise" if outcome.raises else "success" if outcome.success else "failure",
            condition=self.condition,
        )
