"""`auto` plays to win, and says why."""

from collections import Counter
from random import Random

import pytest

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.effects import Hazard
from savage_chase.model.events import Refusal
from savage_chase.model.traits import MPH, Modifier, Trait, Traits, Weapon
from savage_chase.rules import autopilot, forecast, rounds
from savage_chase.rules.action import Rolled
from savage_chase.rules.actions import ACTIONS
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.actions.change_position import ChangePosition
from savage_chase.rules.actions.test import Test as PutOff
from savage_chase.rules.dice import Dice
from savage_chase.rules.odds import odds, wound_chance
from savage_chase.rules.positions import gap

from .desk import Desk, duel, person

GUN = "range=12/24/48 damage=2d6+1 shooting=d10"


@pytest.mark.parametrize(
    ("type", "pursuer", "pursued", "cards", "action", "why"),
    [
        ("vehicle", "", "", "AS 2C", "move", "closing on Van"),
        ("vehicle", "", "at=-1", "AS 2C", "move", "closing on Van"),
        ("vehicle", "", "", "2C AS", "move", "wider gap"),
        ("vehicle", "size=8 toughness=24", "at=1 toughness=8", "AS 2C", "ram", "come off worse"),
        ("vehicle", "size=8 toughness=13 wounds=5", "at=1 size=4 toughness=12", "AS 2C", "move", "closing on Van"),
        ("vehicle", "toughness=8", "at=1 size=8 toughness=24", "AS 2C", "move", "closing on Van"),
        ("vehicle", "range=12/24/48 shooting=d12", "at=1", "AS 2C", "attack", "chance to hit"),
        ("vehicle", GUN, "at=1 toughness=20", "AS 2C", "move", "closing on Van"),
        ("foot", GUN, "at=2", "AS 2C", "attack", "chance to wound Van"),
        ("foot", "", "at=0", "AS 2C", "grab", "take hold of Van"),
        ("mounted", "", "at=0 on=vehicle toughness=14", "AS 2C", "board", "get aboard Van"),
    ],
)
def test_auto_picks_sensibly_and_says_why(type, pursuer, pursued, cards, action, why):
    desk = duel(pursuer, pursued, type, cards)
    assert why in desk.run("auto")["text"]
    assert desk.attempt.intent.name == action


def test_the_pursued_run_away_from_pursuers_who_are_ahead():
    desk = duel("at=3", "at=0")
    desk.run("auto")
    assert desk.attempt.intent.direction == -1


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


def test_a_passenger_does_not_support_a_driver_who_cannot_maneuver():
    desk = duel()
    desk.play(
        "crew Mara in=Van; crew Al in=Van driver spirit=d4 wounds=3; actions 2 as=Al; evade roll=2; damage Al 5; apply"
    )
    assert "helps the driver" not in desk.play("recover roll=2; auto")["text"]


def test_auto_takes_its_damage_recovers_and_breaks_free():
    desk = duel(pursued="at=0 spirit=d12+9", type="foot", cards="KS 2C")
    text = desk.play("grab roll=6 vs=5; damage Van 5; auto")["text"]
    assert text.index("Damage to Van") < text.index("Van, Spirit") < text.index("Auto: held")


@pytest.mark.parametrize(
    ("bennies", "damage", "soaks"), [(3, 10, True), (1, 10, False), (1, 14, True), (0, 14, False), (3, 6, False)]
)
def test_auto_soaks_with_its_own_bennies_and_keeps_the_last_for_a_bad_hit(bennies, damage, soaks):
    desk = Desk()
    desk.facts["pools"]["gm"] = 5
    desk.token("Bo", person(bennies__value=bennies))
    text = desk.play(f"new foot; add Bo pursuer; add Ida pursued; start; deal KS 2C; damage Bo {damage}; auto")["text"]
    assert ("Bo, Vigor" in text, desk.system("Bo")["bennies"]["value"], desk.facts["pools"]["gm"]) == (
        soaks,
        bennies - soaks,
        5,
    )


def test_auto_wastes_no_benny_on_one_whom_a_later_hit_puts_out():
    desk = Desk()
    desk.token("Bo", person(bennies__value=2))
    desk.play("new foot; add Bo pursuer; add Ida pursued; start; deal KS 2C; damage Bo 14; damage Bo 40")
    desk.play(f"soak hit={desk.chase.waiting[1].id} roll=2; auto")
    assert (desk.system("Bo")["bennies"]["value"], desk.chase.over) == (1, True)


def test_a_long_shot_comes_before_a_poor_test():
    desk = Desk("new vehicle; add Cops pursuer; add Van pursued at=1")
    desk.play("set Van toughness=9; crew Rook in=Cops; set Rook range=9/18/36 damage=2d6; start; deal KS 2C")
    desk.play("evade roll=2 as=Cops")
    text = desk.run("auto")["text"]
    assert ("chance to wound Van" in text, "distract" in text) == (True, False)


