"""What the GM does to sheets and tokens by hand, in the middle of a chase."""

import pytest

from .desk import Desk, person, put, vehicle


def after(desk, id, path, value):
    put(desk.system(id), path, value)
    desk.send(refresh=True)
    return desk.view()["chase"]


def hunt(*sheets, stats=""):
    desk = Desk("new foot")
    desk.select(*(desk.token("Guard", sheet, linked=False) for sheet in sheets))
    desk.play(f"add pursuer {stats}; add Ida pursued at=1 toughness=6; start; deal KS 2C")
    return desk


@pytest.mark.parametrize(("path", "slip", "right"), [("wounds.value", 4, 3), ("status.isIncapacitated", True, False)])
def test_a_chase_that_a_slip_on_a_sheet_ended_comes_back_when_it_is_corrected(path, slip, right):
    desk = hunt(person())
    assert after(desk, "Guard", path, slip)["over"]
    desk.send(refresh=True)
    chase = after(desk, "Guard", path, right)
    assert (chase["over"], chase["round"], chase["turn"]) == (False, 1, "Guard")


def test_healing_does_not_restart_a_chase_that_was_played_to_its_end():
    desk = hunt(person())
    desk.play("ram roll=9 vs=1; apply Guard wounds=4")
    assert after(desk, "Guard", "status.isIncapacitated", False)["over"]


def test_each_extra_with_a_wound_on_its_sheet_is_out_and_the_rest_take_no_penalty():
    desk = hunt(*[person(wildcard=False)] * 3)
    first, second, third = desk.tokens
    after(desk, first, "wounds.value", 1)
    assert desk.chase.groups[0].driver.extras == 2
    fell = desk.centre(first)
    desk.run("move roll=8")
    assert not any("Wound" in name for name in desk.modifiers)
    assert desk.centre(first) == fell != desk.centre(second)
    after(desk, second, "wounds.value", 1)
    assert after(desk, third, "wounds.value", 1)["over"]


def test_each_wound_on_one_token_that_stands_for_a_crowd_takes_one_extra():
    desk = hunt(person(wildcard=False), stats="extras=5")
    after(desk, "Guard", "wounds.value", 2)
    crowd = desk.chase.groups[0].driver
    assert (crowd.extras, crowd.wounds) == (3, 0)


def test_a_deleted_unlinked_token_keeps_its_last_numbers_and_the_gm_is_told_once():
    desk = Desk("new vehicle")
    desk.token("Van", vehicle(), linked=False)
    desk.token("Kit", person(), linked=False)
    desk.play("add Van pursued; crew Kit in=Van driver; add Cops pursuer; start")
    put(desk.system("Kit"), "bennies.value", 2)
    after(desk, "Van", "wounds.value", 3)
    del desk.tokens["Van"], desk.tokens["Kit"]
    desk.send(refresh=True)
    desk.send(refresh=True)
    van = desk.chase.groups[0]
    assert (van.ride.wounds, van.driver.bennies) == (3, 2)
    assert [card["secret"] for card in desk.cards if "token of Van has been deleted" in card["html"]] == [True]
