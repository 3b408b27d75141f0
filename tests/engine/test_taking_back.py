"""Every change to a set-up can be changed back, and none drops anything."""

import pytest

from savage_chase import limits

from .desk import Desk, person, skill, vehicle
from .test_setup import crews


def garage():
    desk = Desk()
    desk.token("Kit", person(skill("Driving", 10)), owner="player1")
    desk.actor("Sarge", person(skill("Driving", 6)))
    desk.select(
        desk.token("Van", vehicle("Kit"), at=(5000, 3000)), desk.token("Cruiser", vehicle("Sarge"), at=(3000, 3000))
    )
    desk.run("start")
    desk.select()
    return desk


def steps(desk):
    return {group.name: (group.side, group.step) for group in desk.chase.groups}


@pytest.mark.parametrize("begun", ["", "start"])
def test_a_car_left_for_going_on_foot_is_taken_again_with_its_stats(begun):
    desk = garage()
    desk.play(f"set Van handling=2 toughness=20; set Kit toughness=7; {begun}")
    before = desk.chase.groups[0], desk.link(desk.chase.groups[0].ride)
    assert "Van is left where it stands" in desk.run("set Van on=foot")["text"]
    assert crews(desk)["Kit"] == ("pursued", "foot", ["Kit"])
    desk.run("set Kit on=vehicle")
    assert (desk.chase.groups[0], desk.link(desk.chase.groups[0].ride)) == before
    assert desk.link(desk.chase.groups[0].driver).stats.toughness == 7


def test_a_typed_car_does_not_lend_its_speed_to_a_driver_who_gets_out():
    desk = Desk("new vehicle; add Van pursued speed=90; crew Kit in=Van driver; set Kit toughness=7; set Van on=foot")
    stats = desk.link(desk.chase.groups[0].driver).stats
    assert (stats.speed, stats.toughness) == (None, 7)
    desk.run("set Van on=vehicle")
    assert desk.link(desk.chase.groups[0].ride).stats.speed == "90"


def test_a_parked_car_that_somebody_else_has_taken_is_not_doubled():
    desk = garage()
    desk.play("set Van on=foot; add Van pursuer; set Kit on=vehicle")
    assert [desk.link(figure).tokens for _, figure in desk.chase.figures()].count(["Van"]) == 1


@pytest.mark.parametrize("begun", ["", "start"])
def test_add_makes_the_groups_that_the_chase_button_would(begun):
    desk = garage()
    desk.play(begun)
    desk.select(desk.token("Bus", vehicle(), at=(1200, 1000)), desk.token("Ida", person(), at=(5200, 1000)))
    desk.run("add pursuer")
    desk.select(desk.token("Bo", person()))
    desk.run("add pursued")
    found = crews(desk)
    assert (found["Ida"], found["Bo"]) == (("pursuer", "foot", ["Ida"]), ("pursued", "foot", ["Bo"]))
    assert found["Bus"][1] == "vehicle"
    assert "in the chase already" in desk.refused("add pursued")


@pytest.mark.parametrize("typed", [False, True])
def test_a_driver_who_comes_back_to_an_empty_car_drives_it(typed):
    desk = Desk("new vehicle; add Cruiser pursuer; add Van pursued; crew Kit in=Van driver") if typed else garage()
    desk.play("crew Kit in=Cruiser; crew Kit in=Van")
    assert crews(desk)["Van"][2] == ["Kit"]
    desk.play("crew Kit in=Cruiser; crew Kit in=Van passenger")
    assert crews(desk)["Van"][2] == ["Van", "Kit"]


def test_swapping_sides_mirrors_the_gaps():
    desk = Desk("new foot; add Ida pursued at=6; add Cop pursuer; add Dog pursuer at=-1")
    before = steps(desk)
    desk.run("swap")
    assert steps(desk) == {"Ida": ("pursuer", 0), "Cop": ("pursued", 6), "Dog": ("pursued", 7)}
    desk.play("swap Ida; swap Cop; swap Dog")
    assert steps(desk) == before


def test_what_the_gm_typed_outlasts_a_change_of_type():
    desk = Desk("new foot; add Ida pursued; add Cop pursuer; set increment=12; set Ida on=mount")
    desk.play("set type=mounted; set type=jet; set type=foot")
    assert (desk.chase.increment, [group.on for group in desk.chase.groups]) == (12, ["mount", "foot"])
    desk.play("set increment=5; set type=jet")
    assert desk.chase.increment == 50


def test_a_hound_runs_in_a_mounted_chase():
    desk = Desk()
    desk.select(
        desk.token("Hound", person(wildcard=False, pace__ground=8)), desk.token("Guard", person(wildcard=False))
    )
    desk.play("start; set type=mounted")
    assert [group.on for group in desk.chase.groups] == ["foot", "mount"]


def test_the_head_start_moves_all_the_pursued_and_keeps_their_spread():
    desk = Desk("new foot; add Cop pursuer at=1")
    assert "Nobody is being pursued" in desk.refused("set lead=4")
    desk.play("add Ida pursued; add Bo pursued at=5; set lead=4")
    assert [group.step for group in desk.chase.groups] == [1, 5, 7]
    desk.run("start")
    assert "place" in desk.refused("set lead=2")


def finished():
    desk = garage()
    homes = {id: desk.centre(id) for id in desk.tokens}
    desk.play("start; deal KS 2C; set flee-after=0; flee roll=20 vs=2")
    desk.select(desk.token("Ida", person()))
    return desk, homes


@pytest.mark.parametrize("again", ["start", "new foot", "new foot; new jet"])
def test_a_finished_chase_is_kept_until_a_new_one_begins(again):
    desk, homes = finished()
    desk.tokens["Van"]["x"] += 700
    left = desk.centre("Van")
    desk.play(again)
    assert desk.run("end")["chase"]["over"]
    assert desk.centre("Van") == left
    desk.run("end restore")
    assert {id: desk.centre(id) for id in homes} == homes


def test_a_chase_that_has_begun_lets_go_of_the_finished_one():
    desk, _ = finished()
    assert desk.play("start; add Cop pursued; start; end")["chase"] is None


def test_only_groups_that_are_present_count_toward_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "GROUPS", 4)
    desk = Desk("new foot; add Ida pursued; add Cop pursuer; start")
    desk.play(";".join(f"add Dog{n} pursuer; remove Dog{n}" for n in range(6)))
    desk.play("add Cat pursuer; add Rat pursuer")
    assert "at most 4 groups" in desk.refused("add Bat pursuer")
    assert "Rat had left the chase, and is forgotten" in desk.play("set Rat wounds=4; add Bat pursuer")["text"]


def test_people_beside_a_coach_ride_in_a_mounted_chase_and_get_off_when_it_is_changed_back():
    desk = Desk()
    people = [desk.token(name, person()) for name in ("Ida", "Bo", "Cy")]
    hound = desk.token("Hound", person(wildcard=False, pace__ground=8))
    desk.select(desk.token("Coach", vehicle(), at=(6000, 3000)), *people, hound)

    def ways():
        return [group.on for group in desk.chase.groups]

    desk.play("start; set Cy on=foot; set type=vehicle")
    assert ways() == ["vehicle", "foot", "foot", "foot", "foot"]
    desk.run("set type=mounted")
    assert ways() == ["vehicle", "mount", "mount", "foot", "foot"]
    desk.run("set type=vehicle")
    assert ways() == ["vehicle", "foot", "foot", "foot", "foot"]
