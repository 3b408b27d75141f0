"""Builders of actors with sheets shaped as the swade system stores them: before effects and derived values.

The page fills in whatever they leave out, as the system's data models do.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from .builders import user_id
from .data import Data, merge, random_id
from .migrate import as_text

_ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")
_LINKED = dict.fromkeys(("Notice", "Repair", "Spellcasting", "Taunt"), "smarts") | {"Intimidation": "spirit"}

# The Edges and Hindrances that reach the sheet's numbers, and only through an Active Effect.
_EDGE_CHANGES: dict[str, Data] = {
    "quick": {"system.initiative.hasQuick": True},
    "level-headed": {"system.initiative.hasLevelHeaded": True},
    "improved-level-headed": {"system.initiative.hasImpLevelHeaded": True},
    "hesitant": {"system.initiative.hasHesitant": True},
    "fleet-footed": {"system.pace.ground": 2, "system.pace.running.die": 2},
    "nerves-of-steel": {"system.wounds.ignored": 1},
    "elan": {"system.stats.globalMods.bennyTrait": 2},
    "hardy": {"flags.swade.hardy": True},
}


def _swid(name: str) -> str:
    return re.sub(r"[^a-z0-9-]", "", unicodedata.normalize("NFD", name).lower().replace(" ", "-"))


def _trait(sides: int, modifier: object = 0) -> Data:
    return {"die": {"sides": sides, "modifier": modifier}, "wild-die": {"sides": 6}}


def effect(name: str, changes: Mapping[str, object], *, rounds: int | None = None, **fields: Any) -> Data:
    """True and False override; anything else is added. `@Skill{Driving}[system.die.modifier]` reaches a skill."""
    rows = [
        {"key": key, "mode": 5 if isinstance(value, bool) else 2, "value": as_text(value)}
        for key, value in changes.items()
    ]
    return {"_id": random_id(), "name": name, "changes": rows, "duration": {"rounds": rounds}, **fields}


def item(kind: str, name: str, *, effects: Sequence[Data] = (), **system: Any) -> Data:
    system = {"swid": _swid(name)} | system
    return {"_id": random_id(), "type": kind, "name": name, "system": system, "effects": list(effects)}


def skill(name: str, sides: int, modifier: object = 0, **system: Any) -> Data:
    stats: Data = {"attribute": _LINKED.get(name, "agility"), **_trait(sides, modifier)}
    return item("skill", name, **(stats | system))


def edge(name: str) -> Data:
    changes = _EDGE_CHANGES.get(_swid(name))
    return item("hindrance" if name == "Hesitant" else "edge", name, effects=[effect(name, changes)] if changes else [])


def weapon(name: str, reach: str | None = "", damage: str = "2d6", *, trait: str | None = None, **system: Any) -> Data:
    """`reach` is the range as a sheet has it: "12/24/48", or blank for melee. The weapon is in the main hand."""
    actions = {"trait": trait or ("Shooting" if reach else "Fighting"), "traitMod": ""}
    stats: Data = {
        "range": reach,
        "rangeType": 1 if reach else 0,
        "damage": damage,
        "equipStatus": 4,
        "actions": actions,
    }
    return item("weapon", name, **merge(stats, system))


def gun(name: str, reach: str, damage: str, shots: int, **system: Any) -> Data:
    """A weapon whose shots are counted, if the world counts ammunition."""
    return weapon(name, reach, damage, shots=shots, currentShots=shots, reloadType="full", **system)


def power(name: str, reach: str = "Smarts", damage: str = "", *, lasting: Data | None = None, **system: Any) -> Data:
    """`lasting` is an effect that reaches a sheet only when it is applied."""
    effects = [lasting | {"transfer": False}] if lasting else []
    stats: Data = {"range": reach, "damage": damage, "actions": {"trait": "Spellcasting"}}
    return item("power", name, effects=effects, **merge(stats, system))


def armor(name: str, value: int) -> Data:
    return item("armor", name, armor=value, equipStatus=3, locations={"torso": True})


def actor(
    name: str,
    kind: str = "character",
    *,
    owner: str | Sequence[str] = (),
    system: Data | None = None,
    items: Sequence[Data] = (),
    **fields: Any,
) -> Data:
    """An actor of any game system. `owner` names one seat or several."""
    owners = [owner] if isinstance(owner, str) else owner
    return {
        "_id": random_id(),
        "name": name,
        "type": kind,
        "img": "table/art/stranger.svg",
        "ownership": {user_id(seat): 3 for seat in owners},
        "system": system or {},
        "items": list(items),
        **fields,
    }


def character(
    name: str,
    *,
    kind: str = "character",
    wildcard: bool = True,
    skills: Mapping[str, int] | None = None,
    attributes: Mapping[str, int] | None = None,
    edges: Sequence[str] = (),
    items: Sequence[Data] = (),
    pace: int = 6,
    size: int = 0,
    wounds: int = 0,
    bennies: int = 3,
    system: Data | None = None,
    **fields: Any,
) -> Data:
    """`system` is merged over the sheet. Further keywords go to `actor`."""
    sheet = {
        "attributes": {key: _trait((attributes or {}).get(key, 6)) for key in _ATTRIBUTES},
        "pace": {"ground": pace},
        "stats": {"size": size},
        "wounds": {"value": wounds, "max": 3 if wildcard else 0},
        "bennies": {"value": bennies, "max": bennies},
    } | ({"wildcard": wildcard} if kind == "npc" else {})
    owned = [*(skill(*pair) for pair in (skills or {}).items()), *map(edge, edges), *items]
    return actor(name, kind, system=merge(sheet, system or {}), items=owned, **fields)


def npc(name: str, *, wildcard: bool = False, **details: Any) -> Data:
    details.setdefault("bennies", 2 if wildcard else 0)
    return character(name, kind="npc", wildcard=wildcard, **details)


def vehicle(
    name: str,
    *,
    driver: Data | str | None = None,
    crew: Sequence[Data | str] = (),
    speed: float = 100,
    unit: str = "mph",
    handling: int | None = 0,
    toughness: int = 12,
    size: int = 4,
    wounds: int = 0,
    maneuver: str = "Driving",
    mounted: Sequence[tuple[Data, Data | None]] = (),
    system: Data | None = None,
    **fields: Any,
) -> Data:
    """A member of the crew is an actor, or the UUID of one (an unlinked token's, say).

    `mounted` pairs each of the vehicle's weapons with the one of its crew who is assigned to it, if any.
    """
    aboard = [*([(driver, "operator")] if driver else []), *((member, "gunner") for member in crew)]
    members: list[Data] = [
        {"uuid": who if isinstance(who, str) else f"Actor.{who['_id']}", "role": role, "sort": sort}
        for sort, (who, role) in enumerate(aboard)
    ]
    for member, (who, _) in zip(members, aboard, strict=True):
        member["weapons"] = [arm["_id"] for arm, gunner in mounted if gunner is who]
    sheet = {
        "topspeed": {"value": speed, "unit": unit},
        "handling": handling,
        "toughness": {"total": toughness, "armor": 2},
        "size": size,
        "wounds": {"value": wounds, "max": 3},
        "crew": {"members": members, "required": {"max": 1}, "optional": {"value": 0, "max": 3}},
        "driver": {"skill": maneuver, "skillAlternative": ""},
    }
    fields.setdefault("img", "table/art/coupe.svg")
    fields.setdefault("items", [merge(arm, {"system": {"isVehicular": True}}) for arm, _ in mounted])
    return actor(name, "vehicle", system=merge(sheet, system or {}), **fields)
