"""Damage between the hit and Apply, while other things happen."""

import pytest

from .desk import Desk, person
from .test_catching import posse


def health(desk, name):
    figure = next(figure for _, figure in desk.chase.figures() if figure.name == name)
    return figure.wounds, "shaken" in figure.conditions


def test_it_follows_a_runner_into_another_group():
    desk = posse()
    desk.play("damage Bo 14; crew Bo in=Ana; apply")
    assert (health(desk, "Bo"), health(desk, "Ana")) == ((2, True), (0, False))


def test_it_stays_with_who_was_hit_when_another_takes_the_lead():
    desk = posse()
    desk.play("crew Kid in=Thief; damage Thief 14; crew Kid in=Thief driver; apply")
    assert (health(desk, "Thief"), health(desk, "Kid")) == ((2, True), (0, False))


def test_a_hit_on_a_car_does_not_pass_to_the_driver_who_leaps_from_it():
    desk = Desk("new vehicle; add Ana pursuer toughness=20; add Van pursued at=0 toughness=10; start; deal 2C KS")
    desk.play("attack range=12/24/48 roll=9; board roll=9 vs=2")
    assert "Say who takes it" in desk.refused("damage 14")


@pytest.mark.parametrize("aboard", ["add Liz pursuer", "crew Liz in=Ana"])
def test_it_reaches_the_sheet_of_one_who_is_removed(aboard):
    desk = posse()
    desk.token("Liz", person())
    assert "still waited for Liz" in desk.play(f"{aboard}; damage Liz 14; remove Liz")["text"]
    assert desk.system("Liz")["wounds"]["value"] == 2


def test_the_gm_is_told_when_its_victim_is_no_more():
    desk = Desk("new vehicle; add Ana pursuer toughness=8; add Van pursued; start; damage Ana 14")
    assert "14 damage was waiting" in desk.run("set Ana on=foot")["text"]


@pytest.mark.parametrize("apply", ["apply", "apply Thief", "end; undo; apply"])
def test_a_whole_soak_ends_the_shaken_of_an_earlier_hit(apply):
    desk = posse()
    assert "Shaken" not in desk.play(f"damage Thief 6; damage Thief 14; soak roll=12; {apply}")["text"]
    assert (health(desk, "Thief"), desk.chase.waiting) == ((0, False), ())


def test_a_later_hit_shakes_again_after_a_whole_soak():
    desk = posse()
    desk.play("damage Thief 6; damage Thief 14; soak roll=12; damage Thief 6; apply")
    assert health(desk, "Thief") == (0, True)


def test_no_more_extras_are_said_to_fall_than_there_are():
    desk = posse(thief="extras=2")
    told = [desk.run("damage Thief 20")["text"] for _ in range(3)]
    assert ["1 Extra out" in each for each in told] == [True, True, False]


@pytest.mark.parametrize("seed", range(12))
def test_auto_tells_of_a_mount_that_its_rider_then_leaves(seed):
    desk = Desk("new mounted; add Ana pursuer; add Bo pursued at=0 on=vehicle toughness=8; start; deal KS 2C", seed)
    assert "Ana" in desk.play("damage Ana 6; auto")["text"]


def test_auto_is_not_offered_while_a_toughness_is_wanted():
    desk = Desk("new vehicle; add Ana pursuer; add Van pursued; start; deal KS 2C; damage Ana 14")
    assert desk.view()["turn"]["auto"]["why"] == desk.refused("auto")
