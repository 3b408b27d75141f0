from random import Random

import pytest

from savage_chase import Game
from savage_chase.api.forecasting import Forecasting

from .desk import Desk, gun, person, skill

CASTS = {
    "cars": """new vehicle
        add A pursuer toughness=12 speed=120 range=12/24/48 damage=2d8
        crew Al in=A
        add B pursued at=2 toughness=10 speed=90
        add C pursuer toughness=9 arrives=3
        hazard Pit round=clubs damage=2d6""",
    "runners": """new foot free-move=on
        add A pursuer extras=3
        add B pursued at=4 skill=d10
        add C pursuer
        effect Mud -1 for=B rounds=2""",
}


def game(script):
    made = Game(1)
    assert made.run(script)["ok"]
    return made


@pytest.mark.parametrize("cast", CASTS)
def test_the_forecast_is_of_chases_as_they_are_really_played_through_commands(cast):
    """With the forecast's own dice, typed commands give the very same chases."""
    played = game(f"{CASTS[cast]}\nset rounds=20")
    forecast, state, runs = played.run("forecast runs=15")["forecast"], played.state, []
    played.dice = Random(0)
    for _ in range(15):
        played.state = state
        chase = played.run("start")["chase"]
        while not chase["over"]:
            chase = played.run("auto")["chase"]
        runs.append((chase["groups"][1]["status"] in ("caught", "out"), chase["round"]))
    assert forecast["stopped"] == sum(stopped for stopped, _ in runs) / 15
    assert forecast["rounds"] == sorted(rounds for _, rounds in runs)[7]
    assert 0 < forecast["stopped"] < 1


def test_it_changes_neither_the_save_nor_the_dice():
    played = game(CASTS["cars"] + "\nstart")
    before = played.state, played.dice.getstate()
    reply = played.run("forecast runs=30")
    assert (played.state, played.dice.getstate()) == before
    assert sum(reply["forecast"][key] for key in ("escape", "stopped", "undecided")) == pytest.approx(1)
    assert all(words in reply["text"] for words in ("The pursued get away", "Give or take", "no Bennies and no powers"))


def test_a_longer_head_start_helps_and_the_chart_is_text():
    reply = game("new foot\nadd A pursuer\nadd B pursued").run("forecast starts runs=60")
    starts = reply["forecast"]["starts"]
    assert list(starts) == list("12345678")
    assert starts["1"] < starts["8"]
    assert starts["3"] == reply["forecast"]["escape"]
    assert reply["text"].count("█░") + reply["text"].count("█ ") == 8


def test_the_round_limit_leaves_chases_undecided():
    forecast = game("new foot rounds=2\nadd A pursuer\nadd B pursued at=30").run("forecast runs=9")["forecast"]
    assert forecast == {"runs": 9, "escape": 0, "stopped": 0, "undecided": 1, "rounds": 2}


def test_it_goes_on_from_where_the_chase_stands():
    played = game("new foot\nadd A pursuer\nadd B pursued\nstart\ndamage B 99")
    assert played.run("forecast runs=9")["forecast"]["stopped"] == 1


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("help", "no chase"),
        ("new foot\nadd A pursuer", "Nobody is being pursued"),
        ("new foot\nadd A pursuer\nadd B pursued\nstart\nsurrender B", "is over"),
        ("new vehicle\nadd A pursuer\nadd B pursued\nhazard Pit mod=-9 damage=2d6", "Toughness is unknown"),
    ],
)
def test_what_stands_in_its_way_is_named(script, cause):
    reply = game(script).run("forecast")
    assert not reply["ok"]
    assert cause in reply["text"]


def test_it_reads_real_sheets_and_is_for_the_gm_alone():
    def escapes(*items):
        desk = Desk()
        desk.token("Bo", person(*items))
        desk.play("new foot; add Bo pursuer; add Ida pursued; start")
        assert "Only the GM" in desk.refused("forecast", "player1")
        request = {"state": desk.state, "facts": desk._gather("gm", desk.published["cast"])}
        return Forecasting(request, {"runs": 60, "starts": False}).step(60)["answer"]["reply"]["forecast"]["escape"]

    assert escapes(skill("Shooting", 12), gun("Rifle", "3d10", "30/60/120")) < 0.3 < 0.7 < escapes()


def test_it_works_in_slices_and_reports_progress():
    played = game(CASTS["runners"])
    forecasting, seen = Forecasting({"state": played.state}, {"runs": 3, "starts": False}), []
    while "answer" not in (step := forecasting.step(0)):
        seen.append(step["forecast"]["progress"])
    assert len(seen) > 9
    assert seen == sorted(seen)
    assert step["answer"]["reply"]["forecast"] == played.run("forecast runs=3")["forecast"]
