import json

import pytest

from savage_chase.sheets.swade import read_sheet

from .desk import Desk, Loaded, edge, person, put, skill, vehicle, weapon

DRIVING = skill("Driving", 8)


def drive(driver=None, car=None, type="vehicle"):
    """Kit drives the Van for player1, and it is their turn."""
    desk = Desk()
    desk.actor("Kit", driver or person(DRIVING), owner="player1")
    desk.token("Van", car or vehicle("Kit"), cells=(2, 2))
    desk.play(f"new {type}; add Cops pursuer toughness=12 speed=90; add Van pursued")
    desk.told = desk.last["reply"]["text"]
    desk.play("start; deal 2C KS")
    return desk


@pytest.mark.parametrize(
    ("skills", "sides"),
    [
        ([skill("Fahren", 10, "driving")], 10),
        ([skill("Fahren", 10)], 10),
        ([skill("Водіння", 10, "")], 10),
        ([skill("驾驶", 10, "none")], 10),
        ([skill("Rijden", 10, "driving")], 10),
        ([skill("Boating", 12, "driving"), skill("driving", 6, "none")], 6),
        ([skill("Driving", 4), skill("Driving", 10), skill("Driving", 6)], 10),
    ],
)
def test_the_skill_is_found_by_swid_then_by_name(skills, sides):
    desk = drive(person(*skills))
    desk.run("move")
    assert (desk.attempt.roll.sides, desk.attempt.roll.modifier) == (sides, 0)


def test_a_missing_skill_is_unskilled_once_with_the_reason_until_the_gm_names_one():
    attempt = skill("Unskilled Attempt", 4, "unskilled-attempt", die={"sides": 4, "modifier": -2})
    desk = drive(person(attempt, skill("Steering", 12)))
    assert "no Driving on the sheet of Kit" in desk.told
    assert "Unskilled (no Driving) −2" in desk.run("move roll=6")["text"]
    assert desk.last["reply"]["roll"]["total"] == 4
    desk.play("undo; set Van uses=Steering; move")
    assert desk.attempt.roll.sides == 12


def test_a_vehicle_with_no_driver_or_no_skill_says_so():
    desk = drive(car=vehicle())
    assert "no driver" in desk.told
    assert "Unskilled (no driver) −2" in desk.run("move")["text"]
    assert "names no skill, so Driving is assumed" in drive(car=vehicle("Kit", driver__skill="")).told


@pytest.mark.parametrize(
    ("changes", "shown"),
    [
        ({"handling": 1, "wounds__value": 2}, "Handling (+1, less 2 Wounds) −1"),
        ({"handling": None}, "Handling (left blank) +0"),
        ({"handling": -2, "wounds__value": 3}, "at its limit −4"),
    ],
)
def test_handling_is_itemised(changes, shown):
    assert shown in drive(car=vehicle("Kit", **changes)).run("move")["text"]


@pytest.mark.parametrize(
    ("changes", "modifier"),
    [
        ({"wounds__value": 2}, -2),
        ({"wounds__value": 5, "wounds__max": 6}, -3),
        ({"wounds__value": 2, "wounds__ignored": 1}, -1),
        ({"fatigue__value": 2, "wounds__value": 1, "woundsOrFatigue__ignored": 1}, -2),
        ({"status__isDistracted": True}, -2),
        ({"stats__globalMods__trait": [{"label": "Luck", "value": "+1"}, {"value": 5, "ignore": True}]}, 1),
        ({"stats__globalMods__agility": [{"label": "Boost", "value": 2}], "encumbered": True}, 0),
        ({"stats__globalMods__vigor": [{"label": "Other", "value": 2}]}, 0),
    ],
)
def test_the_sheet_is_read_afresh_for_each_roll(changes, modifier):
    desk = drive(person(skill("Driving", 8, attribute="agility")))
    for path, value in changes.items():
        put(desk.system("Kit"), path.replace("__", "."), value)
    assert desk.run("move roll=10")["roll"]["total"] == 10 + modifier


