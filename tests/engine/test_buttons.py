"""What a button or a choice offers is what its command then does."""

from random import Random

import pytest

from .desk import Desk, duel, gun, person, skill, vehicle
from .random_play import opening, random_command

PLAYERS = ("player1", "player2", "player3")


def tried(desk, command, user):
    """The reply, with nothing carried out."""
    response = desk._consult(user, {"text": command}, [])
    return response["reply"]


def presses(desk, user):
    """Each button that this user has, in the tracker or its menu."""
    view = desk.view(user)

    def mine(things):
        return [each for each in things if user == "gm" or user in each.get("users", [user])]

    found = mine(view.get("offers", [])) + mine(card for hand in view.get("hands", {}).values() for card in hand)
    turn = view.get("turn") or {"members": []}
    found += [turn["auto"]] if user == "gm" and "auto" in turn else []
    for member in mine(turn["members"])[:2]:
        menu = tried(desk, f"odds as={member['id']}", user)["menu"]
        found += mine(member["actions"]) + menu["actions"] + menu["turn"]
    return {each["command"]: each for each in found if each["command"]}.values()


def moments(seed, count):
    desk, dice = opening(seed), Random(seed)
    for step in range(4 * count):
        desk.send(text=random_command(dice, desk))
        if step % 4 == 0 and desk.chase and desk.chase.round:
            yield desk, dice


@pytest.mark.parametrize("seed", range(3))
def test_a_live_button_is_never_refused_and_a_dead_one_is(seed):
    live = dead = 0
    for desk, dice in moments(seed, 9):
        for user in ("gm", dice.choice(PLAYERS)):
            for button in presses(desk, user):
                reply = tried(desk, button["command"], user)
                assert reply["ok"] == ("why" not in button), (user, button, reply["text"])
                assert reply["ok"] or reply["text"].startswith(button["brief"]), (user, button, reply["text"])
                live, dead = live + reply["ok"], dead + (not reply["ok"])
    assert live > 40
    assert dead > 10


@pytest.mark.parametrize("seed", range(2))
def test_any_choices_make_a_command_that_does_what_its_odds_said(seed):
    taken = set()
    for desk, dice in moments(seed, 8):
        for member in (desk.view()["turn"] or {"members": []})["members"][:1]:
            who = f"as={member['id']}"
            for verb in (each["verb"] for each in tried(desk, f"odds {who}", "gm")["menu"]["actions"] if each["form"]):
                pickers = tried(desk, f"odds {verb} {who}", "gm")["form"]["pickers"]
                command = " ".join([verb, *(dice.choice(picker["choices"])["words"] for picker in pickers), who])
                button, reply = tried(desk, f"odds {command}", "gm")["form"]["button"], tried(desk, command, "gm")
                assert button.get("why", "") == ("" if reply["ok"] else reply["text"]), command
                assert not any(word in button.get("why", "") for word in ("Did you mean", "#")), command
                taken |= {verb} if reply["ok"] else set()
    assert taken >= {"move", "test", "roll"}


def gunfight(crew=1):
    desk = Desk()
    names = [f"Hand {n:02}" for n in range(crew)]
    for n, name in enumerate(names):
        arms = (skill("Shooting", 8), gun("Pistol", "2d6"), gun('12" = long', "2d8", rof=3) | {"id": "a1"})
        desk.actor(name, person(*arms), owner="player2" if n == crew - 1 else None)
    desk.actor("Sarge", person())
    desk.token("Van", vehicle(*names))
    desk.token("Cops", vehicle("Sarge"))
    desk.play("new vehicle; add Cops pursuer; add Bike pursuer at=-1; add Van pursued at=1; start; deal 2C 3C KS")
    return desk


def large(desk, user="gm", member=0):
    return {each["label"]: each for each in desk.view(user)["turn"]["members"][member]["actions"]}


def test_the_four_maneuvers_are_large_and_one_that_is_not_allowed_says_why():
    buttons = large(gunfight())
    assert list(buttons) == ["Move ahead", "Drop back", "Evade", "Flee", "Ram Cops", "Attack Cops"]
    assert [label for label, each in buttons.items() if "why" in each] == ["Flee"]
    assert buttons["Flee"]["brief"] == "Flee opens in round 4"
    assert buttons["Attack Cops"]["wounds"].endswith("%")


