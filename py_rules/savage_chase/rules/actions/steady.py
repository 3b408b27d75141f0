"""Steady (optional): free. Until its next turn a group ignores Unstable Platform, and attacks on it get +2."""

from dataclasses import dataclass

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.effects import Effect
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules import (
    effects,
)
from savage_chase.rules.action import Action
from savage_chase.rules.dice import Dice


class Steadied(Event):
    group: Group


class NothingToSteady(Refusal):
    group: Group


@dataclass(slots=True)
class Steady(Action):
    name = "steady"
    free = True
    optional = True
    excludes = ("evade",)

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return cls.name in chase.maneuvers and member is group.driver and group.on != "foot"

    @classmethod
    def check_role(cls, chase: Chase, group: Group, member: Figure) -> None:
        super(Steady, cls).check_role(chase, group, member)  # With slots, the bare form fails.
        if group.on == "foot":
            raise NothingToSteady(group=group)

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group = chase.group(attempt.roll.group)
        effects.add(chase, Effect("steady", group.id, "attacks", 0, "next_turn", chase.round, cancels="unstable"))
        effects.add(chase, Effect("steady", group.id, "attacks_on", 2, "next_turn", chase.round))
        return Steadied(group=group)
