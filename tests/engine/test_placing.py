from itertools import combinations

import pytest

from .desk import Desk, person, vehicle


def road(type="vehicle", at=3, **scene):
    desk = Desk(**scene)
    desk.token("Cops", cells=(3, 2), at=(1200, 2000))
    desk.token("Van", cells=(0.5, 0.5), at=(1800, 2000), owner="player1")
    desk.play(f"new {type}; add Cops pursuer; add Van pursued at={at}; start; deal 2C KS")
    return desk


def lead(desk):
    return desk.centre("Van") - desk.centre("Cops")


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize(
    ("size", "distance", "units", "pixels"),
    [(100, 1, "in", 1500), (50, 1, '"', 750), (100, 2, "", 750), (100, 5, "ft", 1800), (70, 1.5, "m", 1400),
     (100, 1, "Yards", 3000), (100, 7, "squares", 1500)],
)  # fmt: skip
def test_centres_are_true_inches_apart_by_the_scenes_own_grid(size, distance, units, pixels):
    assert lead(road(size=size, distance=distance, units=units)) == pytest.approx(pixels, abs=1)


def test_a_maneuver_slides_only_the_mover_until_the_field_would_leave_the_map():
    desk = road()
    desk.play("pass; move roll=4")
    assert [move["token"] for move in desk.last["moves"]] == ["Cops"]
    desk.play("place Van 12; place Cops 9; place Van 6")
    assert len(desk.last["moves"]) == 2
    assert lead(desk) == 3000
    assert desk.tokens["Cops"]["x"] >= 1000


def test_a_field_too_long_for_the_map_shrinks_evenly_and_says_so():
    desk = road("starship")
    assert "!chase scene" in str(desk.cards)
    desk.token("Bike")
    desk.run("add Bike pursuer at=-1")
    assert desk.centre("Cops") - desk.centre("Bike") == pytest.approx(lead(desk) / 3, abs=1)
    assert all(1000 <= token["x"] <= 9000 - token["width"] for token in desk.tokens.values())
    assert any("drawn at" in marker.get("text", "") for marker in desk.markers.values())


def test_groups_on_one_step_get_lanes_on_the_map():
    desk = Desk("new vehicle")
    for n in range(12):
        desk.run(f"add {desk.token(f'Car{n:02}', cells=(2, 2))} {'pursuer' if n else 'pursued'} at=0")
    desk.run("start")
    assert not any(overlap(*pair) for pair in combinations(desk.tokens.values(), 2))
    assert all(800 <= token["y"] <= 3600 for token in desk.tokens.values())
    assert len({token["x"] for token in desk.tokens.values()}) == 1


def test_passengers_ride_in_their_seats_or_alongside():
    desk = Desk()
    desk.token("Kit", person(), at=(2000, 2020), cells=(0.5, 0.5))
    desk.token("Bo", person(), at=(4000, 3000))
    desk.token("Van", vehicle("Kit", "Bo"), at=(2000, 2000), cells=(2, 2))
    seat = desk.centre("Kit") - desk.centre("Van")
    desk.play("new vehicle; add Cops pursuer; add Van pursued; start; deal 2C KS; move roll=12")
    assert desk.centre("Kit") - desk.centre("Van") == seat
    assert desk.centre("Bo") - desk.centre("Van") == 150j


def test_placing_again_moves_nothing():
    desk = road()
    state = desk.state
    desk.send(refresh=True)
    assert (desk.last["moves"], desk.state) == ([], state)


@pytest.mark.parametrize(("direction", "offset", "rotation"), [("north", -1500j, 180), ("west", -1500, 90)])
def test_the_gm_picks_the_direction(direction, offset, rotation):
    desk = road()
    desk.run(f"set direction={direction}")
    assert (lead(desk), desk.tokens["Van"]["rotation"]) == (offset, rotation)


def test_tokens_follow_a_route_round_its_bend_and_face_the_way_they_go():
    desk = road(at=1)
    assert "Draw a line" in desk.refused("route")
    desk.facts["line"] = [[1200, 1000], [2350, 1000], [2350, 3700]]
    desk.run("route")
    assert (desk.centre("Cops"), desk.centre("Van")) == (1350 + 1000j, 1850 + 1000j)
    desk.run("move roll=12")
    assert (desk.centre("Van"), desk.tokens["Van"]["rotation"], desk.tokens["Cops"]["rotation"]) == (
        2350 + 2000j,
        0,
        270,
    )
    assert desk.last["moves"][0]["path"] == [[2325, 975], [2325, 1975]]


