"""What follows by itself: groups dropping out, turns passing, new rounds, and the end of the chase."""

from typing import Literal

from savage_chase.model.chase import SIDES, Actions, Chase, Figure, Group, Side, Turn
from savage_chase.model.events import Event, Refusal
from savage_chase.rules import action_cards, effects
from savage_chase.rules.dice import Dice


class Started(Event):
    inches: int


class TookWheel(Event):
    group: Group
    member: Figure


class StatusChanged(Event):
    group: Group
    how: Literal["out", "running"]


class Dealt(Event):
    groups: list[Group]


class AlreadyStarted(Refusal):
    pass


class SideIsEmpty(Refusal):
    how: Side


def start(chase: Chase) -> Event:
    if chase.round:
        raise AlreadyStarted()
    for side in SIDES:
        if not any(group.side == side for group in chase.in_chase):
            raise SideIsEmpty(how=side)
    chase.round = 1
    return Started(inches=chase.increment)


def current(chase: Chase) -> Group | None:
    """Whose turn it is: the group in the middle of one, else the best card, and those who hold last."""
    waiting = [group for group in chase.in_chase if not group.turn.done] if chase.under_way else []
    return min(
        waiting,
        key=lambda group: (group.id != chase.active, group.turn.holding, action_cards.ORDER[group.turn.card]),
        default=None,
    )


def _review(group: Group, events: list[Event]) -> None:
    """Harm can be healed as well as taken, so who is still in the chase is worked out afresh."""
    if group.driver.down and group.ride and (relief := next((each for each in group.members if not each.down), None)):
        group.members.sort(key=lambda member: member is not relief)
        events.append(TookWheel(group=group, member=relief))
    if group.status != "escaped":
        status: Literal["out", "running"] = (
            "out" if group.removed or group.body.down or group.driver.down else "running"
        )
        if status != group.status and not group.removed:
            events.append(StatusChanged(group=group, how=status))
        group.status = status


def _next_round(chase: Chase) -> None:
    action_cards.discard_hands(chase)
    chase.round += 1
    chase.active = ""
    for group in chase.groups:
        group.turn = Turn()
        for figure in group.figures:
            figure.actions = Actions()


def advance(chase: Chase, dice: Dice) -> list[Event]:
    """Bring the chase to the next moment at which somebody has to decide something."""
    events: list[Event] = []
    for group in chase.groups:
        _review(group, events)
    for group in chase.in_chase:
        if group.turn.acted and not group.turn.done and all(member.finished for member in group.members):
            group.turn.done, group.turn.holding = True, False
    if chase.under_way and current(chase) is None:
        if 0 < chase.rounds <= chase.round:
            chase.out_of_rounds = True
        else:
            _next_round(chase)
    effects.expire(chase)
    if chase.under_way and (cardless := [group for group in chase.in_chase if not group.turn.hand]):
        action_cards.deal(chase, cardless, dice)
        events.append(Dealt(groups=cardless))
    return events
