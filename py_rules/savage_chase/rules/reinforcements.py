"""Reinforcements: nobody's foe until the round that they arrive in is dealt."""

from savage_chase.model.chase import Chase, Group, Side, Turn
from savage_chase.model.events import Event, Refusal
from savage_chase.rules.positions import zero


class Arrived(Event):
    group: Group
    side: Side


class RoundIsPast(Refusal):
    round: int


def schedule(chase: Chase, group: Group, round: int, at: int) -> None:
    """`at` will count from the closest pursuer when they arrive."""
    if round <= chase.round:
        raise RoundIsPast(round=chase.round)
    group.status, group.arrives, group.step, group.turn = "waiting", round, at, Turn()


def arrive(chase: Chase) -> list[Event]:
    due = [group for group in chase.groups if group.status == "waiting" and group.arrives <= chase.round]
    closest = zero(chase.groups) if due else 0
    for group in due:
        group.status, group.arrives, group.step = "running", 0, closest + group.step
    return [Arrived(group=group, side=group.side) for group in due]