def cast(seed):
    """Crews, crowds, guns and hazards of every kind, with no commands in between."""
    dice = Random(seed)
    chase = Chase("mounted", 5, free_move=dice.random() < 0.3, maneuvers=dice.choice([(), ("force", "steady")]))

    def person():
        skills = {
            name: Trait(name, dice.choice((4, 6, 8, 10)), id=name)
            for name in ("athletics", "riding", "driving", "shooting")
        }
        harm = (Modifier("damage", dice.randint(2, 3), sides=6),)
        arms = [Weapon("w", "Gun", (6, 12, 24), damage=harm, rof=dice.choice((1, 3)), shots=dice.choice((None, 12)))]
        traits = Traits(skills=skills, wildcard=dice.random() < 0.6, weapons=tuple(arms * dice.randint(0, 1)))
        id = chase.new_id()
        return Figure(id, id, traits, extras=dice.choice((None, None, None, 3)))

    for side in ["pursued"] * dice.randint(1, 2) + ["pursuer"] * dice.randint(1, 3):
        on, id = dice.choice(("foot", "mount", "vehicle")), chase.new_id()
        body = Traits(
            vehicle=on == "vehicle",
            toughness=dice.randint(7, 14),
            size=dice.randint(2, 5),
            top_speed=dice.randint(20, 90) * MPH,
        )
        ride = None if on == "foot" else Figure(chase.new_id(), id, body)
        members = [person() for _ in range(dice.randint(1, 3) if on == "vehicle" else 1)]
        chase.groups.append(Group(id, id, side, dice.randint(-2, 3), on, members, ride))
    if dice.random() < 0.3:
        chase.hazards = (Hazard(1, "Pit", "all", None, damage=(Modifier("damage", 2, sides=6),)),)
    return forecast.prepared(chase)


def could_help(chase, group, member):
    """Whether any of the plainest useful actions is allowed, with a chance worth the name."""
    for foe in chase.foes(group):
        options = [PutOff(foe.driver.id, "taunt")] if not foe.driver.conditions else []
        options += (
            [Attack(foe.body.id)]
            if foe is min(chase.foes(group), key=lambda each: (gap(group, each), -each.step))
            else []
        )
        options += (
            [ChangePosition(1)] if gap(group, foe) and all(gap(group, each) for each in chase.foes(group)) else []
        )
        for action in options:
            try:
                attempt = action.attempt(chase, group, member)
            except Refusal:
                continue
            if (wound_chance(chase, attempt) if attempt.threat else odds(attempt).success) > 0.02:
                return True
    return False


def check_reason(chase, group, member, attempt, why):
    action, foes = attempt.intent, chase.foes(group)
    named = next((each for each in chase.groups if each.name == why.foe), None)
    assert why.chance == (wound_chance(chase, attempt) if why.how == "wound" else odds(attempt).success)
    if why.how == "gain_ground":
        assert all(abs(group.step + action.direction - foe.step) > gap(group, foe) for foe in foes)
    elif why.how == "run_on":
        assert min(foe.step for foe in foes) < group.step < max(foe.step for foe in foes)
    elif why.how == "close_in":
        assert abs(group.step + action.direction * action.most - named.step) < gap(group, named)
    elif why.how == "evade":
        assert group.attacked_round >= chase.round - 1
    elif why.how == "support":
        driver = autopilot.decide(
            chase, Group(**{name: getattr(group, name) for name in Group.__slots__} | {"members": [group.driver]})
        )
        assert driver.attempt.intent.maneuver
    elif why.how in ("wound", "grab", "distract", "expose"):
        assert chase.figure(action.target)[0] is named
        assert named in foes
    elif why.how in ("ram", "board", "force"):
        assert action.target == named.id


@pytest.mark.parametrize("seed", range(60))
def test_it_never_passes_while_something_could_help_and_each_reason_is_true(seed):
    chase, dice, decided = cast(seed), Dice(Random(seed)), {}

    def choose(chase, group):
        decision = autopilot.decide(chase, group)
        # The forecast relies on this.
        again = decided.setdefault(autopilot.situation(chase, group), decision)
        assert (again.member, again.attempt, vars(again.why)) == (decision.member, decision.attempt, vars(decision.why))
        member = chase.figure(decision.member)[1]
        if decision.attempt:
            check_reason(chase, group, member, decision.attempt, decision.why)
        else:
            assert not could_help(chase, group, member)
        return decision

    start = chase
    for _ in range(6):
        chase = start.copy()
        rounds.advance(chase, dice)
        while group := rounds.current(chase):
            autopilot.play_turn(chase, group, dice, choose)
            rounds.advance(chase, dice)
    assert decided


def test_it_uses_every_way_to_win():
    used = Counter()
    for seed in range(150):
        chase, dice = cast(seed), Dice(Random(seed))
        rounds.advance(chase, dice)
        while group := rounds.current(chase):
            used.update(
                each.attempt.intent.name for each in autopilot.play_turn(chase, group, dice) if isinstance(each, Rolled)
            )
            rounds.advance(chase, dice)
    assert set(ACTIONS) - set(used) == {"roll", "steady", "surrender"}


def test_four_unarmed_runners_catch_an_equal_thief_in_a_fair_share_of_chases():
    desk = Desk("new foot; add Thief pursued;" + "".join(f"add Runner {n} pursuer;" for n in range(4)))
    forecaster, start, tally = forecast.Forecaster(Dice(Random(1))), forecast.prepared(desk.chase), forecast.Tally()
    for _ in range(300):
        list(forecaster.play(start, tally))
    assert 0.35 < tally.share("stopped") < 0.9
    assert tally.share("undecided") < 0.02
