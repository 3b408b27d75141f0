"""The plain facts that come in with a command. Without any, the sender is a GM with no map."""

from typing import Literal, NotRequired, TypedDict

FRIENDLY, HOSTILE = 1, -1
"""A token's disposition."""


class Sender(TypedDict):
    id: str
    gm: bool
    character: str | None
    """The uuid of the actor that this user plays."""


class Token(TypedDict):
    """Measured in pixels from the top-left corner."""

    name: str
    img: str
    x: float
    y: float
    width: float
    height: float
    rotation: float
    locked: NotRequired[bool]
    """Its picture stays upright, whatever its rotation."""
    hidden: bool
    disposition: int
    actor: str | None
    base: str | None
    """The world actor behind the token. It equals `actor` when the two are linked."""


class Actor(TypedDict):
    name: str
    img: str
    owners: list[str]
    """Players only: a GM owns everything."""
    sheet: str | None
    """JSON, kept as text so that an unchanged sheet is not read twice."""


class Scene(TypedDict):
    """The map without its padding, in pixels, and its grid."""

    id: str
    name: str
    active: bool
    x: float
    y: float
    width: float
    height: float
    size: float
    distance: float
    units: str
    diagonals: NotRequired[int]
    """On a square grid, Foundry's number for the rule by which the ruler counts diagonals."""


class Settings(TypedDict, total=False):
    flee_after: int
    flee_against: Literal["furthest", "nearest"]
    trust_players: bool


class System(TypedDict):
    """The game system's own settings."""

    wound_cap: bool
    jokers_wild: bool
    ammunition: bool
    hard_choices: list[str]
    """The GMs whom the system pays for each Benny that an actor spends."""
    combat: list[str] | None
    """The tokens in a Combat that is running on this scene."""


class Drop(TypedDict):
    token: str
    x: float
    y: float


class Facts(TypedDict, total=False):
    sender: Sender
    settings: Settings
    system: System
    language: str
    """A code such as "en". It picks the catalogue."""
    scene: Scene
    auto_rotate: bool
    """Foundry's own setting: whether tokens turn to face the way they move."""
    tokens: dict[str, Token]
    actors: dict[str, Actor]
    pools: dict[str, int]
    """Each GM's Bennies, in a game system that counts them."""
    partial: bool
    """Only the tokens already in the chase were gathered, which is all that most commands need."""
    selected: list[str]
    targets: list[str]
    line: list[list[float]]
    """The points of the line that the GM drew."""


class NeedsWholeScene(Exception):
    """Raised by a command that looks beyond the chase when the facts are partial."""

    def __init__(self, actors: list[str]) -> None:
        super().__init__()
        self.actors = actors


def centre(token: Token) -> complex:
    """Points on the map are complex numbers: they add, scale and turn without any helper."""
    return complex(token["x"] + token["width"] / 2, token["y"] + token["height"] / 2)


def covers(token: Token, point: complex) -> bool:
    offset = point - centre(token)
    return abs(offset.real) < token["width"] / 2 and abs(offset.imag) < token["height"] / 2
