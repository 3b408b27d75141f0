"""Attacks rolled on sheets, and the effects on sheets that last some rounds."""

import copy
import json
import zlib
from collections import Counter
from random import Random

import pytest

from .desk import Desk, edge, person, skill, vehicle, weapon


def power(name, range, damage):
    system = {"range": range, "damage": damage, "actions": {"trait": "Spellcasting"}}
    return {"type": "power", "id": name.lower(), "name": name, "system": system}


def shootout(*items, foe=None, cards="2C KS", **changes):
    """Kit drives the Van for player1, three steps ahead of Bo in the Cruiser."""
    desk = Desk()
    desk.token("Kit", person(skill("Shooting", 8), weapon("Pistol", "12/24/48"), *items, **changes), "player1")
    desk.token("Bo", foe or person())
    desk.token("Van", vehicle("Kit"), cells=(2, 2))
    desk.token("Cruiser", vehicle("Bo"), cells=(2, 2))
    desk.play(f"new vehicle; add Cruiser pursuer; add Van pursued; start; deal {cards}")
    return desk


def id_of(desk, name):
    return next(figure.id for _, figure in desk.chase.figures() if figure.name == name)


def looked_up(desk, item, target, way="usual", user="player1", member="Kit"):
    """As the shim does it: their modifiers, or the refusal."""
    table = desk.view(user)["attacks"]
    member = table["members"].get(id_of(desk, member))
    if refusal := member["refusal"] if member else table["out_of_turn"]:
        return refusal
    result = table["results"][member["weapons"][item][way][table["targets"].index(id_of(desk, target))]]
    shown = [table["modifiers"][place] for place in result["modifiers"]]
    return result["refusal"] or {each["label"].removeprefix("Chase: "): each["value"] for each in shown}


@pytest.mark.parametrize("seed", range(40))
def test_a_sheet_gets_the_modifiers_of_the_button(seed):
    dice = Random(seed)

    def some(*things):
        return [thing for thing in things if dice.random() < 0.4]

    own = {"trait": [{"label": "Luck", "value": 1}], "attack": [{"label": "Keen", "value": 1}]}
    mixed = weapon("Axe", "3/6/12", "Fighting", traitMod="+1")
    foe = person(
        *some(edge("dodge"), edge("combat-acrobat")),
        status__isVulnerable=dice.random() < 0.3,
        stats__globalMods__targetAttack=some({"label": "Blur", "value": -2}),
    )
    desk = shootout(
        mixed,
        *some(edge("steady-hands")),
        foe=foe,
        cards=dice.choice(["AS KS", "BJ RJ"]),
        wounds__value=1,
        stats__globalMods=own | {"attackRanged": some({"label": "Scope", "value": 1})},
    )
    desk.play(f"crew Al in=Cruiser; place Van {dice.randint(0, 11)}")
    desk.play(";".join(some("set Kit range=3/6/12", "set Cruiser size=8", "set Kit size=-2", "set increment=2")))
    desk.play("evade roll=8; next" if desk.turn == "Cruiser" else "")
    desk.play(dice.choice(["", "actions 2", "actions 3; evade roll=4"]))
    for item, way, words in (("pistol", "usual", "Pistol"), ("axe", "usual", "Axe"), ("axe", "swung", "Axe melee")):
        for target in ("Cruiser", "Bo", "Al"):
            # On the same step the button swings what a sheet may still throw.
            if words == "Axe" and desk.group("Van")["position"] == 0:
                continue
            published, pressed = looked_up(desk, item, target, way), copy.deepcopy(desk)
            reply = pressed.send(text=f"attack {target} {words} roll=2")
            if isinstance(published, str):
                assert not reply["ok"]
                assert reply["text"].startswith(published.rstrip("."))
                continue
            by_the_system = {"Wounds": -1, "Luck": 1, "Keen": 1}
            if item == "axe":
                by_the_system |= {"Axe": 1, f"Unskilled (no {'Fighting' if way == 'swung' else 'Athletics'})": -2}
            assert Counter(published.items()) + Counter(by_the_system.items()) == Counter(pressed.modifiers.items())


def test_a_worked_example_with_typed_stats():
    desk = shootout(cards="2C RJ")
    desk.play("set Kit range=3/6/18; set Cruiser size=8; actions 2; evade roll=4")
    assert looked_up(desk, "pistol", "Cruiser") == {
        "Long range (15″)": -4,
        "Unstable Platform": -2,
        "Own Evade": -2,
        "Scale (Size 0 against 8)": 4,
        "2 actions": -2,
        "Joker": 2,
    }


def test_an_attack_that_may_not_be_made_has_its_reason():
    assert "Cruiser acts now" in looked_up(shootout(cards="KS 2C"), "pistol", "Bo")
    assert "Shaken" in looked_up(shootout(status__isShaken=True), "pistol", "Bo")
    desk = shootout()
    desk.play("crew Al in=Van; attacked as=Kit")
    assert "no action left" in looked_up(desk, "pistol", "Bo")


