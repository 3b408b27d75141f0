"""Reinforcements, effects, hazards and options: what the GM prepares, and what players see of it."""

from itertools import combinations

import pytest

from .desk import Desk, person, vehicle
from .onlookers import differences, shown
from .test_placing import hidden, overlap, road


def reinforced(prepare="add Bike pursuer at=-2 arrives=2", **token):
    desk = Desk()
    desk.token("Cops")
    desk.token("Van", owner="player1")
    desk.token("Rider", person(), at=(7000, 1000), **token)
    desk.token("Bike", vehicle("Rider"), at=(7000, 1000), cells=(3, 3), **token)
    desk.play(f"new vehicle; add Cops pursuer; add Van pursued; {prepare}")
    return desk


def signs(desk):
    found = [marker for marker in desk.markers.values() if marker["kind"] in ("effect", "hazard")]
    return {marker["text"]: marker["hidden"] for marker in found}


@pytest.mark.parametrize("was_hidden", [False, True])
def test_reinforcements_wait_unseen_and_are_placed_and_shown_when_they_arrive(was_hidden):
    desk = reinforced(hidden=was_hidden)
    assert hidden(desk) == {"Bike", "Rider"}
    desk.play("start; deal KS 2C; move roll=8")
    assert (desk.group("Bike")["status"], desk.tokens["Bike"]["x"]) == ("waiting", 7000)
    assert "Bike" not in str(shown(desk, "gm"))
    assert "Nothing here is called" in desk.refused("ram Bike", "player1")
    desk.run("next")
    assert (hidden(desk), desk.group("Bike", "player1")["position"]) == (set(), -2)
    assert desk.centre("Cops") - desk.centre("Bike") == pytest.approx(1000, abs=1)
    assert desk.centre("Rider").real < desk.centre("Cops").real
    assert "Bike" in shown(desk, "gm")["cards"][-1]
    desk.run("undo")
    assert hidden(desk) == {"Bike", "Rider"}
    assert "Bike" not in str(desk.view("player1"))


def test_players_cannot_tell_that_anything_has_been_prepared():
    plain = reinforced("", hidden=True)
    secret = reinforced("add Bike pursuer at=-9 arrives=3; hazard Roadblock round=3", hidden=True)
    for command in ("start", "deal KS 2H", "next", "next", "status"):
        for desk in (plain, secret):
            desk.dice.seed(3)
            desk.run(command)
        found = differences(shown(secret, "gm"), shown(plain, "gm"))
        # With nothing hidden, all share the table for the GM's sheet attacks, which is never drawn.
        assert [each for each in found if ".attacks:" not in each] == []


@pytest.mark.parametrize("was_hidden", [False, True])
@pytest.mark.parametrize("off", ["set Bike arrives=1", "remove Bike", "undo", "end"])
def test_reinforcements_that_are_called_off_in_set_up_leave_their_tokens_as_they_were(off, was_hidden):
    desk = reinforced(hidden=was_hidden)
    desk.run(off)
    desk.send(refresh=True)
    assert hidden(desk) == ({"Bike", "Rider"} if was_hidden else set())


@pytest.mark.parametrize("off", ["remove Bike", "end", "add Rider pursuer"])
def test_reinforcements_that_never_arrive_stay_secret(off):
    desk = reinforced()
    desk.play(f"start; {off}")
    assert hidden(desk) == {"Bike", "Rider"}
    assert not any(name in str(shown(desk, "gm")) for name in ("Bike", "Rider"))


def test_someone_who_changes_between_a_hidden_vehicle_and_reinforcements_is_never_shown():
    desk = reinforced()
    desk.token("Ghost", vehicle(), hidden=True)
    desk.play("add Ghost pursuer; start")
    for vehicle_name in ("Ghost", "Bike"):
        desk.run(f"crew Rider in={vehicle_name}")
        assert hidden(desk) == {"Bike", "Ghost", "Rider"}


def test_an_arrival_can_be_retimed_and_moved_until_it_happens():
    desk = reinforced("add Bike pursuer; set Bike arrives=4; start; deal KS 2C; next; next; place Bike -3")
    assert [each["text"] for each in desk.view()["prepared"]] == ["Bike arrives in round 4 as a pursuer, at step −3"]
    assert "round 2" in desk.refused("set Bike arrives=1")
    assert "in the chase already" in desk.refused("set Cops arrives=5")
    desk.run("set Bike arrives=2")
    assert (desk.group("Bike", "player1")["position"], hidden(desk)) == (-3, set())


def test_the_map_shows_effects_and_hazards_to_players_only_once_they_are_in_play():
    desk = road()
    desk.play("effect Rain -1; effect Flat -2 for=Van; hazard Roadblock round=2 for=pursued; hazard Ice round=clubs")
    assert signs(desk) == {
        "Rain −1": False,
        "Flat −2 (Van)": False,
        "Hazard: Ice": False,
        "Round 2: Roadblock (the pursued)": True,
    }
    desk.play("deal 2H KS; next; next; deal 2H KS; remove rain")
    assert signs(desk) == {"Flat −2 (Van)": False, "Hazard: Roadblock (the pursued)": False, "On a Club: Ice": True}
    for each in desk.view()["prepared"]:
        desk.run(each["command"])
    assert (signs(desk), "prepared" in desk.view()) == ({}, False)


