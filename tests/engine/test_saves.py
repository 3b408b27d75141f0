import json
from pathlib import Path

import pytest

from savage_chase import Game

from .desk import duel

FORMAT_1 = Path(__file__).with_name("format-1.json").read_text("utf-8")


def test_a_chase_saved_in_format_1_opens_whole():
    game = Game(state=FORMAT_1)
    chase = game.run("status")["chase"]
    assert (chase["round"], chase["turn"], chase["increment"]) == (2, "Cruiser", 5)
    assert [(group["name"], group["position"], group["card"]) for group in chase["groups"]] == [
        ("Cruiser", 0, "KH"),
        ("Guards", -4, "4D"),
        ("Zoë’s Van", 1, "9S"),
    ]
    assert [mark["kind"] for mark in chase["groups"][2]["marks"]] == ["evade", "damage"]
    assert game.run("benny Zoë vs=20")["roll"] == game.run("benny roll=1")["roll"]
    undone = 0
    while game.run("undo")["ok"]:
        undone += 1
    assert (undone, game.run("help")["chase"]) == (18, None)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: text[:60] + text[60:64].swapcase() + text[64:],
        lambda text: "",
        lambda text: {"a": 1},
    ],
)
def test_a_damaged_save_is_reported_and_not_overwritten(damage):
    desk = duel()
    desk.state = damage(desk.state)
    for command in ("move", "new foot", "end", "undo"):
        assert "damaged" in desk.refused(command)
    desk.send(refresh=True)
    assert "save" not in desk.last


def test_a_newer_save_is_reported_and_only_the_gm_can_put_it_aside():
    desk = duel()
    desk.state = json.dumps({"format": 99})
    assert "newer" in desk.refused("new foot")
    desk.refused("end discard", "player1")
    desk.run("end discard")
    assert desk.last["keep_old"]
    assert desk.run("new foot")["chase"]["groups"] == []
