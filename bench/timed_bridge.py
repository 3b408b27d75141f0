"""Takes the place of the first release's bridge, so that the same chases are timed in CPython and in a Worker."""

import json
import time
from pathlib import Path

from savage_chase import Game

CHASES_OF_A_CAST = 3


def _play(set_up: str, seed: int) -> None:
    game = Game(seed)
    game.run(set_up)
    reply = game.run("start")
    while reply["chase"] and not reply["chase"]["over"]:
        reply = game.run("auto")


def handle_json(_: str) -> str:
    casts = json.loads(Path(__file__).with_name("casts.json").read_text("utf-8"))
    _play(casts[0], 0)  # Start-up is not counted.
    began = time.perf_counter()
    for cast in casts:
        for seed in range(CHASES_OF_A_CAST):
            _play(cast, seed)
    return json.dumps({"reply": len(casts) * CHASES_OF_A_CAST / (time.perf_counter() - began)})
