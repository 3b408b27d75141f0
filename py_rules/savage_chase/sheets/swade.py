"""Reads the prepared data of the `swade` game system, versions 5 and 6. It accepts any JSON."""

import json
import math
from fractions import Fraction
from functools import lru_cache
from typing import Any, get_args

from savage_chase.model.chase import Condition
from savage_chase.model.traits import ATTRIBUTES, Modifier, Trait, Weapon
from savage_chase.reading import values
from savage_chase.reading.names import squash
from savage_chase.reading.phrases import CommandError
from savage_chase.reading.vocabulary import edge_id
from savage_chase.sheets.fields import amount, at, listed, modifiers, text, whole
from savage_chase.sheets.sheet import Doubt, Health, Sheet, TimedEffect
from savage_chase.sheets.skills import by_key, swid_of
from savage_chase.sheets.weapons import Owner, read_power, read_weapon

_CONDITIONS: tuple[Condition, ...] = get_args(Condition)
_EDGE_FLAGS = {
    "system.initiative.hasLevelHeaded": "level-headed",
    "system.initiative.hasImpLevelHeaded": "improved-level-headed",
    "system.initiative.hasQuick": "quick",
    "system.initiative.hasHesitant": "hesitant",
    "flags.hardy": "hardy",
}
_BONUSES = {"unshake": "spirit.unShakeBonus", "unstun": "vigor.unStunBonus", "soak": "vigor.soakBonus"}
_CONVICTION = Modifier("conviction", 1, sides=6)
_SECONDS = {"seconds": 1, "rounds": 6, "minutes": 60}


def _items(data: Any, *types: str) -> list[Any]:
    return [item for item in listed(data, "items") if at(item, "type") in types]


def _trait(name: str, id: str, data: Any, doubts: list[Doubt]) -> Trait | None:
    sides = amount(data, "die.sides")
    if not sides:
        return None
    bonus = (whole(data, "die.modifier") or 0) + max(0, sides - 12) // 2
    own = (Modifier("die", bonus, name),) if bonus else ()
    wild = min(12, amount(data, "wild-die.sides") or 6)
    return Trait(name, min(12, sides), wild, own + modifiers(data, "effects", doubts), id, text(data, "attribute"))


def _top_speed(data: Any) -> Fraction | None:
    """The system once split free text at its first non-digit, so "1,875" may be 1 and ",875"."""
    value, unit = (at(data, "value"), text(data, "unit")) if isinstance(data, dict) else (data, "")
    try:
        return values.speed(f"{value or ''}{unit}"[:100]) or None
    except CommandError:
        return None


def _global_modifiers(data: Any, doubts: list[Doubt]) -> dict[str, tuple[Modifier, ...]]:
    kinds = at(data, "system.stats.globalMods")
    found = {kind: modifiers(kinds, kind, doubts) for kind in (kinds if isinstance(kinds, dict) else ())}
    more = [(key, Modifier(key, whole(data, f"system.attributes.{path}") or 0)) for key, path in _BONUSES.items()]
    if at(data, "system.encumbered"):
        more.append(("agility", Modifier("encumbered", -2)))
    # `conviction` is the world's setting.
    if at(data, "conviction") and at(data, "wildcard") and at(data, "system.details.conviction.active"):
        more += [("trait", _CONVICTION), ("damage", _CONVICTION)]
    for kind, modifier in more:
        if modifier.value:
            found[kind] = (*found.get(kind, ()), modifier)
    return {kind: each for kind, each in found.items() if each}


def _edges(data: Any, given: dict[str, tuple[Modifier, ...]], doubts: list[Doubt]) -> frozenset[str]:
    """`given` is what the sheet's effects already give, so that no Edge counts twice."""
    found = {edge for flag, edge in _EDGE_FLAGS.items() if at(data, flag)}
    effects = {squash(each.name) for kind in given if kind.startswith("targetAttack") for each in given[kind]}
    unknown = []
    for item in _items(data, "edge", "hindrance", "ability"):
        name, swid = text(item, "name"), text(item, "system.swid")
        edge = edge_id(swid) or edge_id(name)
        if edge and not effects & {squash(name), squash(edge)}:
            found.add(edge)
        # An item from a translated compendium keeps its English swid. One made by hand has that of its own name.
        elif not edge and at(item, "type") == "edge" and squash(swid) in ("", "none", squash(name)):
            unknown.append(name)
    if at(data, "system.encumbered"):
        found.discard("combat-acrobat")
    skills = [text(item, "name") for item in _items(data, "skill")]
    translated = any(swid_of(name) not in (None, name.lower().replace(" ", "-")) for name in skills)
    if foreign := [name for name in unknown if translated or not name.replace("’", "").isascii()]:
        doubts.append(Doubt("edges", ", ".join(foreign)))
    return frozenset(found)


