"""Support, Tests, other rolls, conditions, grabs and boarding."""

import pytest

from .desk import Desk, duel, gun, person, put, skill, vehicle
from .test_gunfire import SYSTEM


def posse(type="foot", thief="", cards="KS QS 2C"):
    """Ana acts first, then Bo, and both are level with the Thief."""
    return Desk(
        f"new {type} flee-after=0; add Ana pursuer; add Bo pursuer; add Thief pursued at=0 {thief}; start; deal {cards}"
    )


def conditions(desk, name="Thief"):
    return desk.group(name)["conditions"]


def test_support_for_a_named_ally_is_for_their_next_action_whatever_it_is():
    desk = posse()
    assert "+2 on the next action of Bo" in desk.run("support Bo notice roll=8")["text"]
    desk.play("actions 2; test Thief taunt")
    assert desk.modifiers["Support"] == 2
    desk.run("grab")
    assert "Support" not in desk.modifiers


@pytest.mark.parametrize(("waits", "bonus"), [("", 1), ("pass; pass; pass; deal KS QS 2C;", None)])
def test_support_that_comes_late_keeps_for_the_allys_next_turn_only(waits, bonus):
    desk = posse()
    assert "keeps until" in desk.play("pass; support Ana roll=4")["text"]
    desk.play(f"pass; deal KS QS 2C; {waits} evade")
    assert desk.modifiers.get("Support") == bonus


@pytest.mark.parametrize(
    "typed", ["support", "support Bo", "support bo with athletics", "support athletics", "support athletics for Bo"]
)
def test_support_as_typed_with_one_ally(typed):
    text = posse().run(typed)["text"]
    assert "Ana, Athletics" in text
    assert "Bo" in text.partition("\n")[0]


def test_support_is_for_allies():
    assert "not an ally" in posse().refused("support Thief")
    assert "Name the ally" in duel().refused("support")


@pytest.mark.parametrize(
    ("typed", "defence"),
    [
        ("Thief taunt", "Smarts"),
        ("taunt Thief", "Smarts"),
        ("intimidation", "Spirit"),
        ("Thief with shooting", "Agility"),
        ("Thief strength", "Strength"),
    ],
)
def test_a_test_is_against_the_skills_attribute(typed, defence):
    assert f"Thief, {defence}" in posse().run(f"test {typed}")["text"]


def test_a_skill_on_a_sheet_has_its_own_attribute():
    desk = Desk()
    desk.token("Ana", person(skill("Hexing", 10, attribute="vigor")))
    desk.play("new foot; add Ana pursuer; add Thief pursued at=9; start; deal KS 2C")
    assert "Thief, Vigor" in desk.run("test Thief hex")["text"]


@pytest.mark.parametrize(
    ("typed", "after"),
    [("roll=5 vs=5", []), ("roll=6 vs=5", ["distracted"]), ("vulnerable roll=9 vs=5", ["shaken", "vulnerable"])],
)
def test_what_a_test_does(typed, after):
    desk = posse()
    desk.run(f"test Thief taunt {typed}")
    assert conditions(desk) == after


@pytest.mark.parametrize(("cards", "turns"), [("KS QS 2C", 2), ("KS QS AS", 4)])
def test_distracted_lasts_until_the_end_of_the_victims_next_turn(cards, turns):
    desk = posse(cards=cards)
    desk.play("pass" if desk.turn == "Thief" else "")
    desk.play("test Thief taunt roll=6 vs=5; pass")
    desk.play("deal KS QS 2C; pass; pass" if turns == 4 else "")
    reply = desk.run("evade roll=6")
    assert (reply["roll"]["total"], conditions(desk)) == (4, [])
    assert "Thief is no longer Distracted" in reply["text"]


def van(combat=None):
    desk = Desk()
    desk.facts["system"] = SYSTEM | {"combat": combat}
    desk.token("Kit", person(), "player1")
    desk.token("Mara", person(gun("Colt", "2d6")), "player2")
    desk.token("Van", vehicle("Kit", "Mara"), cells=(2, 2))
    desk.play("new vehicle; add Cops pursuer; add Van pursued at=0; start; deal 2C KS")
    return desk


@pytest.mark.parametrize(("combat", "lasts"), [(None, False), (["Kit"], False), (["Mara"], True)])
def test_a_condition_from_a_sheet_ends_on_time_for_crew_too_unless_a_combat_ends_it(combat, lasts):
    desk = van(combat)
    put(desk.system("Mara"), "status.isDistracted", True)
    desk.run("attack as=Mara roll=2")
    assert desk.modifiers["Distracted"] == -2
    desk.run("next")
    assert desk.system("Mara")["status"]["isDistracted"] == lasts
    desk.run("undo")
    assert desk.system("Mara")["status"]["isDistracted"]


