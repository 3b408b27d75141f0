"""Takes the engine's place in test_worker.py, and misbehaves on request."""

import os
from collections.abc import Iterator

import js

asked: list[str] = []
warm_steps: list[int] = []
known_dice: dict[object, object] = {}


def handle_json(request: str) -> str:
    asked.append(request)
    match request:
        case "raise":
            raise ValueError("a bug in the rules")
        case "spin":
            while True:
                pass
        case "abort":
            os.abort()
        case "asked":
            return " ".join(asked)
        case "warm":
            return str(len(warm_steps))
        case "secure":
            return str(js.isSecureContext)
    return f"heard {request}"


def warm_up() -> Iterator[None]:
    while True:  # Never finishing shows that commands get in between the steps.
        warm_steps.append(1)
        yield
