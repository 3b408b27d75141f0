"""Change Position: a success moves the group one step, and each raise one more."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules.action import Action, OwnGroup
from savage_chase.rules.dice import Dice
from savage_chase.rules.positions import gap


class Moved(Event):
    group: Group
    how: Literal["ahead", "back", "held"]
    steps: int
    allowed: int
    """How far the roll would have taken it, if that is further."""


class AlreadyLevel(Refusal):
    group: Group
    other: Group
    aboard: bool


@dataclass(slots=True)
class ChangePosition(Action):
    name = "move"
    direction: int
    most: int | None = None

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        """For a boarder it means jumping off."""
        return member is group.driver

    @classmethod
    def is_free(cls, chase: Chase) -> bool:
        return chase.free_move

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        Action.spend(self, chase, group, member)
        member.actions.may_move = False

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        return Attempt(self, self.maneuvering(chase, group))

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group = chase.group(attempt.roll.group)
        earned = outcome.success + outcome.raises
        steps = min(earned, self.most or earned)
        group.step += self.direction * steps
        if not steps:
            return Moved(group=group, how="held", steps=0, allowed=0)
        group.aboard = ""
        allowed = earned if earned > steps else 0
        return Moved(group=group, how="ahead" if self.direction > 0 else "back", steps=steps, allowed=allowed)


def toward(group: Group, other: Group, most: int | None = None) -> ChangePosition:
    """It stops level with the other."""
    steps = gap(group, other)
    if other is group:
        raise OwnGroup(group=group)
    if not steps:
        raise AlreadyLevel(group=group, other=other, aboard=bool(group.aboard))
    return ChangePosition(1 if other.step > group.step else -1, min(steps, most or steps))


def by_default(group: Group, foes: list[Group], most: int | None = None) -> ChangePosition:
    """The pursued go ahead, and a pursuer heads for the first of its foes."""
    return toward(group, foes[0], most) if foes and group.side == "pursuer" else ChangePosition(1, most)
