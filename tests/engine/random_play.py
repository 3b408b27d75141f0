"""Random commands, legal or not, on a cast with sheets, crews, crowds and a hidden token."""

from savage_chase.rules.action_cards import DECK

from .desk import Desk, edge, gun, person, skill, vehicle

NAMES = ["Van", "Cops", "Kit", "Mara", "Guard", "Shadow", "Horse", "Ida", "Ghost", "Sarge"]
TURNS = ["move", "move back", "move ahead 1", "evade", "flee", "ram", "attack", "support", "pass", "next", "auto"]
TURNS += ["grab", "break", "board", "seize", "avoid", "force", "steady", "test {a} taunt", "support {a}", "roll notice"]
OTHERS = [
    *("hold", "act", "benny", "benny {a}", "recover", "recover benny", "apply", "apply {a} wounds={w}", "undo"),
    *("actions 2", "actions 3", "ram {a}", "attack {a} melee", "attack {a} range=9/18/36", "move {a}", "attacked"),
    *("place {a} {n}", "place {a} 1", "remove {a}", "add {a} pursuer", "add {a} pursued at={n}", "split {a}"),
    *("crew {a} in={b}", "crew {a} in={b} driver", "swap {a}", "set {a} on=foot", "set {a} on=mount", "set rounds={w}"),
    *("set {a} on=vehicle", "set {a} extras=3", "set {a} extra", "set {a} speed=200", "set {a} edges=quick,hesitant"),
    *("set {a} name={b}", "set type=jet", "set type=foot", "set direction=northwest", "route", "route off"),
    *(
        "soak",
        "benny damage",
        "benny card {a}",
        "damage {a} 3d6",
        "damage 9",
        "surrender {a}",
        "roll vigor free as={a}",
    ),
    *("attack {a} range=9/18/36 damage=2d8 rof=2", "grab {a} roll=12", "board {a} roll=12", "board roll=crit"),
    *("hazard Pit damage=2d6", "hazard Ice round=clubs for={a}", "effect Fog -1 to=all rounds={w}", "remove Ice"),
    *(
        "set maneuvers=force,steady",
        "set free-move=on",
        "set free-move=off",
        "add {a} pursuer arrives={w}",
        "place {a} 0",
    ),
    *("status", "odds", "range", "start", "card {c}", "deal {cards}"),
]


def opening(seed):
    desk = Desk(seed=seed)
    desk.facts |= {"pools": {"gm": 9}, "line": [[1100, 900], [5000, 1500], [4000, 3500]]}
    desk.token("Kit", person(skill("Driving", 8), edge("level-headed")), owner="player1")
    desk.token("Mara", person(gun("Pistol", "2d6+1")), owner="player2")
    desk.actor("Sarge", person(skill("Driving", 6), wildcard=False))
    desk.token("Van", vehicle("Kit", "Mara"), cells=(2, 2))
    desk.token("Cops", vehicle("Sarge", topspeed=130), cells=(2, 2), linked=False)
    desk.token("Shadow", hidden=True)
    desk.token("Horse", person(attributes__smarts__animal=True), cells=(2, 1))
    desk.token("Ida", person(), owner="player3")
    desk.select(*(desk.token("Guard", person(wildcard=False), linked=False) for _ in range(3)))
    desk.play("new vehicle flee-after=2; add pursuer on=foot; add Van pursued at=1; add Cops pursuer")
    desk.play("add Shadow pursuer at=-1; add Horse pursued at=2; crew Ida in=Horse; start")
    return desk


def random_command(dice, desk):
    chase = desk.chase
    if chase is None:
        return "new foot"
    if chase.over and dice.random() < 0.6:
        return "undo"
    held = [card for group in chase.groups for card in group.turn.hand] or ["2C"]
    return dice.choice(TURNS if dice.random() < 0.45 else OTHERS).format(
        a=dice.choice(NAMES),
        b=dice.choice(NAMES),
        n=dice.randint(-9, 9),
        w=dice.randint(0, 4),
        c=dice.choice(held),
        cards=" ".join(dice.sample(DECK, len(chase.in_chase))),
    )
