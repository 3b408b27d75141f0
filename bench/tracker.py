"""How much room the tracker and the chat take. Nothing here is timed."""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

from tests.browser import crews
from tests.browser.chases import agree, run
from tests.browser.seats import Seat

from .stage import OpenTable, Row, rest

ROOT = Path(__file__).parents[1]
RELEASED = "b802057"
CHASES = 12

_HEIGHT = """async (cards) => {
  const log = document.getElementById('chat-log');
  log.replaceChildren();
  await Promise.all(cards.map((content) => ChatMessage.create({ content, speaker: { alias: 'Chase' } })));
  return log.lastElementChild.getBoundingClientRect().bottom - log.firstElementChild.getBoundingClientRect().top;
}"""
_RESTYLE = """(css) => {
  const ours = (sheet) => /savage-chase/.test(sheet.href ?? sheet.ownerNode.textContent);
  [...document.styleSheets].filter(ours).forEach((sheet) => (sheet.disabled = true));
  document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
}"""


def _crew_of_six(open_table: OpenTable) -> list[Row]:
    with open_table(crews.crews_of_six(row=1000)) as table:
        seats = {user: table.seat(user) for user in ("gm", "player1")}
        run(seats["gm"], crews.SET_UP)
        agree(*seats.values())
        rest(seats["gm"])
        covered = sum(map(crews.tokens_covered, seats.values()))
        sizes = []
        for _, commands, user in crews.MOMENTS:
            run(seats["gm"], commands or "status")
            agree(*seats.values())
            sizes.append((crews.controls(seats[user]), crews.share_of_screen(seats[user])))
    counts, shares = zip(*sizes, strict=True)
    return [
        ("Controls, crew of six", f"{min(counts)} to {max(counts)}", "at most 20", max(counts) <= 20),
        ("Share of 1366×768", f"{min(shares):.1%} to {max(shares):.1%}", "at most 20%", max(shares) <= 0.2),
        ("Tokens covered on opening", str(covered), "0", not covered),
    ]


def _played(engine: Path, seed: int, rolls_damage: bool) -> list[list[dict[str, Any]]]:
    command = [sys.executable, "-P", str(ROOT / "bench/four_rounds.py"), str(seed), str(CHASES), str(int(rolls_damage))]
    found: list[list[dict[str, Any]]] = json.loads(
        subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(engine)})
    )
    return found


def _heights(seat: Seat, chases: list[list[dict[str, Any]]]) -> tuple[float, float]:
    """The mean for a player, and for the GM."""
    public = [[card["html"] for card in cards if not card["secret"]] for cards in chases]
    whole = [[card.get("gm", card["html"]) for card in cards] for cards in chases]
    return mean(seat.js(_HEIGHT, each) for each in public), mean(seat.js(_HEIGHT, each) for each in whole)


def _chat(open_table: OpenTable, seed: int) -> list[Row]:
    """The same cast and commands on both engines, each drawn with its own styles. Only today's rolls damage too."""
    archive = subprocess.check_output(["git", "archive", RELEASED, "py_rules", "js_shim/styles"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, open_table(crews.crews_of_six()) as table:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        seat = table.seat("player1")
        now = _heights(seat, _played(ROOT / "py_rules", seed, True))
        seat.js(_RESTYLE, Path(folder, "js_shim/styles/cards.css").read_text("utf-8"))
        then = _heights(seat, _played(Path(folder, "py_rules"), seed, False))
    return [
        (f"Chat of four rounds, {who}", f"{a:,.0f} px against {b:,.0f}: {a / b:.0%}", "at most 50%", a <= b / 2)
        for who, a, b in zip(("a player", "the GM"), now, then, strict=True)
    ]


def measure(open_table: OpenTable, seed: int, runs: int) -> list[Row]:
    return _crew_of_six(open_table) + _chat(open_table, seed)