def test_odds_follow_the_target_the_weapon_and_named_modifiers():
    desk = gunfight()
    plain, covered = (desk.run(f"odds attack Cops pistol {more}", "player2") for more in ("", "cover=light"))
    assert covered["odds"] == desk.run("odds attack Cops pistol mod=-2")["odds"]
    assert covered["odds"]["attack"] < plain["odds"]["attack"]
    assert "Light cover −2" in covered["text"]
    assert "save" not in desk.last
    pickers = {each["key"]: each["choices"] for each in plain["form"]["pickers"]}
    assert [each["label"] for each in pickers["target"]] == ["Cops", "Sarge", "Bike"]
    burst = next(each for each in pickers["weapon"] if each["label"] == '12" = long, RoF 3')
    assert "Recoil −2" in desk.run(f"odds attack Cops {burst['words']}")["text"]


def test_every_choice_for_an_attack_can_be_taken():
    desk = gunfight()
    desk.play("place Van 0; place Bike 0")
    target, *others = (each["choices"] for each in desk.run("odds attack")["form"]["pickers"])
    aimed = [each["words"] for each in target] + [f"Cops {each['words']}" for choices in others for each in choices]
    assert len(aimed) > 25
    assert [words for words in aimed if not tried(desk, f"attack {words}", "player2")["ok"]] == []


def test_choices_show_nobody_hidden_and_no_sheet_of_anothers():
    desk = gunfight()
    desk.token("Shadow", person(), hidden=True)
    desk.play("add Shadow pursuer at=1; deal 2C 3C KS 4C")
    for verb in ("move", "ram", "attack", "grab", "test", "roll"):
        assert "Shadow" not in str(desk.run(f"odds {verb}", "player2"))
    assert "Shadow" in str(desk.run("odds attack")["form"]["pickers"])
    assert desk.run("odds attack", "player1")["form"]["pickers"] == []


@pytest.mark.parametrize(
    ("question", "cause"),
    [("odds atack", "attack"), ("odds evade rof=2", "rof"), ("odds as=Cops", "turn"), ("odds mod=2", "ACTION")],
)
def test_a_question_that_makes_no_sense_names_the_cause(question, cause):
    assert cause in gunfight().refused(question)


def test_a_target_on_the_map_changes_the_askers_buttons_and_not_the_published_ones():
    desk = gunfight()
    desk.token("Biker", person())
    desk.play("add Biker pursuer at=-2; deal 2C 3C KS 4C")
    desk.facts["targets"] = ["Biker"]
    desk.run("actions 2")
    assert "Attack Biker" not in large(desk)
    assert "Attack Biker" in [each["label"] for each in desk.run("odds as=Van")["menu"]["member"]["actions"]]
    assert desk.run("odds attack")["form"]["button"]["label"] == "Attack Biker"


def test_a_crew_of_fifty_publishes_buttons_for_a_few_and_for_each_players_own():
    desk = gunfight(crew=50)
    members = desk.view()["turn"]["members"]
    assert len(members) == 50
    assert [each["name"] for each in members if "actions" in each] == [f"Hand {n:02}" for n in (0, 1, 2, 3, 4, 5, 49)]
    assert desk.run("odds as=Hand 30")["menu"]["member"]["actions"]


def test_there_is_no_button_to_recover_with_a_benny_that_nobody_has():
    desk = Desk()
    desk.token("Ida", person(status__isShaken=True, bennies__value=0), owner="player1")
    desk.play("new foot; add Wolf pursuer; add Ida pursued; start; deal 2C KS")
    assert "why" not in large(desk)["Recover"]
    assert "no Benn" in large(desk)["Recover with a Benny"]["why"]


def test_one_holder_can_cut_in_before_another():
    desk = duel()
    desk.play("hold; hold")
    (button,) = [offer for offer in desk.view()["offers"] if offer["command"].startswith("act")]
    assert "why" not in button
    assert desk.run(button["command"])["chase"]["turn"] == "Cops"


def test_surrender_asks_first():
    menu = duel().run("odds as=Van")["menu"]["actions"]
    assert [each["verb"] for each in menu if "confirm" in each] == ["surrender"]


