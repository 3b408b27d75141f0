"""Powers: one that does damage is an attack, and any other is a roll that the GM interprets."""

import pytest

from .desk import Desk, Loaded, gun, person, skill
from .test_buttons import large
from .test_sheet_rolls import looked_up


def power(name, range="Smarts", damage="", ap=0, **actions):
    system = {"range": range, "damage": damage, "ap": ap, "actions": actions}
    return {"type": "power", "id": name.lower(), "name": name, "system": system}


def rooftops(*items, at=1, owner="player1"):
    desk = Desk()
    desk.token("Ida", person(skill("Spellcasting", 10), *items, attributes__smarts={"die": {"sides": 8}}), owner=owner)
    desk.token("Thief", person(stats__toughness={"value": 8, "armor": 2}))
    desk.play(f"new foot; add Ida pursuer; add Thief pursued at={at}; start; deal KS 2C")
    return desk


def cast_form(desk, words=""):
    form = desk.run(f"odds roll {words}", "player1")["form"]
    return form["button"], {each["key"]: each["choices"] for each in form["pickers"]}


@pytest.mark.parametrize("command", ["attack Thief Bolt", "attack Bolt", "roll Bolt", "roll power 1 against Thief"])
def test_a_power_with_damage_hits_and_its_damage_waits_like_a_weapons(command):
    desk = rooftops(power("Bolt", damage="2d6", ap=1, dmgMod="+1"))
    desk.dice = Loaded(9, 1, 5, 4, 2)
    text = desk.run(command, "player1")["text"]
    assert "Ida hits Thief with a raise (Bolt)" in text
    assert "12 against Toughness 8 less AP 1: Shaken and 1 Wound" in text
    assert "yours to say" not in str(desk.cards[-1])
    labels = {each["label"] for each in desk.view()["offers"]}
    assert labels == {"Benny: Ida", "Benny: damage", "Soak: Thief", "Apply damage: Thief"}
    desk.run("apply")
    assert desk.system("Thief")["wounds"]["value"] == 1


def test_cast_offers_a_target_and_cover_only_for_a_power_with_damage():
    desk = rooftops(power("Bolt", damage="2d6"), power("Entangle"))
    button, pickers = cast_form(desk)
    assert (button["label"], button["working"]) == (
        "Cast Bolt at Thief",
        "Bolt, Spellcasting d10, Short range (5″) +0; needs 4",
    )
    assert "wounds" in button
    assert list(pickers) == ["skill", "target", "cover", "called", "light", "mod"]
    assert "Light cover −2" in cast_form(desk, "power 1 cover=light")[0]["working"]
    button, pickers = cast_form(desk, "power 2")
    assert (button["label"], list(pickers)) == ("Cast Entangle", ["skill", "against", "light", "mod"])
    assert "Bolt" in [each["label"] for each in desk.run("odds attack")["form"]["pickers"][1]["choices"]]


def test_it_gets_the_modifiers_of_the_same_power_rolled_from_the_sheet():
    desk = rooftops(power("Bolt", "12/24/48", "2d6", traitMod="+1"), at=3)
    desk.play("deal 2C KS; evade roll=7; actions 2")
    from_the_chase = looked_up(desk, "bolt", "Thief", member="Ida")
    assert from_the_chase == {"Medium range (15″)": -2, "Target’s Evade": -2, "2 actions": -2}
    desk.run("roll Bolt")
    assert desk.modifiers == from_the_chase | {"Bolt": 1}


@pytest.mark.parametrize(("range", "inches"), [("Smarts", 8), ("Smarts x2", 16), ("Sm × 2", 16), ("12/24/48", 48)])
def test_it_reaches_its_range_and_no_further(range, inches):
    desk = rooftops(power("Bolt", range, "2d6"), power("Heal"), at=inches // 5 + 1)
    assert f"({inches}″)" in desk.refused("attack Thief Bolt")
    assert next(each for each in desk.run("odds as=Ida")["menu"]["actions"] if each["verb"] == "roll")["form"]
    desk.play(f"place Thief {inches // 5}; attack Thief Bolt")


def test_a_power_is_never_the_default_weapon_nor_used_by_auto():
    bolt = power("Bolt", "Smarts x2", "4d6")
    assert large(rooftops(bolt, gun("Sling", "1d4")))["Attack Thief"]["note"] == "Sling"
    desk = rooftops(bolt, owner=None)
    assert "can cast Bolt" in desk.refused("attack Thief")
    assert "Bolt" not in desk.run("auto")["text"]


@pytest.mark.parametrize(
    ("command", "told", "hinted"),
    [
        ("roll Entangle against Thief roll=9 vs=4", "Ida casts Entangle and beats Thief, with 1 raise.", True),
        ("roll Entangle against Thief roll=5 vs=4", "Ida casts Entangle and beats Thief.", True),
        ("roll Entangle against Thief roll=5 vs=6", "Ida tries Entangle, and Thief resists.", False),
        ("roll Entangle roll=12", "Ida casts Entangle, and it works, with 2 raises.", True),
        ("roll Burst roll=4", "Ida casts Burst, and it works.", True),
        ("roll Bolt against Thief Agility roll=5 vs=4", "Ida casts Bolt and beats Thief.", True),
        ("roll Spirit against Thief roll=8 vs=3", "Ida beats Thief at Spirit, with 1 raise.", True),
        ("roll Spirit roll=8", "Ida succeeds at Spirit, with 1 raise.", False),
    ],
)
def test_any_other_roll_says_who_won_and_the_gm_is_told_when_it_is_theirs_to_settle(command, told, hinted):
    desk = rooftops(power("Entangle"), power("Burst", "Cone Template", "2d6"), power("Bolt", damage="2d6"))
    text = desk.run(command)["text"]
    assert (told in text, "Entangled, on the sheet" in text) == (True, hinted)


def test_the_hint_comes_with_each_power_that_works_even_by_a_benny():
    desk = rooftops(power("Entangle"))
    desk.play("actions 2; roll Entangle roll=9; roll Entangle roll=2")
    assert "No Power Points were spent" in desk.run("benny roll=9")["text"]
    assert "Power Points" not in desk.cards[-1]["html"]