def test_an_attack_power_reaches_its_range_and_a_cone_is_not_stopped():
    arms = [power("Bolt", "Smarts x2", "2d6"), power("Heal", "Touch", ""), weapon("Flamer", "Cone Template")]
    desk = shootout(*arms, attributes__smarts={"die": {"sides": 8}})
    assert looked_up(desk, "bolt", "Bo") == {"Short range (15″)": 0, "Unstable Platform": -2}
    assert looked_up(desk, "flamer", "Bo") == {"Range not read (15″)": 0, "Unstable Platform": -2}
    assert "heal" not in desk.view()["attacks"]["members"][id_of(desk, "Kit")]["weapons"]
    desk.play("place Van 4")
    assert "20″" in looked_up(desk, "bolt", "Bo")


@pytest.mark.parametrize(
    ("sent", "told"),
    [
        ("used=-2 by=swade", None),
        ("used=0 by=swade", "Add −2 to Kit’s roll against Cruiser: the chase’s numbers changed"),
        ("used=-4 by=better-rolls", None),
        ("used=-10 by=better-rolls", "Add +6 to Kit’s roll against Cruiser: Better Rolls measures range on the map"),
        ("used=0 by=swade-tools", "Medium range (15″) −2, Unstable Platform −2. It needs 4."),
    ],
)
def test_an_attack_is_counted_and_corrected_if_its_numbers_were_wrong(sent, told):
    desk = shootout()
    reply = desk.run(f"attacked Cruiser as=Kit weapon=pistol {sent}", "player1")
    assert reply["chase"]["turn"] == "Cruiser"
    assert told in reply["text"] if told else "Add " not in reply["text"]


def test_everyone_is_told_of_an_attack_that_was_rolled_and_does_not_count():
    desk = shootout(cards="KS 2C")
    command = "attacked Cruiser as=Kit weapon=pistol used=0 by=swade-tools"
    assert "is not counted" in desk.run(command, "player1")["text"]
    assert "cannot reach Cruiser" in desk.play(f"pass; place Van 20; {command}")["text"]
    assert desk.turn == "Van"
    desk.refused("attacked as=Bo weapon=pistol by=swade", "player1")


def test_any_other_roll_can_be_counted_as_the_action():
    desk = shootout()
    desk.refused("rolled Notice as=Bo")
    reply = desk.run('rolled "Weird Science"', "player1")
    assert ("Kit uses Weird Science" in reply["text"], reply["chase"]["turn"]) == (True, "Cruiser")


def test_players_get_nothing_of_a_hidden_foe():
    desk = shootout()
    desk.token("Ghost", person(weapon("Dart", "3/6/12")), hidden=True)
    desk.play("add Ghost pursuer at=2 on=foot")
    for cards in ("2C KS 3C", "2C 3C KS"):
        desk.play(f"deal {cards}")
        assert "Ghost" in json.dumps(desk.view()["attacks"])
        assert not any(word in json.dumps(desk.view("player1")["attacks"]) for word in ("Ghost", "dart"))


def test_the_table_stays_small_with_twelve_groups():
    desk, arms = Desk("new vehicle"), [weapon(f"Gun {n}", f"{n}/{2 * n}/{4 * n}") for n in (6, 12, 24)]
    for n in range(12):
        crew = [f"Crew {n}{seat}" for seat in "abc"]
        for name in crew:
            desk.actor(name, person(*arms))
        desk.token(f"Car {n}x", vehicle(*crew), cells=(2, 2))
        desk.play(f"add Car {n}x {'pursuer' if n % 2 else 'pursued'} at={n}")
    desk.play("start")
    table = desk.view()["attacks"]
    assert (len(table["members"]), len(table["targets"])) == (3, 24)
    assert len(zlib.compress(json.dumps(table).encode())) < 1500


def lasting(desk, name, *effects):
    desk.sheets[f"Actor.{name}"]["effects"] = [{"id": each["name"], **each} for each in effects]
    desk.send(refresh=True)


@pytest.mark.parametrize("duration", [{"rounds": 2}, {"seconds": 12}, {"value": 2, "units": "rounds"}])
def test_an_effect_whose_rounds_are_up_is_told_once(duration):
    desk = shootout()
    desk.play("next; next")
    lasting(desk, "Kit", {"name": "Ward", "duration": duration}, {"name": "Ring", "duration": {}})
    lasting(
        desk, "Bo", {"name": "Blur", "duration": duration}, {"name": "X", "statuses": ["shaken"], "duration": duration}
    )
    told = [desk.play("next; next")["text"] for _ in range(3)]
    assert [text.count("has lasted its 2 rounds") for text in told] == [0, 2, 0]
    assert "Kit’s Ward" in told[1]


def test_players_hear_only_of_their_own_effects_and_a_combat_counts_for_itself():
    desk = shootout()
    for name in ("Kit", "Bo"):
        lasting(desk, name, {"name": f"{name}ward", "duration": {"rounds": 1}})
    fought = copy.deepcopy(desk)
    desk.play("deal KS 2C; next")
    told = desk.run("next", "player1")["text"]
    assert ("Kitward" in told, "Boward" in told) == (True, False)
    fought.facts["system"] = {"wound_cap": False, "jokers_wild": True, "ammunition": False, "combat": ["Kit"]}
    told = fought.play("next; next")["text"]
    assert ("Kitward" in told, "Boward" in told) == (False, True)
