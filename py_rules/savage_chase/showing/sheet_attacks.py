"""The modifiers for attacks rolled from a character sheet, in a browser that has no Python."""

from collections.abc import Iterable
from typing import Any

from savage_chase.rules import aim, turns
from savage_chase.rules.modifiers import joker, several_actions
from savage_chase.sight import Sight
from savage_chase.state.chase import Figure, Group
from savage_chase.state.rolls import Modifier
from savage_chase.words import say


def _pairs(modifiers: Iterable[Modifier]) -> list[list[Any]]:
    return [[modifier.label, modifier.value] for modifier in modifiers]


def _figure(sight: Sight, group: Group, figure: Figure) -> dict[str, Any]:
    play = sight.play
    profile = play.profile(group, figure)
    entry: dict[str, Any] = {
        "id": figure.id,
        "tokens": figure.tokens,
        "actor": profile.actor,
        "ride": figure is group.ride,
        # For each weapon, the most steps that each range band reaches.
        "reach": {
            weapon.id: [inches // play.chase.increment for inches in weapon.range]
            for weapon in profile.sheet.weapons
            if weapon.range
        },
    }
    if figure is not group.ride:
        entry["ranged"] = _pairs(aim.unstable_platform(play, group, figure))
        entry["always"] = _pairs(several_actions(figure))
    return {key: value for key, value in entry.items() if value}


def sheet_attacks(sight: Sight) -> dict[str, Any] | None:
    play, zero, now = sight.play, sight.zero(), turns.current(sight.play.chase)
    if not any(actor["sheet"] for actor in play.cast.actors.values()):
        return None
    groups = [
        {
            "step": group.step - zero,
            "now": group is now,
            "own": _pairs(aim.own_evade(play, group)),
            "joker": _pairs(joker(group)),
            "against": _pairs(aim.target_evade(group)),
            "figures": [_figure(sight, group, figure) for figure in group.figures if sight.sees(figure)],
        }
        for group in sight.groups
        if group.running
    ]
    bands = [[say("mod.chase_range", band=say(f"band.{name}")), value] for name, value in aim.RANGE_BANDS]
    return {"bands": bands, "melee": aim.MELEE_STEPS, "groups": groups}
