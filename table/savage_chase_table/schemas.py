"""The fields of each kind of document, after fvtt-types for Foundry 13 and 14."""

from functools import cache

from . import fields as f
from .data import Data, RefusedError
from .fields import Schema

DEFAULT_LEVEL = "defaultLevel0000"


def _document(**own: f.Field | Schema) -> Schema:
    return {"_id": f.document_id(), **own, "flags": f.free()}


def _token(generation: int) -> Schema:
    token = _document(
        name=f.text(),
        actorId=f.text(None),
        actorLink=f.boolean(),
        delta=f.free(),
        x=f.number(0, integer=True),
        y=f.number(0, integer=True),
        elevation=f.number(0),
        width=f.number(1, 0.01),
        height=f.number(1, 0.01),
        sort=f.number(0, integer=True),
        rotation=f.angle(),
        lockRotation=f.boolean(),
        texture={"src": f.text("table/art/stranger.svg")},
        disposition=f.choice(-1, -2, 0, 1),
        hidden=f.boolean(),
        locked=f.boolean(),
    )
    return token | {"level": f.text(DEFAULT_LEVEL), "depth": f.number(1, 0)} if generation >= 14 else token


def _drawing(generation: int) -> Schema:
    drawing = _document(
        author=f.text(None),
        x=f.number(0),
        y=f.number(0),
        shape={
            "type": f.choice("r", "e", "p"),
            "width": f.number(None, 0, integer=True),
            "height": f.number(None, 0, integer=True),
            "points": f.array(f.number(0)),
        },
        sort=f.number(0, integer=True),
        rotation=f.angle(),
        strokeWidth=f.number(8, 0, integer=True),
        strokeColor=f.colour("#ffffff"),
        strokeAlpha=f.number(1, 0, 1),
        fillType=f.choice(0, 1),
        fillColor=f.colour("#ffffff"),
        fillAlpha=f.number(0.5, 0, 1),
        text=f.text(),
        fontSize=f.number(48, 8, 256, integer=True),
        textColor=f.colour("#ffffff"),
        textAlpha=f.number(1, 0, 1),
        hidden=f.boolean(),
        locked=f.boolean(),
        interface=f.boolean(),
    )
    return drawing | {"levels": f.array(f.document_id())} if generation >= 14 else drawing


def _scene(generation: int) -> Schema:
    scene = _document(
        name=f.name(),
        active=f.boolean(),
        navigation=f.boolean(True),
        width=f.number(4000, 1, integer=True),
        height=f.number(3000, 1, integer=True),
        padding=f.number(0.25, 0, 0.5),
        grid={
            "type": f.choice(1, 0, 2, 3, 4, 5),
            "size": f.number(100, 20, integer=True),
            "distance": f.number(1, 1e-9),
            "units": f.text("in"),
        },
        tokenVision=f.boolean(True),
        tokens=f.array(_token(generation)),
        drawings=f.array(_drawing(generation)),
        walls=f.array(_document(c=f.array(f.number(0, integer=True)))),
    )
    if generation < 14:
        return scene | {"background": {"src": f.text(None)}, "backgroundColor": f.colour("#999999")}
    level = _document(name=f.name(), background={"src": f.text(None), "color": f.colour("#999999")})
    return scene | {"levels": f.array(level)}


def _effect(generation: int) -> Schema:
    effect = _document(name=f.name(), disabled=f.boolean(), transfer=f.boolean(True), statuses=f.array(f.text()))
    changes: Schema = {"changes": f.array(f.free())}
    length = f.number(None, 0, integer=True)
    if generation < 14:
        return effect | changes | {"duration": {"rounds": length, "seconds": length}}
    return effect | {"system": changes, "duration": {"value": length, "units": f.choice("seconds", "rounds")}}


def _combatant() -> Schema:
    return _document(
        tokenId=f.text(None), sceneId=f.text(None), actorId=f.text(None), hidden=f.boolean(), system=f.free()
    )


@cache
def schemas(generation: int) -> dict[str, Schema]:
    effect = _effect(generation)
    item = _document(name=f.name(), type=f.name(), system=f.free(), effects=f.array(effect))
    return {
        "Scene": _scene(generation),
        "Token": _token(generation),
        "Drawing": _drawing(generation),
        "ActiveEffect": effect,
        "Item": item,
        "Combatant": _combatant(),
        "Combat": _document(
            scene=f.text(None), active=f.boolean(), round=f.number(0, 0, integer=True), combatants=f.array(_combatant())
        ),
        "Actor": _document(
            name=f.name(),
            type=f.name(),
            img=f.text("table/art/stranger.svg"),
            system=f.free(),
            items=f.array(item),
            effects=f.array(effect),
            ownership=f.free(),
        ),
        "User": _document(name=f.name(), role=f.choice(1, 2, 3, 4), color=f.colour("#ffffff"), character=f.text(None)),
        "ChatMessage": _document(
            author=f.text(None),
            timestamp=f.number(0),
            content=f.html(),
            flavor=f.html(),
            speaker={"scene": f.text(None), "actor": f.text(None), "token": f.text(None), "alias": f.text(None)},
            whisper=f.array(f.document_id()),
            rolls=f.array(f.text()),
        ),
    }


def check_drawing(drawing: Data) -> None:
    has_text = drawing["text"] and drawing["textAlpha"]
    has_fill = drawing["fillType"] and drawing["fillAlpha"]
    has_line = drawing["strokeWidth"] and drawing["strokeAlpha"]
    if not (has_text or has_fill or has_line):
        raise RefusedError("A Drawing needs text, a fill or a line that can be seen.")
    sides = (drawing["shape"]["width"], drawing["shape"]["height"])
    if has_line and any(side is not None and side < drawing["strokeWidth"] for side in sides):
        raise RefusedError("A Drawing cannot be thinner than its stroke.")


def complete_scene(scene: Data, generation: int) -> None:
    """Give a new scene what its fields alone do not."""
    for drawing in scene["drawings"]:
        check_drawing(drawing)
    if generation >= 14 and not scene["levels"]:
        background = {"src": None, "color": "#999999"}
        scene["levels"] = [{"_id": DEFAULT_LEVEL, "name": "Ground", "background": background, "flags": {}}]
