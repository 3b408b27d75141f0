"""Who may do what, what each is shown, and that nothing happens twice."""

import json

import pytest

from savage_chase.api.save import load

from .desk import Desk, person, vehicle, weapon


def table():
    desk = Desk()
    desk.token("Kit", person(), owner="player1")
    desk.token("Mara", person(weapon("Pistol", "12/24/48")), owner="player2")
    desk.token("Van", vehicle("Kit", "Mara"))
    desk.token("Cops")
    desk.play("new vehicle flee-after=0; add Cops pursuer; add Van pursued; start; deal 2C KS")
    return desk


def shown_to(desk, user):
    view = desk.view(user)
    public = [card["html"] for card in desk.cards if not card["secret"]]
    markers = [marker for marker in desk.markers.values() if not marker.get("hidden")]
    return json.dumps([view, public, markers], ensure_ascii=False)


def test_players_act_only_for_their_own_on_their_turn():
    desk = table()
    assert "Only the driver" in desk.refused("move", "player2")
    assert "do not control Kit" in desk.refused("move as=Kit", "player2")
    assert "Van acts now" in desk.refused("pass", "player3")
    assert "Mara, Shooting" in desk.run("attack", "player2")["text"]
    assert "no roll" in desk.refused("benny", "player1")
    desk.run("move", "player1")
    assert "Cops acts now" in desk.refused("evade as=Kit", "player1")


@pytest.mark.parametrize("command", ["undo", "end", "place Van 9", "set rounds=1", "auto", "deal AS KS", "scene"])
def test_the_gms_commands_are_the_gms(command):
    assert "Only the GM" in table().refused(command, "player1")


@pytest.mark.parametrize(
    "command", ["move roll=9", "flee vs=1", "move mod=5", "move skill=d12", "attack range=9/99/999"]
)
def test_entering_dice_needs_trust(command):
    desk = table()
    assert "Only the GM" in desk.refused(command, "player1")
    desk.facts["settings"]["trust_players"] = True
    assert desk.run(command, "player1")["roll"]


def test_auto_leaves_players_turns_alone():
    assert "A player controls" in table().refused("auto")


def test_a_repeated_request_does_nothing():
    desk = table()
    desk.run("attack", "player2", tab="t", number=1)
    desk.run("move", "player1", tab="t", number=1)
    state = desk.state
    desk.run("attack", "player2", tab="t", number=1)
    assert (desk.last["repeat"], desk.state) == (True, state)


def test_the_same_click_twice_is_stale_but_ones_own_next_click_and_a_crewmates_are_not():
    desk = table()
    stamp = desk.published["serial"]
    desk.run("actions 2", "player2", tab="t", number=1, stamp=stamp)
    desk.run("attack mod=-9", "player2", tab="t", number=2, stamp=stamp)
    assert "moved on" in desk.refused("attack mod=-9", "player2", tab="t", number=3, stamp=stamp)
    desk.run("move", "player1", tab="u", number=1, stamp=stamp)
    desk.run("pass", "player2")
    assert "moved on" in desk.refused("auto", stamp=stamp)


def test_a_benny_button_is_for_the_roll_that_was_on_show():
    desk = table()
    desk.run("move roll=2")
    stamp, key = desk.published["serial"], desk.view()["offers"][0]["key"]
    assert key in desk.cards[-1]["html"]
    desk.run("attack as=Mara roll=2")
    assert key not in [offer["key"] for offer in desk.view()["offers"]]
    assert "moved on" in desk.refused("benny", stamp=stamp)


def with_a_spy(at):
    desk = table()
    desk.token("Shadow", hidden=True)
    desk.play(f"add Shadow pursuer at={at} toughness=9; deal 2C KS AS")
    return desk


@pytest.mark.parametrize("at", [2, -6])
def test_players_see_neither_the_name_nor_the_place_of_a_hidden_group(at):
    desk = with_a_spy(at)
    said = [desk.refused(command, "player1") for command in ("move", "odds", "range Shad", "move as=Shadoe")]
    assert desk.view("player1")["chase"]["turn"] is None
    cards = len([card for card in desk.cards if not card["secret"]])
    desk.run("evade")
    assert len([card for card in desk.cards if not card["secret"]]) == cards
    assert all(die["secret"] for die in desk.last["dice"])
    said += [desk.refused("ram", "player1"), desk.refused("ram #9", "player1")]
    said += [json.dumps(desk.run(command, "player1")) for command in ("status", "range", "odds", "help", "flee")]
    assert "Shadow" not in "".join(said) + shown_to(desk, "player1")
    assert [group["position"] for group in desk.view("player1")["chase"]["groups"]] == [0, 3]
    assert "Shadow" in json.dumps(desk.view("gm"))


