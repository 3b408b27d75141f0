"""Board: Athletics against another group's maneuvering, on the same step, to leap onto its vehicle or mount."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules import (
    boarding,
    conditions,
)
from savage_chase.rules.action import Targeted
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import maneuvering


class Boarded(Event):
    member: Figure
    foe: Group
    how: Literal["success", "failure", "falls"]
    abandoned: str
    """The name of what they left with nobody to drive."""


class NothingToBoard(Refusal):
    target: Group


class AboardAlready(Refusal):
    member: Figure
    target: Group


class NobodyThere(Refusal):
    group: Group


@dataclass(slots=True)
class Board(Targeted):
    name = "board"
    maneuver = False
    opposed = True
    reach = 0

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return any(other.ride and other is not group and other.id != group.aboard for other in chase.in_chase)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        target = self.reached(chase, group)
        if not target.ride:
            raise NothingToBoard(target=target)
        if group.aboard == target.id:
            raise AboardAlready(member=member, target=target)
        if member.traits.lacking == "no_driver":
            raise NobodyThere(group=group)
        if "entangled" in member.conditions:
            raise conditions.HeldFast(figure=member, how="entangled")
        return Attempt(self, self.trait_roll(chase, group, member, "athletics"), maneuvering(chase, target))

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        (group, member), target = chase.figure(attempt.roll.member), chase.group(attempt.rolls[1].group)
        if not outcome.success and not attempt.roll.kept.critical:
            return Boarded(member=member, foe=target, how="failure", abandoned="")
        boarding.leave(chase, group, member).aboard = target.id if outcome.success else ""
        abandoned = group.name if group.removed else ""
        return Boarded(member=member, foe=target, how="success" if outcome.success else "falls", abandoned=abandoned)
