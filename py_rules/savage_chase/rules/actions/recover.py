"""Recover: each turn, one free Vigor roll to stop being Stunned, and one free Spirit roll to stop being Shaken."""

from dataclasses import dataclass, replace
from typing import Literal

from savage_chase.model.chase import Chase, Condition, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules import (
    conditions,
    turns,
)
from savage_chase.rules.action import Action
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import trait_roll


class Recovered(Event):
    figure: Figure
    how: Literal["success", "failure", "awake", "still_stunned"]


class NotShaken(Refusal):
    member: Figure


def _ailments(group: Group, member: Figure) -> list[tuple[Figure, Condition, bool]]:
    """Whose, which, and whether its roll has been tried. A rider rolls for their mount too."""
    figures = [member, group.body] if group.on == "mount" and member is group.driver else [member]
    stunned = [(each, each.actions.tried_waking) for each in figures if "stunned" in each.conditions]
    shaken = [(each, each.actions.tried_recovery) for each in figures if "shaken" in each.conditions]
    return [
        *((each, "stunned", tried) for each, tried in stunned),
        *((each, "shaken", tried) for each, tried in shaken),
    ]


def _untried(group: Group, member: Figure) -> tuple[Figure, Condition]:
    for figure, condition, tried in _ailments(group, member):
        if not tried:
            return figure, condition
    conditions.check_awake(group, member, mount_too=True)
    raise NotShaken(member=member)


def with_a_benny(chase: Chase, figure: Figure) -> Event:
    """It ends Shaken at any time, with no roll."""
    conditions.lift(chase, figure, "shaken")
    latest = chase.latest
    if latest and isinstance(latest.attempt.intent, Recover) and latest.attempt.roll.member == figure.id:
        chase.latest = None
    elif latest:
        conditions.lift(latest.before, latest.before.figure(figure.id)[1], "shaken")
    return Recovered(figure=figure, how="success")


@dataclass(slots=True)
class Recover(Action):
    name = "recover"
    maneuver = False
    free = True
    stunned: bool = False

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return bool(_ailments(group, member))

    @classmethod
    def check(cls, chase: Chase, group: Group, member: Figure) -> None:
        turns.check_way_is_clear(chase, group)
        _untried(group, member)
        turns.check_unfinished(group, member, cls.name)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        figure, condition = _untried(group, member)
        attribute, bonus = ("vigor", "unstun") if condition == "stunned" else ("spirit", "unshake")
        roll = trait_roll(
            chase, group, figure, attribute, [*figure.traits.modifiers.get(bonus, ()), *self.modifiers], self.die
        )
        return Attempt(replace(self, stunned=condition == "stunned"), roll)

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        turns.begin_acting(chase, group)
        if self.stunned:
            member.actions.tried_waking = True
        else:
            member.actions.tried_recovery = True

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group, figure = chase.figure(attempt.roll.member)
        if outcome.success:
            conditions.lift(chase, figure, "stunned" if self.stunned else "shaken")
        if not self.stunned:
            return Recovered(figure=figure, how="success" if outcome.success else "failure")
        if outcome.success:
            conditions.give(chase, group, figure, "vulnerable", this_turn=outcome.raises > 0)
        return Recovered(figure=figure, how="awake" if outcome.success else "still_stunned")
