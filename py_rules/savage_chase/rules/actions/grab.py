"""Grab: opposed Athletics on the same step. The loser is Entangled, or Bound on a raise or if Entangled already."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules import (
    boarding,
    conditions,
)
from savage_chase.rules.action import AimedAtOne
from savage_chase.rules.actions.attack import exposure
from savage_chase.rules.dice import Dice
from savage_chase.rules.size import scale
from savage_chase.rules.trait_rolls import itemise, trait_roll


class Grabbed(Event):
    member: Figure
    foe: Figure
    how: Literal["bound", "entangled", "failure"]


class AlreadyBound(Refusal):
    target: Figure


@dataclass(slots=True)
class Grab(AimedAtOne):
    name = "grab"
    opposed = True
    reach = 0

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        foes, foe = self.reached(chase, group)
        if "bound" in foe.conditions:
            raise AlreadyBound(target=foe)
        own, theirs = member.traits.size, foe.traits.size
        difference = 0 if boarding.together(group, foes) else abs(scale(own) - scale(theirs))
        situation = [*itemise("scale", -difference, own, theirs), *exposure(chase, group, member, foes, foe)]
        return Attempt(
            self,
            self.trait_roll(chase, group, member, "athletics", *situation),
            trait_roll(chase, foes, foe, "athletics"),
        )

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        member, (foes, foe) = chase.figure(attempt.roll.member)[1], chase.figure(self.target)
        if not outcome.success:
            return Grabbed(member=member, foe=foe, how="failure")
        if outcome.raises or "entangled" in foe.conditions:
            conditions.give(chase, foes, foe, "bound")
        conditions.give(chase, foes, foe, "entangled")
        foe.held_by = member.id
        return Grabbed(member=member, foe=foe, how="bound" if "bound" in foe.conditions else "entangled")
