"""Evade: harder to hit until the group's next turn starts, and its own attacks suffer too."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.effects import Effect
from savage_chase.model.events import Event
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules import effects
from savage_chase.rules.action import Action
from savage_chase.rules.dice import Dice


class Evaded(Event):
    group: Group
    how: Literal["success", "failure"]
    penalty: int


@dataclass(slots=True)
class Evade(Action):
    name = "evade"

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        return Attempt(self, self.maneuvering(chase, group))

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group = chase.group(attempt.roll.group)
        penalty = -4 if outcome.raises else -2
        # The group pays the lesser penalty even when the roll fails.
        effects.add(chase, Effect("own_evade", group.id, "attacks", penalty, "next_turn", chase.round))
        if outcome.success:
            effects.add(chase, Effect("target_evade", group.id, "attacks_on", penalty, "next_turn", chase.round))
        return Evaded(group=group, how="success" if outcome.success else "failure", penalty=penalty)
