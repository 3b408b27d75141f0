"""Effects, hazards, reinforcements, the free Change Position, Force and Steady."""

import json
import re

import pytest

from .desk import Desk, duel


@pytest.mark.parametrize(
    ("options", "changes"),
    [
        ("", [-2, -2, 0, 0]),
        ("for=Van", [-2, 0, 0, 0]),
        ("for=pursuers", [0, -2, 0, 0]),
        ("to=attacks", [0, 0, -2, 0]),
        ("for=pursued to=all", [-2, 0, -2, -2]),
    ],
)
def test_an_effect_touches_the_rolls_that_it_names(options, changes):
    desk = duel(pursued="at=1", type="foot")
    desk.run(f"effect Market day -2 {options}")
    ram = desk.run("ram roll=10 vs=20")["roll"]
    others = [
        desk.play(f"undo; {command} roll=10")["roll"]["total"] for command in ("attack range=9/18/36", "roll notice")
    ]
    assert [ram["total"] - 10, ram["against"] - 20, *(total - 10 for total in others)] == changes


def test_an_effect_lasts_its_rounds_counting_this_one_or_until_removed():
    desk = duel()
    desk.play("effect Fog -1 rounds=2; effect Rain -2; pass; pass; deal 2C KS; evade")
    assert desk.modifiers == {"Fog": -1, "Rain": -2}
    assert "No longer in force: Fog" in desk.run("pass")["text"]
    assert [mark["short"] for mark in desk.group("Cops")["marks"] if mark["kind"] == "effect"] == ["Rain −2"]
    desk.play("remove rain; deal 2C KS; evade")
    assert desk.modifiers == {}


@pytest.mark.parametrize("typed", ["Fog −2", "-2 Fog", "Fog - 2", "Fog mod=-2", "Fog +1; effect fog -2"])
def test_an_effect_as_typed(typed):
    desk = duel()
    desk.play(f"effect {typed}; evade")
    assert desk.modifiers == {"Fog": -2}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("effect Fog", "effect NAME ±N"),
        ("effect Van -2", "already has"),
        ("hazard", "hazard NAME"),
        ("hazard Pit mod=d6", "plain number"),
        ("hazard Pit for=Nobody", "Nobody"),
    ],
)
def test_a_bad_addition_names_its_cause(command, cause):
    assert cause in duel().refused(command)


@pytest.mark.parametrize("command", ["move", "pass", "next", "hold", "actions 2", "attack melee"])
def test_a_hazard_comes_before_anything_else(command):
    desk = duel()
    desk.run("hazard Pit")
    assert "“!chase avoid” first" in desk.refused(command)


@pytest.mark.parametrize(("roll", "position", "waiting"), [(5, 3, 0), (4, 1, 1)])
def test_avoiding_is_free_and_failing_costs_steps_and_damage(roll, position, waiting):
    desk = duel(pursued="toughness=1")
    desk.play(f"hazard Pit mod=-1 steps=2 damage=2d6+9; avoid roll={roll}")
    assert (desk.group("Van")["position"], len(desk.chase.waiting), desk.turn) == (position, waiting, "Van")
    assert "Nothing is in the way" in desk.refused("avoid")
    desk.run("benny roll=9")
    assert (desk.group("Van")["position"], desk.chase.waiting) == (3, ())
    assert desk.run("move roll=4")["roll"]["total"] == 4


def test_a_hazard_this_round_spares_those_who_have_acted():
    desk = duel()
    desk.play("actions 2; evade; hazard Pit; pass")
    assert "avoid" in desk.refused("pass")
    desk.play("avoid; pass; pass; pass")
    assert (desk.chase.round, desk.chase.hazards) == (3, ())


def test_a_hazard_on_every_club():
    desk = duel()
    desk.run("hazard Potholes round=clubs")
    for _ in range(2):
        desk.play("deal 2C KS; pass")
        assert "avoid" in desk.refused("pass")
        desk.play("avoid; pass")


def test_what_is_prepared_stays_secret_until_its_round():
    desk = Desk(
        "new vehicle; add Cops pursuer; add Van pursued; hazard Barricade round=2; add Bike pursuer at=-2 arrives=3"
    )
    desk.play("start; deal 2C KS; hazard Rockfall round=4")

    def shown():
        public = [card["html"] for card in desk.cards if not card["secret"]]
        return json.dumps([desk.view("player1"), public, desk.run("status", "player1")])

    assert not any(name in shown() for name in ("Barricade", "Rockfall", "Bike"))
    desk.play("pass; pass")
    assert ("Barricade" in shown(), "Bike" in shown()) == (True, False)
    desk.play("deal 2C KS; avoid roll=4; pass; avoid roll=4; move roll=8")
    assert (desk.group("Bike", "player1")["position"], bool(desk.group("Bike")["card"])) == (-2, True)


def test_the_free_change_position_is_no_action_and_takes_no_penalty():
    desk = duel()
    desk.play("set free-move=on; actions 2; evade; attack range=50/99/200")
    assert desk.turn == "Van"
    assert "no action left" in desk.refused("roll notice")
    assert desk.run("move roll=4")["roll"]["total"] == 4
    desk.run("move roll=2")
    assert "has used Change Position" in desk.refused("move")
    assert desk.run("evade")["chase"]["round"] == 2