@pytest.mark.parametrize(
    ("status", "cause"), [("isBound", "Bound"), ("isEntangled", "Entangled"), ("isStunned", "Stunned")]
)
def test_a_status_on_a_sheet_stops_a_driver(status, cause):
    desk = van()
    put(desk.system("Kit"), f"status.{status}", True)
    assert f"Kit is {cause}" in desk.refused("move")


@pytest.mark.parametrize(
    ("roll", "now", "next_round"),
    [(3, ["stunned"], ["stunned"]), (4, ["vulnerable"], ["vulnerable"]), (8, ["vulnerable"], [])],
)
def test_stunned_gets_a_vigor_roll(roll, now, next_round):
    desk = van()
    put(desk.system("Kit"), "status.isStunned", True)
    assert "Kit, Vigor" in desk.run(f"recover roll={roll}")["text"]
    assert conditions(desk, "Van") == now
    desk.run("next")
    assert conditions(desk, "Van") == next_round


def test_any_other_roll_is_an_action_with_the_usual_modifiers_and_bennies():
    desk = posse(cards="RJ BJ 2C")
    desk.play("support Bo roll=4; actions 2")
    assert desk.run("roll spellcasting roll=2")["roll"] == {
        "total": 3,
        "against": None,
        "success": False,
        "raises": 0,
        "critical": False,
    }
    assert "Bo succeeds at Spellcasting" in desk.run("benny roll=3")["text"]
    reply = desk.run("roll Rope Use against Thief spirit roll=9 vs=5")
    assert ("Bo beats Thief at Rope Use" in reply["text"], "Thief, Spirit" in reply["text"], desk.turn) == (
        True,
        True,
        "Thief",
    )


def test_a_free_roll_takes_no_action_and_no_turn():
    desk = posse()
    assert desk.run("roll notice free as=Thief roll=5")["chase"]["turn"] == "Ana"
    assert desk.run("deal 2C 3C AS")["chase"]["turn"] == "Thief"
    assert "Nobody opposes" in desk.refused("roll notice vs=4")
    assert "Did you mean “notice”" in desk.refused("roll notcie")


@pytest.mark.parametrize(
    ("script", "after"),
    [
        ("grab roll=5 vs=5", []),
        ("grab roll=6 vs=5", ["entangled"]),
        ("grab roll=9 vs=5", ["bound"]),
        ("grab roll=6 vs=5; grab roll=4 vs=5", ["bound"]),
    ],
)
def test_grab(script, after):
    desk = posse()
    desk.play(script)
    assert conditions(desk) == after


def test_a_grab_counts_scale_and_evade_and_needs_the_same_step():
    desk = posse(thief="size=-3", cards="KS QS AS")
    desk.play("evade roll=4; grab")
    assert desk.modifiers == {"Scale (Size 0 against −3)": -4, "Target’s Evade": -2}
    desk.run("place Thief 1")
    assert "same step" in desk.refused("grab")


@pytest.mark.parametrize(
    ("grab", "struggle", "after", "status"),
    [
        (6, 5, ["entangled"], "running"),
        (6, 6, [], "running"),
        (9, 7, ["bound"], "caught"),
        (9, 8, ["entangled"], "running"),
        (9, 11, [], "running"),
    ],
)
def test_breaking_free_or_being_caught(grab, struggle, after, status):
    desk = posse()
    desk.play(f"grab roll={grab} vs=5; pass")
    assert "break" in desk.refused("flee")
    reply = desk.run(f"break roll={struggle} vs=5")
    assert (conditions(desk), desk.group("Thief")["status"]) == (after, status)
    assert ("the pursued are caught" in reply["text"]) == (status == "caught")


def test_breaking_free_uses_strength_if_that_is_better():
    desk = posse(thief="athletics=d4 strength=d12+2")
    assert "Thief, Strength" in desk.play("grab roll=6 vs=5; pass; break")["text"]
    assert desk.modifiers["By Strength"] == -2


def test_bennies_on_both_sides_take_a_capture_back_and_bring_it_again():
    desk = posse()
    assert desk.play("grab roll=9 vs=5; pass; break roll=2 vs=5")["chase"]["over"]
    assert (desk.run("benny roll=8")["chase"]["round"], conditions(desk)) == (2, ["entangled"])
    assert desk.run("benny Ana roll=9")["chase"]["groups"][2]["status"] == "caught"


@pytest.mark.parametrize(
    "change", ["place Ana -1", "remove Ana", "damage Ana 30; apply", "pass; pass; deal KS QS 2C; move back roll=4"]
)
def test_a_holder_who_moves_or_is_put_out_lets_go(change):
    desk = posse()
    assert "Nobody holds Thief" in desk.play(f"grab roll=6 vs=5; {change}")["text"]
    assert conditions(desk) == []


