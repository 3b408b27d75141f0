"""The world that a newcomer meets: a car chase ready to play, and a foot chase to set up."""

from typing import Any

from .builders import FRIENDLY, NEUTRAL, scene, token, world
from .data import Data
from .sheets import armor, character, effect, gun, npc, power, vehicle, weapon

_CELL = 50
# A twentieth of 64 by 44 cells, rounded up to whole cells.
_PADDING = (4, 3)

SCRIPT = """\
!chase new vehicle
!chase add Interceptor pursuer at=0
!chase add Bulldog pursuer at=0
!chase add Kingfisher pursued at=3
!chase start"""


def demo_world(*, started: bool = True) -> Data:
    """With `started`, the first GM to arrive runs the script that begins the car chase."""
    road, road_actors = _road()
    market, market_actors = _market()
    return world([road, market], road_actors + market_actors, script=SCRIPT if started else None)


def _art(name: str) -> str:
    return f"table/art/{name}.svg"


def _pixels(column: float, row: float) -> tuple[int, int]:
    return round((column + _PADDING[0]) * _CELL), round((row + _PADDING[1]) * _CELL)


def _scene(name: str, art: str, tokens: list[Data], **fields: Any) -> Data:
    size: Data = {"width": 64 * _CELL, "height": 44 * _CELL, "padding": 0.05, "grid": {"size": _CELL}}
    return scene(name, tokens, background=_art(art), tokenVision=False, **(size | fields))


def _welcome(story: str, commands: dict[str, str]) -> Data:
    """Flags that the table's welcome panel shows while the scene is in view."""
    return {"world": {"welcome": {"story": story, "commands": commands}}}


def _person(actor: Data, column: float, row: float, size: float = 1, **fields: Any) -> Data:
    return token(actor, *_pixels(column, row), size=size, sort=1, lockRotation=True, **fields)


def _car(actor: Data, crew: list[Data], column: int, row: int) -> list[Data]:
    seats = [_person(member, column + 1.75 - seat, row + 1.5, linked=True) for seat, member in enumerate(crew)]
    return [token(actor, *_pixels(column, row), size=4, rotation=270), *seats]


def _road() -> tuple[Data, list[Data]]:
    mara = character(
        "Mara Quill",
        owner="player1",
        img=_art("mara"),
        skills={"Driving": 8, "Shooting": 6, "Athletics": 6, "Fighting": 4},
        attributes={"agility": 8},
        edges=["Ace"],
        items=[gun("Pocket pistol", "10/20/40", "2d6", 5)],
    )
    teo = character(
        "Teo Brandt",
        owner="player2",
        img=_art("teo"),
        skills={"Shooting": 8, "Driving": 4, "Athletics": 6, "Fighting": 6, "Taunt": 6},
        attributes={"spirit": 8, "strength": 8},
        items=[
            gun("Buffalo rifle", "24/48/96", "2d10", 8, ap=2, minStr="d8"),
            gun("Long revolver", "12/24/48", "2d6+1", 6, ap=1),
            weapon("Tyre iron", damage="@str+d4"),
        ],
    )
    voss = npc(
        "Captain Voss",
        wildcard=True,
        img=_art("voss"),
        skills={"Driving": 8, "Shooting": 6, "Fighting": 6},
        attributes={"vigor": 8},
        edges=["Ace"],
        items=[gun("Service pistol", "12/24/48", "2d6", 8, ap=1), armor("Greatcoat", 1)],
    )
    carbine = gun("Carbine", "15/30/60", "2d8", 30, ap=2, rof=2)
    rook = npc("Rook", img=_art("rook"), skills={"Shooting": 6}, items=[carbine])
    dutch = npc("Dutch", img=_art("dutch"), skills={"Driving": 6, "Fighting": 6, "Shooting": 6})
    odile = npc("Odile", img=_art("odile"))
    getaway = vehicle(
        "Kingfisher", owner="player1", img=_art("coupe"), driver=mara, crew=[teo], speed=120, handling=1, toughness=11
    )
    interceptor = vehicle("Interceptor", img=_art("interceptor"), driver=voss, crew=[rook], speed=120)
    harpoon = (gun("Harpoon gun", "8/16/32", "3d6", 3, ap=2), dutch)
    truck = vehicle("Bulldog", img=_art("truck"), driver=dutch, speed=90, toughness=14, size=5, mounted=[harpoon])
    tokens = [
        *_car(interceptor, [voss, rook], 4, 28),
        *_car(truck, [dutch], 4, 36),
        *_car(getaway, [mara, teo], 19, 32),
        _person(odile, 47, 24, disposition=NEUTRAL),
    ]
    actors = [mara, teo, voss, rook, dutch, odile, getaway, interceptor, truck]
    welcome = _welcome(
        "The Kingfisher is running for the border with two cars on its tail, and both sides are armed.",
        {"move": "gain ground", "attack": "open fire", "evade": "be harder to hit"},
    )
    return _scene("Cinder Flats", "cinder-flats", tokens, flags=welcome), actors


def _market() -> tuple[Data, list[Data]]:
    wren = character(
        "Wren",
        owner=("player2", "player3"),
        img=_art("wren"),
        skills={"Athletics": 8, "Fighting": 6},
        edges=["Fleet-Footed", "Quick"],
        items=[weapon("Throwing knife", "3/6/12", "@str+d4", trait="Athletics")],
    )
    isko = character(
        "Isko",
        owner="player1",
        img=_art("isko"),
        skills={"Athletics": 6, "Shooting": 6, "Fighting": 8, "Spellcasting": 8},
        attributes={"smarts": 8},
        items=[
            weapon("Sling", "4/8/16", "@str+d4"),
            weapon("Staff", damage="@str+d4"),
            power("Spark", "Smarts x2", "2d6"),
            power("Ward", lasting=effect("Ward", {"system.stats.toughness.armor": 2}, rounds=5)),
        ],
    )
    guard = npc(
        "Guard", img=_art("guard"), skills={"Athletics": 6, "Fighting": 6}, items=[weapon("Cudgel", damage="@str+d4")]
    )
    hound = npc(
        "Hound",
        img=_art("hound"),
        skills={"Athletics": 8, "Fighting": 6},
        pace=8,
        size=-1,
        items=[weapon("Bite", damage="@str+d4")],
        system={"pace": {"running": {"die": 10}}},
    )
    tokens = [
        _person(wren, 20, 31, 2, disposition=FRIENDLY),
        _person(isko, 20, 35, 2, disposition=FRIENDLY),
        *(_person(guard, 5, row, 2) for row in (27, 30, 33)),
        _person(hound, 5, 36, 2),
    ]
    # The barrier across half the quay stops a drag, and must not stop a chase.
    barrier = [(*_pixels(40, 27), *_pixels(40, 33))]
    welcome = _welcome(
        "Wren and Isko are spotted on the quay. A GM selects them, the guards and the hound, and sets up a chase.",
        {"start": "set it up"},
    )
    return _scene("Lantern Quay", "lantern-quay", tokens, walls=barrier, flags=welcome), [wren, isko, guard, hound]
