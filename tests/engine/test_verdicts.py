"""What players are told of a hit, a bonus or a refusal is true, and comes before they have to decide."""

import pytest

from savage_chase.rules.forecast import Tally
from savage_chase.view.forecast import worded

from .desk import Desk, duel


def cars(van=""):
    return duel("toughness=14", f"toughness=14 {van}")


def offers(desk):
    return {each["label"]: each for each in desk.view()["offers"]}


def test_a_hit_says_that_it_would_wreck_and_a_wreck_is_called_one():
    desk = cars("size=0")
    assert "22 against Toughness 14: 2 Wounds)" in desk.run("damage Van 22")["text"]
    assert "2 Wounds, enough to wreck it" in desk.run("damage Van 23")["text"]
    text = desk.run("apply")["text"]
    assert ("Van is wrecked, and out of the chase" in text, text.count("wrecked")) == (True, 1)
    assert (desk.group("Van")["state"], desk.group("Van")["status"]) == ("Wrecked", "out")


def test_a_soak_that_saves_the_vehicle_takes_the_warning_away():
    desk = cars("edges=ace")
    assert "enough to wreck" in desk.run("damage Van 30")["text"]
    desk.run("soak Van roll=5")
    assert offers(desk)["Apply damage: Van"]["note"].endswith("(3 Wounds)")


@pytest.mark.parametrize(
    ("victim", "before", "after", "state"),
    [
        ("Thief", "enough to Incapacitate", "Thief is Incapacitated, and out of the chase", "Incapacitated"),
        ("Kit", "enough to Incapacitate", "Damage to Kit: 1 Wound, and Incapacitated", "Acts now"),
        ("Mob", "1 Extra out", "Damage to Mob: 1 Extra out", ""),
    ],
)
def test_a_creature_is_incapacitated_and_a_crowd_is_thinned(victim, before, after, state):
    desk = Desk("new foot; add Van pursuer on=vehicle; crew Kit in=Van extra; add Thief pursued extra")
    desk.play("add Mob pursued extras=3; start; deal KS 3C 2C")
    assert before in desk.run(f"damage {victim} 9")["text"]
    assert after in desk.run("apply")["text"]
    assert desk.group("Van" if victim == "Kit" else victim)["state"] == state


@pytest.mark.parametrize(
    ("total", "verdict", "wounds"),
    [(13, "no harm", False), (15, "no Wound, but it must keep control", False), (18, "1 Wound", True)],
)
def test_only_a_wound_is_red_and_brings_up_critical_hits(total, verdict, wounds):
    desk = cars()
    text = desk.run(f"damage Van {total}")["text"]
    assert f"{total} against Toughness 14: {verdict})" in text
    assert ("Critical Hit" in text, "sc-harmless" not in desk.cards[-1]["html"]) == (wounds, wounds)
    assert ("Keep control: Van" in offers(desk)) == (total >= 14)


@pytest.mark.parametrize(("ap", "told"), [(0, "14: "), (2, "14 less AP 2: "), (4, "14 less Armor 2 (AP 4): ")])
def test_ap_beyond_the_armor_says_so(ap, told):
    assert f"Toughness {told}" in cars("armor=2").run(f"damage Van 5 ap={ap}")["text"]


def test_two_hits_on_one_victim_have_buttons_that_differ():
    desk = cars("edges=ace")
    desk.play("damage Van 18; damage Van 22; damage Cops 19")
    assert [label for label in offers(desk) if label.startswith(("Apply", "Soak"))] == [
        "Apply 18 damage: Van",
        "Soak 18 damage: Van",
        "Apply 22 damage: Van",
        "Soak 22 damage: Van",
        "Apply damage: Cops",
    ]


@pytest.mark.parametrize(
    ("edges", "reasons"), [("", ["Only an Ace at the controls can Soak for Van"]), ("edges=ace", [])]
)
def test_a_vehicle_with_no_ace_is_told_why_it_has_no_soak(edges, reasons):
    desk = cars(edges)
    desk.run("damage Van 18")
    assert [each["brief"] for each in desk.run("odds as=Van")["menu"]["turn"] if each["label"] == "Soak"] == reasons
    assert offers(desk)["Apply damage: Van"].get("working", "") == "".join(reasons)


def test_the_support_badge_shows_what_the_next_roll_gets():
    desk = Desk("new ship; add Navy pursuer; add Heron pursued; crew Bo in=Heron; crew Cy in=Heron; start")

    def badges():
        return [mark["short"] for mark in desk.group("Heron")["marks"] if mark["kind"] == "support"]

    desk.play("deal 2C KS; evade roll=2; support as=Bo roll=8; next; next; deal 2C KS")
    assert badges() == ["Support +2"]
    desk.play("pass as=Heron; support as=Bo roll=4")
    assert badges() == ["Support +1"]
    desk.play("next; next; deal 2C KS; evade roll=2")
    assert desk.modifiers["Support"] == 1


def test_a_failed_hazard_is_no_capture_and_its_free_roll_is_why_there_is_no_hold():
    desk = duel(type="foot")
    assert "Van runs into trouble: Wall. That costs 1 step." in desk.play("hazard Wall; avoid roll=2")["text"]
    assert "even a free roll counts" in desk.refused("hold")


@pytest.mark.parametrize(("runs", "progress", "shown"), [(5, 0.1, False), (100, 0.1, True), (5, 1, True)])
def test_the_forecast_waits_for_a_fair_number_of_runs(runs, progress, shown):
    tally = Tally(runs)
    tally.fates["escape"] = tally.lengths[4] = runs
    forecast = worded(duel().chase, tally, {3: tally}, progress)
    assert ("100%" in forecast["headline"], forecast["bars"][0]["shown"] == "100%") == (shown, shown)
