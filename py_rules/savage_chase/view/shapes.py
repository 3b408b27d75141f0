"""The shape of the view, from which every browser draws. The shim's declarations are generated from these."""

from typing import NotRequired, TypedDict

from savage_chase.model.chase import Condition, Side, Status


class Button(TypedDict):
    label: str
    command: str
    why: NotRequired[str]
    """Given when it is not allowed."""
    brief: NotRequired[str]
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
    maneuver: NotRequired[bool]
    odds: NotRequired[list[float]]
    """Of a success, and of a raise."""
    shown: NotRequired[list[str]]
    working: NotRequired[str]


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
    gap: str
    flee: str
    next: str


class MemberPanel(TypedDict):
    name: str
    role: str
    users: list[str]
    actions: list[Button]
    others: list[Button]


class TurnPanel(TypedDict):
    key: str
    name: NotRequired[str]
    users: list[str]
    members: list[MemberPanel]
    auto: NotRequired[Button]
    why: str
    idle: list[str]
    """What a player gets, all disabled, while it is somebody else's turn."""


class ChatCard(TypedDict):
    html: str
    secret: bool
