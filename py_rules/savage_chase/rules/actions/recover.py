"""Recover: one free Spirit roll a turn to stop being Shaken."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules import conditions, damage, turns
from savage_chase.rules.action import Action
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import trait_roll


class Recovered(Event):
    figure: Figure
    how: Literal["success", "failure"]


class NotShaken(Refusal):
    member: Figure


def _patient(group: Group, member: Figure) -> Figure:
    """A rider who has had their own roll can still try for their mount."""
    figure = conditions.shaken(group, member)
    if figure is None:
        raise NotShaken(member=member)
    if figure.actions.tried_recovery and member is group.driver and "shaken" in group.body.conditions:
        figure = group.body
    if figure.actions.tried_recovery:
        raise conditions.StillShaken(figure=figure)
    return figure


def with_a_benny(chase: Chase, figure: Figure) -> Event:
    """At any time, and with no roll."""
    conditions.lift(figure, "shaken")
    attempt = chase.latest.attempt if chase.latest else None
    if attempt and isinstance(attempt.intent, Recover) and attempt.roll.member == figure.id:
        chase.latest = None
    elif chase.latest:
        conditions.lift(chase.latest.before.figure(figure.id)[1], "shaken")
    return Recovered(figure=figure, how="success")


@dataclass(slots=True)
class Recover(Action):
    name = "recover"
    maneuver = False
    free = True

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return conditions.shaken(group, member) is not None

    @classmethod
    def check(cls, chase: Chase, group: Group, member: Figure) -> None:
        damage.check_none_waits(chase, group)
        _patient(group, member)
        turns.check_unfinished(group, member, cls.name)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        figure = _patient(group, member)
        situation = [*figure.traits.modifiers.get("unshake", ()), *self.modifiers]
        return Attempt(self, trait_roll(chase, group, figure, "spirit", situation, self.die))

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        turns.begin_acting(chase, group)
        member.actions.tried_recovery = True

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        figure = chase.figure(attempt.roll.member)[1]
        if outcome.success:
            conditions.lift(figure, "shaken")
        return Recovered(figure=figure, how="success" if outcome.success else "failure")
