"""The parts of a chat card, before they become text or HTML."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass
class Sum:
    """One roll with its working."""

    title: str
    dice: list[str]
    modifiers: list[str]
    total: str
    verdict: str = ""
    kind: Literal["roll", "damage"] = "roll"
    idle: list[str] = field(default_factory=list)
    """Those of the modifiers that come to nothing."""
    critical: bool = False
    harmless: bool = False


@dataclass
class Item:
    """One thing that happened."""

    text: str
    reason: str = ""
    tone: str = ""
    sums: list[Sum] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)
    """The keys of the buttons that go with it."""


@dataclass
class Report:
    """The contents of one chat card."""

    items: list[Item] = field(default_factory=list)
    rows: list[tuple[str, str]] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)
    """Where things stand, for a reader with no tracker."""
    news: list[str] = field(default_factory=list)
    """The part of the footer that has changed. Chat shows only this."""
    notes: list[str] = field(default_factory=list)