def test_an_attack_names_the_weapon_that_it_will_use():
    desk = gunfight()
    button = large(desk)["Attack Cops"]
    assert button["note"] == '12" = long'
    assert f"({button['note']})" in desk.run(button["command"])["text"]


def test_damage_that_waits_says_what_it_is_and_that_which_holds_up_the_turn_comes_first():
    desk = gunfight()
    desk.play("damage Cops 20; damage Sarge 6; damage Van 16")
    assert [each["note"] for each in desk.view()["offers"] if each["command"].startswith("apply")] == [
        "Still waiting: 16 damage to Van (1 Wound)",
        "Still waiting: 20 damage to Cops (2 Wounds)",
        "Still waiting: 6 damage to Sarge (Shaken)",
    ]


def hold_up(**hidden):
    """Ida, on Chestnut, is level with a stagecoach that Jeb drives."""
    desk = Desk()
    desk.token("Chestnut", person(attributes__smarts__animal=True), at=(2000, 2000), cells=(2, 2))
    desk.token("Ida", person(), at=(2050, 2050), owner="player1", hidden=hidden.get("ida", False))
    desk.token("Jeb", person(), at=(5000, 2000), hidden=hidden.get("jeb", False))
    desk.token("Coach", vehicle("Jeb"), at=(5000, 2000), cells=(2, 2))
    desk.play("new mounted; add Chestnut pursuer; crew Ida in=Chestnut; add Coach pursued at=0; start; deal KS 2C")
    return desk


def test_a_rider_acts_under_their_own_name_and_the_mount_is_hurt_under_its_own():
    desk = hold_up()
    assert (desk.view()["turn"]["name"], desk.group("Chestnut")["rider"]) == ("Ida", "Ida")
    moved = desk.run("move back roll=7")["text"]
    assert ("Ida drops back 1 step" in moved, "ahead of Ida" in moved, "Chestnut" in moved) == (True, True, False)
    assert "Damage to Chestnut" in desk.play("damage Chestnut 6; apply")["text"]


def test_a_hidden_rider_or_driver_is_not_named():
    desk = hold_up(ida=True)
    desk.run("move back roll=7")
    assert "Chestnut drops back" in desk.cards[-1]["html"]
    assert "Ida" not in desk.cards[-1]["html"] + str(desk.view("player2"))
    assert "Grab driver of Coach" in large(hold_up(jeb=True), "player1")


def test_a_grab_names_the_person_and_a_seize_says_what_it_is_for():
    desk = hold_up()
    assert {"Grab Jeb", "Board Coach"} <= large(desk).keys()
    assert desk.run("odds test")["form"]["button"]["label"] == "Test Jeb"
    desk.play("board roll=9 vs=2; next; deal 2C KS")
    assert large(desk)["Seize control of Coach"]["note"] == "To stop it"


def test_a_casters_powers_are_offered_and_rolled_with_their_own_skill():
    def power(name, **actions):
        return {"type": "power", "name": name, "system": {"actions": actions}}

    desk = Desk()
    powers = power('The "Eye"', trait="Faith", traitMod="+1"), power("Healing")
    desk.token("Ida", person(skill("Faith", 10), skill("Healing", 4), *powers))
    desk.play("new foot; add Ida pursuer; add Thief pursued; start; deal KS 2C")
    assert large(desk)["Cast…"]["note"] == 'The "Eye", Healing'
    choices = desk.run("odds roll")["form"]["pickers"][0]["choices"]
    buttons = [desk.run(f"odds roll {each['words']}")["form"]["button"] for each in choices[:4]]
    assert [(each["label"], each["working"]) for each in buttons] == [
        ('Cast The "Eye"', 'Faith d10, The "Eye" +1; needs 4'),
        ("Cast Healing", "Faith d10; needs 4"),
        ("Roll Faith", "Faith d10; needs 4"),
        ("Roll Healing", "Healing d4; needs 4"),
    ]
    assert "no power “Bolt”" in desk.refused("roll power Bolt")
    assert "Ida fails to cast Healing" in desk.run("roll power healing roll=2")["text"]
    assert "Ida casts Healing" in desk.run("benny roll=5")["text"]