def test_those_in_a_grab_shoot_against_parry():
    desk = posse(thief="parry=9 range=12/24/48")
    desk.play("set Ana parry=7; grab roll=6 vs=5; pass; actions 2; attack Ana")
    assert desk.attempt.need == 7
    desk.run("attack Bo")
    assert desk.attempt.need == 4


def test_surrender_at_any_time_and_only_for_ones_own():
    desk = van()
    desk.run("deal KS 2C")
    assert "Only the driver" in desk.refused("surrender", "player2")
    assert "do not control" in desk.refused("surrender Cops", "player1")
    assert desk.run("surrender", "player1")["chase"]["groups"][1]["status"] == "caught"
    assert desk.play("undo; surrender")["chase"]["groups"][0]["status"] == "out"


def coach():
    desk = posse("mounted", "on=vehicle toughness=14 size=8")
    desk.run("board roll=6 vs=5")
    return desk


def test_a_boarder_keeps_their_side_rides_along_and_stops_flee():
    desk = coach()
    assert (desk.group("Ana")["side"], desk.group("Ana")["aboard"]) == ("pursuer", "Thief")
    desk.run("pass")
    assert "foe aboard" in desk.refused("flee")
    desk.play("move roll=8; deal KS QS 2C")
    assert [desk.group(name)["position"] for name in ("Ana", "Bo", "Thief")] == [0, -2, 0]
    assert "cannot maneuver" in desk.refused("evade")
    assert desk.run("seize roll=6 vs=5")["chase"]["groups"][2]["status"] == "caught"


def test_aboard_there_is_no_scale_and_no_evade_and_the_driver_is_the_foe():
    desk = coach()
    desk.play("pass; evade roll=8; deal KS QS 2C; attack range=12/24/48")
    assert (desk.modifiers, desk.attempt.need) == ({"Short range (0″)": 0, "Unstable Platform": -2}, 5)
    assert desk.attempt.intent.target == desk.chase.groups[2].driver.id


@pytest.mark.parametrize(
    "change", ["add Cart pursued; damage Thief 60; apply", "pass; pass; deal KS QS 2C; move back roll=4"]
)
def test_a_boarder_ends_up_on_foot(change):
    desk = coach()
    desk.play(change)
    assert (desk.group("Ana")["aboard"], desk.chase.groups[0].on, desk.group("Ana")["status"]) == (
        None,
        "foot",
        "running",
    )


@pytest.mark.parametrize(
    ("who", "roll", "aboard"), [("Mara", "9", "Cops"), ("Mara", "crit", None), ("Kit", "9", "Cops")]
)
def test_one_of_a_crew_boards_and_is_dealt_a_card_from_the_next_round(who, roll, aboard):
    desk = van()
    desk.run(f"board as={who} roll={roll} vs=2")
    assert (desk.group(who)["aboard"], desk.group(who)["card"], desk.group("Van")["status"]) == (
        aboard,
        None,
        "running",
    )
    desk.play("next; next")
    assert desk.group(who)["card"]


def test_a_mount_left_with_nobody_drops_out_and_a_benny_puts_the_rider_back():
    desk = Desk("new mounted; add Coach pursued at=0 on=vehicle")
    desk.select(
        desk.token("Horse", person(attributes__smarts__animal=True), at=(2000, 2000), cells=(2, 2)),
        desk.token("Ida", person(), at=(2050, 2050)),
    )
    desk.play("add pursuer; start; deal 2C KS")
    assert "Horse drops out" in desk.run("board roll=9 vs=2")["text"]
    assert [(each["name"], each["status"]) for each in desk.view()["chase"]["groups"]][1:] == [
        ("Horse", "out"),
        ("Ida", "running"),
    ]
    desk.run("benny Coach roll=20")
    assert [(group.name, group.driver.name, group.status) for group in desk.chase.groups][1:] == [
        ("Horse", "Ida", "running")
    ]


def test_seizing_a_pursuer_puts_it_out():
    desk = van()
    reply = desk.play("actions 2 as=Mara; board as=Mara roll=9 vs=2; next; next; seize roll=9 vs=2")
    assert (reply["chase"]["groups"][0]["status"], reply["chase"]["over"]) == ("out", True)


def test_a_players_next_leaves_a_crewmates_action_and_a_pass_leaves_their_benny():
    desk = van()
    assert desk.run("next", "player2")["chase"]["turn"] == "Van"
    desk.play("undo; move ahead roll=2")
    assert "Mara has yet to act." in desk.refused("evade", "player1")
    assert desk.run("pass", "player2")["chase"]["turn"] == "Cops"
    assert desk.run("benny", "player1")["roll"]


