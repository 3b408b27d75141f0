"""Installs the wheels in the Worker and hands over the engine. The build adds it to the standard library."""

import gc
import sys
from collections.abc import Callable, Iterator


async def install(installer: str, wheels: list[str]) -> None:
    """Both arguments are paths in Pyodide's file system."""
    sys.path.append(installer)  # A wheel can be imported as it is, which saves unpacking micropip itself.
    import micropip

    await micropip.install([f"emfs:{path}" for path in wheels], deps=False)


def load_engine() -> tuple[Callable[[str], str], Iterator[bool]]:
    """The request handler, and the steps of optional work to do when idle."""
    from savage_chase import bridge

    def steps() -> Iterator[bool]:
        for _ in bridge.warm_up():
            yield True

    gc.freeze()  # No later collection need look at what start-up made.
    gc.enable()
    return bridge.handle_json, steps()
