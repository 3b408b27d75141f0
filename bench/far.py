"""A player and a GM who are both 300 ms from the server."""

from itertools import count

from . import stage, worlds
from .stage import FRAME_MS, OpenTable, Row, play, side_by_side, timed

ROUND_TRIP_MS = 300
PASTE = ["move ahead 1 roll=12", "next", *["evade", "next"] * 4]


def measure(open_table: OpenTable, seed: int, runs: int) -> list[Row]:
    with open_table(worlds.roads({"Road": 12}, seed)) as table:
        gm, player = stage.gm_and_player(table, seed)
        play(gm, ["move ahead 1 roll=12"])
        timed(gm, "serveFloor", table.world()["messages"][-1]["content"])
        play(gm, ["undo"])
        counts, acknowledged = count(1), []

        def from_afar(user: str, how: str, what: object, undo: int) -> float:
            stage.rest(gm)
            for seat in (gm, player):
                table.faults.latency(seat.user, ROUND_TRIP_MS)
            took = timed(gm if user == "gm" else player, how, what)
            table.faults.clear()
            play(gm, ["undo"] * undo)
            return took

        def press() -> float:
            took = from_afar("player", "pressUntilShown", "Move ahead", 1)
            acknowledged.append(player.js("bench.acknowledged"))
            return took

        shown, floor, one, ten = side_by_side(
            runs,
            press,
            lambda: from_afar("player", "floor", next(counts), 0),
            lambda: from_afar("gm", "api", PASTE[0], 1),
            lambda: from_afar("gm", "api", "\n".join(PASTE), len(PASTE)),
        )
    slowest = max(acknowledged)
    return [
        (
            "At 300 ms: the window changes after a press, at worst",
            f"{slowest:.1f} ms",
            "one frame",
            slowest <= FRAME_MS,
        ),
        (
            "At 300 ms: a player's result on screen, against one trip each",
            f"{shown:.0f} ms against {floor:.0f} ms: {shown / floor:.2f}×",
            "at most 1.15×",
            shown <= 1.15 * floor,
        ),
        (
            "At 300 ms: a ten-line paste, against one line",
            f"{ten:.0f} ms against {one:.0f} ms: {ten / one:.2f}×",
            "at most 1.25×",
            ten <= 1.25 * one,
        ),
    ]
