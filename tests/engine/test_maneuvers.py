import pytest

from savage_chase.model.rolls import TraitRoll
from savage_chase.rules.dice import Dice, throw

from .desk import Desk, Loaded, duel


@pytest.mark.parametrize(
    ("faces", "wild", "value", "critical"),
    [
        ((8, 8, 3, 2), 6, 19, False),
        ((3, 6, 1), 6, 7, False),
        ((2, 1), 6, 2, False),
        ((1, 1), 6, 1, True),
        ((1, 1), 0, 1, True),
        ((1, 2), 0, 1, False),
    ],
)
def test_aces_wild_die_and_critical_failures(faces, wild, value, critical):
    thrown = throw(Dice(Loaded(*faces)), TraitRoll("", "", "", 8, wild, []))
    assert (thrown.value, thrown.critical) == (value, critical)


@pytest.mark.parametrize(("rank", "wild"), [("", 6), ("extra", 0), ("extras=2", 6), ("extras=1", 0)])
def test_who_gets_a_wild_die(rank, wild):
    desk = duel(pursued=rank)
    desk.run("move")
    assert desk.attempt.roll.wild == wild


@pytest.mark.parametrize(
    ("command", "position"),
    [
        ("move roll=3", 3),
        ("move roll=4", 4),
        ("move roll=7", 4),
        ("move roll=8", 5),
        ("move roll=20", 8),
        ("move 2 roll=20", 5),
        ("move back roll=8", 1),
        ("move -1 roll=8", 2),
        ("move Cops roll=30", 0),
        ("move roll=crit mod=20", 3),
    ],
)
def test_change_position(command, position):
    desk = duel()
    desk.run(command)
    assert desk.group("Van")["position"] == position


def test_steps_left_unused_are_explained():
    assert "the roll allowed 4 steps" in duel().run("move 1 roll=16")["text"]


def test_a_failure_is_worded_as_the_gap_holding():
    assert "the gap holds" in duel().run("move roll=1")["text"]


def test_a_pursuer_heads_for_the_one_ahead_on_a_tie_and_stops_level():
    desk = Desk("new foot; add Dog pursuer; add A pursued at=-2; add B pursued at=2; start; deal AS 2C 3C")
    desk.run("move roll=30")
    assert (desk.group("B")["position"], desk.group("A")["position"]) == (0, -4)
    desk.play("pass; pass; deal AS 2C 3C")
    assert "already level" in desk.refused("move")


def test_zero_is_the_closest_pursuer_and_of_two_the_one_further_back():
    desk = Desk("new foot; add A pursuer at=5; add B pursuer at=1; add C pursuer at=-4; add Hare pursued at=3; start")
    assert [group["position"] for group in desk.view()["chase"]["groups"]] == [4, 0, -5, 2]


@pytest.mark.parametrize(("roll", "against", "own"), [(3, 0, -2), (4, -2, -2), (8, -4, -4), (12, -4, -4)])
def test_evade_cuts_both_ways(roll, against, own):
    desk = duel()
    desk.play(f"crew Mara in=Van; evade roll={roll}; attack as=Mara range=50/99/200")
    assert desk.modifiers["Own Evade"] == own
    desk.run("attack range=50/99/200")
    assert desk.modifiers.get("Target’s Evade", 0) == against


def test_evade_ends_when_the_group_first_acts_in_a_later_round():
    desk = duel()
    desk.play("evade roll=8; pass; deal AS 2C; attack range=50/99/200")
    assert desk.modifiers["Target’s Evade"] == -4
    desk.run("attack range=50/99/200")
    assert "Own Evade" not in desk.modifiers
    assert not desk.chase.effects


@pytest.mark.parametrize(("steps", "penalty"), [(0, -4), (1, -4), (2, -3), (5, -2), (7, -1), (8, 0), (30, 0)])
def test_flee_penalty(steps, penalty):
    desk = duel(pursued=f"at={steps}")
    assert desk.play("set flee-after=0; flee roll=10 vs=1")["roll"]["total"] == 10 + penalty


