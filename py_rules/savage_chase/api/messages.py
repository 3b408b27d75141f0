"""What crosses between the shim and the engine. The shim's declarations are generated from these."""

from typing import Literal, NotRequired, TypedDict

from savage_chase.commands.facts import Drop, Facts, Scene
from savage_chase.map.markers import Marker
from savage_chase.map.moves import Move
from savage_chase.view.forecast import Forecast, ForecastFigures
from savage_chase.view.shapes import Button, ChatCard, Details, Standings
from savage_chase.view.summary import RollSummary, ShownDie
from savage_chase.view.view import View


class Request(TypedDict, total=False):
    """It holds one of `text`, `drops`, `refresh` and `resume`."""

    state: str | None
    facts: Facts
    cast: dict[str, list[str]]
    """Whom the facts were gathered for, going by the saved view."""
    written: dict[str, bool]
    """For the id of each sheet write that the saved view lists, whether it has been made."""
    now: int
    """The server's time in milliseconds. Sheet writes get ids from it, which then grow even if a backup is restored."""
    mark: str
    """Twelve random letters and digits, which name this save's chat cards and any scene that it makes."""
    text: str
    """A chat message, with a command on each line."""
    line: int
    """The first of those to run: the `next_line` of an earlier response."""
    drops: list[Drop]
    refresh: bool
    """No command: take in changes to tokens and sheets, and say where everything belongs."""
    quietly: bool
    """With `refresh`: post nothing, and write to no sheet."""
    resume: bool
    """No command: say what the last one asked of the table."""
    tab: str
    number: int
    """With `tab` it names the request, so that a repeat of it does nothing."""
    stamp: int
    """The serial of the view that a button or a drag was made on."""


class ForecastOrder(TypedDict):
    runs: int
    starts: bool
    """For each head start too."""


class Reply(Details):
    ok: bool
    text: str
    roll: RollSummary | None
    chase: Standings | None
    forecast: NotRequired[ForecastFigures]


class SheetWrite(TypedDict):
    """One change to the sheet of a token or else an actor, or to a user's pool of Bennies."""

    id: int
    scene: str
    token: str | None
    actor: str | None
    user: str | None
    field: str
    """The engine's name for what changes."""
    path: NotRequired[str]
    status: NotRequired[str]
    item: NotRequired[str]
    """The weapon whose shots change."""
    by: NotRequired[int]
    to: NotRequired[bool]
    call: NotRequired[Literal["spendBenny", "getBenny"]]
    """The system's own way to make this change to `path`."""
    secret: NotRequired[bool]
    copy_on: NotRequired[str]
    """A scene with a copy of the token, from which it takes its statuses, and its own and its items' `paths`."""
    paths: NotRequired[list[str]]


class Published(TypedDict):
    serial: int
    undo: bool
    cast: dict[str, list[str]]
    views: dict[str, View]
    writes: list[SheetWrite]
    marks: list[str]
    """Of the latest saves that had chat cards."""
    heard: dict[str, int]
    """For the tabs that last changed the chase, the number of that command."""


class Saved(TypedDict):
    state: str
    """A JSON object of strings and the format's number."""
    view: str
    """`Published`, deflated with the state's `view_base` as its dictionary."""


class OwedChatCard(ChatCard):
    serial: int


class Owed(TypedDict):
    """What the last request asked of the table, and any sheet writes that are left from before."""

    mark: str
    chat: list[OwedChatCard]
    writes: list[SheetWrite]
    homeward: list[Move]
    verdicts: dict[str, Literal["undone", "replaced", "stands"]]
    """By serial: what has become of the command that some earlier chat cards tell of."""
    combat: NotRequired[list[str]]
    """Tokens to put in a Combat."""


class ScenePlan(TypedDict):
    map: Scene
    tokens: dict[str, dict[str, float]]


class SceneChange(TypedDict):
    id: str
    plan: NotRequired[ScenePlan]
    """Given if that scene is still to be made."""
    left: Saved
    """What the old scene keeps."""


class Response(TypedDict, total=False):
    reply: Reply
    whisper: str
    need: list[str]
    """Ask again with the whole scene, and these actors."""
    next_line: int
    save: Saved
    keep_old: bool
    owed: Owed
    news: bool
    """All that `owed` lists is this request's."""
    repeat: bool
    moves: list[Move]
    markers: dict[str, Marker]
    dice: list[ShownDie]
    scene: SceneChange
    """The save belongs in another scene."""
    goes_to: str
    """The scene to which people follow their tokens."""
    spare: str
    """A true-scale scene that is no longer needed."""
    choices: list[Button]
    forecast: ForecastOrder
    """It is too slow to answer at once. Whoever carries it out replaces the reply with that of its last step."""
    opens: bool


class ForecastStep(TypedDict):
    forecast: Forecast
    answer: NotRequired[Response]
