"""A turn: declaring actions, spending them and passing."""

from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.rules import conditions, damage, effects, hazards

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
    if not group.turn.acted:
        group.turn.acted, group.jolted = True, False
        if chase.effects:
            effects.begin_turn(chase, group)


def begin_acting(chase: Chase, group: Group) -> None:
    mark_acted(chase, group)
    chase.active, group.turn.holding = group.id, False


def offer_free_move(chase: Chase, group: Group) -> None:
    """With the free Change Position, a driver's turn is not over until they have used it or passed."""
    may_move = chase.free_move and "move" not in group.turn.maneuvers and not group.aboard
    for member in group.members:
        member.actions.may_move = may_move and member is group.driver and "entangled" not in member.conditions


def check_way_is_clear(chase: Chase, group: Group) -> None:
    """Damage and hazards come before anything else."""
    damage.check_none_waits(chase, group)
    hazards.check_none_due(chase, group)


def check_unfinished(group: Group, member: Figure, action: str = "", costs_one: bool = False) -> None:
    if member.finished or (costs_one and member.actions.used >= member.actions.declared):
        raise NoActionLeft(group=group, member=member, how="down" if member.down else "spent", action=action)


def check_declaration(chase: Chase, group: Group, member: Figure) -> None:
    check_way_is_clear(chase, group)
    check_unfinished(group, member)
    conditions.check_able(group, member)
    if member.actions.used:
        raise DeclareFirst(member=member)


def declare(chase: Chase, group: Group, member: Figure, actions: int) -> Event:
    check_declaration(chase, group, member)
    member.actions.declared = actions
    penalty = action_penalty(member)
    return Declared(member=member, how="several" if actions > 1 else "one", actions=actions, penalty=penalty)


def _give_up_actions(chase: Chase, group: Group, members: list[Figure]) -> None:
    """A crewmate's roll of this turn can still take a Benny."""
    latest = chase.latest
    is_ours = (
        latest and latest.before.round == chase.round and latest.attempt.roll.group == group.id and group.turn.acted
    )
    begin_acting(chase, group)
    chase.latest = latest if is_ours else None
    for member in members:
        member.actions.passed = True


def pass_(chase: Chase, group: Group, member: Figure) -> Event:
    check_way_is_clear(chase, group)
    check_unfinished(group, member)
    _give_up_actions(chase, group, [member])
    return Passed(member=member)


def end_turn(chase: Chase, group: Group) -> Event:
    check_way_is_clear(chase, group)
    _give_up_actions(chase, group, group.members)
    return EndedTurn(group=group)
