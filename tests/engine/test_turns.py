from random import Random

import pytest

from savage_chase.rules.action_cards import DECK, ORDER, undealt

from .desk import Desk, Loaded, duel


def trio(cards="AS KS QS"):
    return Desk(f"new foot; add A pursuer; add B pursuer; add C pursued; start; deal {cards}")


class Stacked(Random):
    """A deck that gives the named cards in order."""

    def __init__(self, *cards):
        super().__init__(0)
        self.cards = list(cards)

    def random(self):
        return (DECK.index(self.cards.pop(0)) + 0.5) / len(DECK)


def dealt(edges, *cards):
    desk = Desk(f"new foot; add A pursuer edges={edges}; add B pursued")
    desk.dice = Stacked(cards[0], "7C", *cards[1:])
    desk.run("start")
    assert not desk.dice.cards
    return desk.group("A")


def test_card_order():
    assert sorted(["2S", "AC", "BJ", "AS", "10H", "RJ", "AD", "AH", "JC"], key=ORDER.get) == (
        ["RJ", "BJ", "AS", "AH", "AD", "AC", "JC", "10H", "2S"]
    )


@pytest.mark.parametrize(
    ("edges", "cards", "hand"),
    [
        ("level-headed", ["3C", "KD"], ["KD", "3C"]),
        ("improved-level-headed", ["3C", "KD", "AS"], ["AS", "KD", "3C"]),
        ("quick", ["5S", "2C", "6C"], ["6C"]),
        ("level-headed,quick", ["2C", "9D"], ["9D", "2C"]),
        ("level-headed,quick", ["2C", "4D", "JH"], ["JH", "2C"]),
        ("hesitant", ["KD", "3C"], ["3C"]),
        ("hesitant", ["3C", "BJ"], ["BJ"]),
    ],
)
def test_initiative_edges(edges, cards, hand):
    group = dealt(edges, *cards)
    assert (group["cards"], group["card"]) == (hand, hand[0])


@pytest.mark.parametrize(
    ("pursuer", "pursued", "hands"),
    [
        ("speed=60", "speed=60", [1, 1]),
        ("speed=60", "speed=119", [1, 2]),
        ("speed=60", "speed=120", [1, 3]),
        ("speed=100mph", "speed=160.9344 km/h", [1, 1]),
        ("speed=8", "pace=6 run=d6 on=foot", [1, 1]),
        ("speed=13", "pace=12 run=d8 on=mount", [1, 2]),
        ("", "speed=120", [1, 1]),
    ],
)
def test_speed_bonus(pursuer, pursued, hands):
    desk = Desk(f"new vehicle; add A pursuer {pursuer}; add B pursued {pursued}; start")
    assert [len(group.turn.hand) for group in desk.chase.groups] == hands
    assert (f"Speed Bonus: B +{hands[1] - 1} card" in desk.last["reply"]["text"]) == (hands[1] > 1)


def test_the_gm_is_told_why_there_is_no_speed_bonus():
    assert "no Speed Bonus" in Desk("new vehicle").run("add A pursuer")["text"]


def test_more_cards_needed_than_the_deck_has():
    desk = Desk("new vehicle; add Slow pursuer speed=10")
    desk.play(";".join(f"add G{n} pursued speed=90 edges=quick,hesitant" for n in range(48)) + "; start")
    desk.run("add Late pursuer speed=10")
    hands = [card for group in desk.chase.groups for card in group.turn.hand]
    assert all(group.turn.card in group.turn.hand for group in desk.chase.groups)
    assert sorted(hands + list(desk.chase.discards) + undealt(desk.chase)) == sorted(DECK)


@pytest.mark.parametrize(("cards", "discards"), [("AS 2C", 2), ("BJ 2C", 0)])
def test_only_a_joker_brings_a_reshuffle(cards, discards):
    desk = duel(cards=cards)
    desk.play("pass; pass")
    assert len(desk.chase.discards) == discards


def test_only_the_jokers_group_gets_its_bonus_and_only_that_round():
    desk = duel(cards="AS RJ")
    assert [desk.run("evade roll=5")["roll"]["total"] for _ in range(2)] == [7, 5]
    assert desk.play("deal 2C AS; evade roll=5")["roll"]["total"] == 5


