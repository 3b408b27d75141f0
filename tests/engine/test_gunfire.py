"""From the trigger to the Wounds."""

import pytest

from .desk import Desk, Loaded, duel, edge, gun, person, put, skill, vehicle

PISTOL = "range=12/24/48 damage=2d6"
SYSTEM = {"wound_cap": False, "jokers_wild": True, "ammunition": True, "combat": None}


def standoff(target="", shooter=PISTOL, cards="2C KS", type="foot"):
    """The Van shoots first, at Short range."""
    return duel(target, f"at=1 {shooter}", type, cards)


def with_sheets(*items, foe=None, cards="2C KS", **changes):
    """Kit, who is player1's, shoots first at the GM's Bo."""
    desk = Desk()
    desk.facts["system"] = dict(SYSTEM)
    desk.token("Kit", person(skill("Shooting", 8), *items, **changes), "player1", disposition=1)
    desk.token("Bo", foe or person())
    desk.play(f"new foot; add Bo pursuer; add Kit pursued at=1; start; deal {cards}")
    return desk


def commands(desk, user="gm"):
    offers = [each for each in desk.view(user)["offers"] if not each.get("minor")]
    return {each["label"]: each["command"] for each in offers if user == "gm" or user in each["users"]}


def test_one_press_rolls_the_attack_and_its_damage_and_says_what_it_would_do():
    desk = standoff("toughness=12 armor=3", f"{PISTOL}+3 ap=2")
    desk.dice = Loaded(5, 1, 6, 1, 4)
    reply = desk.run("attack")
    assert "14 against Toughness 12 less AP 2: Shaken and 1 Wound" in reply["text"]
    assert (reply["roll"]["hits"], reply["roll"]["damage"]) == (1, {"Cops": {"dice": 2, "total": 14}})
    assert desk.group("Cops")["wounds"] == 0
    assert set(commands(desk)) == {"Benny: Van", "Benny: damage", "Soak: Cops", "Apply damage: Cops"}
    assert "apply" in desk.refused("move")
    desk.run("apply")
    assert (desk.group("Cops")["wounds"], desk.group("Cops")["conditions"]) == (1, ["shaken"])


@pytest.mark.parametrize(
    ("target", "damage", "wounds", "conditions"),
    [
        ("toughness=8", "7", 0, []),
        ("toughness=8", "11", 0, ["shaken"]),
        ("toughness=8", "16", 2, ["shaken"]),
        ("toughness=8 armor=2", "10 ap=9", 1, ["shaken"]),
        ("toughness=8", "11 ap=9", 0, ["shaken"]),
        ("toughness=8 on=vehicle", "11", 0, []),
        ("toughness=8 on=vehicle", "12", 1, []),
    ],
)
def test_what_damage_comes_to(target, damage, wounds, conditions):
    desk = standoff(target)
    desk.play(f"damage Cops {damage}; apply")
    assert (desk.group("Cops")["wounds"], desk.group("Cops")["conditions"]) == (wounds, conditions)


@pytest.mark.parametrize(("edges", "wounds"), [("", 2), ("edges=hardy", 0)])
def test_hits_are_taken_in_order_and_shaken_again_is_a_wound_unless_hardy(edges, wounds):
    desk = standoff(edges, f"{PISTOL} rof=3")
    text = desk.run("attack rof=3 roll=6,7,6 damage=5")["text"]
    assert text.count("Shaken and 1 Wound") == wounds
    assert desk.run("apply")["chase"]["groups"][0]["wounds"] == wounds


@pytest.mark.parametrize(
    ("stats", "most"),
    [
        ("", 3),
        ("size=4", 4),
        ("size=8", 5),
        ("size=12", 6),
        ("extra", 0),
        ("extra size=7", 1),
        ("size=8 max-wounds=2", 2),
    ],
)
def test_wounds_by_size(stats, most):
    desk = standoff(stats)
    if most:
        assert not desk.play(f"damage Cops 9; apply Cops wounds={most}")["chase"]["over"]
    assert desk.play("damage Cops 9; apply")["chase"]["groups"][0]["status"] == "out"


@pytest.mark.parametrize(("cap", "wounds"), [(False, "6 Wounds"), (True, "4 Wounds")])
def test_the_wound_cap_follows_the_systems_setting(cap, wounds):
    desk = with_sheets()
    desk.facts["system"]["wound_cap"] = cap
    assert wounds in desk.run("damage Bo 30")["text"]


