"""Whom one person can see, and so can name in a command or be told of."""

from collections.abc import Sequence
from functools import cached_property

from savage_chase.commands.session import Session
from savage_chase.model.chase import Figure, Group
from savage_chase.reading.names import find
from savage_chase.reading.phrases import CommandError
from savage_chase.rules.positions import nearest_foes, zero


class Viewer:
    """A GM sees all. A player sees what is not hidden, and their own. `user=None` is any player."""

    def __init__(self, session: Session, gm: bool = False, user: str | None = None) -> None:
        self.session, self.gm, self.user = session, gm, user
        chase = session.maybe_chase
        self.has_chase = chase is not None and (gm or chase.round > 0)
        self.is_sender = False
        self.unseen = set() if gm else set(session.were_hidden)
        for group in chase.groups if chase and not gm else ():
            self.unseen.update(self._unseen_of(group))
        self.groups = [group for group in chase.groups if group.id not in self.unseen] if chase else []

    def _unseen_of(self, group: Group) -> list[str]:
        session = self.session
        face = session.face(group)
        hidden_from_user = session.link(face).hidden and self.user not in session.controllers(group)
        if not self.has_chase or group.status == "waiting" or hidden_from_user:
            return [group.id, *(figure.id for figure in group.figures)]
        hidden = (member for member in group.members if session.link(member).hidden and member is not face)
        return [member.id for member in hidden if self.user not in session.owners(member)]

    @classmethod
    def of_sender(cls, session: Session) -> "Viewer":
        viewer = cls(session, session.sender["gm"], session.sender["id"])
        viewer.is_sender = True
        return viewer

    def need_chase(self) -> "Viewer":
        """For a player, a chase that is still being set up is none."""
        if not self.has_chase:
            raise self.session.no_chase()
        return self

    def sees(self, *things: Group | Figure) -> bool:
        return not any(thing.id in self.unseen for thing in things)

    def members(self, group: Group) -> list[Figure]:
        """A visible group plainly has a driver, hidden or not. Show each by `name`."""
        return [member for member in group.members if member is group.driver or member.id not in self.unseen]

    def name(self, figure: Figure) -> str:
        """Someone hidden aboard goes by the name of the group."""
        return figure.name if self.sees(figure) else self.session.chase.figure(figure.id)[0].name

    def who(self, group: Group) -> str:
        """A mounted group is named for its mount, but what it does is done by the rider."""
        rider = group.driver
        return rider.name if group.on == "mount" and not rider.stand_in and self.sees(rider) else group.name

    def foes(self, group: Group) -> list[Group]:
        return nearest_foes(group, self.groups)

    def sees_all_foes(self, group: Group) -> bool:
        """If not, even whom it would Flee against tells where the hidden are."""
        return self.sees(*self.session.chase.foes(group))

    def zero(self) -> int:
        return zero(self.groups) if self.session.chase.round else 0

    @cached_property
    def nameable(self) -> Sequence[Group | Figure]:
        """Groups, and the figures that go by a name of their own."""
        figures = (figure for group in self.groups for figure in group.figures if figure.name != group.name)
        return [*self.groups, *(figure for figure in figures if self.sees(figure))]

    def find(self, typed: str) -> tuple[Group, Figure | None]:
        """A group, and the figure too if it was one that was named."""
        for group in self.groups:
            for figure in group.figures:
                if figure.id == typed and (figure is group.driver or self.sees(figure)):
                    return group, figure
        found = find(typed, self.nameable)
        return (found, None) if isinstance(found, Group) else self.session.chase.figure(found.id)

    def find_in_chase(self, typed: str, or_waiting: bool = False) -> tuple[Group, Figure | None]:
        group, figure = self.find(typed)
        if group.status == "waiting" and not or_waiting:
            raise CommandError("not_arrived", name=group.name, round=group.arrives)
        if group.status not in ("running", "waiting"):
            raise CommandError("gone", name=group.name)
        return group, figure
