"""The effects and hazards that are written on the map."""

from typing import Literal, NamedTuple

from savage_chase.commands.viewer import Viewer
from savage_chase.model.effects import EVERYONE, Hazard
from savage_chase.rules import hazards
from savage_chase.view.prepared import whom
from savage_chase.view.words import say


class Sign(NamedTuple):
    kind: Literal["effect", "hazard"]
    text: str
    hidden: bool


def _in_play(public: Viewer, hazard: Hazard) -> bool:
    """Players learn of one that comes on Clubs when a group that they see has to meet it."""
    chase = public.session.chase
    if hazard.round is not None:
        return hazard.round == chase.round
    return any(hazard in hazards.due(chase, group) for group in public.groups if group.in_chase)


def signs(public: Viewer) -> list[Sign]:
    """Those for the GM alone come last, so that they leave no gap among the others."""
    chase, found = public.session.chase, []

    def add(kind: Literal["effect", "hazard"], text: str, on: str, secret: bool = False) -> None:
        text = text if on == EVERYONE else say("map.for", text=text, whom=whom(chase, on))
        found.append(Sign(kind, text, secret or on in public.unseen))

    for effect in chase.effects:
        if effect.name:
            add("effect", say("map.effect", name=effect.name, value=effect.value), effect.on)
    for hazard in chase.hazards:
        in_play = _in_play(public, hazard)
        key = "map.hazard" if in_play else "map.clubs" if hazard.round is None else "map.later"
        add("hazard", say(key, name=hazard.name, round=hazard.round), hazard.on, secret=not in_play)
    return sorted(found, key=lambda sign: sign.hidden)
