"""Each feature through each interface, on a small and a large chase."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

from tests.browser.seats import Seat

from . import stage, worlds
from .stage import OpenTable, play, rest, timed

SIZES = (3, 50)
RUNS = {3: 3, 50: 2}
"""By size. There are so many cells that each gets few samples."""
TYPED_STATS = "skill=d8 speed=90 toughness=12 range=12/24/48 damage=2d6"
MORE, GM = "More", "GM"
LEVEL, STRUCK = "place Car 01 0", "damage Gunner 01 14"


class Feature(NamedTuple):
    command: str
    buttons: tuple[str, ...] = ()
    """How the labels start of those that are pressed, of which the last is timed."""
    before: tuple[str, ...] = ()
    """What makes it possible."""


FEATURES = {
    "Change Position": Feature("move", ("Move ahead",)),
    "Evade": Feature("evade", ("Evade",)),
    "Flee": Feature("flee", ("Flee",)),
    "Ram": Feature("ram Car 02", ("Ram Car 02",)),
    "Attack, with damage": Feature("attack", ("Attack Car 02",)),
    "Support": Feature("support as=Gunner 01", (MORE, "Support", "")),
    "Force": Feature("force Car 02", (MORE, "Force", ""), (LEVEL,)),
    "Test": Feature("test Car 02 Persuasion", (MORE, "Test", "")),
    "Other roll": Feature("roll Notice", (MORE, "Other roll", "")),
    "Grab": Feature("grab Car 02", (MORE, "Grab", ""), (LEVEL,)),
    "Board": Feature("board Car 02 as=Gunner 01", (MORE, "Board", ""), (LEVEL,)),
    "Benny": Feature("benny", ("Benny:",), ("move roll=2",)),
    "`damage`": Feature(STRUCK),
    "Soak": Feature("soak", ("Soak",), (STRUCK,)),
    "Apply": Feature("apply", ("Apply",), (STRUCK,)),
    "Effect": Feature("effect Fog -2", (GM, "+ Effect", "Crowd")),
    "Hazard": Feature("hazard Oil", (GM, "+ Hazard", "Roadblock")),
    "Avoid": Feature("avoid", ("Avoid",), ("hazard Oil",)),
    "`auto`": Feature("auto", ("Play this turn",), ("next",)),
    "`undo`": Feature("undo", ("Undo",), ("move roll=4",)),
    "`odds`": Feature("odds"),
}
Times = dict[tuple[str, str], float]
"""Milliseconds, by feature and interface."""


def _undoing(feature: Feature) -> list[str]:
    """What puts the chase back afterwards."""
    return ["undo"] * (len(feature.before) + {"undo": -1, "odds": 0}.get(feature.command, 1))


def _sample(gm: Seat, runs: int, work: Callable[[], float], before: Sequence[str], after: list[str]) -> float:
    samples = []
    for _ in range(runs):
        play(gm, before)
        gm.page.wait_for_timeout(80)
        samples.append(work())
        play(gm, after)
    return median(samples)


def _set_up(gm: Seat, how: str, names: list[str]) -> float:
    gm.select(*names)
    if how == "chat":
        return timed(gm, "chat", "start") + timed(gm, "chat", "start")
    took = timed(gm, "button", ["Chase"], "updateScene")
    rest(gm)
    return took + timed(gm, "button", ["Begin"])


def _new_scene(gm: Seat, how: str, what: object) -> float:
    """It is undone, so that each sample starts from the same scene."""
    took = timed(gm, how, what)
    gm.until(lambda: gm.js("canvas.scene.name") != "Road")
    play(gm, ["undo"])
    gm.page.get_by_role("button", name="Remove it").click()
    gm.until(lambda: gm.js("game.scenes.size") == 1)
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
        for name, feature in FEATURES.items():
            for how, what in (("chat", feature.command), ("button", feature.buttons)):
                if what:
                    work = partial(timed, gm, how, what)
                    times[name, how] = _sample(gm, runs, work, feature.before, _undoing(feature))
        times["Drag", "button"] = _sample(gm, runs, partial(timed, gm, "drag", "Car 01", 1000), [], ["undo"])
        times["The tracker's redraw", "chat"] = _sample(gm, runs, partial(timed, gm, "redraw", "next"), [], ["undo"])
        for how, what in (("chat", "scene"), ("button", (GM, "Move to a true"))):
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
            send("crew Gunner 01 in=Car 01", worlds.deal(groups))
            for name, feature in FEATURES.items():
                send(*feature.before)
                start = time.perf_counter()
                send(feature.command)
                samples.setdefault(name, []).append(time.perf_counter() - start)
                send(*_undoing(feature))
    return {(name, "terminal"): 1000 * median(each) for name, each in samples.items()}


def report(open_table: OpenTable, seed: int) -> list[str]:
    browser = [in_browser(open_table, groups, seed, RUNS[groups]) for groups in SIZES]
    sizes = [times | in_terminal(groups, seed, RUNS[groups]) for (times, _), groups in zip(browser, SIZES, strict=True)]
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
