"""Puts the wheels on the Worker's path and hands over the engine. The build adds it to the standard library."""

import gc
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

_forecasts: dict[str, tuple[int, Callable[[float], str]]] = {}


def install(folder: str) -> None:
    """Pure-Python wheels can be imported as they are, and an installer would take a sixth of start-up."""
    sys.path += sorted(map(str, Path(folder).iterdir()))


def load_engine() -> tuple[Callable[[str], str], Iterator[bool]]:
    """The request handler, and the steps of optional work to do when idle."""
    from savage_chase import bridge

    def steps() -> Iterator[bool]:
        for _ in bridge.warm_up():
            yield True

    gc.freeze()  # No later collection need look at what start-up made.
    gc.enable()
    return bridge.handle_json, steps()


def forecast(purpose: str, id: int, request: str, runs: int, starts: bool, seconds: float) -> str:
    """One more slice of a forecast. A new id takes the place of the last one for that purpose."""
    from savage_chase import bridge

    if purpose not in _forecasts or _forecasts[purpose][0] != id:
        _forecasts[purpose] = id, bridge.forecast(request, runs, starts)
    return _forecasts[purpose][1](seconds)
