"""Seize: a boarder's Athletics against the driver's. If it wins, the pursued are caught, and a pursuer is out."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules.action import Action
from savage_chase.rules.actions.surrender import stop
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import trait_roll


class Seized(Event):
    member: Figure
    foe: Group
    how: Literal["pursued", "pursuer", "failure"]


class NotAboard(Refusal):
    member: Figure


@dataclass(slots=True)
class Seize(Action):
    name = "seize"
    maneuver = False
    opposed = True

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return bool(group.aboard) and chase.group(group.aboard).side != group.side

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        if not self.suits(chase, group, member):
            raise NotAboard(member=member)
        carrier = chase.group(group.aboard)
        return Attempt(
            self,
            self.trait_roll(chase, group, member, "athletics"),
            trait_roll(chase, carrier, carrier.driver, "athletics"),
        )

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group, member = chase.figure(attempt.roll.member)
        carrier = chase.group(group.aboard)
        if outcome.success:
            stop(carrier)
        return Seized(member=member, foe=carrier, how=carrier.side if outcome.success else "failure")
