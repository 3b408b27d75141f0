"""Seats with stopwatches."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from savage_chase_table.data import Data
from tests.browser.seats import Seat, Table

from . import worlds

TIMERS = Path(__file__).with_name("timers.js")
# Long enough for a slide to end, so that one sample does not pay for the last.
REST_MS = 750
FRAME_MS = 1000 / 60

OpenTable = Callable[[Data], Table]
Row = tuple[str, str, str, bool]
"""The measure, the result, the target, and whether it is met."""


def seat(table: Table, user: str) -> Seat:
    return table.seat(user, script=TIMERS.read_text("utf-8"))


def gm_and_player(table: Table, seed: int) -> tuple[Seat, Seat]:
    """At a chase of 12 groups, in which the player may enter dice."""
    gm, player = seat(table, "gm"), seat(table, "player1")
    gm.js("game.settings.set('savage-chase', 'trust_players', true).then(() => null)")
    start(gm, 12, seed)
    return gm, player


def timed(at: Seat, how: str, *arguments: object) -> float:
    milliseconds: float = at.js("([how, given]) => bench[how](...given)", [how, arguments])
    return milliseconds


def play(gm: Seat, lines: Sequence[str]) -> None:
    for start in range(0, len(lines), 200):
        timed(gm, "api", "\n".join(lines[start : start + 200]))


def view(gm: Seat, scene: str) -> None:
    gm.js("name => game.scenes.find((scene) => scene.name === name).view().then(() => null)", scene)


def start(gm: Seat, groups: int, seed: int) -> None:
    """A chase with a full undo history, in which Car 01 is about to act."""
    play(gm, [*worlds.set_up(groups, seed), *["next"] * (groups * -(-30 // groups)), worlds.deal(groups)])


def long_tasks(at: Seat) -> list[float]:
    """Since the page began to load. One is planted first, to prove that they are being noticed."""
    found: list[float] = at.js("longTasks.splice(0)")
    at.js("setTimeout(() => { for (const end = performance.now() + 60; performance.now() < end; ); })")
    at.until(lambda: at.js("longTasks.splice(0)"))
    return found


def rest(at: Seat) -> None:
    at.page.wait_for_timeout(REST_MS)


def side_by_side(runs: int, *samplers: Callable[[], float]) -> list[float]:
    """Medians, taken in turn so that a busy spell falls on all alike."""
    rounds = [[sample() for sample in samplers] for _ in range(runs)]
    return [median(samples) for samples in zip(*rounds, strict=True)]
