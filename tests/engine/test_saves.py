import copy
import json
import string
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from savage_chase import Game, handle, limits
from savage_chase.api.packing import difference, pack, patched, unpack
from savage_chase.api.save import load

from .desk import Desk, duel, person, vehicle, weapon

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
    assert game.run("benny Zoë vs=20")["roll"] == game.run("benny roll=2")["roll"]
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


def test_a_format_1_save_with_sheets_owes_nothing_and_keeps_every_step():
    world = json.loads((Path(__file__).parents[1] / "fixtures/table-format-1/world.json").read_text("utf-8"))
    for scene, steps in zip(world["scenes"], (21, 8), strict=True):
        state = scene["flags"]["savage-chase"]["state"]
        assert handle({"state": state, "resume": True}, Random())["owed"]["writes"] == []
        save = load(load(state).dump())
        assert len(save.history) == steps
        while save.history:
            save.pop()
        assert save.state() is None


DATA = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["a", "=", "{"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=12,
)


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(DATA, DATA)
def test_a_difference_makes_one_value_into_the_other(have, want):
    before = copy.deepcopy(have)
    assert patched(have, unpack(pack(difference(have, want)))) == want
    assert have == before


def convoy(vehicles, crew):
    """With ids as long and as random as Foundry's, since those do not compress."""
    desk, dice = Desk(), Random(1)

    def token(name, sheet):
        id, actor = ("".join(dice.choices(string.ascii_letters + string.digits, k=16)) for _ in range(2))
        desk.tokens[id] = desk.tokens.pop(desk.token(actor, sheet)) | {"name": name}
        desk.actors[f"Actor.{actor}"]["name"] = name
        return actor

    lines = ["new vehicle flee-after=0"]
    for n in range(vehicles):
        people = [token(f"Crew {n} {seat}", person(weapon("Gun", "12/24/48"))) for seat in range(crew)]
        token(f"Car {n:02}", vehicle(*people))
        lines.append(f"add Car {n:02} {'pursued' if n % 2 else 'pursuer'} at={n % 5}")
    for start in range(0, len(lines), 20):
        desk.run("\n".join(lines[start : start + 20]))
    desk.run("start")
    return desk


def test_the_largest_chase_saves_in_under_200_kb():
    desk = convoy(50, 8)
    assert len(list(desk.chase.figures())) == 450
    for _ in range(2):
        desk.run("\n".join(["evade", "next"] * 8))
    assert len(load(desk.state).history) == 30
    assert len(json.dumps(desk.last["save"])) < 200_000


def test_a_chase_too_large_to_save_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "FIGURES", 6)
    desk = riders()
    desk.play("crew Ann in=Coupe; crew Bo in=Coupe")
    assert "at most 6" in desk.refused("crew Cy in=Coupe")


@pytest.mark.parametrize("hidden", [0, 3])
def test_each_command_changes_under_7_kb_of_a_save_with_12_groups(hidden):
    desk = convoy(12, 2)
    for token in list(desk.tokens.values())[:hidden]:
        token["hidden"] = True
    desk.play("evade; next;" * 16)
    for command in ["move ahead roll=8", "benny", "undo", "next"] * 12:
        before = json.loads(desk.state)
        desk.run(command)
        changed = [part for name, part in json.loads(desk.state).items() if part != before.get(name)]
        assert len("".join(changed) + desk.last["save"]["view"]) < 7000


def riders():
    desk = Desk()
    desk.token("Mara", person(), "player1")
    desk.token("Coupe", vehicle("Mara"), "player1")
    desk.token("Guard", person(), linked=False)
    desk.play("new vehicle; add Guard pursuer; add Coupe pursued at=1; start; deal 2C KS")
    return desk


