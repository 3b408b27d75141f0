"""The shape of the view, from which every browser draws. The shim's declarations are generated from these."""

from typing import NotRequired, TypedDict

from savage_chase.model.chase import Condition, Side, Status


class Button(TypedDict):
    label: str
    command: str
    why: NotRequired[str]
    """Given when it is not allowed."""
    brief: NotRequired[str]
    note: NotRequired[str]
    """A few words that go with the label: the weapon, what it is for, or the damage that waits."""
    users: NotRequired[list[str]]
    """The players who get it. A GM gets all."""
    key: NotRequired[str]
    """By which a chat card finds it."""
    minor: NotRequired[bool]
    """It belongs in the menu."""
    confirm: NotRequired[str]
    """What to ask before it is sent."""
    card: NotRequired[str]
    verb: NotRequired[str]
    odds: NotRequired[list[float]]
    """Of a success, and of a raise."""
    shown: NotRequired[list[str]]
    wounds: NotRequired[str]
    """The chance that an attack wounds."""
    working: NotRequired[str]
    form: NotRequired[bool]
    """There are choices to make for it."""


class Mark(TypedDict):
    kind: str
    short: str
    text: str


class GroupHealth(TypedDict):
    wounds: int
    """Of its vehicle, mount or runner."""
    extras: int | None
    aboard: str | None
    conditions: list[Condition]
    """Its driver's, without those that Bound or Entangled imply."""


class Standing(GroupHealth):
    id: str
    name: str
    rider: str | None
    """Given when the name is that of their mount."""
    side: Side
    position: int
    inches: int
    status: Status
    cards: list[str]
    card: str | None
    order: int
    phase: str
    state: str
    img: str
    marks: list[Mark]


class Standings(TypedDict):
    round: int
    turn: str | None
    over: bool
    increment: int
    groups: list[Standing]
    title: str
    heading: str
    """The round alone."""
    gap: str
    flee: str
    next: str


class MemberPanel(TypedDict):
    """Somebody who has yet to act."""

    id: str
    name: str
    role: str
    users: list[str]
    steers: NotRequired[bool]
    """The others' Support counts this turn only if it comes before this member's maneuver."""
    actor: NotRequired[str]
    """Given for a player's own character."""
    actions: NotRequired[list[Button]]
    """The few that make sense now. In a large crew most have none until `odds as=` is asked."""
    several: NotRequired[Button]
    finish: NotRequired[Button]


class TurnPanel(TypedDict):
    key: str
    group: NotRequired[str]
    name: NotRequired[str]
    users: list[str]
    members: list[MemberPanel]
    auto: NotRequired[Button]


class Menu(TypedDict):
    """All that one member can do."""

    member: MemberPanel
    actions: list[Button]
    turn: list[Button]
    """Hold, several actions and the like."""


class Choice(TypedDict):
    label: str
    words: str
    """What it adds to the command."""
    note: NotRequired[str]


class Picker(TypedDict):
    key: str
    label: str
    choices: list[Choice]
    """The default first."""
    minor: bool


class ActionForm(TypedDict):
    """The choices of one action, in the order of their words, and the button for those that were asked about."""

    pickers: list[Picker]
    button: Button


class Details(TypedDict, total=False):
    """What the reply to `odds` holds besides its text."""

    odds: dict[str, float]
    menu: Menu
    form: ActionForm


class ChatCard(TypedDict):
    html: str
    secret: bool
    gm: NotRequired[str]
    """What a GM's browser shows in its place."""
