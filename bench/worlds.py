"""Chases of any size, drawn from a seed so that nothing is tuned to one cast."""

from random import Random

from savage_chase_table.builders import scene, token, world
from savage_chase_table.data import Data
from savage_chase_table.sheets import character, item, npc, vehicle, weapon

DICE = (4, 6, 8, 10, 12)
OTHER_SKILLS = ("Notice", "Stealth", "Persuasion", "Common Knowledge", "Repair", "Athletics", "Fighting", "Survival")


def _person(dice: Random, name: str, owner: str | None) -> Data:
    skills = {skill: dice.choice(DICE) for skill in ("Driving", "Shooting", *OTHER_SKILLS)}
    gear = [weapon("Pistol", "12/24/48"), weapon("Knife"), *(item("gear", f"Kit {n}") for n in range(10))]
    edges = dice.sample(["Ace", "Quick", "Level Headed", "Steady Hands", "Alertness", "Brave"], 2)
    if owner:
        return character(name, owner=owner, skills=skills, items=gear, edges=edges)
    return npc(name, wildcard=dice.random() < 0.5, skills=skills, items=gear, edges=edges)


def road(name: str, groups: int, seed: int) -> tuple[Data, list[Data]]:
    """Car 01 is player1's, with a passenger. Half the others carry one too. Three spare tokens are for the baseline."""
    dice, actors, tokens = Random(seed), [], [token(f"Spare {n}", 2600 + 200 * n, 1300) for n in range(3)]
    for n in range(groups):
        owner = None if n else "player1"
        crew = [_person(dice, f"{role} {n + 1:02}", owner) for role in ("Driver", "Gunner")[: 2 - n % 2]]
        speed, handling, toughness = dice.randrange(60, 160, 5), dice.randint(-1, 2), dice.randint(10, 18)
        stats: Data = {"speed": speed, "handling": handling, "toughness": toughness}
        car = vehicle(f"Car {n + 1:02}", owner=owner or (), driver=crew[0], crew=crew[1:], **stats)
        x, y = 2600 + 300 * (n % 10), 1800 + 300 * (n // 10)
        tokens += [token(car, x, y, size=2), *(token(each, x + 100 * i, y, linked=True) for i, each in enumerate(crew))]
        actors += [car, *crew]
    return scene(name, tokens, width=10_000, height=4_000), actors


def roads(sizes: dict[str, int], seed: int) -> Data:
    made = [road(name, groups, seed + index) for index, (name, groups) in enumerate(sizes.items())]
    actors = [actor for _, cast in made for actor in cast]
    return world([each for each, _ in made], actors)


def set_up(groups: int, seed: int, stats: str = "") -> list[str]:
    """Car 01 is pursued with Car 02 a step behind it, and the rest are strung out on either side."""
    dice = Random(seed)
    places = [("pursued", 1), ("pursuer", 0)]
    places += [
        ("pursued", dice.randint(3, 6)) if n % 3 else ("pursuer", -dice.randint(1, 5)) for n in range(groups - 2)
    ]
    adds = [f"add Car {n + 1:02} {side} at={at} {stats}" for n, (side, at) in enumerate(places)]
    return ["new vehicle flee-after=0 maneuvers=both", *adds, "start"]


def deal(groups: int, first: int = 0) -> str:
    """The group at that index acts first."""
    cards = [rank + suit for rank in (*"AKQJ", "10", *"98765432") for suit in "SHDC"][:groups]
    cards.insert(first, cards.pop(0))
    return "deal " + " ".join(cards)
