"""What crosses between the shim and the engine. The shim's declarations are generated from these."""

from typing import NotRequired, TypedDict

from savage_chase.commands.cast import Write
from savage_chase.commands.facts import Drop, Facts, Scene
from savage_chase.map.layout import Move
from savage_chase.map.markers import Marker
from savage_chase.view.shapes import Button, ChatCard, Standings
from savage_chase.view.summary import RollSummary, ShownDie
from savage_chase.view.view import View


class Request(TypedDict, total=False):
    """It holds one of `text`, `lines`, `drops`, `refresh` and `resume`."""

    state: str | None
    facts: Facts
    cast: dict[str, list[str]]
    """Whom the facts were gathered for, going by the saved view."""
    text: str
    """A chat message. Its first command is run, and the response's `rest` holds the others."""
    lines: list[str]
    """The `rest` of an earlier response."""
    drops: list[Drop]
    refresh: bool
    """No command: take in changes to tokens and sheets, and say where everything belongs."""
    resume: bool
    """No command: say what the last one asked of the table."""
    tab: str
    number: int
    line: int
    """Together these three name the request, so that a repeat of it does nothing."""
    stamp: int
    """The serial of the view that a button or a drag was made on."""


class Reply(TypedDict):
    ok: bool
    text: str
    roll: RollSummary | None
    chase: Standings | None
    odds: NotRequired[dict[str, float]]


class Published(TypedDict):
    serial: int
    undo: bool
    cast: dict[str, list[str]]
    views: dict[str, View]


class Saved(TypedDict):
    state: str
    view: str


class Owed(TypedDict):
    """What the last command asked of the table."""

    serial: int
    cards: list[ChatCard]
    writes: list[Write]
    homeward: list[Move]
    undone: int | None


class NewScene(TypedDict):
    map: Scene
    tokens: dict[str, dict[str, float]]
    left: Saved


class Response(TypedDict, total=False):
    reply: Reply
    whisper: str
    need: list[str]
    rest: list[str]
    save: Saved
    keep_old: bool
    owed: Owed
    news: bool
    repeat: bool
    moves: list[Move]
    markers: dict[str, Marker]
    dice: list[ShownDie]
    scene: NewScene
    choices: list[Button]
    opens: bool