def test_fleeing_from_a_hidden_foe_shows_no_odds_or_penalty():
    desk = with_a_spy(-6)
    desk.run("pass")
    assert "flee" in desk.run("odds")["odds"]
    assert "flee" not in desk.run("odds", "player1")["odds"]
    assert "Penalty" not in desk.view("player1")["chase"]["flee"]
    assert desk.run("flee", "player1")["roll"]["total"] is None
    assert "Flee at" not in shown_to(desk, "player1")


def test_a_hidden_group_changes_neither_the_scale_nor_the_lanes():
    plain, desk = table(), with_a_spy(-40)
    assert [plain.centre(id) for id in plain.tokens] == [desk.centre(id) for id in plain.tokens]
    desk.run("place Shadow 4")
    desk.play("pass; move roll=4")
    assert desk.centre("Van").imag == plain.centre("Van").imag


def test_hiding_takes_effect_on_refresh_and_outlasts_deletion_and_undo():
    desk = table()
    desk.play("add Bike pursuer; deal 2C KS 3C; move")
    desk.tokens["Cops"]["hidden"] = True
    desk.send(refresh=True)
    assert "Cops" not in json.dumps(desk.view("player1"))
    del desk.tokens["Cops"]
    desk.send(refresh=True)
    assert "Cops" not in json.dumps(desk.view("player1"))
    desk.cards.clear()
    desk.run("undo")
    assert "Cops" not in shown_to(desk, "player1")


def test_a_hidden_passenger_is_known_to_their_owner_alone():
    desk = table()
    desk.tokens["Mara"]["hidden"] = True
    desk.cards.clear()
    assert "Mara" in desk.run("attack", "player2")["text"]
    assert "Mara" in desk.last["whisper"]
    assert "Mara" in shown_to(desk, "player2")
    assert "Mara" not in shown_to(desk, "player1")


def test_the_saved_state_holds_no_deck_order_or_seed():
    assert not {"deck", "seed"} & set(load(table().state).data["chase"])


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "[[1d6]]", "@UUID[Actor.x]", "{name}", "http://a.b"])
def test_a_name_stays_text_on_a_chat_card(name):
    desk = Desk(f"new foot; add {name} pursuer; add B pursued; start")
    html = desk.cards[-1]["html"]
    assert desk.chase.groups[0].name == name
    assert name in desk.last["reply"]["text"]
    assert not any(danger in html for danger in ("<img", "[[", "UUID[", "://"))


@pytest.mark.parametrize("crew", [("Kit", "Spy"), ("Spy", "Kit")])
def test_owning_a_vehicle_does_not_reveal_who_hides_aboard(crew):
    desk = Desk()
    desk.token("Kit", person(), owner="player1")
    desk.token("Spy", person(), hidden=True)
    desk.token("Van", vehicle(*crew), owner="player1")
    desk.play("new vehicle; add Cops pursuer; add Van pursued; start; deal 2C KS")
    button = desk.view("player1")["turn"]["members"][0]["actions"][0]
    commands = ("status", "odds", "range x", button["command"], "evade", "pass", "pass")
    said = [desk.send("player1", text=command) for command in commands]
    assert said[3]["ok"]
    said.append(desk.run("set Van on=foot") and desk.run("status", "player1"))
    assert "Spy" not in json.dumps(said) + shown_to(desk, "player1")


@pytest.mark.parametrize(("command", "seen"), [("crew Orc in=Ghost driver", []), ("crew Ghost in=Orc driver", ["Orc"])])
def test_a_group_is_as_hidden_as_the_token_that_it_is_named_for(command, seen):
    desk = Desk()
    desk.token("Ghost", hidden=True)
    desk.token("Orc")
    desk.play(f"new foot; add Ghost pursuer; add Orc pursuer; add Ida pursued; start; {command}")
    assert "Ghost" not in shown_to(desk, "player1")
    assert [group["name"] for group in desk.view("player1")["chase"]["groups"]] == [*seen, "Ida"]


def test_a_player_rammed_by_a_hidden_group_sees_their_own_side_of_it():
    desk = with_a_spy(2)
    desk.run("set Van toughness=1")
    desk.run("ram Van roll=30 vs=2")
    assert "Something crashes into Van" in shown_to(desk, "player1")
    assert "has 2 left" in desk.run("benny", "player1")["text"]
    assert "Shadow" not in desk.run("apply", "player1")["text"] + shown_to(desk, "player1")
