"""Force (optional): an opposed maneuvering roll pushes a group within one step a step away, or two with a raise."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules.action import Targeted
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import maneuvering


class Forced(Event):
    group: Group
    foe: Group
    how: Literal["ahead", "back", "failure"]
    steps: int


@dataclass(slots=True)
class Force(Targeted):
    name = "force"
    opposed = True
    optional = True
    reach = 1

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        target = self.reached(chase, group)
        return Attempt(self, self.maneuvering(chase, group), maneuvering(chase, target))

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group, foe = (chase.group(roll.group) for roll in attempt.rolls)
        if not outcome.success:
            return Forced(group=group, foe=foe, how="failure", steps=0)
        steps, is_ahead = 2 if outcome.raises else 1, foe.step > group.step
        foe.step += steps if is_ahead else -steps
        return Forced(group=group, foe=foe, how="ahead" if is_ahead else "back", steps=steps)
