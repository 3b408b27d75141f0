"""Turns a chase that was saved in format 1 into the data of today's state."""

import copy
from typing import Any

Data = dict[str, Any]

_NAMED_DICE = ("spirit", "shooting", "fighting")


def _only(data: Data, *keys: str) -> Data:
    return {key: data[key] for key in keys if key in data}


def _link(old: Data) -> Data:
    stats = dict(old.get("stats", {}))
    stats["dice"] = [[key, stats.pop(key)] for key in _NAMED_DICE if key in stats]
    return _only(old, "tokens", "actor", "linked", "hidden", "crowd") | {"stats": stats}


def _figure(old: Data) -> Data:
    return _only(old, "id", "name", "stand_in", "wounds", "down") | {
        "extras": old.get("crowd"),
        "conditions": ["shaken"] if old.get("shaken") else [],
        "actions": _only(old, "used", "passed", "tried_recovery") | {"declared": old.get("actions", 1)},
    }


def _group(old: Data) -> Data:
    return _only(old, "id", "name", "side", "step", "on", "status", "removed", "attacked_round") | {
        "members": [_figure(member) for member in old["members"]],
        "ride": _figure(old["ride"]) if "ride" in old else None,
        "turn": _only(old, "hand", "card", "acted", "holding", "done", "maneuvers"),
    }


def _effects(group: Data, round: int) -> list[Data]:
    evade = {"on": group["id"], "ends": "next_turn", "round": group.get("evade_round", 0)}
    found = [
        evade | {"kind": kind, "rolls": rolls, "value": group[key]}
        for key, kind, rolls in (("evade_cost", "own_evade", "attacks"), ("evade_guard", "target_evade", "attacks_on"))
        if key in group
    ]
    support = {"kind": "support", "on": group["id"], "rolls": "next_maneuver", "ends": "turn_end", "round": round}
    return found + [support | {"value": bonus} for bonus in group.get("support", ())]


def _named(modifiers: list[Data], sides: int = 0) -> list[list[Any]]:
    """They were saved as English, which now passes for a name."""
    return [["named", each["value"], each["label"], [], sides] for each in modifiers]


def _damage(blow: Data, id: int, groups: list[Data]) -> Data:
    group = next(group for group in groups if group["id"] == blow["group"])
    terms = _named(blow["sources"], sides=6) + ([["joker", blow["bonus"]]] if "bonus" in blow else [])
    return _only(blow, "group", "dice", "harmless") | {
        "id": id,
        "figure": (group.get("ride") or group["members"][0])["id"],
        "attempt": blow["ram"],
        "terms": terms,
        "source": "ram",
    }


def _roll(old: Data) -> Data:
    throws = [throw | {"bonuses": _named(throw.get("bonuses", []))} for throw in old["throws"]]
    worths = [throw["value"] + sum(bonus[1] for bonus in throw["bonuses"]) for throw in throws]
    kept = len(throws) - 1 if throws[-1].get("critical") else worths.index(max(worths))
    return old | {"modifiers": _named(old["modifiers"]), "throws": throws, "kept_index": kept}


def _intent(latest: Data) -> Data:
    intent = _only(latest, "action", "direction", "most", "target")
    if latest["action"] == "ram":
        intent["target"] = latest["defence"]["group"]
    if "weapon" in latest:
        intent["weapon"] = {"id": "", "name": latest["weapon"], "range": None}
    return intent


def _before_outcome(chase: Data, latest: Data) -> Data:
    """Format 1 kept no earlier chase, so each action's outcome is taken off by hand."""
    before, action = copy.deepcopy(chase), latest["action"]
    groups = {group["id"]: group for group in before["groups"]}
    group = groups[latest["roll"]["group"]]
    own = [effect for effect in before["effects"] if effect["on"] == group["id"]]
    before["round"] = latest["round"]
    if action == "move":
        group["step"] = latest.get("start", 0)
    elif action == "flee":
        group["status"] = "running"
    elif action == "evade":
        before["effects"] = [each for each in before["effects"] if each not in own or each["kind"] == "support"]
    elif action == "support" and own and own[-1]["kind"] == "support":
        before["effects"].remove(own[-1])
    elif action == "recover":
        figures = [*group["members"], *filter(None, [group["ride"]])]
        next(each for each in figures if each["id"] == latest["roll"]["member"])["conditions"] = ["shaken"]
    elif action == "ram":
        before["waiting"] = [hit for hit in before["waiting"] if hit["attempt"] != latest["serial"]]
        # The cards may have changed since. All that matters of them is who had a Joker.
        for dealer, blow in zip((latest["roll"], latest["defence"]), latest["blows"], strict=True):
            groups[dealer["group"]]["turn"]["card"] = "RJ" if "bonus" in blow else ""
    return before


def _latest(chase: Data, old: Data) -> Data:
    attempt = _only(old, "need") | {
        "intent": _intent(old),
        "roll": _roll(old["roll"]),
        "defence": _roll(old["defence"]) if "defence" in old else None,
        "number": old["serial"],
        "damage": [_damage(blow, 0, chase["groups"]) for blow in old.get("blows", ()) if "dice" in blow],
    }
    return {"attempt": attempt, "before": _before_outcome(chase, old)}


def upgrade(old: Data | None) -> Data | None:
    if old is None:
        return None
    groups, blows = old.get("groups", []), old.get("blows", [])
    last_roll = max([old.get("latest", {}).get("serial", 0), *(blow["ram"] for blow in blows)])
    settings = ("type", "increment", "flee_after", "flee_against", "rounds")
    chase = _only(old, *settings, "round", "out_of_rounds", "active", "discards", "last_id") | {
        "groups": [_group(group) for group in groups],
        "effects": [effect for group in groups for effect in _effects(group, old.get("round", 0))],
        "waiting": [_damage(blow, id, groups) for id, blow in enumerate(blows, last_roll + 1)],
        "jokers_paid": old.get("round", 0),
        "last_number": last_roll + len(blows),
    }
    if "latest" in old:
        chase["latest"] = _latest(chase, old["latest"])
    figures = [figure for group in groups for figure in (*filter(None, [group.get("ride")]), *group["members"])]
    links = {figure["id"]: _link(figure) for figure in figures}
    return _only(old, "track", "homes", "seats", "guessed") | {"chase": chase, "links": links}
