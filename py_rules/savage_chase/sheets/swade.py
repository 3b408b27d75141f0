"""Reads the prepared data of the `swade` game system, versions 5 and 6. It accepts any JSON."""

import json
import re
from fractions import Fraction
from functools import lru_cache
from typing import Any

from savage_chase import limits
from savage_chase.model.chase import Condition
from savage_chase.model.traits import Modifier, Trait, Weapon
from savage_chase.reading import values
from savage_chase.reading.lines import tidy
from savage_chase.reading.names import fold, squash
from savage_chase.reading.phrases import CommandError
from savage_chase.sheets.sheet import Health, Sheet
from savage_chase.sheets.skills import swid_of

_INITIATIVE = {
    "hasLevelHeaded": "level-headed",
    "hasImpLevelHeaded": "improved-level-headed",
    "hasQuick": "quick",
    "hasHesitant": "hesitant",
}
_EDGES = {squash(edge): edge for edge in values.EDGES}
# The system's equip states run from stored (0) and carried (1) to the ways of holding a thing.
_HELD = 2
_MIXED_RANGE = 2


def _at(data: Any, path: str) -> Any:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _text(value: object) -> str:
    return tidy(value[: limits.NAME_CHARACTERS]) if isinstance(value, str) else ""


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _whole(value: object) -> int | None:
    """Sheets hold numbers as numbers, as "+2", and for Toughness as "14(4)"."""
    found = re.fullmatch(r"([+-]?\d{1,4})(?:\.0)?(?: ?\(\d+\))?", fold(str(value)[:20]).strip())
    return int(found[1]) if found else None


def _amount(data: Any, path: str) -> int:
    return max(0, _whole(_at(data, path)) or 0)


def _modifiers(entries: object, unread: list[Modifier]) -> tuple[Modifier, ...]:
    found = []
    for entry in _list(entries):
        label, value = _text(_at(entry, "label")), _at(entry, "value")
        if _at(entry, "ignore") or not value:
            continue
        if (number := _whole(value)) is None:
            unread.append(Modifier("named", 0, f"{label} {_text(str(value))}".strip()))
        else:
            found.append(Modifier("named" if label else "sheet", number, label))
    return tuple(found)


def _trait(name: str, data: Any, unread: list[Modifier]) -> Trait | None:
    sides = _amount(data, "die.sides")
    if not sides:
        return None
    bonus = (_whole(_at(data, "die.modifier")) or 0) + max(0, sides - 12) // 2
    modifiers = (Modifier("die", bonus, name), *_modifiers(_at(data, "effects"), unread))
    wild = min(12, _amount(data, "wild-die.sides") or 6)
    kept = tuple(modifier for modifier in modifiers if modifier.value)
    return Trait(name, min(12, sides), wild, kept, _text(_at(data, "swid")), _text(_at(data, "attribute")))


def _weapon(item: Any, mounted: bool) -> Weapon:
    name, skill = _text(_at(item, "name")), _text(_at(item, "system.actions.trait"))
    bonus = _whole(_at(item, "system.actions.traitMod"))
    text = _text(_at(item, "system.range"))
    try:
        bands = values.weapon_range(text if text.strip("-–— ") else "melee")
    except CommandError:
        bands = None
    return Weapon(
        id=_text(_at(item, "id")),
        name=name,
        range=bands,
        skill=swid_of(skill) or skill,
        modifiers=(Modifier("named", bonus, name),) if bonus else (),
        mounted=mounted,
        equipped=_amount(item, "system.equipStatus") >= _HELD,
        also_melee=_at(item, "system.rangeType") == _MIXED_RANGE,
    )


def _top_speed(data: Any) -> Fraction | None:
    """The system once split free text at its first non-digit, so "1,875" may be 1 and ",875"."""
    value, unit = (_at(data, "value"), _text(_at(data, "unit"))) if isinstance(data, dict) else (data, "")
    try:
        return values.speed(f"{value or ''}{unit}"[:100]) or None
    except CommandError:
        return None


def _edges(system: Any, items: list[Any]) -> frozenset[str]:
    found = {edge for flag, edge in _INITIATIVE.items() if _at(system, f"initiative.{flag}")}
    for item in items:
        if _at(item, "type") in ("edge", "hindrance"):
            names = (squash(_text(_at(item, path))) for path in ("system.swid", "name"))
            found.update(_EDGES[name] for name in names if name in _EDGES)
    return frozenset(found)


