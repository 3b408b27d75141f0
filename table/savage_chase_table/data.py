"""Plain document data, and the two ways in which a write to it is refused."""

import secrets
import string
from typing import Any

Data = dict[str, Any]


class RefusedError(Exception):
    """Foundry would refuse this too."""


class NotOfferedError(RefusedError):
    """Foundry might accept this or drop it silently, but the table has no evidence of what it does."""


def random_id() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(16))


def merge(target: Data, changes: Data) -> Data:
    """Merge in place as Foundry does: objects deeply, arrays whole, `-=key` deletes and `==key` replaces."""
    for key, value in changes.items():
        if key.startswith("-="):
            target.pop(key[2:], None)
        elif key.startswith("=="):
            target[key[2:]] = merge({}, value) if isinstance(value, dict) else value
        elif isinstance(value, dict):
            inner = target.get(key)
            target[key] = merge(inner if isinstance(inner, dict) else {}, value)
        else:
            target[key] = value
    return target


def find(documents: list[Data], document_id: object) -> Data:
    # From the end, because the chat log is the only long list and its recent messages are the ones that change.
    for document in reversed(documents):
        if document["_id"] == document_id:
            return document
    raise RefusedError(f"There is no document with the id {document_id}.")
