"""Installs the wheels in the Worker and hands over the engine. The build adds it to the standard library."""

import gc
import sys
from collections.abc import Callable, Iterator
from pathlib import Path


async def install(folder: str) -> None:
    """Install the wheels in `folder`, of which one is micropip's own."""
    wheels = {path.name.partition("-")[0]: str(path) for path in Path(folder).iterdir()}
    sys.path.append(wheels.pop("micropip"))  # A wheel can be imported as it is.
    import micropip

    await micropip.install([f"emfs:{path}" for path in wheels.values()], deps=False)


def load_engine() -> tuple[Callable[[str], str], Iterator[bool]]:
    """The request handler, and the steps of optional work to do when idle."""
    from savage_chase import bridge

    def steps() -> Iterator[bool]:
        for _ in bridge.warm_up():
            yield True

    gc.freeze()  # No later collection need look at what start-up made.
    gc.enable()
    return bridge.handle_json, steps()
