"""The measures of play, each beside its baseline."""

import re
from collections.abc import Callable
from functools import partial
from statistics import median

from savage_chase_table.data import Data
from tests.browser.seats import Seat, Table

from . import stage, worlds
from .stage import play, rest, side_by_side, timed

OpenTable = Callable[[Data], Table]
FRAME_MS = 1000 / 60
Row = tuple[str, str, str, bool]
"""The measure, the result, the target, and whether it is met."""


def _saved_bytes(gm: Seat) -> int:
    script = "new Blob([JSON.stringify(['state', 'view'].map((k) => canvas.scene.getFlag('savage-chase', k)))]).size"
    size: int = gm.js(script)
    return size


def _move(gm: Seat, scene: str | None = None) -> float:
    if scene:
        stage.view(gm, scene)
    rest(gm)
    took = timed(gm, "api", "move ahead roll=4")
    play(gm, ["undo"])
    return took


def first_command(open_table: OpenTable, seed: int, runs: int) -> list[Row]:
    with open_table(worlds.roads({"Road": 12}, seed)) as table:
        gm = stage.seat(table, "gm")
        stage.start(gm, 12, seed)
        firsts, laters = [], []
        for _ in range(runs):
            gm.reload()
            gm.page.wait_for_timeout(3000)
            firsts.append(_move(gm))
            laters += [_move(gm) for _ in range(3)]
    first, later = median(firsts), median(laters)
    result = f"{first:.0f} ms against {later:.0f} ms: {first / later:.2f}×"
    return [("The GM's first command, against later ones", result, "at most 2×", first <= 2 * later)]


def players_command(open_table: OpenTable, seed: int, runs: int) -> list[Row]:
    with open_table(worlds.roads({"Road": 12}, seed)) as table:
        gm, player = stage.seat(table, "gm"), stage.seat(table, "player1")
        gm.js("game.settings.set('savage-chase', 'trust_players', true).then(() => null)")
        stage.start(gm, 12, seed)
        play(gm, ["move roll=4"])
        card, size = table.world()["messages"][-1]["content"], _saved_bytes(gm)
        play(gm, ["undo"])
        timed(gm, "serveBaseline", card)
        counts = iter(range(1, 10_000))

        def with_engine() -> float:
            rest(gm)
            took = timed(player, "chat", "move roll=4", "updateToken")
            play(gm, ["undo"])
            return took

        def without() -> float:
            rest(gm)
            return timed(player, "baseline", next(counts))

        ours, bare = side_by_side(3 * runs, with_engine, without)
        slow = [duration for each in (gm, player) for duration in stage.long_tasks(each)]
    return [
        (
            "A player's command, 12 groups, against the same writes",
            f"{ours:.1f} ms against {bare:.1f} ms: {ours / bare:.2f}×, {ours - bare:.1f} ms more",
            "at most 1.5×, or 16.7 ms more",
            ours <= max(1.5 * bare, bare + FRAME_MS),
        ),
        ("Main-thread tasks over 50 ms, at start-up and in play", str(len(slow)), "none", not slow),
        ("Saved for each command, 12 groups, full undo", f"{size / 1000:.1f} KB", "under 50 KB", size < 50_000),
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
        young, old = side_by_side(3 * runs, partial(_move, gm, "Young"), partial(_move, gm, "Old"))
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
