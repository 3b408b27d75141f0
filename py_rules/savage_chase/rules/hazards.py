"""The GM's effects and hazards: adding them, removing them, and who has a hazard to meet."""

from savage_chase.model.chase import Chase, Group
from savage_chase.model.effects import EVERYONE, Effect, Hazard, Rolls
from savage_chase.model.events import Refusal
from savage_chase.rules import (
    effects,
    grabs,
)


class HazardAhead(Refusal):
    group: Group
    name: str


def touches(on: str, group: Group) -> bool:
    return on in (group.id, group.side, EVERYONE)


def add_effect(chase: Chase, name: str, value: int, on: str, rolls: Rolls, rounds: int | None) -> Effect:
    """`rounds` counts this one. During set-up, that is round 1."""
    same = [each for each in chase.effects if (each.name, each.on) == (name, on)]
    effects.remove(chase, [each for each in same if each.rolls == rolls or "all" in (each.rolls, rolls)])
    last = max(1, chase.round) + (rounds or 1) - 1
    effects.add(chase, effect := Effect("named", on, rolls, value, "round_end" if rounds else "never", last, name))
    return effect


def add_hazard(chase: Chase, hazard: Hazard) -> None:
    """Those who have begun their turn are past it for this round."""
    chase.hazards += (hazard,)
    for group in chase.groups:
        if group.turn.acted and not group.turn.holding:
            group.turn.avoided += (hazard.id,)


def remove(chase: Chase, name: str) -> None:
    chase.effects = tuple(effect for effect in chase.effects if effect.name != name)
    chase.hazards = tuple(hazard for hazard in chase.hazards if hazard.name != name)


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