def test_a_die_above_d12_and_an_edge_by_swid():
    desk = drive(person(skill("Driving", 16), edge("ace"), wounds__value=3))
    assert desk.run("move roll=10")["roll"]["total"] == 11
    assert desk.attempt.roll.sides == 12


def test_what_cannot_be_read_is_named_with_the_command_that_supplies_it():
    driver = person(DRIVING, stats__globalMods__trait=[{"label": "Blessing", "value": "@luck"}])
    told = drive(driver, vehicle("Kit", topspeed={"value": 3, "unit": "warp"}, toughness__total=0)).told
    assert "!chase set Van speed=90mph toughness=10" in told
    assert "Blessing @luck" in told


@pytest.mark.parametrize(
    ("topspeed", "mph"),
    [
        ({"value": 90, "unit": ""}, 90),
        ({"value": 90}, 90),
        ({"value": 145, "unit": "KM/H"}, 90.1),
        ({"value": 40, "unit": " knots"}, 46.0),
        ({"value": 1, "unit": ",875"}, 1875),
        ({"value": 1, "unit": ".5 km/s"}, 3355.4),
        ({"value": 0, "unit": "Mach 2"}, 1534.5),
        ({"value": 0, "unit": "mph"}, None),
        (120, 120),
    ],
)
def test_top_speed_with_its_free_text_unit(topspeed, mph):
    speed = read_sheet(json.dumps(vehicle(topspeed=topspeed))).top_speed
    assert (speed and round(float(speed), 1)) == mph


@pytest.mark.parametrize(
    ("type", "pace", "shown"),
    [
        ("foot", {"base": "ground", "ground": 9, "fly": 24}, "9"),
        ("airplane", {"base": "ground", "ground": 9, "fly": 24}, "24"),
        ("foot", {"base": "fly", "ground": None, "fly": 24}, "24"),
        ("foot", {"base": "swim", "ground": 6, "swim": 12}, "6"),
        ("ship", {"base": "ground", "ground": 3, "swim": 12}, "12"),
        ("ship", {"base": "ground", "ground": 6}, ""),
    ],
)
def test_pace_in_the_mode_that_suits_the_chase(type, pace, shown):
    desk = Desk()
    desk.token("Beast", person(pace=pace | {"running": {"die": 6}}))
    desk.play(f"new {type}; add Beast pursuer on=foot")
    assert {field["key"]: field["value"] for field in desk.view()["setup"]["groups"][0]["fields"]}["pace"] == shown


def test_a_small_driver_rams_with_the_trucks_size_and_toughness():
    truck = vehicle("Kit", size=8, toughness__total=24, topspeed={"value": 50})
    desk = drive(person(DRIVING, stats__size=-1), truck)
    assert desk.play("place Van 1; ram roll=5 vs=4")["roll"]["damage"]["Cops"]["dice"] == 6


def test_the_default_weapon_is_the_equipped_one_that_reaches_best():
    arms = [weapon("Knife", "", "Fighting"), weapon("Pistol", "5/10/20"), weapon("Carbine", "12/24/48", traitMod="+1")]
    desk = drive(person(DRIVING, skill("Shooting", 10), *arms, weapon("Rifle", "30/60/120", held=1)))
    assert "(Carbine)" in desk.run("attack roll=10", user="gm")["text"]
    assert (desk.last["reply"]["roll"]["total"], desk.attempt.roll.sides) == (7, 10)
    assert "(Rifle)" in desk.play("undo; attack cops rif")["text"]
    assert "(Pistol)" in desk.play("undo; attack pistol")["text"]


def test_a_vehicles_weapon_has_the_vehicles_scale_and_an_odd_range_is_asked_for():
    desk = drive(car=vehicle("Kit", items=[weapon("Cannon", "50/100/200"), weapon("Flamer", "Cone Template")]))
    assert "range of Flamer" in desk.refused("attack Flamer")
    desk.run("attack")
    assert desk.modifiers["Scale (Size 4 against 0)"] == -2


