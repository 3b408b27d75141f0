"""The GM's hazards: adding them, and who has one to meet."""

from dataclasses import replace

from savage_chase.model.chase import Chase, Group
from savage_chase.model.effects import EVERYONE, Hazard
from savage_chase.model.events import Refusal
from savage_chase.rules import (
    grabs,
)


class HazardAhead(Refusal):
    group: Group
    name: str


class SameHazard(Refusal):
    name: str


def touches(on: str, group: Group) -> bool:
    return on in (group.id, group.side, EVERYONE)


def add_hazard(chase: Chase, hazard: Hazard) -> None:
    """Those who have begun their turn are past it for this round."""
    # The same one typed twice is a slip.
    if any(replace(other, id=hazard.id) == hazard for other in chase.hazards):
        raise SameHazard(name=hazard.name)
    chase.hazards += (hazard,)
    for group in chase.groups:
        if group.turn.acted and not group.turn.holding:
            group.turn.avoided += (hazard.id,)


def due(chase: Chase, group: Group) -> list[Hazard]:
    """What the group must avoid before anything else. A boarder is carried past, and the held go nowhere."""
    if not chase.hazards or group.aboard or group.turn.done or grabs.is_held_back(chase, group):
        return []
    on_club = group.turn.card.endswith("C")
    return [
        hazard
        for hazard in chase.hazards
        if (on_club if hazard.round is None else hazard.round == chase.round)
        and touches(hazard.on, group)
        and hazard.id not in group.turn.avoided
    ]


def check_none_due(chase: Chase, group: Group) -> None:
    if ahead := due(chase, group):
        raise HazardAhead(group=group, name=ahead[0].name)


def drop_past(chase: Chase) -> None:
    chase.hazards = tuple([hazard for hazard in chase.hazards if hazard.round is None or hazard.round >= chase.round])
