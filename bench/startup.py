"""From the world being ready to the first answer, and the download's size, beside stock Pyodide's."""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from savage_chase_build import wheels
from savage_chase_build.archive import Files, unzipped, zipped
from savage_chase_build.runtime import PYODIDE
from tests.browser.chases import CAR_CHASE
from tests.browser.seats import Table

from . import stage
from .stage import Row

MICROPIP = "micropip==0.11.1"
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# It has no part in the page before the module's own hooks, and asks the moment that they have run.
FIRST_ANSWER = """Object.defineProperty(globalThis, "Hooks", { configurable: true, set(Hooks) {
  Object.defineProperty(globalThis, "Hooks", { value: Hooks });
  window.firstAnswer = new Promise((resolve) => Hooks.once("ready", async () => {
    const began = performance.now();
    const { ok } = await game.modules.get("savage-chase").api.run(window.command);
    resolve(ok && performance.now() - began);
  }));
} })"""
KEEP_REQUEST = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (job) {
  if (job.request?.startsWith('{"text"')) window.request = job.request;
  post.call(this, job);
};"""


def _stock_files() -> Files:
    return {name: (PYODIDE / name).read_bytes() for name in STOCK_FILES}


def stock_module(engine: dict[str, Files]) -> bytes:
    """It starts at the same hook as ours, but claims nothing and saves nothing."""
    source_wheels: Files = {}
    for stem, files in (wheels.library_sources(MICROPIP) | engine).items():
        source_wheels |= wheels.wheel(stem, files, wheels.SOURCE_TAG, deflate=True)
    manifest = {"id": "savage-chase", "version": "0", "esmodules": ["main.mjs"]}
    own = {
        "module.json": json.dumps(manifest).encode(),
        "wheels.json": json.dumps(list(source_wheels)).encode(),
        "main.mjs": Path(__file__).with_name("stock_module.mjs").read_bytes(),
        "worker.mjs": Path(__file__).with_name("stock_worker.mjs").read_bytes(),
    }
    return zipped(own | _stock_files() | source_wheels, deflate=False)


def _cold_start(table: Table, command: str, request: str | None = None) -> tuple[float, str]:
    """With an empty cache, and the last host's tab gone. Also gives the request that the engine was sent."""
    given = f"Object.assign(window, {json.dumps({'command': command, 'request': request})});"
    gm = table.seat("gm", script=f"{given} {KEEP_REQUEST} {FIRST_ANSWER}")
    took, sent = gm.js("firstAnswer"), gm.js("window.request")
    gm.close()
    if not took:
        raise RuntimeError("The first command was refused.")
    return float(took), sent


def _first_answer(ours: Table, baseline: Table, command: str, case: str, runs: int) -> Row:
    """The baseline is given the very request that ours was."""
    times = []
    for _ in range(runs):
        took, request = _cold_start(ours, command)
        times.append((took, _cold_start(baseline, command, request)[0]))
    ours_ms, stock_ms = (median(samples) for samples in zip(*times, strict=True))
    measured = f"From the world being ready to the first answer, {case}, against stock Pyodide"
    result = f"{ours_ms:.0f} ms against {stock_ms:.0f} ms: {stock_ms / ours_ms:.2f}× as fast"
    return measured, result, "at least 2.5×", stock_ms >= 2.5 * ours_ms


def measure(browser: Browser, module_zip: Path, runs: int) -> list[Row]:
    with TemporaryDirectory() as folder:
        stock_zip = Path(folder, "stock.zip")
        stock_zip.write_bytes(stock_module(wheels.engine_sources()))
        with Table(browser, module_zip, record=False) as ours, Table(browser, stock_zip, record=False) as baseline:
            rows = [_first_answer(ours, baseline, "new vehicle", "with no chase", runs)]
            gm = stage.seat(ours, "gm")
            stage.play(gm, CAR_CHASE.splitlines())
            gm.close()
            rows.append(_first_answer(ours, baseline, "next", "mid-chase", runs))

    module = unzipped(module_zip.read_bytes())
    manifest = json.loads(module["module.json"])
    player = sum(len(module[name]) for name in [*manifest["esmodules"], *manifest["styles"], "lang/en.json"])
    gm_bytes = player + sum(len(data) for name, data in module.items() if name.startswith("python/"))
    stock_bytes = sum(map(len, _stock_files().values()))
    return [
        *rows,
        (
            "The GM's download",
            f"{gm_bytes / 1e6:.1f} MB against {stock_bytes / 1e6:.1f} MB",
            "no larger",
            gm_bytes <= stock_bytes,
        ),
        ("A player's download", f"{player / 1000:.0f} KB", "under 150 KB", player < 150_000),
    ]