def test_picking_another_card():
    desk = Desk("new foot; add A pursuer edges=level-headed; add B pursued")
    desk.dice = Stacked("KS", "7C", "3D")
    desk.play("start; card 3D")
    assert desk.turn == "B"
    desk.dice = Random(0)
    assert "You hold no" in desk.refused("card 9H")
    desk.run("pass")
    assert "already acted" in desk.refused("card KS")


def test_deal_takes_one_different_card_for_each_group_before_anyone_acts():
    desk = trio()
    assert "3 cards" in desk.refused("deal AS")
    assert "twice" in desk.refused("deal AS AS KD")
    desk.run("pass")
    assert "has acted" in desk.refused("deal 2C 3C 4C")


def test_hold_and_act():
    desk = trio()
    desk.play("hold; actions 2; evade")
    assert "too late" in desk.refused("act")
    desk.play("pass; act")
    assert desk.turn == "A"
    assert "cannot hold" in desk.refused("hold")
    desk.run("pass")
    assert desk.turn == "C"


def test_holders_act_last_in_card_order():
    desk = trio("KS AS QS")
    desk.play("hold; hold; pass")
    assert desk.turn == "B"
    desk.run("pass")
    assert (desk.turn, desk.chase.round) == ("A", 1)


def test_a_crew_acts_in_any_order_and_next_ends_its_turn():
    desk = duel()
    desk.play("crew Mara in=Van; crew Bo in=Van; pass as=Bo; move")
    assert "Mara has yet to act" in desk.refused("evade")
    assert "as=Mara" in desk.refused("attack")
    assert "Only the driver" in desk.refused("move as=Mara")
    assert desk.run("next")["chase"]["turn"] == "Cops"


def test_round_limit():
    desk = duel()
    reply = desk.play("set rounds=1; pass; pass")
    assert (reply["chase"]["over"], reply["chase"]["round"], reply["chase"]["turn"]) == (True, 1, None)
    assert "is over" in desk.refused("move")
    assert desk.run("set rounds=2")["chase"]["round"] == 2


def test_three_bennies_count_no_modifier_twice_and_move_the_group_once():
    desk = duel(pursued="handling=1")
    desk.run("move roll=3 mod=1")
    totals = [desk.run(f"benny roll={roll}")["roll"]["total"] for roll in (2, 7, 4)]
    assert (totals, desk.group("Van")["position"], desk.turn) == ([5, 9, 9], 5, "Cops")


def test_a_critical_failure_on_a_reroll_stands():
    desk = duel()
    assert not desk.play("move roll=9; benny roll=crit")["roll"]["success"]
    assert desk.group("Van")["position"] == 3
    assert "cannot be rerolled" in desk.refused("benny")


@pytest.mark.parametrize("closer", ["pass", "hold", "place Van 9", "set Van size=1", "add Bike pursuer"])
def test_what_closes_the_window_for_bennies(closer):
    desk = duel()
    desk.play(f"move roll=2; {closer}")
    assert "no roll" in desk.refused("benny")


def test_a_change_of_direction_leaves_the_benny_open():
    desk = duel()
    assert "now runs west" in desk.play("move roll=2; set direction=west")["text"]
    assert desk.run("benny roll=4")["roll"]["success"]


def test_a_benny_after_the_round_has_passed_keeps_the_new_cards_and_the_old_joker():
    desk = duel(cards="RJ BJ")
    desk.play("pass; move roll=2 mod=-1")
    cards = [group.turn.card for group in desk.chase.groups]
    assert desk.run("benny roll=6")["roll"]["total"] == 7
    assert [group.turn.card for group in desk.chase.groups] == cards


def test_the_defenders_benny_reopens_a_finished_chase():
    desk = duel()
    assert desk.play("set flee-after=0; flee roll=12 vs=2")["chase"]["over"]
    chase = desk.run("benny vs=15")["chase"]
    assert (chase["over"], chase["turn"], chase["groups"][1]["status"]) == (False, "Cops", "running")


def test_a_group_brought_back_in_a_later_round_is_dealt_a_card():
    desk = trio()
    desk.play("set flee-after=0; swap B; pass; pass; flee roll=20 vs=2")
    assert (desk.chase.round, desk.group("C")["card"]) == (2, None)
    desk.run("benny A roll=30")
    assert desk.group("C")["card"]


