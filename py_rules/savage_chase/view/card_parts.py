"""The parts of a chat card, before they become text or HTML."""

from dataclasses import dataclass, field


@dataclass
class Sum:
    """One roll with its working."""

    title: str
    dice: list[str]
    modifiers: list[str]
    total: str
    verdict: str = ""


@dataclass
class Item:
    """One thing that happened."""

    text: str
    reason: str = ""
    tone: str = ""
    sums: list[Sum] = field(default_factory=list)
    buttons: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class Report:
    """The contents of one chat card."""

    items: list[Item] = field(default_factory=list)
    rows: list[tuple[str, str]] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
