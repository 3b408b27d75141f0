"""One command being played: the chase, the facts, the dice, and what has happened so far."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from savage_chase.facts import Facts, NeedsWholeScene, Sender
from savage_chase.sheets.cast import Cast
from savage_chase.sheets.profile import Profile
from savage_chase.state.chase import Chase, Figure, Group, Home
from savage_chase.state.rolls import Attempt, Blow
from savage_chase.state.save import Save, Step
from savage_chase.words import Refusal

NOTES_REMEMBERED = 400
_LONE_GM = Sender(id="gm", gm=True, character=None)


@dataclass
class Event:
    """Something to tell the table."""

    text: str
    about: Sequence[Group | Figure] = ()
    """Only those who can see all of these are told. An empty `about` is told to everyone."""
    veiled: Sequence[str] = ()
    """For each of them in turn, what is told instead to those who can see that one but not all."""
    secret: bool = False
    attempt: Attempt | None = None
    blows: list[Blow] = field(default_factory=list)
    reason: str = ""
    payer: Group | None = None
    """Whose Benny the `reason` tells of."""


@dataclass
class Answer:
    """What only the sender is told."""

    text: str
    rows: list[tuple[str, str]] = field(default_factory=list)
    extra: dict[str, Any] = field(default_factory=dict)


class Play:
    def __init__(self, save: Save, chase: Chase | None, facts: Facts, dice: Random) -> None:
        self.save, self.maybe_chase, self.facts, self.dice = save, chase, facts, dice
        self.sender = facts.get("sender", _LONE_GM)
        self.settings = facts.get("settings", {})
        self.cast = Cast(facts)
        self.events: list[Event] = []
        self.notes: list[str] = []
        self.answer: Answer | None = None
        self.thrown: list[tuple[Sequence[Group], int, list[int]]] = []
        """Each die rolled just now: whom it concerns, its sides and its faces."""
        self.going_home: dict[str, Home] = {}
        self.undone: Step | None = None
        self.more_follows = False
        """Further lines of a paste are still to run."""
        self.new_scene = False
        self.opens_window = False
        self._profiles: dict[str, Profile] = {}

    @property
    def chase(self) -> Chase:
        if self.maybe_chase is None:
            raise self.no_chase()
        return self.maybe_chase

    def no_chase(self) -> Refusal:
        return Refusal("no_chase" if self.sender["gm"] else "no_chase_yet")

    @property
    def serial(self) -> int:
        """The number that this command gets."""
        return self.save.serial + 1

    def profile(self, group: Group, figure: Figure) -> Profile:
        if figure.id not in self._profiles:
            self._profiles[figure.id] = Profile(self.cast, figure, figure is group.ride and group.on == "vehicle")
        return self._profiles[figure.id]

    def recast(self) -> None:
        """Forget the profiles, after tokens or seats have changed."""
        self._profiles.clear()

    def controllers(self, group: Group, member: Figure | None = None) -> list[str]:
        """The players who may act for a member, or for any of a group. A vehicle's owner commands its NPC crew."""
        if member is None:
            return list(dict.fromkeys(user for each in group.members for user in self.controllers(group, each)))
        member = group.member_for(member)
        stowaway = member.hidden and member is not group.driver
        return self.owners(group, member) or (self.owners(group, group.ride) if group.ride and not stowaway else [])

    def owners(self, group: Group, figure: Figure) -> list[str]:
        actor = self.cast.actors.get(self.profile(group, figure).actor or "")
        return actor["owners"] if actor else []

    def controls(self, group: Group, member: Figure | None = None) -> bool:
        return self.sender["gm"] or self.sender["id"] in self.controllers(group, member)

    def need_whole_scene(self, *actors: str) -> None:
        """Ask for every token, and for any actors that have none."""
        if self.facts.get("partial"):
            raise NeedsWholeScene(list(actors))

    def tell(self, text: str, *about: Group | Figure, secret: bool = False) -> None:
        self.events.append(Event(text, about, secret=secret))

    def is_news(self, text: str) -> bool:
        """True once in a chase for each text."""
        check = zlib.crc32(text.encode())
        if check in self.chase.told:
            return False
        self.chase.told = [*self.chase.told, check][-NOTES_REMEMBERED:]
        return True

    def note(self, text: str) -> None:
        """Tell the GM, once."""
        if self.is_news(text):
            self.notes.append(text)
