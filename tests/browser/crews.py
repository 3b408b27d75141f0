"""A crew of six, and how much of the screen the tracker takes. The benchmark uses these too."""

from savage_chase_table.builders import scene, token, world
from savage_chase_table.data import Data
from savage_chase_table.sheets import character, gun, npc, vehicle, weapon

from .chases import window
from .seats import Seat

HEROES = ("Mara Quill", "Teo Brandt", "Wren", "Isko", "Odile Marsh", "Bartholomew")
PIRATES = ("Captain Voss", "Rook", "Dutch", "One-Eyed Sal", "Finch", "Old Tam")
SET_UP = "new vehicle flee-after=0; add Corsair pursuer; add Cutter pursuer at=-2; add Heron pursued at=1; start"

_CONTROLS = "button, select, input, summary, a[href]"
_OVERLAP = """([app, selector]) => {
  const box = app.getBoundingClientRect();
  return [...document.querySelectorAll(selector)].filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
  }).length;
}"""


def crews_of_six(row: int = 1500) -> Data:
    """The Heron is player1's, and the Corsair the GM's. `row` is how far down the map they start."""
    skills = {"Driving": 8, "Shooting": 8, "Athletics": 6, "Fighting": 6, "Taunt": 6}

    def arms() -> list[Data]:
        return [gun("Musket", "12/24/48", "2d8", 9), weapon("Cutlass", damage="@str+d6")]

    heroes = [character(name, owner="player1", skills=skills, items=arms(), edges=["Ace"]) for name in HEROES]
    pirates = [npc(name, wildcard=True, skills=skills, items=arms(), edges=["Ace"]) for name in PIRATES]
    pilot = npc("Pilot", wildcard=True, skills=skills, edges=["Ace"])
    crafts = [
        vehicle("Corsair", driver=pirates[0], crew=pirates[1:], img="table/art/interceptor.svg"),
        vehicle("Cutter", driver=pilot, img="table/art/truck.svg"),
        vehicle("Heron", owner="player1", driver=heroes[0], crew=heroes[1:], speed=120, img="table/art/coupe.svg"),
    ]
    tokens = [token(craft, 1500 + 400 * n, row, size=2) for n, craft in enumerate(crafts)]
    return world([scene(tokens=tokens)], [*heroes, *pirates, pilot, *crafts])


def controls(seat: Seat) -> int:
    """The window's own close button counts."""
    return window(seat).locator(_CONTROLS).filter(visible=True).count()


def share_of_screen(seat: Seat) -> float:
    box, screen = window(seat).bounding_box(), seat.page.viewport_size
    assert box and screen
    return box["width"] * box["height"] / (screen["width"] * screen["height"])


def scrolls(seat: Seat) -> bool:
    parts = window(seat).locator(".sc-scroll, .window-content")
    return bool(parts.evaluate_all("parts => parts.some((part) => part.scrollHeight > part.clientHeight + 1)"))


def tokens_covered(seat: Seat) -> int:
    return int(seat.js(_OVERLAP, [window(seat).element_handle(), ".map-token"]))


def markers_covered(seat: Seat) -> int:
    return int(seat.js(_OVERLAP, [window(seat).element_handle(), ".map-drawing"]))


MOMENTS = (
    ("a player's crew of six", "deal 3C 2C KS", "player1"),
    ("the same, for the GM", "", "gm"),
    ("with Flee closed, and a line to say so", "set flee-after=3", "player1"),
    ("a hit, with its Bennies, Soak and Apply", "attack Cutter as=Wren roll=12 damage=2d6+25 ap=2", "gm"),
    ("the same, for the player", "", "player1"),
    ("the GM's crew of six, with that hit waiting", "place Heron 0; next", "gm"),
    ("a second hit, while the first still waits", "attack Heron as=Rook roll=12 damage=2d6+25", "gm"),
)
"""What is on show, the commands that lead on to it, and whose screen it is."""
