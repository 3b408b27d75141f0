"""One command being carried out: the chase, the facts, the dice, and what has happened so far."""

import zlib
from random import Random
from typing import Literal

from savage_chase.commands.cast import Cast
from savage_chase.commands.facts import Facts, NeedsWholeScene, Sender
from savage_chase.commands.state import Home, Link, State
from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Record
from savage_chase.reading.phrases import CommandError, Phrase, phrase
from savage_chase.rules.dice import Dice
from savage_chase.sheets.profile import Profile
from savage_chase.sheets.sheet import Health

NOTES_REMEMBERED = 400
_LONE_GM = Sender(id="gm", gm=True, character=None)


class Notice(Event):
    """Something done at the table that is no matter for the rules."""

    text: Phrase
    concerns: list[Group | Figure]
    secret: bool = False

    @property
    def about(self) -> list[Group | Figure]:
        return self.concerns


class Remark(Record):
    """The reason for an event, shown beside it."""

    text: Phrase
    group: Group | None = None
    """Those who see this group are told it, even if the event is partly hidden from them."""


class Question(Record):
    """It changes nothing, and only the sender gets the answer."""


class Session:
    def __init__(self, state: State | None, facts: Facts, random: Random, serial: int = 0) -> None:
        self.maybe_state, self.facts, self.dice = state, facts, Dice(random)
        self.loaded = state
        """The state that the command began with, which `undo`, `new` and `end` replace."""
        self.serial = serial
        """The number that this command gets."""
        self.sender = facts.get("sender", _LONE_GM)
        self.settings = facts.get("settings", {})
        self.scene = facts.get("scene")
        self.cast = Cast(facts)
        self.events: list[Event] = []
        self.notes: list[Phrase] = []
        self.question: Question | None = None
        self.wants: Literal["undo", "scene", "rest"] | None = None
        """What it leaves to the layers above, which know the save and the map. "rest" lets nothing run on or move."""
        self.going_home: dict[str, Home] = {}
        self.combat: list[str] | None = None
        """Tokens to put in a Combat."""
        self.were_hidden: set[str] = set()
        """Whom players could not see in a chase that this command has put away."""
        self.more_follows = False
        """Further lines of a paste are still to run."""
        self.opens_window = False
        self.steps_before = {group.id: group.step for group in state.chase.in_chase} if state else {}
        self.as_read: dict[str, tuple[Health, int | None]] = {}
        """Each figure's health and number of Extras when sheets were last read or written."""

    @property
    def state(self) -> State:
        if self.maybe_state is None:
            raise self.no_chase()
        return self.maybe_state

    @property
    def chase(self) -> Chase:
        return self.state.chase

    @property
    def maybe_chase(self) -> Chase | None:
        return self.maybe_state.chase if self.maybe_state else None

    def no_chase(self) -> CommandError:
        return CommandError("no_chase" if self.sender["gm"] else "no_chase_yet")

    def link(self, figure: Figure) -> Link:
        return self.state.links[figure.id]

    def tokens(self, figure: Figure) -> list[str]:
        """Those that are on the scene."""
        return self.cast.present(self.link(figure))

    def face(self, group: Group) -> Figure:
        """The figure whose token stands for the group. If it is hidden, so is the group."""
        shown = [figure for figure in group.figures if self.link(figure).tokens] or [group.body]
        return next((figure for figure in shown if figure.name == group.name), shown[0])

    def is_hidden(self, group: Group) -> bool:
        return self.link(self.face(group)).hidden

    def public_name(self, group: Group) -> str:
        """What to call a group once it has lost the figure that it was named for."""
        return next((member for member in group.members if not self.link(member).hidden), group.driver).name

    def profile(self, group: Group, figure: Figure) -> Profile:
        link = self.link(figure)
        actor = self.cast.source(link)[1]
        is_vehicle = figure is group.ride and group.on == "vehicle"
        vacant = figure.stand_in and group.on == "vehicle" and self.profile(group, group.body).has_sheet
        one_each = is_vehicle and not link.tokens
        return Profile(self.cast.sheet(actor), link.stats, self.chase.type, is_vehicle, actor or "", one_each, vacant)

    def owners(self, figure: Figure) -> list[str]:
        actor = self.cast.actors.get(self.cast.source(self.link(figure))[1] or "")
        return actor["owners"] if actor else []

    def controllers(self, group: Group, member: Figure | None = None) -> list[str]:
        """The players who may act for a member, or for any of a group. A vehicle's owner commands its NPC crew."""
        if member is None:
            return list(dict.fromkeys(user for each in group.members for user in self.controllers(group, each)))
        member = group.member_for(member)
        stowaway = self.link(member).hidden and member is not group.driver
        return self.owners(member) or (self.owners(group.ride) if group.ride and not stowaway else [])

    def controls(self, group: Group, member: Figure | None = None) -> bool:
        return self.sender["gm"] or self.sender["id"] in self.controllers(group, member)

    def need_whole_scene(self, *actors: str) -> None:
        """Ask for every token, and for any actors that have none."""
        if self.facts.get("partial"):
            raise NeedsWholeScene(list(actors))

    def tell(self, key: str, /, *, secret: bool = False, **values: object) -> None:
        """Only those who can see every group and figure among the values are told."""
        concerns = [value for value in values.values() if isinstance(value, Group | Figure)]
        self.events.append(Notice(text=phrase(key, **values), concerns=concerns, secret=secret))

    def is_news(self, what: object) -> bool:
        """True once in a chase for each thing."""
        check = zlib.crc32(repr(what).encode())
        if check in self.state.told:
            return False
        self.state.told = [*self.state.told, check][-NOTES_REMEMBERED:]
        return True

    def note(self, key: str, /, **values: object) -> None:
        """Tell the GM."""
        self.notes.append(phrase(key, **values))

    def note_once(self, key: str, /, **values: object) -> None:
        if self.is_news((key, values)):
            self.note(key, **values)
