"""Create, update and delete documents for a user, within that user's rights. A batch happens whole or not at all."""

import copy
import time
from dataclasses import dataclass, field
from typing import Any

from .data import Data, NotOfferedError, RefusedError, find, merge, random_id
from .fields import clean
from .migrate import COLLECTIONS
from .schemas import check_drawing, complete_scene, schemas

ASSISTANT = 3
OWNER = 3
_EMBEDDED = {"Token": "tokens", "Drawing": "drawings", "ActiveEffect": "effects"}
_ONLY_ACTION = {"Item": "update", "Combatant": "create"}
_NOT_UPDATED = {"tokens", "drawings", "walls", "levels", "items", "effects", "delta", "combatants"}


@dataclass(frozen=True)
class Write:
    user: str
    action: str
    kind: str
    parent: str | None
    data: list[Data]
    options: Data = field(default_factory=dict)


@dataclass(frozen=True)
class _Parents:
    scene: Data | None = None
    token: Data | None = None
    actor: Data | None = None
    combat: Data | None = None


def is_gm(user: Data) -> bool:
    return bool(user["role"] >= ASSISTANT)


def apply(world: Data, write: Write) -> list[Data]:
    """Change the world, and return what every client needs to make the same change."""
    user = find(world["users"], write.user)
    if write.kind == "Setting":
        if not is_gm(user):
            raise RefusedError(f"{user['name']} may not change a world setting.")
        world["settings"].update({each["key"]: each["value"] for each in write.data})
        return write.data
    parents = _parents(world, write.parent)
    if _ONLY_ACTION.get(write.kind, write.action) != write.action:
        raise NotOfferedError(f"The practice table cannot {write.action} an embedded {write.kind}.")
    documents = _collection(world, write.kind, parents)
    for data in write.data:
        stored = None if write.action == "create" else find(documents, data.get("_id"))
        if not _allowed(world, user, write, parents, stored, data):
            raise RefusedError(f"{user['name']} may not {write.action} this {write.kind}.")
    if write.action == "create":
        return _create(world, write, parents, documents)
    if write.action == "update":
        return _update(world, write, parents, documents)
    if write.action == "delete":
        return _delete(write, parents, documents)
    raise NotOfferedError(f"{write.action} is not something that can be done to a document.")


def _parents(world: Data, uuid: str | None) -> _Parents:
    parts = uuid.split(".") if uuid else []
    ids = dict(zip(parts[::2], parts[1::2], strict=True))
    scene = find(world["scenes"], ids["Scene"]) if "Scene" in ids else None
    token = find(scene["tokens"], ids["Token"]) if scene and "Token" in ids else None
    actor = find(world["actors"], ids["Actor"]) if "Actor" in ids else None
    return _Parents(scene, token, actor, find(world["combats"], ids["Combat"]) if "Combat" in ids else None)


def _collection(world: Data, kind: str, parents: _Parents) -> list[Data]:
    documents: list[Data]
    if kind in COLLECTIONS:
        documents = world[COLLECTIONS[kind]]
    elif kind == "ActiveEffect" and parents.actor and parents.token:
        documents = [*parents.actor["effects"], *parents.token["delta"].get("effects", [])]
    elif kind == "ActiveEffect" and parents.actor:
        documents = parents.actor["effects"]
    elif kind == "Item" and parents.actor:
        documents = parents.actor["items"]
    elif kind == "Combatant" and parents.combat:
        documents = parents.combat["combatants"]
    elif kind in ("Token", "Drawing") and parents.scene:
        documents = parents.scene[_EMBEDDED[kind]]
    else:
        raise NotOfferedError(f"The practice table keeps no {kind} there.")
    return documents


def _owns(user: Data, actor: Data) -> bool:
    return bool(actor["ownership"].get(user["_id"], actor["ownership"].get("default", 0)) >= OWNER)


