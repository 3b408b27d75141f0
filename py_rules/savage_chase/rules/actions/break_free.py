"""Break free: Athletics, or Strength −2 if better, against the holder. A success loosens, and a raise frees."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.model.traits import Modifier
from savage_chase.rules import (
    conditions,
    grabs,
    turns,
)
from savage_chase.rules.action import Action
from savage_chase.rules.dice import Dice
from savage_chase.rules.odds import odds
from savage_chase.rules.trait_rolls import trait_roll

BY_STRENGTH = Modifier("by_strength", -2)


class Struggled(Event):
    figure: Figure
    holder: Figure | None
    how: Literal["free", "loosened", "failure"]


class NotHeld(Refusal):
    member: Figure


@dataclass(slots=True)
class BreakFree(Action):
    name = "break"
    maneuver = False
    opposed = True

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return conditions.having("entangled", group, member) is not None

    @classmethod
    def check(cls, chase: Chase, group: Group, member: Figure) -> None:
        turns.check_way_is_clear(chase, group)
        turns.check_unfinished(group, member, cls.name, costs_one=True)
        conditions.check_awake(group, member)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        """A rider rolls for a mount that is held."""
        figure = conditions.having("entangled", group, member)
        if figure is None:
            raise NotHeld(member=member)
        holder = grabs.holder(chase, figure)
        defence = trait_roll(chase, *holder, "athletics") if holder else None
        situation = self.situation(chase, group, member)
        rolls = [
            trait_roll(chase, group, figure, "athletics", situation, self.die),
            trait_roll(chase, group, figure, "strength", [BY_STRENGTH, *situation], self.die),
        ]
        return max((Attempt(self, roll, defence) for roll in rolls), key=odds)

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        Action.spend(self, chase, group, group.member_for(member))

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        figure = chase.figure(attempt.roll.member)[1]
        holder = chase.figure(attempt.defence.member)[1] if attempt.defence else None
        if not outcome.success:
            return Struggled(figure=figure, holder=holder, how="failure")
        if "bound" in figure.conditions and not outcome.raises:
            conditions.lift(chase, figure, "bound")
            return Struggled(figure=figure, holder=holder, how="loosened")
        grabs.free(chase, figure)
        return Struggled(figure=figure, holder=holder, how="free")