def test_what_was_prepared_for_one_group_goes_with_it_and_the_gm_is_told():
    desk = reinforced("effect Flat -2 for=Van; hazard Spikes for=Van")
    assert "goes too: Flat, Spikes" in desk.run("remove Van")["text"]
    assert "prepared" not in desk.view()


def test_options_are_set_by_new_and_set_and_the_window_names_those_in_use():
    desk = Desk("new foot free-move=on maneuvers=force,steady")
    assert (desk.chase.free_move, desk.chase.maneuvers) == (True, ("force", "steady"))
    assert "Added maneuvers: Force." in desk.run("set free-move=off maneuvers=force flee-against=nearest")["text"]
    assert desk.view()["setup"]["options_set"] == "Flee is rolled against: The nearest pursuer · Added maneuvers: Force"


def boarded():
    desk = Desk()
    desk.token("Kit", person(), at=(1200, 2000), cells=(0.5, 0.5))
    desk.token("Sarge", person(), at=(1300, 2000), cells=(0.5, 0.5))
    desk.token("Cops", vehicle("Sarge", "Kit"), at=(1200, 2000), cells=(2, 2))
    desk.token("Bo", person(), at=(3050, 2050))
    desk.token("Van", vehicle("Bo"), at=(3000, 2000), cells=(2, 2))
    desk.play("new vehicle; add Cops pursuer; add Van pursued at=0; start; deal KS 2C; board as=Kit roll=12 vs=2; next")
    return desk


def test_a_boarders_token_rides_on_the_vehicle_until_it_is_set_down():
    desk = boarded()
    seat = desk.centre("Kit") - desk.centre("Van")
    assert overlap(desk.tokens["Kit"], desk.tokens["Van"])
    desk.run("move roll=12")
    assert (desk.centre("Kit") - desk.centre("Van"), (desk.centre("Van") - desk.centre("Cops")).real) == (seat, 1000)
    desk.run("place Kit 0")
    assert (desk.group("Kit")["aboard"], overlap(desk.tokens["Kit"], desk.tokens["Van"])) == (None, False)


@pytest.mark.parametrize(
    "command", ["remove Van", "remove Kit", "crew Kit in=Cops", "swap Kit", "set Van on=foot", "set Kit on=mount"]
)
def test_the_gm_can_rearrange_a_boarder_and_its_carrier(command):
    desk = boarded()
    desk.play(f"add Bus pursued; {command}; next; next")
    groups = {group.id: group for group in desk.chase.in_chase}
    assert all(groups[group.aboard].ride and not group.ride for group in groups.values() if group.aboard)


def test_the_caught_stay_put_and_go_into_the_combat_with_the_rest():
    desk = boarded()
    desk.token("Bus")
    desk.token("Late")
    desk.play("add Bus pursued; add Late pursuer arrives=9; surrender as=Bo")
    stopped = desk.centre("Van")
    desk.run("place Bus 40")
    assert (desk.group("Van")["status"], desk.centre("Van")) == ("caught", stopped)
    places = {id: desk.centre(id) for id in desk.tokens}
    assert desk.run("end combat")["chase"] is None
    assert sorted(desk.last["owed"]["combat"]) == ["Bo", "Bus", "Kit", "Sarge"]
    assert {id: desk.centre(id) for id in desk.tokens} == places


def test_end_combat_with_no_tokens_ends_the_chase_and_says_so():
    desk = Desk("new foot; add Cop pursuer; add Ida pursued")
    assert "has not started" in desk.refused("end combat")
    assert "no Combat was started" in desk.play("start; end combat")["text"]


@pytest.mark.parametrize("ending", ["end", "end restore", "end combat", "set rounds=1; next; new foot"])
def test_damage_that_waits_is_applied_when_the_chase_is_put_away(ending):
    desk = Desk()
    desk.token("Van", vehicle())
    desk.token("Ghost", vehicle(), hidden=True)
    desk.token("Cops")
    desk.play("new vehicle; add Van pursued; add Ghost pursuer; add Cops pursuer; start; deal AS KS 2C; next; next")
    reply = desk.play(f"damage Van 16; damage Ghost 20; {ending}")
    assert [desk.system(name)["wounds"]["value"] for name in ("Van", "Ghost")] == [1, 2]
    assert "Ghost" in reply["text"]
    assert "Ghost" not in str(shown(desk, "gm"))
    desk.run("undo")
    assert (desk.system("Van")["wounds"]["value"], len(desk.chase.waiting)) == (0, 2)


@pytest.mark.parametrize("direction", ["east", "north", "west", "southeast"])
def test_signs_cover_neither_tokens_nor_each_other(direction):
    desk = road(at=0, x=-3000, y=-2000, height=8000)
    desk.play(f"set direction={direction}; effect A long name for heavy rain -1; hazard Ice")
    boxes = [marker for marker in desk.markers.values() if marker["kind"] in ("effect", "hazard")]
    assert len(boxes) == 2
    assert not any(overlap(*pair) for pair in combinations([*boxes, *desk.tokens.values()], 2))