def test_a_paste_leaves_the_table_as_its_lines_do_one_by_one():
    lines = ["move roll=2", "benny roll=8", "status", "undo", "benny roll=12", "move roll=4", "place Guard -9"]
    lines += ["set direction=north", "end restore", "new foot", "add Guard pursuer", "add Mara pursued", "start"]
    for count in range(1, len(lines) + 1):
        pasted, typed = riders(), riders()
        pasted.run("\n".join(lines[:count]))
        typed.play(";".join(lines[:count]))
        for table in ("tokens", "sheets", "markers"):
            assert getattr(pasted, table) == getattr(typed, table), lines[count - 1]
        assert (pasted.view()["chase"], pasted.chase) == (typed.view()["chase"], typed.chase)
        assert len(pasted.cards) == len(typed.cards)


def test_a_paste_keeps_the_lines_before_a_refusal_and_a_repeat_goes_on_where_it_stopped():
    desk = riders()
    reply = desk.send(text="move roll=12\nfly\nevade")
    assert (reply["ok"], "1 line left" in reply["text"], desk.group("Coupe")["position"]) == (False, True, 3)
    serial, paste = desk.published["serial"], {"text": "next\n" * 25, "tab": "t", "number": 1}
    desk.send(**paste)
    assert (desk.published["serial"], desk.last["next_line"]) == (serial + 20, 20)
    desk.send(**paste)
    assert (desk.last["repeat"], desk.last["next_line"]) == (True, 20)
    desk.send(**paste, line=20)
    assert (desk.published["serial"], "next_line" in desk.last) == (serial + 25, False)


def test_a_write_that_has_failed_so_far_counts_and_is_made_once():
    desk = riders()
    desk.sheets_fail = True
    desk.play("move roll=2; benny; benny; benny; undo")
    assert ("has 0 left" in desk.run("benny")["text"], desk.system("Mara")["bennies"]["value"]) == (True, 3)
    desk.refused("benny")
    desk.sheets_fail = False
    for _ in range(2):
        desk.send(refresh=True)
    assert desk.system("Mara")["bennies"]["value"] == 0
    desk.run("place Guard -1")
    assert desk.published["writes"] == []


def test_a_vehicles_sheet_ridden_as_a_mount_takes_a_wound_and_is_not_wrecked():
    desk = riders()
    desk.play("set Coupe on=mount toughness=1; next; ram Coupe roll=30 vs=2; apply Coupe wounds=1")
    assert desk.system("Coupe")["wounds"]["value"] == 1
    assert not desk.system("Coupe").get("status", {}).get("isWrecked")
    desk.run("undo")
    assert desk.system("Coupe")["wounds"]["value"] == 0
    assert not any(desk.system("Coupe").get("status", {}).values())


def test_a_copy_is_silent_until_played_and_never_gives_back_what_the_original_spent():
    desk = riders()
    desk.play("move roll=2; benny roll=8")
    desk.scene["id"], posted = "copy", len(desk.cards)
    desk.system("Guard")["status"] = {"isIncapacitated": True}
    desk.send(resume=True)
    assert desk.last["owed"]["writes"] == desk.last["owed"]["chat"] == []
    desk.send(refresh=True)
    assert (len(desk.cards), desk.view()["chase"]["over"]) == (posted, True)
    desk.run("undo")
    assert desk.system("Mara")["bennies"]["value"] == 2
    desk.run("end restore")
    assert {move["scene"] for move in desk.last["owed"]["homeward"]} == {"copy"}


def test_a_benny_marks_the_card_that_it_replaces_and_undo_says_that_it_is_returned():
    desk = riders()
    desk.run("move roll=4")
    first = str(desk.published["serial"])
    desk.run("benny roll=8")
    second = str(desk.published["serial"])
    assert desk.last["owed"]["verdicts"] == {first: "replaced"}
    assert "Benny is returned" in desk.run("undo")["text"]
    assert desk.last["owed"]["verdicts"] == {first: "stands", second: "undone"}


def test_undo_does_not_name_a_group_that_has_been_hidden_since():
    desk = riders()
    desk.play("next; move roll=8")
    desk.tokens["Guard"]["hidden"] = True
    posted = len(desk.cards)
    assert "Guard" in desk.run("undo")["text"]
    assert not [card for card in desk.cards[posted:] if "Guard" in card["html"] and not card["secret"]]
