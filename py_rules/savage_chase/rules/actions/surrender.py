"""Surrender: a group gives up, at any time. The pursued are caught, and a pursuer is out."""

from dataclasses import dataclass

from savage_chase.model.chase import Chase, Figure, Group, Side
from savage_chase.model.events import Event
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules.action import Action, NotDriver
from savage_chase.rules.dice import Dice


class Surrendered(Event):
    group: Group
    how: Side


def stop(group: Group) -> None:
    """The pursued are caught, and a pursuer is out."""
    if group.side == "pursued":
        group.status = "caught"
    else:
        group.status, group.removed = "out", True


@dataclass(slots=True)
class Surrender(Action):
    name = "surrender"
    maneuver = False
    free = True
    any_time = True

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return member is group.driver

    @classmethod
    def check(cls, chase: Chase, group: Group, member: Figure) -> None:
        if member is not group.driver:
            raise NotDriver(member=member, group=group)

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        chase.latest = None

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group = chase.group(attempt.roll.group)
        stop(group)
        return Surrendered(group=group, how=group.side)
