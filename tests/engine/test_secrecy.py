"""Two chases that differ only in what is hidden look the same to players, until one side rolls against the other."""

import copy
from random import Random

import pytest

from savage_chase.rules import hazards, rounds

from .desk import Desk, person, skill, vehicle, weapon
from .onlookers import PLAYERS, differences, shown

SECRETS = (
    {"car": "Adder", "driver": "Abe", "runner": "Ash", "late": "Ambush", "plan": "Abyss"},
    {"car": "Zeppelin of Doom", "driver": "Zacharias", "runner": "Zoe the Quick", "late": "Zulu", "plan": "Zigzag"},
)
SEEN = ("Van", "Kit", "Mara", "Ida", "Cops")
AIMED = [
    *("ram {name}", "attack {name} melee", "attack {name}", "test {name} taunt", "grab {name}", "board {name}"),
    *("force {name}", "roll stealth against {name} notice", "support {name}", "move {name}"),
]
UNAIMED = ["evade", "next", "avoid", "avoid", "apply", "apply", "recover", "break", "steady", "roll notice", "hold"]
TYPED = [
    *AIMED,
    *UNAIMED,
    *("move", "move back", "move ahead 1", "flee", "ram", "attack", "grab", "board", "force", "seize", "support"),
    *("pass", "act", "actions 2", "benny", "benny damage", "benny card", "soak", "card 2C", "attacked", "surrender"),
    *(
        "odds flee",
        "odds attack",
        "odds move",
        "odds test",
        "odds support",
        "odds roll",
        "odds ram {name}",
        "odds grab",
    ),
    *("status", "odds", "range", "range {name}", "help", "attack Ad", "ram Z", "range #9", "test taunt", "apply #9"),
]
FOR_SEEN = [*UNAIMED, "move ahead", "move back 1", "attack Van range=9/18/36 damage=2d6", "ram Van", "grab Ida"]
FOR_SEEN += ["auto"] * 4
FOR_HIDDEN = [*UNAIMED, *["move {way} roll={roll}"] * 4]
ANY_TIME = [
    *("undo", "place {car} {at}", "place {runner} {at}", "set direction=west", "route", "set direction=map"),
    *("effect Rain -1", "effect {plan} -2 for={car}", "hazard Pothole damage=2d6", "hazard Ice clubs", "remove Ice"),
    *("hazard {plan} for={car} steps=2", "hazard {plan} round=40", "remove {plan}", "damage {car} 17"),
    *("damage Ida 7", "add {late} pursuer at={at} arrives=40", "remove {late}", "set {driver} skill=d8"),
]
ONCE_THEY_ACT = [
    *AIMED,
    *["attack {name} range=20/40/80 damage=2d8 mod=+4"] * 4,
    *("auto", "auto", "auto", "seize", "benny", "benny damage"),
    *(
        "soak",
        "flee",
        "ram",
        "attack {car}",
        "add Bike pursuer at=1 arrives=3",
        "remove {runner}",
        "crew {runner} in=Cops",
    ),
]


def opening(seed, secret, dice):
    """Both tables throw the same dice. `dice` only says where the hidden are."""
    desk = Desk(seed=seed, width=5000)
    desk.facts |= {"pools": {"gm": 9}, "line": [[1100, 900], [5000, 1500], [4000, 3500]]}
    armed = person(skill("Driving", 8), skill("Shooting", 8), weapon("Pistol", "12/24/48"))
    for name, owner in zip(("Kit", "Mara", "Ida"), (*PLAYERS, "player2"), strict=True):
        desk.token(name, copy.deepcopy(armed), owner=owner)
    desk.token("Van", vehicle("Kit", "Mara"), cells=(2, 2))
    desk.token("Cops", cells=(2, 2))
    desk.token(secret["driver"], copy.deepcopy(armed), at=(dice.randint(1000, 5000), 3000))
    desk.token(secret["car"], vehicle(secret["driver"]), cells=(3, 3), at=(dice.randint(1000, 5000), 1000), hidden=True)
    desk.token(secret["runner"], person(), hidden=True)
    desk.token(secret["late"], person(), hidden=True)
    ours, theirs = ("pursuer", "pursued") if seed % 3 == 2 else ("pursued", "pursuer")
    desk.play(f"new vehicle flee-after=1 maneuvers=both; set flee-against={'nearest' if seed % 2 else 'furthest'}")
    desk.play(f"add Van {ours} at=2; add Ida {ours} at=1 on=foot; add Cops {theirs} at=0 toughness=12 speed=90")
    desk.run(f"add {secret['car']} {theirs} at={dice.randint(-6, 6)}")
    desk.run(f"add {secret['runner']} {ours if seed % 4 == 3 else theirs} at={dice.randint(-6, 6)} on=foot")
    desk.run("start")
    return desk


