"""Joker's Wild: a Joker earns Bennies for its side of the table, once a round."""

from typing import Literal

from savage_chase.model.chase import Chase, Group
from savage_chase.model.events import Event
from savage_chase.rules.action_cards import JOKERS


class JokersWild(Event):
    group: Group
    how: Literal["player", "hostile"]
    """For the hostile, the GM's pool gets one too."""


def pay(chase: Chase) -> list[Event]:
    """Only when the round's first action is taken, so that dealing again cannot pay twice."""
    if chase.jokers_paid == chase.round or not any(group.turn.acted for group in chase.groups):
        return []
    chase.jokers_paid = chase.round
    lucky = [group for group in chase.groups if group.turn.card in JOKERS]
    events: list[Event] = []
    for side in ("player", "hostile") if chase.jokers_wild else ():
        group = next((group for group in lucky if _side_of_table(group) == side), None)
        if group:
            _give_bennies(chase, side)
            events.append(JokersWild(group=group, how=side))
    return events


def _side_of_table(group: Group) -> str:
    allegiances = {figure.allegiance for figure in group.figures}
    return "player" if "player" in allegiances else "hostile" if "hostile" in allegiances else ""


def _give_bennies(chase: Chase, side: str) -> None:
    """Two tokens of one character get one Benny between them."""
    paid = set()
    for group in chase.in_chase:
        for figure in group.figures:
            counted = figure.allegiance == side and figure.traits.wildcard and not figure.down
            if counted and figure.bennies is not None and figure.traits.identity not in paid:
                figure.bennies += 1
                paid.add(figure.traits.identity)
