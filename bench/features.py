"""Each feature through each interface, on a small and a large chase."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from tests.browser.seats import Seat

from . import stage, worlds
from .stage import OpenTable, play, rest, timed

SIZES = (3, 50)
TYPED_STATS = "skill=d8 speed=90 toughness=12 range=12/24/48"
# The command, and the start of its button's label.
FEATURES = {
    "Change Position": ("move", "Move ahead"),
    "Evade": ("evade", "Evade"),
    "Flee": ("flee", "Flee"),
    "Ram": ("ram Car 02", "Ram Car 02"),
    "Support": ("support", "Support"),
    "Attack": ("attack", "Attack Car 02"),
    "`auto`": ("auto", "Play this turn"),
    "`undo`": ("undo", "Undo"),
    "`odds`": ("odds", ""),
}
Times = dict[tuple[str, str], float]
"""Milliseconds, by feature and interface."""


def _around(command: str, groups: int) -> tuple[list[str], list[str]]:
    """What makes a command possible, and what then puts the chase back."""
    if command == "auto":
        return [worlds.deal(groups, first=1)], ["undo", "undo"]
    return (["move roll=4"], []) if command == "undo" else ([], [] if command == "odds" else ["undo"])


def _sample(gm: Seat, runs: int, work: Callable[[], float], before: list[str], after: list[str]) -> float:
    samples = []
    for _ in range(runs):
        play(gm, before)
        gm.page.wait_for_timeout(150)
        samples.append(work())
        play(gm, after)
    return median(samples)


def _set_up(gm: Seat, how: str, names: list[str]) -> float:
    gm.select(*names)
    if how == "chat":
        return timed(gm, "chat", "start") + timed(gm, "chat", "start")
    took = timed(gm, "button", "Chase", "updateScene")
    rest(gm)
    return took + timed(gm, "button", "Begin")


def _new_scene(gm: Seat, how: str, label: str) -> float:
    took = timed(gm, how, label)
    rest(gm)
    return took


def in_browser(open_table: OpenTable, groups: int, seed: int, runs: int) -> tuple[Times, list[float]]:
    """Also gives the main-thread tasks over 50 ms."""
    times: Times = {}
    with open_table(worlds.roads({"Road": groups}, seed)) as table:
        gm = stage.seat(table, "gm")
        names = [f"Car {n + 1:02}" for n in range(groups)]
        play(gm, ["help"])
        for how in ("chat", "button"):
            times["Set-up and start", how] = _sample(gm, runs, partial(_set_up, gm, how, names), [], ["end restore"])
        gm.select()
        stage.start(gm, groups, seed)
        times["Plain chat, for comparison", "chat"] = _sample(gm, runs, partial(timed, gm, "plainChat"), [], [])
        for name, (command, label) in FEATURES.items():
            for how, what in (("chat", command), ("button", label)):
                if what:
                    times[name, how] = _sample(gm, runs, partial(timed, gm, how, what), *_around(command, groups))
        times["Drag", "button"] = _sample(gm, runs, partial(timed, gm, "drag", "Car 01", 1000), [], ["undo"])
        times["The tracker's redraw", "chat"] = _sample(gm, runs, partial(timed, gm, "redraw", "next"), [], ["undo"])
        for how, what in (("chat", "scene"), ("button", "Move to a true")):
            times["`scene`", how] = _sample(gm, runs, partial(_new_scene, gm, how, what), [], [])
        return times, stage.long_tasks(gm)


def in_terminal(groups: int, seed: int, runs: int) -> Times:
    """Through the pipes of a real `savage-chase play`. Set-up includes starting the program."""
    program = [sys.executable, "-c", "from savage_chase_table.cli import main; main()", "play", "--json"]
    samples: dict[str, list[float]] = {}
    for _ in range(runs):
        start = time.perf_counter()
        with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as process:

            def send(*lines: str) -> None:
                assert process.stdin and process.stdout
                for line in lines:
                    print(line, file=process.stdin)
                    assert json.loads(process.stdout.readline())["ok"], line

            send(*worlds.set_up(groups, seed, TYPED_STATS))
            samples.setdefault("Set-up and start", []).append(time.perf_counter() - start)
            send("crew Gunner in=Car 01", worlds.deal(groups))
            for name, (command, _) in FEATURES.items():
                before, after = _around(command, groups)
                send(*before)
                start = time.perf_counter()
                send(command)
                samples.setdefault(name, []).append(time.perf_counter() - start)
                send(*after)
    return {(name, "terminal"): 1000 * median(each) for name, each in samples.items()}


def report(open_table: OpenTable, seed: int, runs: int) -> list[str]:
    browser = [in_browser(open_table, groups, seed, runs) for groups in SIZES]
    sizes = [times | in_terminal(groups, seed, runs) for (times, _), groups in zip(browser, SIZES, strict=True)]
    lines = [
        f"| Milliseconds, {SIZES[0]} / {SIZES[1]} groups | Chat | Button or drag | Terminal |",
        "|---|---|---|---|",
    ]
    for name in dict.fromkeys(name for name, _ in sizes[0]):
        cells = [
            " / ".join(f"{times[name, how]:.0f}" for times in sizes) if (name, how) in sizes[0] else "–"
            for how in ("chat", "button", "terminal")
        ]
        lines.append(f"| {name} | {' | '.join(cells)} |")
    slow = (f"{len(tasks)} (longest {max(tasks):.0f} ms)" if tasks else "none" for _, tasks in browser)
    return [*lines, "", f"Main-thread tasks over 50 ms meanwhile: {' / '.join(slow)}."]