def test_flee_opens_in_round_four_and_only_for_the_pursued():
    desk = duel()
    for _ in range(3):
        assert "flee-after=0" in desk.refused("flee")
        desk.play("pass; pass; deal 2C KS")
    assert not desk.run("flee roll=9 vs=6")["roll"]["success"]
    assert "Only the pursued" in desk.refused("flee")


@pytest.mark.parametrize(("setting", "foe"), [("furthest", "Tail"), ("nearest", "Lead")])
def test_flee_is_opposed_by(setting, foe):
    desk = Desk(f"new foot flee-after=0 flee-against={setting}; add Lead pursuer; add Tail pursuer at=-3")
    desk.play("add Twin pursuer at=-3; add A pursued; add B pursued; start; deal 2C 3C 4C AS KS")
    reply = desk.run("flee roll=20 vs=2")
    assert f"shakes off {foe}" in reply["text"]
    assert (desk.group("A")["status"], desk.turn, reply["chase"]["over"]) == ("escaped", "B", False)


def test_no_bonus_rescues_a_defenders_critical_failure():
    desk = duel(pursuer="handling=9", pursued="at=8")
    assert desk.play("set flee-after=0; flee roll=4 vs=crit")["roll"]["success"]


@pytest.mark.parametrize(
    ("rammer", "target", "roll", "dealt", "taken"),
    [
        ("size=-2", "size=-1", 5, 1, 2),
        ("size=3", "size=4", 5, 2, 3),
        ("size=11", "size=12", 5, 4, 5),
        ("toughness=15", "toughness=8", 5, 3, 2),
        ("toughness=8", "toughness=16", 5, 2, 4),
        ("toughness=30", "", 5, 2, 2),
        ("speed=59", "speed=500", 5, 2, 2),
        ("speed=60", "", 5, 3, 3),
        ("speed=120", "", 5, 3, 3),
        ("speed=121", "", 8, 5, 4),
    ],
)
def test_ram_damage_dice(rammer, target, roll, dealt, taken):
    damage = duel(target, f"at=1 {rammer}").run(f"ram roll={roll} vs=4")["roll"]["damage"]
    assert (damage["Cops"]["dice"], damage["Van"]["dice"]) == (dealt, taken)


def rammed(dice, stats="", type="foot", cards="2C KS"):
    """The Van rams, and the Cops take the first two dice. The Van takes 2."""
    desk = duel(f"toughness=5 {stats}", "at=1 toughness=5", type, cards)
    desk.dice = Loaded(*dice, 1, 1)
    desk.run("ram roll=5 vs=4")
    return desk


@pytest.mark.parametrize(
    ("dice", "type", "wounds", "shaken"),
    [
        ((2, 2), "foot", 0, False),
        ((2, 3), "foot", 0, True),
        ((4, 5), "foot", 1, True),
        ((6, 2, 5), "foot", 2, True),
        ((4, 4), "vehicle", 0, False),
        ((4, 5), "vehicle", 1, False),
    ],
)
def test_applying_damage(dice, type, wounds, shaken):
    desk = rammed(dice, type=type)
    assert (desk.chase.groups[0].body.wounds, "shaken" in desk.chase.groups[0].body.conditions) == (0, False)
    if wounds or shaken:
        assert "apply" in desk.refused("pass")
    desk.run("apply")
    assert (desk.chase.groups[0].body.wounds, "shaken" in desk.chase.groups[0].body.conditions) == (wounds, shaken)
    assert "No damage" in desk.refused("apply")


def test_shaken_twice_is_a_wound():
    desk = rammed((2, 3))
    desk.play("apply; pass; deal 2C KS")
    desk.dice = Loaded(2, 3, 1, 1)
    desk.play("ram roll=5 vs=4; apply")
    assert desk.chase.groups[0].body.wounds == 1


def test_a_joker_adds_to_its_own_damage_only():
    damage = rammed((2, 2), cards="2C RJ").last["reply"]["roll"]["damage"]
    assert (damage["Cops"]["total"], damage["Van"]["total"]) == (6, 2)