def test_strength_the_raise_die_and_the_joker_reach_the_damage():
    axe = gun("Axe", "@str+d8", "", "Fighting", bonusDamageDie=10)
    desk = with_sheets(axe, skill("Fighting", 6), cards="2C RJ", attributes__strength__die={"sides": 12, "modifier": 1})
    desk.run("place Kit 0")
    desk.dice = Loaded(12, 2, 3, 4)
    reply = desk.run("attack roll=7")
    assert reply["roll"]["damage"]["Bo"] == {"dice": 3, "total": 14 + 1 + 3 + 2 + 4}
    assert all(part in reply["text"] for part in ("Strength 1d12", "Raise 1d10", "Joker +2"))


def test_a_final_total_gets_nothing_added_and_fists_deal_strength():
    assert standoff(cards="2C RJ").run("attack roll=20 damage=7")["roll"]["damage"]["Cops"] == {"dice": 0, "total": 7}
    assert "Strength 1d10" in standoff(shooter="strength=d10").play("place Van 0; attack melee roll=5")["text"]


@pytest.mark.parametrize(("edges", "recoil"), [("", -2), ("edges=rock-and-roll", None)])
def test_rate_of_fire_and_recoil(edges, recoil):
    desk = standoff(shooter=f"{PISTOL} rof=3 {edges}")
    assert "Rate of Fire is 3" in desk.refused("attack rof=4")
    assert "2 dice" in desk.refused("attack rof=2 roll=4,4,4")
    desk.run("attack rof=3")
    assert (desk.modifiers.get("Recoil"), desk.attempt.roll.count) == (recoil, 3)


@pytest.mark.parametrize(
    ("faces", "hits", "critical"),
    [
        ((5, 2, 3, 5), 0, False),
        ((5, 5, 5, 6, 1), 1, False),
        ((1, 1, 6, 6, 3, 1), 0, True),
        ((1, 1, 1, 6, 2), 1, False),
        ((1, 6, 1, 6, 2, 1), 2, False),
    ],
)
def test_the_wild_die_replaces_one_of_several_and_most_ones_are_a_critical_failure(faces, hits, critical):
    desk = standoff(shooter=f"{PISTOL} rof=3")
    desk.dice = Loaded(*faces)
    roll = desk.run("attack rof=3")["roll"]
    assert (roll["hits"], roll["critical"]) == (hits, critical)


def test_a_crowd_shoots_with_a_die_each_and_loses_one_to_each_hit_that_wounds():
    desk = standoff("extras=4", f"{PISTOL} extras=3")
    desk.dice = Loaded(4, 3, 5)
    assert desk.run("attack damage=30")["roll"]["hits"] == 2
    assert (desk.attempt.roll.count, desk.attempt.roll.wild) == (3, 0)
    assert desk.run("apply")["chase"]["groups"][0]["extras"] == 2


@pytest.mark.parametrize(("roll", "wounds", "conditions"), [(3, 2, ["shaken"]), (4, 1, ["shaken"]), (8, 0, [])])
def test_soak(roll, wounds, conditions):
    desk = standoff()
    desk.play("damage Cops 5; apply; damage Cops 13")
    assert desk.run(f"soak roll={roll}")["roll"]["total"] == roll
    assert ("has tried" if wounds else "No damage") in desk.refused("soak")
    desk.send(text="apply")
    assert (desk.group("Cops")["wounds"], desk.group("Cops")["conditions"]) == (wounds, conditions)


def test_a_benny_rerolls_a_soak_and_both_are_paid_from_the_sheet():
    desk = with_sheets(attributes__vigor={"die": {"sides": 10}, "soakBonus": 1})
    desk.play("damage Kit 14; soak roll=2")
    assert (desk.attempt.roll.sides, desk.attempt.roll.modifier) == (10, 1)
    assert "Soaks all of that hit" in desk.run("benny roll=7")["text"]
    assert (desk.system("Kit")["bennies"]["value"], desk.chase.waiting) == (1, ())


def test_only_an_ace_soaks_for_a_vehicle_and_with_the_maneuvering_skill():
    desk = standoff("toughness=8 skill=d10", type="vehicle")
    desk.run("damage Cops 13")
    assert "Only an Ace" in desk.refused("soak")
    assert "Soak: Cops" not in commands(desk)
    assert "Driving: entered" in desk.play("set Cops edges=ace; soak roll=4")["text"]
    assert not desk.chase.waiting


@pytest.mark.parametrize(("damage", "reminded"), [(7, False), (8, True)])
def test_damage_that_reaches_a_vehicles_toughness_offers_a_free_roll_for_control(damage, reminded):
    desk = standoff("toughness=8 handling=-1", type="vehicle")
    assert ("must keep control" in desk.run(f"damage Cops {damage}")["text"]) == reminded
    assert ("Keep control: Cops" in commands(desk)) == reminded
    if reminded:
        reply = desk.run(commands(desk)["Keep control: Cops"] + " roll=5")
        assert (reply["roll"]["total"], desk.turn, "Keep control: Cops" in commands(desk)) == (4, "Van", False)


