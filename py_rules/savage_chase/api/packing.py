"""JSON as short text, and the difference between two pieces of it."""

import base64
import json
import zlib
from contextlib import suppress
from typing import Any

# zlib looks back no further than this, so a base is of no use to a much longer text.
WINDOW = 32_000
LEAST_FOR_BASE, MOST_FOR_BASE = 4000, 2 * WINDOW
WORTH_KEEPING = 0.8

Patch = list[Any]
"""["=", value]; ["{", patches by key, keys to remove]; ["[", patches by index]; or [":", start, stop, items]."""


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _deflate(text: bytes, dictionary: bytes = b"") -> str:
    packer = zlib.compressobj(zdict=dictionary)
    return base64.b64encode(packer.compress(text) + packer.flush()).decode()


def _inflate(packed: str, dictionary: bytes = b"") -> bytes:
    """zlib's own checksums catch any damage."""
    unpacker = zlib.decompressobj(zdict=dictionary)
    text = unpacker.decompress(base64.b64decode(packed, validate=True))
    if packed and not unpacker.eof:
        raise ValueError("It is cut short.")
    return text


def pack(data: object) -> str:
    return _deflate(compact(data).encode())


def unpack(packed: str, base: str = "") -> Any:
    return json.loads(_inflate(packed, _inflate(base)))


def pack_on(data: object, base: str) -> tuple[str, str]:
    """The data, and the base that it needs: an earlier version, which is kept for as long as it saves much.

    Names, ids and wording seldom change, and so are not sent again with each command.
    """
    text = compact(data).encode()
    plain = _deflate(text)
    if not LEAST_FOR_BASE < len(text) < MOST_FOR_BASE:
        return plain, ""
    with suppress(ValueError, zlib.error):
        if len(packed := _deflate(text, _inflate(base))) < WORTH_KEEPING * len(plain):
            return packed, base
    return _deflate(text, text[:WINDOW]), _deflate(text[:WINDOW])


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
