"""The measures of play, each beside its baseline."""

import json
import re
from functools import partial
from statistics import median

from tests.browser.seats import Seat

from . import stage, worlds
from .stage import FRAME_MS, OpenTable, Row, play, rest, side_by_side, timed


def _saved_bytes(gm: Seat) -> int:
    size: int = gm.js("JSON.stringify(canvas.scene.getFlag('savage-chase', 'saves')).length")
    return size


def _bytes_sent(gm: Seat, player: Seat) -> tuple[int, int]:
    """The most that the GM's tab sent for any of some commands: in saves, and in all."""
    sizes = []
    for command in ("move ahead roll=8", "evade", "attack", "next"):
        gm.js("sent.length = 0")
        timed(player, "api", command)
        rest(gm)
        sent = [(json.loads(text).get("kind"), len(text.encode())) for text in gm.js("sent")]
        sizes.append((sum(size for kind, size in sent if kind == "Scene"), sum(size for _, size in sent)))
        play(gm, ["undo"])
    return max(saves for saves, _ in sizes), max(total for _, total in sizes)


def _move(gm: Seat, scene: str | None = None) -> float:
    if scene:
        stage.view(gm, scene)
    rest(gm)
    took = timed(gm, "api", "move ahead 1 roll=12")
    play(gm, ["undo"])
    return took


def first_command(open_table: OpenTable, seed: int, runs: int) -> list[Row]:
    with open_table(worlds.roads({"Road": 12}, seed)) as table:
        gm = stage.seat(table, "gm")
        stage.start(gm, 12, seed)
        firsts, laters = [], []
        for _ in range(runs):
            gm.reload()
            gm.page.wait_for_timeout(2000)
            firsts.append(_move(gm))
            laters.append(_move(gm))
    first, later = median(firsts), median(laters)
    result = f"{first:.0f} ms against {later:.0f} ms: {first / later:.2f}×"
    return [("The GM's first command, against later ones", result, "at most 2×", first <= 2 * later)]


def players_command(open_table: OpenTable, seed: int, runs: int) -> list[Row]:
    with open_table(worlds.roads({"Road": 12}, seed)) as table:
        gm, player = stage.gm_and_player(table, seed)
        saves, total = _bytes_sent(gm, player)
        play(gm, ["move ahead 1 roll=12"])
        card = table.world()["messages"][-1]["content"]
        play(gm, ["undo"])
        timed(gm, "serveBaseline", card, saves)
        counts = iter(range(1, 10_000))

        def with_engine() -> float:
            rest(gm)
            took = timed(player, "chat", "move ahead 1 roll=12", "updateToken")
            play(gm, ["undo"])
            return took

        def without() -> float:
            rest(gm)
            return timed(player, "baseline", next(counts))

        ours, bare = side_by_side(2 * runs, with_engine, without)
        slow = [duration for each in (gm, player) for duration in stage.long_tasks(each)]
    return [
        (
            "A player's command, 12 groups, against the same writes",
            f"{ours:.1f} ms against {bare:.1f} ms: {ours / bare:.2f}×, {ours - bare:.1f} ms more",
            "at most 1.5×, or 16.7 ms more",
            ours <= max(1.5 * bare, bare + FRAME_MS),
        ),
        ("Main-thread tasks over 50 ms, at start-up and in play", str(len(slow)), "none", not slow),
        (
            "Sent for a command, 12 groups, full undo: state and view; with all else",
            f"{saves / 1000:.1f} KB; {total / 1000:.1f} KB",
            "state and view under 10 KB",
            saves < 10_000,
        ),
    ]


def _memory(gm: Seat) -> int:
    timed(gm, "chat", "doctor")
    found = re.search(r"(\d+) MB", gm.chat()[-1])
    assert found
    return int(found[1])


def long_chase(open_table: OpenTable, seed: int, runs: int) -> list[Row]:
    turns = ["evade", "next", "evade", "evade", "next"]
    with open_table(worlds.roads({"Young": 3, "Old": 3}, seed)) as table:
        gm, sizes, memory = stage.seat(table, "gm"), [], []
        for scene, stops in (("Young", [4]), ("Old", [99, 400])):
            stage.view(gm, scene)
            play(gm, worlds.set_up(3, seed))
            for rounds in stops:
                play(gm, ["deal AS KS QS", *turns] * rounds)
                sizes.append(_saved_bytes(gm))
                memory.append(_memory(gm))
            play(gm, [worlds.deal(3)])
        assert gm.view()["round"] == 500
        young, old = side_by_side(2 * runs, partial(_move, gm, "Young"), partial(_move, gm, "Old"))
    return [
        (
            "A command in round 500, against round 5",
            f"{old:.1f} ms against {young:.1f} ms: {old / young:.2f}×",
            "at most 1.2×",
            old <= 1.2 * young,
        ),
        (
            "Saved size and Worker memory in rounds 5, 100 and 500",
            f"{', '.join(f'{size / 1000:.1f}' for size in sizes)} KB; {', '.join(map(str, memory))} MB",
            "level off",
            sizes[2] <= 1.1 * sizes[1] and memory[2] <= 1.1 * memory[1],
        ),
    ]


def many_groups(open_table: OpenTable, seed: int, runs: int) -> list[Row]:
    sizes = {"Few": 5, "Many": 50}
    with open_table(worlds.roads(sizes, seed)) as table:
        gm = stage.seat(table, "gm")
        for scene, groups in sizes.items():
            stage.view(gm, scene)
            stage.start(gm, groups, seed)
        few, many = side_by_side(runs, partial(_move, gm, "Few"), partial(_move, gm, "Many"))
    result = f"{many:.0f} ms against {few:.0f} ms: {many / few:.1f}×"
    return [("A command with 50 groups, against 5", result, "at most 12×", many <= 12 * few)]
