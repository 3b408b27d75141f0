"""What follows by itself: groups dropping out, turns passing, new rounds, and the end of the chase."""

from typing import Literal

from savage_chase.model.chase import SIDES, Actions, Chase, Figure, Group, Side, Turn
from savage_chase.model.events import Event, Refusal
from savage_chase.rules import (
    action_cards,
    boarding,
    conditions,
    damage,
    grabs,
    hazards,
    jokers_wild,
    reinforcements,
    turns,
)
from savage_chase.rules.dice import Dice


class Started(Event):
    inches: int


class TookWheel(Event):
    group: Group
    member: Figure


class StatusChanged(Event):
    group: Group
    how: Literal["out", "wrecked", "incapacitated", "running", "caught"]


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


def _next_to_act(chase: Chase) -> Group | None:
    """The group in the middle of its turn, else the best card, and those who hold last."""
    found, best = None, 0
    for group in chase.groups:
        turn = group.turn
        if group.status == "running" and not turn.done:
            if group.id == chase.active:
                return group
            place = action_cards.ORDER[turn.card] + turn.holding * len(action_cards.ORDER)
            if found is None or place < best:
                found, best = group, place
    return found


def current(chase: Chase) -> Group | None:
    """Whose turn it is."""
    return _next_to_act(chase) if chase.under_way else None


def why_out(group: Group) -> Literal["out", "wrecked", "incapacitated"]:
    """Only a vehicle or a lone runner is the whole of its group."""
    body = group.body
    return damage.downfall(body) if body.down and group.on != "mount" and body.extras is None else "out"


def _review(group: Group, events: list[Event]) -> None:
    """Harm can be healed as well as taken, so who is still in the chase is worked out afresh."""
    if group.driver.down and group.ride and (relief := next((each for each in group.members if not each.down), None)):
        group.members.sort(key=lambda member: member is not relief)
        events.append(TookWheel(group=group, member=relief))
    if group.removed:
        group.status = "out" if group.status != "escaped" else "escaped"
    elif group.status in ("running", "out"):
        status: Literal["out", "running"] = "out" if group.body.down or group.driver.down else "running"
        if status != group.status:
            group.status = status
            events.append(StatusChanged(group=group, how=why_out(group) if status == "out" else status))


def end_turn(group: Group) -> list[Event]:
    group.turn.done, group.turn.holding = True, False
    if group.in_chase and grabs.is_caught(group):
        group.status = "caught"
        return [StatusChanged(group=group, how="caught")]
    return []


def _next_round(chase: Chase) -> None:
    action_cards.discard_hands(chase)
    chase.round += 1
    chase.active = ""
    for group in chase.groups:
        group.turn = Turn()
        for figure in group.figures:
            figure.actions = Actions()
    if chase.hazards:
        hazards.drop_past(chase)


def _settle_groups(chase: Chase, events: list[Event]) -> None:
    for group in chase.groups:
        ride = group.ride
        if group.status != "running" or group.removed or group.members[0].down or (ride and ride.down):
            _review(group, events)
    for group in chase.groups:
        if group.aboard and group.status == "running":
            events += boarding.carry(chase, group)
    for group in chase.groups:
        if group.status != "running":
            continue
        for member in group.members:
            if member.held_by:
                events += grabs.review(chase, group, member)
        if chase.free_move or group.members[0].actions.may_move:
            turns.offer_free_move(chase, group)
        if group.turn.acted and not group.turn.done and group.finished:
            events += end_turn(group)


def _deal(chase: Chase, dice: Dice, events: list[Event]) -> None:
    """To all in a new round, and to any who have joined since. Those who have just left a group had its card."""
    cardless = []
    for group in chase.groups:
        if group.status == "waiting" and group.arrives <= chase.round:
            events += reinforcements.arrive(chase)
        if group.status == "running" and not group.turn.hand and not group.turn.acted:
            cardless.append(group)
    if cardless:
        action_cards.deal(chase, cardless, dice)
        events.append(Dealt(groups=cardless))
    for group in cardless if chase.free_move else ():
        turns.offer_free_move(chase, group)


def advance(chase: Chase, dice: Dice) -> list[Event]:
    """Bring the chase to the next moment at which somebody has to decide something."""
    events = jokers_wild.pay(chase) if chase.bennies_in_play else []
    _settle_groups(chase, events)
    under_way = chase.under_way
    if under_way and _next_to_act(chase) is None:
        if 0 < chase.rounds <= chase.round:
            chase.out_of_rounds, under_way = True, False
        else:
            _next_round(chase)
    if chase.effects:
        events += conditions.expire(chase)
    if under_way:
        _deal(chase, dice, events)
    return events