def _timed(data: Any) -> tuple[TimedEffect, ...]:
    """Conditions are left out, as the chase ends those itself. Foundry 13 and 14 keep a duration differently."""
    found = []
    for effect in listed(data, "effects"):
        seconds = amount(effect, "duration.value") * _SECONDS.get(text(effect, "duration.units"), 0)
        seconds = seconds or amount(effect, "duration.seconds")
        rounds = amount(effect, "duration.rounds") or math.ceil(seconds / _SECONDS["rounds"])
        if rounds and not any(status in _CONDITIONS for status in listed(effect, "statuses")):
            found.append(TimedEffect(text(effect, "id"), text(effect, "name"), rounds))
    return tuple(found)


def _only_implied(data: Any, condition: Condition) -> bool:
    """The effects of Bound and Entangled carry other statuses, which go when they go. The rules imply those too."""
    effects = [listed(effect, "statuses") for effect in listed(data, "effects")]
    holds = [statuses for statuses in effects if "bound" in statuses or "entangled" in statuses]
    own = any(condition in statuses for statuses in effects if statuses not in holds)
    return condition in ("distracted", "vulnerable") and bool(holds) and not own


def _health(data: Any, possible: tuple[Condition, ...], down: object) -> Health:
    flagged = (each for each in possible if at(data, f"system.status.is{each.title()}"))
    conditions = frozenset(each for each in flagged if not _only_implied(data, each))
    return Health(amount(data, "system.wounds.value"), bool(down), conditions, amount(data, "system.bennies.value"))


def _weapons(owner: Owner) -> tuple[Weapon, ...]:
    return tuple(weapon for item in _items(owner.data, "weapon") for weapon in read_weapon(item, owner))


def _vehicle(data: Any, doubts: list[Doubt]) -> dict[str, Any]:
    system = at(data, "system")
    crew = [uuid for uuid in (text(data, "operator"), *map(text, listed(data, "crew"))) if uuid]
    return {
        "vehicle": True,
        "wildcard": False,
        "weapons": _weapons(Owner(data, {}, doubts)),
        "modifiers": _global_modifiers(data, doubts),
        "size": whole(system, "size"),
        "toughness": amount(system, "toughness.total") or None,
        "armor": amount(system, "toughness.armor"),
        "top_speed": _top_speed(at(system, "topspeed")),
        "handling": whole(system, "handling"),
        "maneuver_skill": text(system, "driver.skill") or text(system, "driver.skillAlternative"),
        "crew": tuple(dict.fromkeys(crew)),
        "max_wounds": amount(system, "wounds.max") or None,
        "health": _health(data, ("distracted", "vulnerable"), down=at(system, "status.isWrecked")),
    }


def _creature(data: Any, doubts: list[Doubt]) -> dict[str, Any]:
    system = at(data, "system")
    listings = [(text(item, "name"), text(item, "system.swid"), at(item, "system")) for item in _items(data, "skill")]
    skills = [skill for listing in listings if (skill := _trait(*listing, doubts))]
    attributes = {id: found for id in ATTRIBUTES if (found := _trait(id, id, at(system, f"attributes.{id}"), doubts))}
    owner = Owner(data, by_key(skills) | attributes, doubts)
    given = _global_modifiers(data, doubts)
    running, max_wounds = amount(system, "pace.running.die"), whole(system, "wounds.max")
    return {
        "wildcard": bool(at(data, "wildcard")),
        "animal": bool(at(system, "attributes.smarts.animal")),
        "skills": tuple(skills),
        "attributes": tuple(attributes.values()),
        "edges": _edges(data, given, doubts),
        "weapons": _weapons(owner),
        "powers": tuple(read_power(item, owner) for item in _items(data, "power") if text(item, "name")),
        "modifiers": given,
        "size": whole(system, "stats.size"),
        "toughness": amount(system, "stats.toughness.value") or None,
        "armor": amount(system, "stats.toughness.armor"),
        "paces": {way: pace for way in ("ground", "fly", "swim", "burrow") if (pace := amount(system, f"pace.{way}"))},
        "base_pace": text(system, "pace.base"),
        "running": running + (whole(system, "pace.running.mod") or 0) if running else None,
        "max_wounds": None if max_wounds is None else max(0, max_wounds),
        "fatigue": max(0, amount(system, "fatigue.value") - amount(system, "fatigue.ignored")),
        "ignored_either": amount(system, "woundsOrFatigue.ignored"),
        "health": _health(data, _CONDITIONS, at(system, "status.isIncapacitated") or at(system, "isIncapacitated")),
    }


@lru_cache(maxsize=512)
def read_sheet(json_text: str) -> Sheet | None:
    data = json.loads(json_text)
    if at(data, "type") not in ("character", "npc", "vehicle"):
        return None
    doubts: list[Doubt] = []
    own = _vehicle(data, doubts) if data["type"] == "vehicle" else _creature(data, doubts)
    return Sheet(
        **own,
        parry=amount(data, "system.stats.parry.value") or None,
        ignored_wounds=amount(data, "system.wounds.ignored"),
        timed=_timed(data),
        doubts=tuple(dict.fromkeys(doubts)),
    )
