import pytest

from .desk import duel


@pytest.mark.parametrize(
    ("pursuer", "pursued", "cards", "action", "why"),
    [
        ("", "", "AS 2C", "move", "closing on Van"),
        ("", "", "2C AS", "move", "wider gap"),
        ("size=8 toughness=24", "at=1 toughness=8", "AS 2C", "ram", "come off worse"),
        ("toughness=8", "at=1 size=8 toughness=24", "AS 2C", "move", "closing on Van"),
        ("range=12/24/48 shooting=d12", "at=1", "AS 2C", "attack", "the shot"),
    ],
)
def test_auto_picks_sensibly_and_says_why(pursuer, pursued, cards, action, why):
    desk = duel(pursuer, pursued, cards=cards)
    assert why in desk.run("auto")["text"]
    assert desk.attempt.intent.name == action


@pytest.mark.parametrize(("stats", "action"), [("at=8", "flee"), ("at=1 skill=d4", "move")])
def test_the_pursued_flee_when_the_chance_is_good(stats, action):
    desk = duel(pursued=stats)
    desk.play("set flee-after=0; auto")
    assert desk.attempt.intent.name == action


def test_the_pursued_evade_under_fire():
    desk = duel(cards="AS 2C")
    desk.play("attack range=12/24/48; auto")
    assert desk.attempt.intent.name == "evade"


def test_one_auto_plays_the_whole_crew_and_one_undo_takes_it_back():
    desk = duel()
    before = desk.play("crew Mara in=Van") and desk.chase
    text = desk.run("auto")["text"]
    assert text.index("Mara") < text.index("Van, Driving")
    assert desk.turn == "Cops"
    desk.run("undo")
    assert desk.chase == before


def test_auto_takes_its_damage_and_tries_to_recover():
    desk = duel("toughness=1 extras=50", "at=1 size=-3", "foot")
    desk.play("ram roll=5 vs=4; auto")
    assert "Damage to Cops" in desk.last["reply"]["text"]
    assert desk.chase.round == 2
