"""What the Worker calls. Only JSON crosses."""

import json
from collections.abc import Callable, Iterator
from random import Random

from savage_chase.api.engine import handle
from savage_chase.api.forecasting import Forecasting
from savage_chase.api.game import Game
from savage_chase.api.packing import compact
from savage_chase.rules.odds import known_dice, spread

__all__ = ["forecast", "handle_json", "known_dice", "warm_up"]

_dice = Random()
_REHEARSAL = (
    *("new vehicle", "add A pursuer speed=60 toughness=9 range=9/18/36", "add B pursued at=1 speed=90 toughness=9"),
    *("crew C in=B", "start", "auto", "auto", "benny", "undo", "status"),
)


def handle_json(request: str) -> str:
    return compact(handle(json.loads(request), _dice))


def forecast(request: str, runs: int, starts: bool) -> Callable[[float], str]:
    """Returns a function that works on it for so many seconds, and gives a `ForecastStep`."""
    forecasting = Forecasting(json.loads(request), {"runs": runs, "starts": starts})
    return lambda seconds: compact(forecasting.step(seconds))


def warm_up() -> Iterator[None]:
    """Work that the first commands would otherwise pay for, in steps short enough to fit between them."""
    game = Game(seed=0)
    for command in _REHEARSAL:
        game.run(command)
        yield
    for wild in (6, 0):
        for sides in (4, 6, 8, 10, 12):
            spread(sides, wild)
            yield