def test_a_benny_for_damage_keeps_the_better_total_and_a_worse_attack_changes_nothing():
    desk = standoff()
    desk.dice = Loaded(2, 2, 5, 5, 1, 1, 3, 3, 3)
    totals = [
        desk.run(line)["roll"]["damage"]["Cops"]
        for line in ("attack roll=5", "benny damage", "benny damage", "benny roll=4", "benny roll=8")
    ]
    assert [(each["dice"], each["total"]) for each in totals] == [(2, 4), (2, 10), (2, 10), (2, 10), (3, 9)]
    assert len(desk.chase.waiting) == 1


def test_real_dice_for_a_damage_benny():
    desk = standoff()
    desk.run("attack roll=5 damage=6")
    assert "give the total" in desk.refused("benny damage")
    assert desk.run("benny damage 14")["roll"]["damage"]["Cops"]["total"] == 14


def test_unknown_damage_holds_nothing_up_and_can_be_given_later_with_its_raise_die():
    desk = standoff("toughness=9 armor=2", "range=12/24/48 ap=2")
    assert "!chase damage 2d6" in desk.run("attack roll=9")["text"]
    desk.run("evade")
    reply = desk.run("damage 2d6+20")
    assert (reply["roll"]["damage"]["Cops"]["dice"], "less AP 2" in reply["text"]) == (3, True)
    assert "Say who takes it" in desk.refused("damage 9")


def test_a_slip_on_the_sheet_is_queried_and_not_rolled():
    reply = with_sheets(gun("Colt", "2d61")).run("attack roll=5")
    assert "the sheet says “2d61”" in reply["text"]
    assert "damage" not in reply["roll"]


@pytest.mark.parametrize("typed", ["Guard 2 9", "9 to Guard 2", "guard 2 4 + 5", '"Guard 2" 9'])
def test_damage_as_typed(typed):
    desk = Desk("new foot; add Guard pursuer; add Guard 2 pursuer; add Ida pursued; start")
    assert desk.run(f"damage {typed}")["roll"]["damage"] == {"Guard 2": {"dice": 0, "total": 9}}


def test_an_apply_button_settles_only_its_own_damage_and_only_once():
    desk = standoff("toughness=8", type="vehicle")
    desk.play("damage Cops 12; damage Cops 16")
    first, second = [each["command"] for each in desk.view()["offers"] if each["label"].startswith("Apply")]
    stamp = desk.published["serial"]
    assert desk.run(second, stamp=stamp)["chase"]["groups"][0]["wounds"] == 2
    assert "dealt with" in desk.refused(second, stamp=stamp)
    assert desk.run(first, stamp=stamp)["chase"]["groups"][0]["wounds"] == 3


def test_damage_to_a_passenger_is_their_players_to_soak_and_apply():
    desk = Desk()
    desk.token("Kit", person(), "player1")
    desk.token("Mara", person(), "player2")
    desk.token("Van", vehicle("Kit", "Mara"))
    desk.play("new vehicle; add Cops pursuer; add Van pursued; start; damage Mara 10")
    assert (commands(desk, "player1"), set(commands(desk, "player2"))) == ({}, {"Soak: Mara", "Apply damage: Mara"})
    assert "No damage" in desk.refused("apply", "player1")
    assert "Damage to Mara" in desk.run("apply", "player2")["text"]
    assert (desk.system("Mara")["wounds"]["value"], desk.system("Van")["wounds"]["value"]) == (1, 0)


@pytest.mark.parametrize(
    "command", ["attack damage=30", "attack ap=9", "ram taken=1", "damage Bo 9", "benny damage 30", "roll notice free"]
)
def test_players_cannot_enter_damage(command):
    desk = with_sheets(gun("Colt", "2d6"))
    desk.play("actions 2; attack roll=9")
    assert "Only the GM" in desk.refused(command, "player1")


def test_ammunition_is_spent_once_however_many_bennies_follow():
    desk = with_sheets(gun("Uzi", "2d6", rof=3, currentShots=11) | {"shots": 11})
    desk.play("actions 3; attack rof=3 roll=2,2,2")
    assert [write["by"] for write in desk.last["owed"]["writes"] if write["field"] == "shots"] == [-10]
    desk.run("benny roll=3")
    assert [write["field"] for write in desk.last["owed"]["writes"]] == ["bennies"]


def test_a_weapon_with_too_few_shots_is_refused():
    desk = with_sheets(gun("Uzi", "2d6", rof=3) | {"shots": 4})
    assert "4 shots left, and this takes 5" in desk.refused("attack rof=2")