def test_a_benny_on_a_ram_keeps_the_damage_dice_and_adds_the_raise():
    desk = duel("toughness=5", "at=1 toughness=5")
    desk.dice = Loaded(2, 2, 1, 1, 5)
    desk.run("ram roll=5 vs=4")
    assert desk.run("benny roll=8")["roll"]["damage"]["Cops"] == {"dice": 3, "total": 9}
    assert "damage" not in desk.run("benny vs=8")["roll"]
    assert not desk.chase.waiting


def test_a_benny_on_support_replaces_the_bonus():
    desk = duel()
    desk.play("crew Mara in=Van; support roll=4; benny roll=8; move")
    assert desk.modifiers["Support"] == 2


def test_the_shaken_must_recover_and_get_one_free_roll():
    desk = duel("spirit=d10", "at=1", "foot")
    desk.play("ram roll=9 vs=1; apply Cops wounds=1; apply Van wounds=0")
    assert "recover" in desk.refused("move")
    assert desk.run("recover roll=4")["roll"]["total"] == 3
    assert desk.attempt.roll.sides == 10
    assert "still Shaken" in desk.refused("recover")
    assert desk.play("recover benny; move roll=5")["roll"]["success"]


def test_undo_goes_back_thirty_commands_exactly():
    desk = duel()
    before = []
    for _ in range(35):
        before.append(desk.chase)
        desk.run("evade")
    for chase in reversed(before[5:]):
        desk.run("undo")
        assert desk.chase == chase
    assert "nothing to undo" in desk.refused("undo")


def test_undo_brings_back_an_ended_chase():
    desk = duel()
    assert desk.run("end")["chase"] is None
    assert desk.run("undo")["chase"]["turn"] == "Van"


def test_joining_mid_chase_counts_from_the_present_zero():
    desk = duel()
    desk.play("pass; move roll=8; add Bike pursuer at=-2")
    assert (desk.group("Bike")["position"], len(desk.group("Bike")["cards"])) == (-2, 1)


def test_a_passenger_takes_the_wheel_or_goes_alone():
    desk = duel(pursued="skill=d10")
    desk.play("crew Mara in=Van driver; crew Bo in=Van skill=d4; crew Al in=Van; crew Bo driver")
    assert [(each.name, desk.link(each).stats.skill) for each in desk.chase.groups[1].members][:2] == [
        ("Bo", (4, 0)),
        ("Mara", (10, 0)),
    ]
    desk.run("add Mara pursued")
    assert (desk.group("Mara")["position"], desk.chase.groups[2].on) == (3, "foot")
    desk.run("crew Mara in=Van")
    assert [len(group.members) for group in desk.chase.groups] == [1, 3]


def test_a_removed_group_can_be_added_again():
    desk = trio()
    assert desk.run("remove A")["chase"]["turn"] == "B"
    desk.run("add A pursued")
    assert [group.name for group in desk.chase.groups] == ["B", "C", "A"]


def test_a_shaken_mount_must_recover_before_it_maneuvers():
    desk = duel(pursued="at=1", type="mounted")
    desk.play("ram roll=9 vs=1; apply Cops wounds=1; apply Van wounds=0")
    assert "The mount of Cops is Shaken" in desk.refused("move")
    assert desk.play("recover roll=9; move")["roll"]


def test_a_vehicle_left_by_its_last_driver_is_out():
    desk = duel()
    reply = desk.play("add Bike pursued; crew Al in=Van driver; add Al pursued")
    assert "nobody left to drive" in reply["text"]
    assert [group["status"] for group in reply["chase"]["groups"]] == ["running", "out", "running", "running"]


def test_a_new_driver_keeps_their_own_action():
    desk = duel()
    assert desk.play("crew Jo in=Van; move; crew Jo driver")["chase"]["turn"] == "Van"
    assert "has used Change Position" in desk.refused("move")


@pytest.mark.parametrize("type", ["foot", "mounted", "vehicle"])
def test_each_wound_takes_one_of_a_crowd_however_it_travels(type):
    desk = duel("extras=3", "at=1", type)
    assert "2 Extras out" in desk.play("ram roll=9 vs=1; apply Cops wounds=2")["text"]
    assert desk.chase.groups[0].driver.extras == 1
