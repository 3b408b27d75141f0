"""Reshape a world for the other Foundry version, so that the switch keeps a chase in play."""

import json

from .data import Data
from .fields import clean
from .schemas import DEFAULT_LEVEL, complete_scene, schemas

COLLECTIONS = {"User": "users", "Actor": "actors", "Scene": "scenes", "ChatMessage": "messages", "Combat": "combats"}
_MODES = {"add": 2, "override": 5}
_TYPES = {mode: name for name, mode in _MODES.items()}


def migrate(world: Data, generation: int) -> Data:
    """A checked copy of the world, in the shapes of that generation and with every default filled in."""
    result: Data = json.loads(json.dumps(world))
    if result["generation"] != generation:
        _reshape(result, newer=generation >= 14)
    result["generation"] = generation
    result.setdefault("combats", [])
    for kind, key in COLLECTIONS.items():
        result[key] = [clean(schemas(generation)[kind], document, kind) for document in result[key]]
    for scene in result["scenes"]:
        complete_scene(scene, generation)
    return result


def _reshape(world: Data, *, newer: bool) -> None:
    deltas = [token.get("delta", {}) for scene in world["scenes"] for token in scene["tokens"]]
    items = [item for actor in world["actors"] for item in actor.get("items", [])]
    for holder in [*world["actors"], *items, *deltas]:
        for effect in holder.get("effects", []):
            if not effect.get("_tombstone"):
                (_effect_to_14 if newer else _effect_to_13)(effect)
    for scene in world["scenes"]:
        (_scene_to_14 if newer else _scene_to_13)(scene)


def _effect_to_14(effect: Data) -> None:
    changes = [
        {"key": change["key"], "type": _TYPES[change["mode"]], "value": _typed(change["value"])}
        for change in effect.pop("changes")
    ]
    effect["system"] = {"changes": changes}
    effect["duration"] = {"value": effect.get("duration", {}).get("rounds"), "units": "rounds"}


def _effect_to_13(effect: Data) -> None:
    effect["changes"] = [
        {"key": change["key"], "mode": _MODES[change["type"]], "value": as_text(change["value"])}
        for change in effect.pop("system")["changes"]
    ]
    duration = effect.get("duration", {})
    effect["duration"] = {"rounds": duration.get("value") if duration.get("units") == "rounds" else None}


def as_text(value: object) -> str:
    """Foundry 13 keeps the value of every change as a string."""
    return value if isinstance(value, str) else json.dumps(value)


def _typed(value: str) -> object:
    try:
        return json.loads(value)
    except ValueError:
        return value


def _scene_to_14(scene: Data) -> None:
    background = {"src": scene.pop("background", {}).get("src"), "color": scene.pop("backgroundColor", "#999999")}
    scene["levels"] = [{"_id": DEFAULT_LEVEL, "name": "Ground", "background": background}]


def _scene_to_13(scene: Data) -> None:
    background = scene.pop("levels")[0]["background"]
    scene.update(background={"src": background["src"]}, backgroundColor=background["color"])
    for embedded in [*scene["tokens"], *scene["drawings"]]:
        for key in ("level", "depth", "levels"):
            embedded.pop(key, None)
