"""Hold: a group waits, and cuts in before another begins its turn."""

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Refusal
from savage_chase.rules import conditions, rounds, turns


class Held(Event):
    group: Group


class CutIn(Event):
    group: Group


class TooLateToHold(Refusal):
    group: Group


class MidTurn(Refusal):
    group: Group


def check_hold(chase: Chase, group: Group, member: Figure) -> None:
    if group.turn.acted:
        raise TooLateToHold(group=group)
    turns.check_way_is_clear(chase, group)
    conditions.check_able(group, member)


def hold(chase: Chase, group: Group, member: Figure) -> Event:
    check_hold(chase, group, member)
    turns.mark_acted(chase, group)
    group.turn.holding = True
    return Held(group=group)


def check_cut_in(chase: Chase, group: Group) -> None:
    current = rounds.current(chase)
    if current and current is not group and current.turn.acted and not current.turn.holding:
        raise MidTurn(group=current)


def cut_in(chase: Chase, group: Group) -> Event:
    check_cut_in(chase, group)
    chase.active, group.turn.holding = group.id, False
    return CutIn(group=group)
