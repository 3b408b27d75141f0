"""A turn: declaring actions, spending them and passing."""

from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.rules import conditions, damage, effects

MOST_ACTIONS = 3


class Declared(Event):
    member: Figure
    how: Literal["one", "several"]
    actions: int
    penalty: int


class Passed(Event):
    member: Figure


class EndedTurn(Event):
    group: Group


class NoActionLeft(Refusal):
    group: Group
    member: Figure
    how: Literal["down", "spent"]
    action: str


class DeclareFirst(Refusal):
    member: Figure


def action_penalty(member: Figure) -> int:
    return -2 * (member.actions.declared - 1)


def mark_acted(chase: Chase, group: Group) -> None:
    """Acting closes the window for Bennies, and ends what lasts until the group's next turn."""
    chase.latest = None
    group.turn.acted = True
    effects.expire(chase)


def begin_acting(chase: Chase, group: Group) -> None:
    mark_acted(chase, group)
    chase.active, group.turn.holding = group.id, False


def check_unfinished(group: Group, member: Figure, action: str = "") -> None:
    if member.finished:
        raise NoActionLeft(group=group, member=member, how="down" if member.down else "spent", action=action)


def check_declaration(chase: Chase, group: Group, member: Figure) -> None:
    damage.check_none_waits(chase, group)
    check_unfinished(group, member)
    conditions.check_able(group, member)
    if member.actions.used:
        raise DeclareFirst(member=member)


def declare(chase: Chase, group: Group, member: Figure, actions: int) -> Event:
    check_declaration(chase, group, member)
    member.actions.declared = actions
    penalty = action_penalty(member)
    return Declared(member=member, how="several" if actions > 1 else "one", actions=actions, penalty=penalty)


def pass_(chase: Chase, group: Group, member: Figure) -> Event:
    damage.check_none_waits(chase, group)
    check_unfinished(group, member)
    begin_acting(chase, group)
    member.actions.passed = True
    return Passed(member=member)


def end_turn(chase: Chase, group: Group) -> Event:
    damage.check_none_waits(chase, group)
    begin_acting(chase, group)
    for member in group.members:
        member.actions.passed = True
    return EndedTurn(group=group)