def buttons(value, user):
    """The commands of the live buttons that this player has, anywhere in a view."""
    if isinstance(value, dict) and user in value.get("users", [user]):
        if "command" in value and "value" not in value and not value.get("why"):
            yield value["command"]
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from buttons(each, user)


def in_the_way(desk):
    chase = desk.chase
    now = rounds.current(chase)
    return "apply" if chase.waiting else "avoid" if hazards.due(chase, now) else ""


def next_request(dice, desk, more=()):
    """Who sends what. The GM's commands have blanks, which are filled in differently at each table."""
    chase, luck = desk.view()["chase"], dice.random()
    if chase["over"]:
        return "gm", {"text": "undo"}
    if luck > 0.6 and chase["turn"] not in ("Van", "Ida") and (way := in_the_way(desk)):
        return "gm", {"text": way}
    if more and dice.random() < 0.7 and chase["turn"] not in SEEN:
        return "gm", {"text": dice.choice(more).replace("{name}", dice.choice(SEEN))}
    if luck < 0.1:
        return "gm", {"text": dice.choice(ANY_TIME)}
    if luck < 0.17:
        token = desk.tokens[id := dice.choice(["Van", "Ida"])]
        drop = {"token": id, "x": token["x"] + dice.randint(-12, 12) * 100, "y": token["y"]}
        return dice.choice(PLAYERS), {"drops": [drop]}
    if luck > 0.25 and chase["turn"] not in ("Van", "Ida"):
        return "gm", {"text": dice.choice(FOR_SEEN if chase["turn"] in SEEN else FOR_HIDDEN)}
    user = dice.choice(PLAYERS)
    live = list(buttons(desk.view(user), user))
    return user, {"text": dice.choice(live if live and luck > 0.55 else TYPED).format(name=dice.choice(SEEN))}


def met_the_hidden(desk, request):
    """Flee may be rolled against them, and the GM's own groups, which see them, may pick them as a target."""
    chase = desk.chase
    if request.get("text") == "auto":
        cops = next(group for group in chase.groups if group.name == "Cops")
        return any(foe.name not in SEEN for foe in chase.foes(cops))
    fled = chase.latest and chase.latest.attempt.intent.name == "flee"
    return fled and any(chase.group(roll.group).name not in SEEN for roll in chase.latest.attempt.rolls)


def send(desk, user, request, secret, dice, seed):
    blanks = {"at": dice.randint(-8, 8), "way": dice.choice(["ahead", "back"]), "roll": dice.randint(2, 14)}
    desk.dice = Random(seed)
    desk.send(user, **({"text": request["text"].format(**blanks, **secret)} if "text" in request else request))


@pytest.mark.parametrize("seed", range(5))
def test_players_see_the_same_wherever_the_hidden_are_and_whatever_they_are_called(seed):
    dice, played = Random(seed), 0
    desks = [opening(seed, secret, dice) for secret in SECRETS]
    for turn in range(80):
        user, request = next_request(dice, desks[0])
        before = copy.deepcopy(desks)
        for desk, secret in zip(desks, SECRETS, strict=True):
            send(desk, user, request, secret, dice, 1000 * seed + turn)
        if any(met_the_hidden(desk, request) for desk in desks):
            desks = before
            continue
        played += "save" in desks[0].last
        assert differences(*(shown(desk, user) for desk in desks)) == [], (user, request)
    assert played > 20


@pytest.mark.parametrize("seed", range(5))
def test_players_never_learn_the_names_of_the_hidden_even_when_those_act_on_them(seed):
    dice, played = Random(seed), 0
    desks = [opening(seed, secret, Random(seed)) for secret in SECRETS]
    for desk, secret in zip(desks, SECRETS, strict=True):
        desk.play("place Cops -3; place {car} 0; place {runner} 0; place Van 0; place Ida 0".format(**secret))
    for turn in range(80):
        user, request = next_request(dice, desks[0], ONCE_THEY_ACT)
        for desk, secret in zip(desks, SECRETS, strict=True):
            send(desk, user, request, secret, Random(turn), 1000 * seed + turn)
        played += "save" in desks[0].last
        assert differences(*(shown(desk, user) for desk in desks)) == [], (user, request)
    assert played > 20