@pytest.mark.parametrize(
    ("stats", "wounds", "status"),
    [("", 3, "running"), ("", 4, "out"), ("extra", 1, "out"), ("extras=3", 2, "running"), ("extras=3", 3, "out")],
)
def test_who_is_out(stats, wounds, status):
    reply = rammed((2, 3), stats).run(f"apply Cops wounds={wounds}")
    assert (reply["chase"]["groups"][0]["status"], reply["chase"]["over"]) == (status, status == "out")


def test_a_vehicles_toughness_is_never_assumed():
    desk = duel(pursued="at=1")
    desk.run("ram roll=9 vs=1")
    assert "toughness=" in desk.refused("apply")
    desk.play("set Cops toughness=999; apply Cops; apply Van wounds=1")
    assert [group.body.wounds for group in desk.chase.groups] == [0, 1]


def test_a_bare_ram_needs_one_foe_in_reach():
    desk = duel(pursued="at=2")
    assert "2 steps away" in desk.refused("ram")
    desk.play("add Bike pursuer at=3; deal 2C KS 3C; place Cops -2")
    assert "Bike, Cops" in desk.refused("ram")


@pytest.mark.parametrize(("rolls", "bonus"), [(["4"], 1), (["13"], 2), (["crit"], -2), (["8", "8", "8"], 4)])
def test_support(rolls, bonus):
    desk = duel()
    for n, roll in enumerate(rolls):
        desk.play(f"crew Aide{n} in=Van; support as=Aide{n} roll={roll}")
    desk.play("actions 2; move")
    assert desk.modifiers["Support"] == bonus
    desk.run("evade")
    assert "Support" not in desk.modifiers


def test_late_support_keeps_for_one_turn_and_then_lapses():
    desk = duel()
    desk.play("crew Mara in=Van; move; support roll=8; pass; deal 2C KS; move")
    assert desk.modifiers["Support"] == 2
    desk.play("undo; next; pass; deal 2C KS; move")
    assert "Support" not in desk.modifiers


@pytest.mark.parametrize(("bands", "total"), [("15/30/60", 8), ("14/15/60", 6), ("3/6/15", 4)])
def test_range_bands_and_unstable_platform(bands, total):
    assert duel().run(f"attack range={bands} roll=10")["roll"]["total"] == total


def test_no_unstable_platform_on_foot_or_with_steady_hands():
    for desk in (duel(type="foot"), duel(pursued="edges=steady hands")):
        assert desk.run("attack range=15/30/60 roll=10")["roll"]["total"] == 10


@pytest.mark.parametrize(("size", "scale"), [(-4, -6), (-3, -4), (-2, -2), (3, 0), (7, 2), (11, 4), (25, 6)])
def test_scale(size, scale):
    assert duel(f"size={size}", type="foot").run("attack range=15/30/60 roll=10")["roll"]["total"] == 10 + scale


def test_melee_needs_the_same_step_and_the_targets_parry():
    desk = duel("parry=7", type="foot")
    assert "same step" in desk.refused("attack melee")
    assert "range=" in desk.refused("attack")
    assert "beyond Long" in desk.refused("attack range=3/6/14")
    assert not desk.play("place Van 0; actions 2; attack melee roll=8")["roll"]["success"]
    assert desk.run("attack range=melee roll=9")["roll"]["success"]


@pytest.mark.parametrize(
    ("stats", "type", "total"),
    [
        ("edges=ace handling=-1", "vehicle", 10),
        ("edges=ace handling=-3", "vehicle", 9),
        ("edges=ace handling=2", "vehicle", 12),
        ("edges=ace handling=-1", "mounted", 9),
        ("handling=-9", "vehicle", 6),
        ("edges=free-runner", "foot", 12),
        ("edges=free-runner", "vehicle", 10),
        ("skill=d12+2", "foot", 12),
    ],
)
def test_maneuvering_modifiers(stats, type, total):
    assert duel(pursued=stats, type=type).run("move roll=10")["roll"]["total"] == total


def test_several_actions_never_count_in_defence_but_a_joker_does():
    desk = duel(pursued="at=1", cards="2C RJ")
    assert desk.play("actions 3; evade roll=10")["roll"]["total"] == 8
    assert "has used Evade" in desk.refused("evade")
    assert "declared before" in desk.refused("actions 2")
    assert desk.play("pass; ram roll=1 vs=5")["roll"]["against"] == 7