def _health(system: Any, possible: tuple[Condition, ...], down: object) -> Health:
    conditions = frozenset(each for each in possible if _at(system, f"status.is{each.title()}"))
    return Health(_amount(system, "wounds.value"), bool(down), conditions, _amount(system, "bennies.value"))


def _vehicle(data: Any, shared: dict[str, Any]) -> Sheet:
    system = data.get("system")
    operator = _text(data.get("operator"))
    crew = [uuid for uuid in (operator, *map(_text, _list(data.get("crew")))) if uuid]
    return Sheet(
        **shared,
        vehicle=True,
        wildcard=False,
        size=_whole(_at(system, "size")),
        toughness=_amount(system, "toughness.total") or None,
        top_speed=_top_speed(_at(system, "topspeed")),
        handling=_whole(_at(system, "handling")),
        maneuver_skill=_text(_at(system, "driver.skill")) or _text(_at(system, "driver.skillAlternative")),
        crew=tuple(dict.fromkeys(crew)),
        max_wounds=_amount(system, "wounds.max") or 3,
        health=_health(system, ("vulnerable",), down=_at(system, "status.isWrecked")),
    )


def _creature(data: Any, items: list[Any], shared: dict[str, Any]) -> Sheet:
    system, wildcard = data.get("system"), bool(data.get("wildcard"))
    unread = [Modifier("conviction", 0)] if _at(system, "details.conviction.active") else []
    skills = [
        _trait(_text(_at(item, "name")), _at(item, "system"), unread) for item in items if _at(item, "type") == "skill"
    ]
    spirit = _trait("spirit", _at(system, "attributes.spirit"), unread)
    listed = _at(system, "stats.globalMods")
    modifiers = {
        key: _modifiers(entries, [] if key.lower().endswith("damage") or key == "ap" else unread)
        for key, entries in (listed.items() if isinstance(listed, dict) else ())
    }
    if unshake := _whole(_at(system, "attributes.spirit.unShakeBonus")):
        modifiers["unshake"] = (Modifier("unshake", unshake),)
    if _at(system, "encumbered"):
        modifiers["agility"] = (*modifiers.get("agility", ()), Modifier("encumbered", -2))
    down = _at(system, "status.isIncapacitated") or _at(system, "isIncapacitated")
    running = _amount(system, "pace.running.die")
    max_wounds = _whole(_at(system, "wounds.max"))
    return Sheet(
        **shared,
        wildcard=wildcard,
        animal=bool(_at(system, "attributes.smarts.animal")),
        skills=tuple(skill for skill in skills if skill),
        attributes=(spirit._replace(id="spirit"),) if spirit else (),
        edges=_edges(system, items),
        modifiers=modifiers,
        unread=tuple(unread),
        size=_whole(_at(system, "stats.size")),
        toughness=_amount(system, "stats.toughness.value") or None,
        paces={mode: pace for mode in ("ground", "fly", "swim", "burrow") if (pace := _amount(system, f"pace.{mode}"))},
        base_pace=_text(_at(system, "pace.base")),
        running=running + (_whole(_at(system, "pace.running.mod")) or 0) if running else None,
        max_wounds=3 * wildcard if max_wounds is None else max(0, max_wounds),
        fatigue=max(0, _amount(system, "fatigue.value") - _amount(system, "fatigue.ignored")),
        ignored_either=_amount(system, "woundsOrFatigue.ignored"),
        health=_health(system, ("distracted", "shaken", "stunned", "vulnerable"), down),
    )


@lru_cache(maxsize=512)
def read_sheet(text: str) -> Sheet | None:
    data = json.loads(text)
    if _at(data, "type") not in ("character", "npc", "vehicle"):
        return None
    system, items = data.get("system"), _list(data.get("items"))
    shared = {
        "weapons": tuple(_weapon(item, data["type"] == "vehicle") for item in items if _at(item, "type") == "weapon"),
        "parry": _amount(system, "stats.parry.value") or None,
        "ignored_wounds": _amount(system, "wounds.ignored"),
    }
    return _vehicle(data, shared) if data["type"] == "vehicle" else _creature(data, items, shared)