def test_markers_show_steps_scale_turn_and_evade_and_go_at_the_end():
    desk = road()
    desk.run("evade roll=4")
    steps = sorted(marker["x"] for marker in desk.markers.values() if marker["kind"] == "step")
    assert {desk.centre("Cops").real, desk.centre("Van").real} <= set(steps)
    assert {"1 step = 5″", "Evading −2"} == {marker["text"] for marker in desk.markers.values() if "text" in marker}
    assert overlap(desk.markers["turn"], desk.tokens["Cops"])
    desk.run("end")
    assert desk.markers == {}


def test_undo_and_end_restore_put_tokens_back():
    desk = road()
    desk.play("set direction=west; move roll=8; undo")
    assert lead(desk) == -1500
    desk.run("end restore")
    assert [(token["x"], token["y"], token["rotation"]) for token in desk.tokens.values()] == [
        (1200, 2000, 0),
        (1800, 2000, 0),
    ]


def test_a_deleted_token_breaks_nothing():
    desk = road()
    del desk.tokens["Van"]
    assert desk.run("move roll=4", "gm")["chase"]["groups"][1]["position"] == 4
    assert desk.last["moves"] == []


@pytest.mark.parametrize(("type", "at", "inches"), [("starship", 3, 150), ("foot", 3, 15), ("jet", 400, 20000)])
def test_a_new_scene_reads_true_inches(type, at, inches):
    desk = road(type, at)
    desk.run("scene")
    map, tokens = (desk.last["scene"]["plan"][key] for key in ("map", "tokens"))
    pixels = tokens["Van"]["x"] + 25 - tokens["Cops"]["x"] - 150
    assert pixels / map["size"] * map["distance"] == pytest.approx(inches, rel=0.001)
    assert map["width"] <= 16000
    assert desk.last["moves"] == []
    desk.run("undo")
    assert desk.last["scene"]["id"] == "s"
    assert desk.group("Van")["card"] == "KS"


def test_a_drag_is_change_position_by_at_most_the_steps_dragged():
    desk = road()
    assert "half a step" in desk.drag("Van", 200, user="player1")["text"]
    desk.drag("Van", -1100, 300, user="player1")
    assert (desk.attempt.intent.direction, desk.attempt.intent.most) == (-1, 2)
    assert "Cops acts now" in desk.drag("Van", 1000, user="player1")["text"]
    assert "do not control" in desk.drag("Cops", 1000, user="player1")["text"]


def test_the_gms_drag_of_another_group_is_place():
    desk = road()
    reply = desk.drag("Cops", 1000)
    assert (reply["roll"], reply["chase"]["turn"], desk.group("Van")["position"]) == (None, "Van", 1)


def test_a_drop_on_a_foe_in_reach_offers_ram_and_spends_nothing():
    desk = road(at=1)
    desk.drag("Van", -500, user="player1")
    assert "save" not in desk.last
    assert [choice["verb"] for choice in desk.last["choices"]] == ["ram", "move"]
    assert desk.run(desk.last["choices"][0]["command"], "player1")["roll"]["against"] is not None


def rotations(desk):
    return [token["rotation"] for token in desk.tokens.values()]


@pytest.mark.parametrize(
    "there_and_back", ["route; undo", "route; route off", "set direction=north; undo", "route; set direction=map"]
)
def test_facing_comes_back_when_a_route_or_direction_goes(there_and_back):
    desk = road()
    desk.facts["line"] = [[1200, 1000], [5000, 3000]]
    desk.tokens["Van"]["rotation"] = 30
    desk.play(there_and_back)
    assert (rotations(desk), lead(desk).imag) == ([0, 30], 0)
    desk.tokens["Van"]["rotation"] = 60
    desk.run("move roll=4")
    assert rotations(desk) == [0, 60]


def test_along_the_map_stays_on_offer():
    desk = road()
    desk.run("set direction=north")
    assert ["map", "Along the map"] in desk.view()["direction"]["options"]


@pytest.mark.parametrize(("auto_rotate", "locked", "turn"), [(True, False, -1j), (True, True, 1), (False, False, 1)])
def test_turning_follows_foundrys_setting_and_the_lock_and_seats_follow_the_picture(auto_rotate, locked, turn):
    desk = Desk()
    desk.facts["auto_rotate"] = auto_rotate
    desk.token("Kit", person(), at=(2000, 2020), cells=(0.5, 0.5))
    desk.token("Van", vehicle("Kit"), at=(2000, 2000), cells=(2, 2), locked=locked)
    seat = desk.centre("Kit") - desk.centre("Van")
    desk.play("new vehicle; add Cops pursuer; add Van pursued; start; set direction=east")
    assert rotations(desk) == [0, 0 if turn == 1 else 270]
    assert desk.centre("Kit") - desk.centre("Van") == seat * turn