@pytest.mark.parametrize("verb", ["force", "steady"])
def test_optional_maneuvers_are_off_until_the_gm_adds_them(verb):
    desk = duel(pursued="at=1")
    assert f"maneuvers={verb}" in desk.refused(verb)
    assert verb not in json.dumps(desk.view()["turn"])


@pytest.mark.parametrize(("at", "roll", "position"), [(1, 5, 1), (1, 6, 2), (1, 9, 3), (0, 6, 1), (-1, 6, -2)])
def test_force_pushes_away_or_back_if_level(at, roll, position):
    desk = duel(pursued=f"at={at}")
    assert desk.play(f"set maneuvers=force; force roll={roll} vs=5")["chase"]["groups"][1]["position"] == position


def test_steady_is_free_and_cuts_both_ways_until_the_next_turn():
    desk = duel()
    assert desk.play("set maneuvers=steady; steady")["roll"] is None
    assert "does not go with" in desk.refused("evade")
    desk.run("attack range=50/99/200")
    assert "Unstable Platform" not in desk.modifiers
    desk.run("attack range=50/99/200")
    assert desk.modifiers["Target holds steady"] == 2
    desk.play("deal 2C KS; actions 2; attack range=50/99/200")
    assert "Unstable Platform" in desk.modifiers
    desk.play("undo; evade")
    assert "does not go with" in desk.refused("steady")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("hazard Pit round 3", "round=3"),
        ("hazard Pit -2", "mod=-2"),
        ("hazard Oil slick 2d6", "damage=2d6"),
        ("effect Heavy Rain -2 for pursuers", "for=pursuers"),
        ("effect Fog -2 rounds=0", "a round at least"),
    ],
)
def test_a_loose_option_is_no_part_of_a_name(typed, meant):
    assert meant in duel().refused(typed)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Pit on clubs", "Pit"),
        ('"Round 3 bell"', "Round 3 bell"),
        ("Pier 9", "Pier 9"),
        ("Ruts round the bend", "Ruts round the bend"),
    ],
)
def test_a_hazards_name(typed, name):
    desk = duel()
    desk.run(f"hazard {typed}")
    assert [hazard.name for hazard in desk.chase.hazards] == [name]


@pytest.mark.parametrize(
    ("script", "fog"),
    [
        ("effect Fog -2 for=Ana; effect Fog -2 for=Bo", [-2, -2]),
        ("effect Fog -2 for=Ana,Bo", [-2, -2]),
        ("effect Fog -2 for=Ana, Bo", [-2, -2]),
        ("effect Fog -2; effect Fog -4 for=Bo", [-2, -4]),
        ("effect Fog -2; effect Fog -1", [-1, -1]),
        ("effect Fog -2; effect Fog -1 to=all", [-1, -1]),
        ("effect Fog -2; effect Fog -1 to=attacks", [-2, -2]),
    ],
)
def test_effects_of_one_name_cover_several_groups_and_never_stack(script, fog):
    desk = Desk(f"new foot; add Ana pursuer; add Bo pursuer; add Van pursued; start; deal KS QS 2C; {script}")
    assert [desk.run("evade roll=10")["roll"]["total"] - 10 for _ in fog] == fog


def test_steady_is_free_after_the_drivers_action():
    desk = Desk("new vehicle maneuvers=steady; add Ana pursuer; crew Kid in=Ana; add Van pursued; start; deal KS 2C")
    desk.play("move roll=4; steady")
    assert {effect.kind for effect in desk.chase.effects} == {"steady"}


def test_pass_is_not_offered_while_a_hazard_is_due():
    desk = duel()
    desk.run("hazard Pit")
    assert desk.view()["turn"]["members"][0]["finish"]["why"] == desk.refused("pass")


def test_the_same_hazard_is_not_added_twice():
    desk = duel()
    desk.play("hazard Pit; hazard Pit round=3")
    assert "already there" in desk.refused("hazard pit")


def test_a_runner_has_nothing_to_steady():
    desk = duel(type="foot")
    desk.run("set maneuvers=steady")
    assert "on foot" in desk.refused("steady")


@pytest.mark.parametrize(
    ("type", "first"),
    [
        ("foot", "Rooftop gap"),
        ("mounted", "Fence"),
        ("vehicle", "Roadblock"),
        ("ship", "Reef"),
        ("jet", "Canyon"),
        ("airplane", "Canyon"),
        ("starship", "Asteroids"),
    ],
)
def test_ready_made_additions_suit_the_chase_and_do_what_they_say(type, first):
    desk = duel(type=type)
    ready = desk.view()["ready"]
    assert ready["hazard"][0]["label"] == first
    for button in ready["effect"] + ready["hazard"]:
        desk.run(button["command"])
        listed = next(each["text"] for each in desk.view()["prepared"] if each["name"] == button["label"])
        assert set(re.findall(r"[−+]?\d[d\d]*", button["note"])) <= set(re.findall(r"[−+]?\d[d\d]*", listed))
