"""Whole chases a second: the command `forecast`, beside the first release playing the same casts with `auto`."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from savage_chase import Game
from savage_chase_build import wheels
from savage_chase_build.archive import Files, under, unzipped, write_tree
from tests.browser.seats import Seat, Table

from . import casts, stage
from .stage import Row
from .startup import stock_module

FIRST_RELEASE = "b802057"
CASTS = 8
RUNS = 1000
ROUGH_RUNS = 400
"""Enough for ±5 points."""


def _first_release(set_ups: list[str]) -> Files:
    """From git's history, so this needs a full clone."""
    command = ["git", "archive", "--format=zip", f"{FIRST_RELEASE}:py_rules/savage_chase"]
    files = unzipped(subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=True).stdout)
    files["bridge.py"] = Path(__file__).with_name("timed_bridge.py").read_bytes()
    return under("savage_chase", files | {"casts.json": json.dumps(set_ups).encode()})


def _old_in_cpython(folder: Path) -> float:
    command = [sys.executable, "-c", "from savage_chase.bridge import handle_json; print(handle_json(''))"]
    return float(json.loads(subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout)["reply"])


def _old_in_worker(table: Table) -> float:
    gm = table.seat("gm")
    rate: float = gm.js("game.modules.get('savage-chase').api.run()")
    gm.close()
    return rate


def _seconds_in_cpython(set_up: str) -> float:
    game = Game(0)
    game.run(set_up)
    began = time.perf_counter()
    assert game.run(f"forecast runs={RUNS}")["forecast"]["runs"] == RUNS
    return time.perf_counter() - began


def _seconds_in_worker(gm: Seat, set_up: str, runs: int) -> float:
    stage.play(gm, set_up.splitlines())
    milliseconds = stage.timed(gm, "api", f"forecast runs={runs}")
    stage.play(gm, ["end"])
    return milliseconds / 1000


def _delay(gm: Seat, set_up: str, runs: int) -> Row:
    def command() -> float:
        stage.rest(gm)
        took = stage.timed(gm, "api", "place Hunter0 -9")
        stage.play(gm, ["undo"])
        return took

    def while_forecasting() -> float:
        gm.js("void (window.asked = bench.api('forecast runs=2000').then(() => performance.now()))")
        took = command()
        if gm.js("performance.now()") > gm.js("asked"):
            raise RuntimeError("The forecast ended before the command did.")
        return took

    stage.play(gm, [*set_up.splitlines(), "start"])
    busy, idle = stage.side_by_side(2 * runs, while_forecasting, command)
    result = f"{busy:.0f} ms against {idle:.0f} ms"
    return "A command during a forecast, against alone", result, "two frames more", busy <= idle + 2 * stage.FRAME_MS


def _ratio(where: str, new: float, old: float) -> Row:
    result = f"{new:.0f} against {old:.1f}: {new / old:.0f}×"
    return f"The forecast's chases a second {where}, against the first release", result, "at least 20×", new >= 20 * old


def measure(browser: Browser, module_zip: Path, seed: int, runs: int) -> list[Row]:
    seeds = range(seed * CASTS, (seed + 1) * CASTS)
    # The first release cannot read a weapon's damage. The forecast rolls it, which is more work for each turn.
    release = _first_release(["\n".join(casts.set_up("vehicle", each, damage=False)) for each in seeds])
    set_ups = ["\n".join(casts.set_up("vehicle", each)) for each in seeds]
    ((stem, engine),) = wheels.engine_sources().items()
    metadata = {name: content for name, content in engine.items() if name.startswith(stem)}
    with TemporaryDirectory() as folder:
        write_tree(Path(folder), release)
        old_zip = Path(folder, "old.zip")
        old_zip.write_bytes(stock_module({stem: release | metadata}))
        with Table(browser, module_zip, record=False) as ours, Table(browser, old_zip, record=False) as baseline:
            gm = stage.seat(ours, "gm")
            stage.play(gm, ["help"])
            rough = [_seconds_in_worker(gm, set_up, ROUGH_RUNS) for set_up in set_ups]
            rates = stage.side_by_side(
                min(runs, 3),
                lambda: CASTS * RUNS / sum(map(_seconds_in_cpython, set_ups)),
                lambda: _old_in_cpython(Path(folder)),
                lambda: CASTS * RUNS / sum(_seconds_in_worker(gm, set_up, RUNS) for set_up in set_ups),
                lambda: _old_in_worker(baseline),
            )
            delay = _delay(gm, set_ups[0], runs)
    waits = f"{median(rough):.2f} s for the median cast, {max(rough):.2f} s for the slowest"
    return [
        _ratio("in CPython", *rates[:2]),
        _ratio("in the Worker", *rates[2:]),
        ("A forecast good to ±5 points, in the Worker", waits, "within 1 s", max(rough) <= 1),
        delay,
    ]