@pytest.mark.parametrize(("rule", "cells"), [(0, 15), (1, 10.61), (2, 10), (3, 7.5), (4, 10), (6, 7.5)])
def test_a_diagonal_is_spaced_by_the_scenes_own_rule(rule, cells):
    desk = road(diagonals=rule)
    desk.run("set direction=southeast")
    assert lead(desk) == pytest.approx(cells * (100 + 100j), abs=2)
    desk.drag("Van", -cells * 200 / 3, -cells * 200 / 3)
    assert (desk.attempt.intent.direction, desk.attempt.intent.most) == (-1, 2)


def test_lanes_avoid_those_who_have_left():
    desk = road()
    desk.token("Bike")
    desk.play("add Bike pursuer at=-1; remove Cops")
    desk.run("place Van 1")
    assert desk.centre("Van").real == desk.centre("Cops").real
    assert not overlap(desk.tokens["Van"], desk.tokens["Cops"])


def ambush(*hidden):
    desk = Desk()
    for name in ("Sarge", "Spy"):
        desk.token(name, person(), at=(2000, 2000), hidden=name in hidden)
    desk.token("Cruiser", vehicle("Sarge", "Spy"), at=(2000, 2000), cells=(2, 2), hidden="Cruiser" in hidden)
    desk.token("Van")
    desk.token("Bike")
    desk.play("new vehicle; add Cruiser pursuer; add Van pursued; add Bike pursuer; start; deal AS 3C 2C")
    return desk


def hidden(desk):
    return {id for id, token in desk.tokens.items() if token["hidden"]}


def test_crew_are_hidden_and_shown_with_their_vehicle_but_a_stowaway_stays_unseen():
    desk = ambush("Cruiser", "Spy")
    assert hidden(desk) == {"Cruiser", "Sarge", "Spy"}
    desk.play("move ahead roll=8; undo")
    assert hidden(desk) == {"Cruiser", "Sarge", "Spy"}
    desk.tokens["Cruiser"]["hidden"] = False
    desk.send(refresh=True)
    assert hidden(desk) == {"Spy"}
    assert "Sarge" in str(desk.view("player1"))
    assert "Spy" not in str(desk.view("player1"))


@pytest.mark.parametrize(
    "command", ["remove Sarge", "add Sarge pursuer", "set Cruiser on=foot", "remove Cruiser", "end"]
)
def test_hidden_crew_stay_hidden_when_they_part_from_their_vehicle(command):
    desk = ambush("Cruiser")
    desk.run(command)
    desk.send(refresh=True)
    assert hidden(desk) == {"Cruiser", "Sarge", "Spy"}
    assert "Sarge" not in str([desk.view("player1"), [card["html"] for card in desk.cards if not card["secret"]]])


@pytest.mark.parametrize("back", ["end restore", "undo; undo"])
def test_crew_that_the_chase_hid_are_shown_when_tokens_go_back(back):
    desk = ambush("Cruiser")
    desk.play(back)
    assert hidden(desk) == {"Cruiser"}


@pytest.mark.parametrize("command", ["move back roll=28", "place Cruiser -7", "place Cruiser 12"])
def test_nothing_that_players_see_shifts_for_a_hidden_group(command):
    desk = ambush("Cruiser")
    before = [desk.centre("Van"), desk.centre("Bike"), desk.markers["step0"]]
    desk.run(command)
    assert [desk.centre("Van"), desk.centre("Bike"), desk.markers["step0"]] == before


def crowded(hidden=False):
    """Five runners, the last four on the step that has a sign of the scale."""
    desk = Desk("new foot; effect Rain -1")
    for n, name in enumerate("ABCDE"):
        desk.token(name, person(), at=(1550, 2250), hidden=hidden and n > 1)
    desk.play("add A pursuer; add B pursued at=0; add C pursuer; add D pursuer; add E pursuer; start")
    return desk


def test_signs_give_way_to_tokens_and_their_names():
    desk = crowded()
    signs = [each for each in desk.markers.values() if each["kind"] in ("scale", "effect")]
    assert {each["kind"] for each in signs} == {"scale", "effect"}
    for sign in signs:
        for token in desk.tokens.values():
            beside = sign["x"] >= token["x"] + 200 or sign["x"] + sign["width"] <= token["x"] - 100
            assert beside or sign["y"] >= token["y"] + 200 or sign["y"] + sign["height"] <= token["y"]


def test_signs_do_not_give_way_to_hidden_tokens():
    def signs(desk):
        return {key: each for key, each in desk.markers.items() if each["kind"] in ("scale", "effect")}

    desk = crowded(hidden=True)
    with_them = signs(desk)
    desk.play("remove C; remove D; remove E")
    assert with_them == signs(desk) != signs(crowded())
