"""Avoid: a free maneuvering roll to get past a hazard. Failing costs steps, and perhaps damage."""

from dataclasses import dataclass, replace
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.effects import Hazard
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.model.traits import Modifier
from savage_chase.rules import (
    damage,
    hazards,
    turns,
)
from savage_chase.rules.action import Action, NotDriver
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import maneuvering


class Avoided(Event):
    group: Group
    how: Literal["success", "failure"]
    name: str
    steps: int


class NoHazard(Refusal):
    group: Group


@dataclass(slots=True)
class Avoid(Action):
    name = "avoid"
    maneuver = False
    free = True
    hazard: Hazard | None = None

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return member is group.driver and bool(hazards.due(chase, group))

    @classmethod
    def check(cls, chase: Chase, group: Group, member: Figure) -> None:
        if not hazards.due(chase, group):
            raise NoHazard(group=group)
        if member is not group.driver:
            raise NotDriver(member=member, group=group)
        damage.check_none_waits(chase, group)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        hazard = hazards.due(chase, group)[0]
        difficulty = [Modifier("named", hazard.modifier, hazard.name)] if hazard.modifier else []
        return Attempt(
            replace(self, hazard=hazard), maneuvering(chase, group, [*difficulty, *self.modifiers], self.die)
        )

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        assert self.hazard
        turns.begin_acting(chase, group)
        group.turn.avoided += (self.hazard.id,)

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group, hazard = chase.group(attempt.roll.group), self.hazard
        assert hazard
        if outcome.success:
            return Avoided(group=group, how="success", name=hazard.name, steps=0)
        group.step -= hazard.steps
        if hazard.damage and not attempt.damage:
            hit = damage.new_hit(chase, attempt.number, group, group.body, hazard.damage)
            attempt.damage = [replace(hit, dice=damage.roll_dice(hazard.damage, dice))]
        damage.deal(chase, attempt.damage)
        return Avoided(group=group, how="failure", name=hazard.name, steps=hazard.steps)
