"""Holding someone: when a holder lets go, and when the one held is caught."""

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event
from savage_chase.rules import (
    conditions,
)
from savage_chase.rules.positions import gap


class LetGo(Event):
    figure: Figure


def free(chase: Chase, figure: Figure) -> None:
    conditions.lift(chase, figure, "bound")
    conditions.lift(chase, figure, "entangled")
    figure.held_by = ""


def holder(chase: Chase, figure: Figure) -> tuple[Group, Figure] | None:
    return next((pair for pair in chase.figures() if pair[1].id == figure.held_by), None) if figure.held_by else None


def is_held_back(chase: Chase, group: Group) -> bool:
    """A driver who is held by somebody aboard is still carried along."""
    if "entangled" in group.body.conditions:
        return True
    found = holder(chase, group.driver)
    return bool(found and found[0].aboard != group.id)


def are_grappling(one: Figure, other: Figure) -> bool:
    return one.held_by == other.id or other.held_by == one.id


def review(chase: Chase, group: Group, figure: Figure) -> list[Event]:
    """A holder who is no longer on that step, or is put out, lets go."""
    if "entangled" not in figure.conditions:
        figure.held_by = ""
        return []
    found = holder(chase, figure)
    if found and found[0].in_chase and not found[1].down and not gap(group, found[0]):
        return []
    free(chase, figure)
    return [LetGo(figure=figure)]


def is_caught(group: Group) -> bool:
    """Asked when its turn ends."""
    return group.side == "pursued" and "bound" in group.driver.conditions