def test_a_holder_can_cut_in_before_another_who_has_only_held():
    desk = posse()
    assert desk.play("hold; hold; pass; act Bo")["chase"]["turn"] == "Bo"


@pytest.mark.parametrize("typed", ["benny Kid", "benny as=Kid", "benny"])
def test_a_boarder_can_reroll_from_their_new_group(typed):
    desk = posse("vehicle")
    desk.play("crew Kid in=Ana; board as=Kid roll=6 vs=4")
    assert desk.run(f"{typed} roll=11")["roll"]["total"] == 11


def test_a_hazard_does_not_free_one_who_is_held():
    desk = posse()
    desk.play("grab roll=7 vs=2; hazard Pit for=Thief; pass")
    assert "Bound" in desk.refused("move")
    desk.refused("avoid")


@pytest.mark.parametrize(("ending", "lasts"), [("end", False), ("new foot", False), ("end combat", True)])
def test_distracted_ends_with_the_chase_unless_a_combat_follows(ending, lasts):
    desk = Desk()
    desk.token("Bo", person())
    desk.play("new foot; add Ana pursuer; add Bo pursued at=0; start; deal KS 2C; test Bo taunt roll=5 vs=4")
    desk.play(f"{'remove Ana;' * (ending == 'new foot')} {ending}")
    assert desk.system("Bo")["status"]["isDistracted"] is lasts


def test_breaking_free_does_not_show_a_hidden_holder():
    desk = Desk()
    desk.token("Adder", person(), hidden=True)
    desk.token("Kit", person(), "player1")
    desk.play("new foot; add Adder pursuer; add Kit pursued at=0; start; deal KS 2C; grab Kit roll=9 vs=2")
    told = desk.run("break", "player1")
    assert "Kit, " in told["text"]
    assert "Adder" not in str((told, desk.cards[-1]["html"]))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("test Thief taunt vulnerabel", "vulnerable"),
        ("roll notice agianst Thief", "against"),
        ("roll faith at Thief", "against"),
    ],
)
def test_a_stray_word_is_no_part_of_a_skill(typed, meant):
    assert f"Did you mean “{meant}”" in posse().refused(typed)


def test_bound_is_written_after_entangled_and_undone_before_it():
    desk = Desk()
    desk.token("Bo", person())
    desk.play("new foot; add Ana pursuer; add Bo pursued at=0; start; deal KS 2C; grab roll=12 vs=4")
    assert [write["status"] for write in desk.last["owed"]["writes"]] == ["entangled", "bound"]
    desk.play("break roll=16 vs=2; undo")
    assert [write["status"] for write in desk.last["owed"]["writes"]] == ["entangled", "bound"]


def test_those_with_no_token_are_named_when_a_combat_starts():
    desk = Desk()
    desk.token("Van", vehicle())
    assert (
        "not in the Combat: Kid."
        in desk.play("new vehicle; add Cops pursuer; add Van pursued; crew Kid in=Van; start; end combat")["text"]
    )


def test_a_rider_whose_mount_is_down_can_run_on():
    desk = posse("mounted")
    assert "“!chase set Ana on=foot”" in desk.play("damage Ana 60; apply")["text"]
    desk.run("set Ana on=foot")
    assert desk.group("Ana")["status"] == "running"


def test_a_gunner_fires_the_cannon_at_a_ship_but_not_at_a_boarder():
    desk = Desk()
    desk.token("Teo", person(skill("Shooting", 8), gun("Musket", "2d6")))
    cannon = gun("Cannon", "4d10", equipStatus=1) | {"id": "cannon"}
    ship = vehicle("Teo", items=[cannon]) | {"gunners": [{"uuid": "Actor.Teo", "weapons": ["cannon"]}]}
    desk.token("Heron", ship)
    desk.play("new ship; add Corsair pursuer toughness=16; crew Rook in=Corsair; add Heron pursued at=0; start")
    assert "speed unknown" not in desk.play("deal KS 2C; board as=Rook roll=9 vs=2; next")["text"]
    assert "(Cannon)" in desk.run("attack Corsair")["text"]
    assert "(Musket)" in desk.play("undo; attack Rook")["text"]


def test_failing_to_keep_control_says_what_follows_and_a_benny_can_mend_it():
    desk = posse("vehicle", "toughness=10")
    desk.play("damage Thief 11; roll maneuvering free as=Thief roll=2")
    assert "Thief goes Out of Control" in desk.cards[-1]["html"]
    assert "rulebook" in desk.run("benny roll=3")["text"]
    mended = desk.run("benny roll=6")["text"]
    assert ("Thief stays under control" in mended, "rulebook" in mended) == (True, False)
    assert "Control" not in desk.run("roll maneuvering free as=Thief roll=2")["text"]
