from itertools import chain

import pytest

from .desk import Desk, person, skill, vehicle


def crews(desk):
    return {group.name: (group.side, group.on, [each.name for each in group.members]) for group in desk.chase.groups}


def test_start_fills_in_set_up_from_the_selected_tokens():
    desk = Desk()
    desk.actor("Sarge", person(skill("Driving", 6)))
    desk.token("Kit", person(), owner="player1")
    desk.select(
        desk.token("Cruiser", vehicle("Sarge"), cells=(2, 2)),
        desk.token("Van", vehicle("Kit"), cells=(2, 2), at=(5000, 3000), disposition=0),
    )
    desk.token("Mara", person(), at=(5000, 3000))
    desk.token("Bystander", person())
    assert desk.run("start")["chase"]["round"] == 0
    assert crews(desk) == {"Cruiser": ("pursuer", "vehicle", ["Sarge"]), "Van": ("pursued", "vehicle", ["Kit", "Mara"])}
    assert desk.view()["setup"]["groups"][0]["guessed"]
    assert desk.view("player1") == {"chase": None}
    assert desk.run("start")["chase"]["round"] == 1


def test_targets_are_the_pursued_and_one_click_swaps():
    desk = Desk()
    desk.select(desk.token("Hero", person(), owner="player1"))
    desk.facts["targets"] = [desk.token("Thief", person())]
    desk.run("start")
    assert [(group.side, group.step) for group in desk.chase.groups] == [("pursuer", 0), ("pursued", 3)]
    desk.run("swap")
    assert [(group.side, group.step) for group in desk.chase.groups] == [("pursued", 3), ("pursuer", 0)]


def test_like_extras_are_one_group_until_split():
    desk = Desk()
    guards = [desk.token("Guard", person(wildcard=False), linked=False) for _ in range(3)]
    desk.select(*guards, desk.token("Ida", person(), disposition=1))
    desk.run("start")
    assert (desk.chase.type, desk.chase.groups[0].driver.extras) == ("foot", 3)
    desk.play("split Guard; split Guard")
    assert [(group.name, desk.link(group.driver).tokens) for group in desk.chase.groups if group.side == "pursuer"] == [
        ("Guard", [guards[0]]),
        ("Guard 2", [guards[2]]),
        ("Guard 3", [guards[1]]),
    ]


@pytest.mark.parametrize("command", ["add Guard pursuer", "crew Guard in=Van"])
def test_three_tokens_named_guard_can_be_told_apart(command):
    desk = Desk("new foot; add Van pursued on=vehicle")
    guards = [desk.token("Guard", person(wildcard=False), linked=False) for _ in range(3)]
    desk.play(";".join([command] * 3))
    found = {figure.name: desk.link(figure).tokens for _, figure in desk.chase.figures() if desk.link(figure).tokens}
    assert found == {"Guard": guards[:1], "Guard 2": guards[1:2], "Guard 3": guards[2:]}


def test_a_rider_on_a_mount_rides_with_its_pace():
    desk = Desk()
    horse = person(wildcard=False, attributes__smarts__animal=True, pace__ground=12, stats__size=3)
    desk.select(
        desk.token("Horse", horse, at=(2000, 2000), cells=(2, 2)),
        desk.token("Ida", person(skill("Riding", 10)), at=(2050, 2050), owner="player1"),
        desk.token("Wolf", person(attributes__smarts__animal=True), at=(1200, 2000)),
    )
    desk.play("start; start")
    assert crews(desk) == {"Horse": ("pursued", "mount", ["Ida"]), "Wolf": ("pursuer", "foot", ["Wolf"])}
    assert (desk.chase.type, len(desk.group("Horse")["cards"])) == ("mounted", 2)
    assert "Ida, Riding" in desk.play("deal AS 2C; move")["text"]


@pytest.mark.parametrize(
    ("skill", "mph", "type"), [("Boating", 20, "ship"), ("Piloting", 300, "airplane"), ("Piloting", 900, "jet")]
)
def test_the_type_comes_from_the_vehicles(skill, mph, type):
    desk = Desk()
    desk.select(*(desk.token(name, vehicle(driver__skill=skill, topspeed=mph)) for name in "AB"))
    desk.run("start")
    assert (desk.chase.type, [group.side for group in desk.chase.groups]) == (type, ["pursuer", "pursued"])


