"""Work that every start would repeat, done once by the build. Anything that it did not meet is worked out as usual.

Dataclasses and cattrs write methods as source, which is slow to compile. Odds need icepool, which is slow to import.
"""

import dataclasses
import marshal
from types import CodeType
from typing import Any

code: dict[str, CodeType] = {}


def _compile(source: str, filename: str, mode: str) -> CodeType:
    if source not in code:
        code[source] = compile(source, filename, mode)
    return code[source]


def _exec(source: str, *namespaces: dict[str, Any]) -> None:
    exec(_compile(source, "<string>", "exec"), *namespaces)


def load(recorded: bytes) -> None:
    """Imports the engine, with what `record` gave."""
    methods, dice = marshal.loads(recorded)
    code.update(methods)
    # Only these two modules see the stand-ins.
    vars(dataclasses)["exec"] = _exec
    import cattrs.gen

    vars(cattrs.gen)["compile"] = _compile
    from savage_chase import bridge

    bridge.known_dice.update(dice)


def record() -> bytes:
    """All that loading the engine and its warm-up have worked out."""
    load(marshal.dumps(({}, {})))
    from savage_chase import bridge

    list(bridge.warm_up())
    return marshal.dumps((code, bridge.known_dice))
