"""JSON as short text, and the difference between two pieces of it."""

import base64
import json
import zlib
from typing import Any

Patch = list[Any]
"""["=", value]; ["{", patches by key, keys to remove]; ["[", patches by index]; or [":", start, stop, items]."""


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def pack(data: object) -> str:
    return base64.b64encode(zlib.compress(compact(data).encode())).decode()


def unpack(packed: str) -> Any:
    """zlib's own checksum catches any damage."""
    return json.loads(zlib.decompress(base64.b64decode(packed, validate=True)))


def _splice(have: list[Any], want: list[Any]) -> Patch:
    start, tail, most = 0, 0, min(len(have), len(want))
    while start < most and have[start] == want[start]:
        start += 1
    while start + tail < most and have[-1 - tail] == want[-1 - tail]:
        tail += 1
    return [":", start, len(have) - tail, want[start : len(want) - tail]]


def difference(have: Any, want: Any) -> Patch:
    """What `patched` needs to make the one into the other. Its size follows the change, not the whole."""
    if isinstance(have, dict) and isinstance(want, dict):
        changed = {
            key: difference(have.get(key), new) for key, new in want.items() if key not in have or have[key] != new
        }
        return ["{", changed, [key for key in have if key not in want]]
    if not isinstance(have, list) or not isinstance(want, list):
        return ["=", want]
    if len(have) != len(want):
        return _splice(have, want)
    pairs = enumerate(zip(have, want, strict=True))
    return ["[", {str(index): difference(old, new) for index, (old, new) in pairs if old != new}]


def patched(have: Any, patch: Patch) -> Any:
    """A new value, which shares with `have` whatever is the same."""
    match patch:
        case ["{", changed, removed]:
            kept = {key: value for key, value in have.items() if key not in removed}
            return kept | {key: patched(have.get(key), inner) for key, inner in changed.items()}
        case ["[", changed]:
            return [patched(old, changed[str(i)]) if str(i) in changed else old for i, old in enumerate(have)]
        case [":", start, stop, items]:
            return [*have[:start], *items, *have[stop:]]
    return patch[1]
