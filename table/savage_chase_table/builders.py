"""Worlds, scenes and tokens for the demo and for tests, in Foundry 13's shapes. The server migrates them."""

from collections.abc import Iterable, Sequence
from typing import Any

from .data import Data, random_id

HOSTILE, NEUTRAL, FRIENDLY = -1, 0, 1

_SEATS = {
    "gm": ("Game Master", 4, "#e8a33d"),
    "gm2": ("Second GM", 4, "#d9705b"),
    "player1": ("Player 1", 1, "#4fb8d8"),
    "player2": ("Player 2", 1, "#b48be8"),
    "player3": ("Player 3", 1, "#7cc96b"),
}


def user_id(seat: str) -> str:
    return seat.ljust(16, "0")


def token(
    of: Data | str, x: float = 0, y: float = 0, *, size: float = 1, linked: bool | None = None, **fields: Any
) -> Data:
    """A token of an actor, or of a bare name, with its top left corner at these pixels (padding included).

    Extras are unlinked unless told otherwise. Further keywords are fields of the token.
    """
    data = {"_id": random_id(), "x": x, "y": y, "width": size, "height": size}
    if isinstance(of, str):
        return data | {"name": of} | fields
    extra = of["type"] == "npc" and not of["system"].get("wildcard")
    from_actor = {
        "name": of["name"],
        "actorId": of["_id"],
        "actorLink": not extra if linked is None else linked,
        "texture": {"src": of["img"]},
        "disposition": FRIENDLY if of["ownership"] else HOSTILE,
    }
    return data | from_actor | fields


def scene(
    name: str = "Test track",
    tokens: Iterable[Data] = (),
    *,
    walls: Iterable[Sequence[int]] = (),
    background: str | None = None,
    **fields: Any,
) -> Data:
    """A wall is (x1, y1, x2, y2). Further keywords are fields of the scene, such as `grid={"type": 2, "size": 50}`."""
    return {
        "_id": random_id(),
        "name": name,
        "tokens": list(tokens),
        "walls": [{"c": list(wall)} for wall in walls],
        "background": {"src": background},
        **fields,
    }


def world(
    scenes: Sequence[Data] = (),
    actors: Sequence[Data] = (),
    *,
    system: str = "swade",
    settings: Data | None = None,
    script: str | None = None,
) -> Data:
    """The first scene is active unless it says otherwise. A player's character is the first that they own."""
    return {
        "generation": 13,
        "system": system,
        "users": [_user(seat, actors, system) for seat in _SEATS],
        "actors": list(actors),
        "scenes": [{"active": index == 0} | each for index, each in enumerate(scenes)],
        "messages": [],
        "settings": settings or {},
        "script": script,
    }


def _user(seat: str, actors: Sequence[Data], system: str) -> Data:
    name, role, color = _SEATS[seat]
    owned = (each["_id"] for each in actors if each["type"] == "character" and user_id(seat) in each["ownership"])
    flags = {"swade": {"bennies": 3}} if role == 4 and system == "swade" else {}
    character = next(owned, None)
    return {"_id": user_id(seat), "name": name, "role": role, "color": color, "character": character, "flags": flags}