def test_bennies_come_from_the_sheet_and_undo_gives_them_back():
    elan = [{"label": "Elan", "value": 2}]
    desk = drive(person(DRIVING, bennies__value=1, stats__globalMods__bennyTrait=elan))
    desk.run("move roll=3")
    assert desk.run("benny roll=2")["roll"]["total"] == 4
    assert desk.system("Kit")["bennies"]["value"] == 0
    desk.facts["pools"]["gm"] = 5
    assert "no Benny left" in desk.refused("benny", "player1")
    assert "no Benny left" in desk.refused("benny")
    desk.system("Kit")["bennies"]["value"] = 2
    desk.run("undo")
    assert desk.system("Kit")["bennies"]["value"] == 3


def test_the_gms_pool_pays_for_the_gms_own():
    desk = drive(person(DRIVING, wildcard=False))
    desk.actors["Actor.Kit"]["owners"] = []
    desk.facts["pools"]["gm"] = 1
    desk.play("move roll=2; benny roll=2")
    assert "pool is empty" in desk.refused("benny")
    desk.run("undo")
    assert desk.facts["pools"]["gm"] == 1


def foot_chase(*sheets, linked=True):
    desk = Desk("new foot")
    desk.select(*(desk.token("Guard", sheet, linked=linked) for sheet in sheets))
    desk.play("add pursuer; add Ida pursued at=1 toughness=6; start; deal 2C KS")
    return desk


def test_apply_writes_wounds_and_shaken_once_and_undo_takes_them_back():
    desk = foot_chase(person())
    desk.dice = Loaded(5, 5, 1, 1)
    desk.run("ram roll=5 vs=1")
    assert desk.system("Guard")["wounds"]["value"] == 0
    desk.run("apply")
    desk.refused("apply")
    assert desk.system("Guard")["status"]["isShaken"]
    assert desk.system("Guard")["wounds"]["value"] == 1
    assert desk.chase.groups[0].body.wounds == 1
    desk.run("undo")
    assert (desk.system("Guard")["wounds"]["value"], desk.system("Guard")["status"]["isShaken"]) == (0, False)


def test_a_wreck_stays_out_when_its_token_is_deleted_and_returns_on_undo():
    desk = drive()
    desk.play("add Bus pursued; deal 2C KS 3C; place Van 1; ram roll=9 vs=1; apply Van wounds=5")
    assert (desk.system("Van")["wounds"]["value"], desk.system("Van")["status"]["isWrecked"]) == (3, True)
    desk.run("undo")
    assert (desk.group("Van")["status"], desk.system("Van")["status"]["isWrecked"]) == ("running", False)
    desk.run("apply Van wounds=5")
    del desk.tokens["Van"]
    desk.system("Van")["status"]["isWrecked"] = False
    desk.send(refresh=True)
    assert desk.group("Van")["status"] == "out"


def test_each_wound_removes_one_extra_and_never_touches_the_worlds_actor():
    desk = foot_chase(*[person(wildcard=False)] * 3, linked=False)
    desk.play("ram roll=9 vs=1; apply Guard wounds=2")
    fallen = [id for id in desk.tokens if desk.system(id).get("status", {}).get("isIncapacitated")]
    assert (len(fallen), desk.group("Guard")["status"]) == (2, "running")
    assert "status" not in desk.sheets["Actor.Guard"]["system"]
    desk.play("apply Ida wounds=0; evade")
    assert desk.attempt.roll.wild == 0


def test_a_passenger_takes_over_from_a_driver_felled_on_the_sheet():
    desk = drive()
    desk.run("crew Mara in=Van")
    put(desk.system("Kit"), "status.isIncapacitated", True)
    desk.send(refresh=True)
    assert "Mara takes control of Van" in desk.cards[-1]["html"]
    assert "Mara, Driving" in desk.run("move")["text"]