def test_a_bare_attack_takes_the_senders_target_and_never_one_who_is_down():
    desk = Desk()
    for name in ("Kit", "Near", "Far", "Aide"):
        desk.token(name, person(gun("Colt", "2d6")), "player1" if name == "Kit" else None)
    desk.play(
        "new vehicle; add Near pursuer; add Far pursuer at=-2; crew Aide in=Far; add Kit pursued; start; deal 2C 3C KS"
    )
    desk.facts["targets"] = ["Aide"]
    assert " Aide (Colt)" in desk.run("attack", "player1")["text"]
    desk.run("undo")
    put(desk.system("Aide"), "status.isIncapacitated", True)
    assert "already down" in desk.refused("attack", "player1")


def test_the_default_weapon_is_the_one_most_likely_to_wound():
    desk = with_sheets(gun("Popgun", "2d4", "30/60/120"), gun("Cannon", "3d10", "3/6/12"))
    assert "(Cannon)" in desk.run("attack")["text"]
    assert "(Popgun)" in desk.play("undo; place Kit 3; attack")["text"]


def test_toughness_given_after_a_ram_adds_its_dice():
    desk = duel(pursued="at=1 toughness=20")
    assert desk.run("ram roll=5 vs=4")["roll"]["damage"]["Cops"]["dice"] == 2
    before = desk.chase.waiting[0].dice
    assert desk.run("set Cops toughness=10")["roll"]["damage"]["Cops"]["dice"] == 4
    assert desk.chase.waiting[0].dice[:2] == before


def test_real_dice_for_a_ram():
    damage = duel(pursued="at=1").run("ram roll=9 vs=4 damage=17 taken=9")["roll"]["damage"]
    assert {name: each["total"] for name, each in damage.items()} == {"Cops": 17, "Van": 9}


@pytest.mark.parametrize(("rank", "success"), [("wildcard", False), ("extra", True)])
def test_a_wild_cards_entered_1_is_a_critical_failure(rank, success):
    assert duel(pursued=rank).run("move roll=1 mod=4")["roll"]["success"] == success


def test_a_modifier_that_is_a_die_is_rolled():
    desk = duel()
    desk.dice = Loaded(6, 2)
    reply = desk.run("move roll=2 mod=+d6 why=Conviction")
    assert (reply["roll"]["total"], "Conviction +8" in reply["text"]) == (10, True)


def test_players_are_told_of_a_hidden_pursuers_hit_but_not_by_whom():
    desk = with_sheets()
    desk.token("Sniper", person(gun("Rifle", "2d8")), hidden=True)
    desk.play("add Sniper pursuer at=-2; deal 2C KS AS")
    desk.cards.clear()
    desk.run("attack roll=20 damage=11")
    public = "".join(card["html"] for card in desk.cards if not card["secret"])
    assert "Kit is hit" in public
    assert not any(word in public for word in ("Sniper", "Rifle", "range"))
    assert set(commands(desk, "player1")) == {"Soak: Kit", "Apply damage: Kit"}


def bennies(desk):
    return [desk.system("Kit")["bennies"]["value"], desk.system("Bo")["bennies"]["value"], desk.facts["pools"]["gm"]]


@pytest.mark.parametrize(
    ("cards", "after"), [("2C RJ", [4, 3, 0]), ("RJ 2C", [3, 4, 1]), ("RJ BJ", [4, 4, 1]), ("AS KS", [3, 3, 0])]
)
def test_jokers_wild_is_paid_once_when_the_round_begins(cards, after):
    desk = with_sheets(cards=cards)
    desk.run(f"deal {cards}")
    assert bennies(desk) == [3, 3, 0]
    desk.play("evade; undo; evade roll=2; pass")
    assert bennies(desk) == after


@pytest.mark.parametrize("change", [{"jokers_wild": False}, {"combat": ["Kit"]}])
def test_jokers_wild_is_left_to_the_setting_and_to_a_running_combat(change):
    desk = with_sheets(cards="RJ BJ")
    desk.facts["system"] |= change
    desk.run("evade")
    assert bennies(desk) == [3, 3, 0]


def test_a_benny_buys_another_card_until_somebody_acts():
    desk = with_sheets(cards="AS 2C")
    desk.run("benny card", "player1")
    assert (len(desk.group("Kit")["cards"]), bennies(desk)[0]) == (2, 2)
    assert desk.group("Kit")["card"] == desk.group("Kit")["cards"][0] != "2C"
    desk.play("deal AS 2C; pass")
    assert "only before that" in desk.refused("benny card", "player1")


def test_with_no_benny_left_there_is_no_button_for_one():
    desk = with_sheets(edge("ace"), bennies__value=0)
    desk.play("damage Kit 14; apply wounds=0; evade roll=2; damage Kit 14")
    assert [each["command"] for each in desk.view()["offers"] if "Kit" in each["label"]] == [
        commands(desk)["Apply damage: Kit"]
    ]
