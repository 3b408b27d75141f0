"""The GM's list of effects, hazards and reinforcements, each with the command that removes it."""

from typing import TypedDict

from savage_chase.commands.additions import describe
from savage_chase.model.chase import SIDES, Chase
from savage_chase.model.effects import EVERYONE
from savage_chase.view.sentences import word
from savage_chase.view.words import say


class Prepared(TypedDict):
    name: str
    text: str
    command: str


def whom(chase: Chase, on: str) -> str:
    if on in (EVERYONE, *SIDES):
        return say(f"whom.{on}")
    return chase.group(on).name


def prepared(chase: Chase) -> list[Prepared]:
    """Those of one name are removed together, so they share a line."""
    texts: dict[str, list[str]] = {}
    for effect in (effect for effect in chase.effects if effect.name):
        until = effect.round if effect.ends == "round_end" else 0
        values = {"name": effect.name, "value": effect.value, "rolls": effect.rolls, "until": until}
        texts.setdefault(effect.name, []).append(say("prepared.effect", whom=whom(chase, effect.on), **values))
    for hazard in chase.hazards:
        text = say("prepared.hazard", hazard=word(None, describe(hazard)), whom=whom(chase, hazard.on))
        texts.setdefault(hazard.name, []).append(text)
    found = [Prepared(name=name, text="; ".join(each), command=f'remove "{name}"') for name, each in texts.items()]
    # In set-up each has a row of its own among the groups.
    for group in (group for group in chase.groups if group.status == "waiting" and chase.round):
        text = say("prepared.group", name=group.name, round=group.arrives, side=group.side, position=group.step)
        found.append(Prepared(name=group.name, text=text, command=f"remove {group.id}"))
    return found
