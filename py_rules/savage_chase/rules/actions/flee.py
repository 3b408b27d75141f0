"""Flee: an opposed roll at −4 against the foe furthest behind, one less for every two steps between."""

from dataclasses import dataclass
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.model.traits import Modifier
from savage_chase.rules import boarding
from savage_chase.rules.action import Action
from savage_chase.rules.dice import Dice
from savage_chase.rules.positions import gap
from savage_chase.rules.trait_rolls import maneuvering


class Fled(Event):
    group: Group
    foe: Group
    how: Literal["success", "failure"]
    which: str


class OnlyPursued(Refusal):
    group: Group


class FoeAboard(Refusal):
    group: Group


class FleeClosed(Refusal):
    round: int


def opponent(chase: Chase, group: Group) -> Group:
    """On a tie, the earliest added."""
    if chase.flee_against == "nearest":
        return min(chase.foes(group), key=lambda foe: gap(group, foe))
    return min(chase.foes(group), key=lambda foe: foe.step)


def penalty(steps: int) -> int:
    return min(0, -4 + steps // 2)


def is_open(chase: Chase) -> bool:
    return chase.round > chase.flee_after


@dataclass(slots=True)
class Flee(Action):
    name = "flee"
    opposed = True

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return member is group.driver and group.side == "pursued" and not group.aboard

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        if group.side != "pursued":
            raise OnlyPursued(group=group)
        if not is_open(chase):
            raise FleeClosed(round=chase.flee_after + 1)
        if boarding.foes_aboard(chase, group):
            raise FoeAboard(group=group)
        foe = opponent(chase, group)
        steps = gap(group, foe)
        distance = Modifier("flee", penalty(steps), numbers=(steps,))
        return Attempt(self, self.maneuvering(chase, group, distance), maneuvering(chase, foe))

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group, foe = (chase.group(roll.group) for roll in attempt.rolls)
        if outcome.success:
            group.status = "escaped"
        return Fled(group=group, foe=foe, how="success" if outcome.success else "failure", which=chase.flee_against)