def _allowed(world: Data, user: Data, write: Write, parents: _Parents, stored: Data | None, data: Data) -> bool:
    if is_gm(user):
        return True
    if write.kind == "ChatMessage":
        return all(each.get("author", user["_id"]) == user["_id"] for each in (data, stored or {}))
    if write.kind in ("ActiveEffect", "Item"):
        return parents.actor is not None and _owns(user, parents.actor)
    if stored is None or write.action != "update":
        return False
    if write.kind == "Token":
        # A token with no actor belongs to everyone.
        return all(_owns(user, actor) for actor in world["actors"] if actor["_id"] == stored["actorId"])
    if write.kind == "Actor":
        return _owns(user, stored) and "ownership" not in data
    return write.kind == "User" and stored is user and "role" not in data


def _create(world: Data, write: Write, parents: _Parents, documents: list[Data]) -> list[Data]:
    generation = world["generation"]
    schema = schemas(generation)[write.kind]
    stamp: dict[str, Any] = {"author": write.user, "timestamp": round(time.time() * 1000)}
    defaults = {key: value for key, value in stamp.items() if key in schema}
    # Unless asked, only the documents inside a new one keep the ids that they came with.
    fresh = write.data if write.options.get("keepId") else [data | {"_id": random_id()} for data in write.data]
    created = [clean(schema, defaults | data, write.kind) for data in fresh]
    for document in created:
        if write.kind == "Drawing":
            check_drawing(document)
        elif write.kind == "Scene":
            complete_scene(document, generation)
    if write.kind == "ActiveEffect" and parents.token:
        documents = parents.token["delta"].setdefault("effects", [])
    if write.options.get("keepId"):
        _remove_replaced(world, write, documents, {document["_id"] for document in created})
    documents.extend(created)
    return created


def _remove_replaced(world: Data, write: Write, documents: list[Data], ids: set[str]) -> None:
    """A world's document is replaced by a new one with its id. An embedded one is not, unless it was deleted."""
    for old in [document for document in documents if document["_id"] in ids]:
        user = find(world["users"], write.user)
        may_replace = old.get("_tombstone") if write.parent else _allowed(world, user, write, _Parents(), old, {})
        if not may_replace:
            raise RefusedError(f"A {write.kind} with the id {old['_id']} is already there.")
        documents.remove(old)


def _update(world: Data, write: Write, parents: _Parents, documents: list[Data]) -> list[Data]:
    if write.kind == "ActiveEffect" and parents.token:
        raise NotOfferedError("The practice table does not edit the effects of an unlinked token.")
    changes = [clean(schemas(world["generation"])[write.kind], data, write.kind, partial=True) for data in write.data]
    for change in changes:
        if embedded := change.keys() & _NOT_UPDATED:
            raise NotOfferedError(f"{write.kind}.{min(embedded)} is not changed through its parent here.")
        if write.kind == "Drawing":
            check_drawing(merge(copy.deepcopy(find(documents, change["_id"])), change))
    if write.kind == "Scene" and (opened := [change["_id"] for change in changes if change.get("active")]):
        closed = [scene for scene in documents if scene["active"] and scene["_id"] != opened[-1]]
        changes = [*({"_id": scene["_id"], "active": False} for scene in closed), *changes]
    for change in changes:
        target = _delta(parents.token, write.kind, change["_id"]) if parents.token else find(documents, change["_id"])
        merge(target, {key: value for key, value in change.items() if key != "_id"})
    return changes


def _delta(token: Data, kind: str, document_id: str) -> Data:
    """An unlinked token keeps its differences from the world's actor to itself."""
    delta: Data = token["delta"]
    if kind != "Item":
        return delta
    if all(item["_id"] != document_id for item in delta.setdefault("items", [])):
        delta["items"].append({"_id": document_id})
    return find(delta["items"], document_id)


def _delete(write: Write, parents: _Parents, documents: list[Data]) -> list[Data]:
    ids = list(dict.fromkeys(data["_id"] for data in write.data))
    if parents.token and write.kind != "ActiveEffect":
        raise NotOfferedError("An unlinked token's actor goes only with its token.")
    if parents.token and parents.actor:
        documents = parents.token["delta"].setdefault("effects", [])
    documents[:] = [document for document in documents if document["_id"] not in ids]
    if parents.token and parents.actor:
        documents.extend({"_id": e["_id"], "_tombstone": True} for e in parents.actor["effects"] if e["_id"] in ids)
    return [{"_id": each} for each in ids]
