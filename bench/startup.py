"""Cold start and download size, beside stock Pyodide's."""

import json
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from savage_chase_build import build, wheels
from savage_chase_build.archive import Files, under, unzipped
from savage_chase_build.runtime import PYODIDE
from tests.browser.seats import chromium

from .static_site import python_side, serve

STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
REQUEST = json.dumps({"text": "new vehicle"})

# Each gives the reply and the milliseconds to it, counted from before anything is fetched.
OURS = """async ({request}) => {
  const began = performance.now();
  const {Python} = await import("/python.mjs");
  return [await new Python(() => {}).ask(request), performance.now() - began];
}"""
STOCK = """(job) => new Promise((resolve, reject) => {
  const began = performance.now();
  const worker = new Worker("/stock/worker.mjs", {type: "module"});
  worker.onmessage = ({data}) => resolve([data, performance.now() - began]);
  worker.onerror = (event) => reject(new Error(event.message));
  worker.postMessage(job);
})"""


@dataclass(frozen=True)
class Startup:
    """Times are medians, to the first answered command. Sizes are as served, with no compression by the server."""

    ours_ms: float
    stock_ms: float
    gm_bytes: int
    player_bytes: int
    stock_bytes: int  # Pyodide alone.

    @property
    def speedup(self) -> float:
        return self.stock_ms / self.ours_ms


def measure(runs: int = 5) -> Startup:
    """Start ours and the baseline in turn, `runs` times each."""
    ours = python_side()
    stock = {name: (PYODIDE / name).read_bytes() for name in STOCK_FILES}
    source_wheels = _source_wheels()
    worker = {"worker.mjs": Path(__file__).with_name("stock_worker.mjs").read_bytes()}
    job = {"request": REQUEST, "wheels": list(source_wheels)}
    with chromium() as browser, serve(ours | under("stock", stock | source_wheels | worker)) as site:
        times = [[_cold_start(browser, site.url, script, job) for script in (OURS, STOCK)] for _ in range(runs)]

    with TemporaryDirectory() as folder:
        module = unzipped(build(Path(folder)).read_bytes())
    manifest = json.loads(module["module.json"])
    for_everyone = [*manifest["esmodules"], *manifest["styles"], *(entry["path"] for entry in manifest["languages"])]
    player_bytes = sum(len(module[name]) for name in for_everyone)
    return Startup(
        ours_ms=median(pair[0] for pair in times),
        stock_ms=median(pair[1] for pair in times),
        gm_bytes=player_bytes + sum(len(data) for name, data in module.items() if name.startswith("python/")),
        player_bytes=player_bytes,
        stock_bytes=sum(map(len, stock.values())),
    )


def _source_wheels() -> Files:
    result: Files = {}
    for stem, files in (wheels.library_sources() | wheels.engine_sources()).items():
        result |= wheels.wheel(stem, files, wheels.SOURCE_TAG, deflate=True)
    return result


def _cold_start(browser: Browser, url: str, script: str, job: object) -> float:
    with browser.new_context() as context:  # Its own empty cache, and its own renderer process.
        page = context.new_page()
        page.goto(url)
        page.wait_for_timeout(500)  # Let the last run's process finish dying.
        reply, elapsed = page.evaluate(script, job)
    if not json.loads(reply)["reply"]["ok"]:
        raise RuntimeError(f"The first command was refused: {reply}")
    return float(elapsed)