def test_without_sheets_the_groups_follow_a_change_of_type_and_keep_their_tokens():
    desk = Desk()
    desk.select(desk.token("A"), desk.token("B"))
    desk.play("start; set A toughness=9; set type=vehicle")
    group = desk.chase.groups[0]
    assert (group.on, desk.link(group.ride).tokens, desk.link(group.ride).stats.toughness) == ("vehicle", ["A"], 9)
    desk.run("set type=foot")
    assert (desk.link(desk.chase.groups[0].driver).tokens, desk.link(desk.chase.groups[0].driver).stats.toughness) == (
        ["A"],
        9,
    )


def test_add_takes_the_selection_then_a_token_by_name_then_none():
    desk = Desk("new foot")
    for name in ("Hound", "Thief of Ur", "Cat", "Ghostwriter"):
        desk.token(name)
    desk.select("Cat")
    desk.play("add Hound pursuer; add Tom pursuer; add thief pursued; add Ghost pursued")
    found = {group.name: desk.link(group.driver).tokens for group in desk.chase.groups}
    assert found == {"Hound": ["Hound"], "Tom": ["Cat"], "Thief of Ur": ["Thief of Ur"], "Ghost": []}
    assert "already has" in desk.refused("add ghost pursuer")


def test_the_gm_is_told_of_a_borrowed_token_and_of_a_scene_that_players_are_not_on():
    desk = Desk("new foot; add Hare pursued", active=False)
    desk.select(desk.token("Odile"))
    assert "selected token, Odile" in desk.run("add Cops pursuer")["text"]
    assert "Activate it" in desk.run("start")["text"]


def test_new_and_start_say_what_is_missing():
    desk = Desk()
    assert "Select the tokens" in desk.refused("start")
    desk.play("new foot; add A pursuer")
    assert "Nobody is being pursued" in desk.refused("start")
    assert "being set up" in desk.refused("new jet")
    desk.play("add B pursued; start")
    assert "!chase end" in desk.refused("new jet")


def test_new_chases_take_the_modules_settings():
    desk = Desk()
    desk.facts["settings"] = {"flee_after": 1, "flee_against": "nearest"}
    desk.run("new foot")
    assert (desk.chase.flee_after, desk.chase.flee_against) == (1, "nearest")


def test_every_choice_in_the_set_up_window_is_accepted():
    desk = Desk()
    desk.actor("Kit", person())
    desk.actor("Bo", person())
    desk.select(desk.token("Van", vehicle("Kit", "Bo")), desk.token("Bus", vehicle()), desk.token("Ida", person()))
    desk.run("start")
    setup = desk.view()["setup"]
    rows = [setup["fields"], *setup["options"], *(group["fields"] for group in setup["groups"])]
    commands = [
        field["command"] + value
        for field in chain(*rows)
        for value in (field["value"], field.get("blank"), *(key for key, _ in field.get("options", [])[:4]))
        if value and (field["command"], value) != (f"set {setup['groups'][1]['id']} on=", "foot")
    ]
    commands += [choice[0] for group in setup["groups"] for member in group["members"] for choice in member["choices"]]
    assert len(commands) > 40
    for command in commands:
        desk.play(f"{command}; undo")


@pytest.mark.parametrize(
    ("hero", "rotation", "side"),
    [
        ((2000, 2000), 0, "pursuer"),
        ((4000, 2000), 0, "pursued"),
        ((2900, 3000), 0, "pursued"),
        ((2000, 2000), 90, "pursued"),
        ((4000, 2000), 90, "pursuer"),
        ((3000, 3000), 180, "pursuer"),
    ],
)
def test_players_who_plainly_stand_behind_are_the_pursuers(hero, rotation, side):
    desk = Desk()
    desk.select(
        desk.token("Hero", person(), owner="player1", at=hero, rotation=rotation),
        desk.token("Thief", person(), at=(3000, 2000), rotation=rotation),
    )
    desk.run("start")
    assert desk.group("Hero")["side"] == side != desk.group("Thief")["side"]
