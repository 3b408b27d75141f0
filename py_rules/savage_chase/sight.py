"""What one viewer may know. Every name and position that reaches a person passes through here."""

from collections.abc import Sequence
from functools import cached_property

from savage_chase.play import Play
from savage_chase.reading.names import find
from savage_chase.rules.positions import gap, zero
from savage_chase.state.chase import Figure, Group
from savage_chase.words import Refusal


class Sight:
    """A GM sees all. A player sees what is not hidden, and their own. `user=None` is any player."""

    def __init__(self, play: Play, gm: bool = False, user: str | None = None) -> None:
        self.play, self.gm, self.user = play, gm, user
        chase = play.maybe_chase
        self.has_chase = chase is not None and (gm or chase.round > 0)
        self.unseen: set[str] = set()
        for group in chase.groups if chase and not gm else ():
            if not self.has_chase or (group.face.hidden and user not in play.controllers(group)):
                self.unseen.update((group.id, *(figure.id for figure in group.figures)))
            else:
                hidden = (figure for figure in group.members if figure.hidden and figure is not group.face)
                self.unseen.update(each.id for each in hidden if user not in play.owners(group, each))
        self.groups = [group for group in chase.groups if group.id not in self.unseen] if chase else []

    @classmethod
    def of_sender(cls, play: Play) -> "Sight":
        return cls(play, play.sender["gm"], play.sender["id"])

    def need_chase(self) -> "Sight":
        """For a player, a chase that is still being set up is none."""
        if not self.has_chase:
            raise self.play.no_chase()
        return self

    def sees(self, *things: Group | Figure) -> bool:
        return not any(thing.id in self.unseen for thing in things)

    def members(self, group: Group) -> list[Figure]:
        """A visible group plainly has a driver, hidden or not. Show each by `name`."""
        return [member for member in group.members if member is group.driver or member.id not in self.unseen]

    def name(self, group: Group, figure: Figure) -> str:
        """Someone hidden aboard goes by the name of the group."""
        return figure.name if self.sees(figure) else group.name

    def foes(self, group: Group) -> list[Group]:
        """Nearest first, and of two equally near the one ahead."""
        foes = [other for other in self.groups if other.side != group.side and other.status == "running"]
        return sorted(foes, key=lambda foe: (gap(group, foe), -foe.step))

    def zero(self) -> int:
        return zero(self.groups) if self.play.chase.round else 0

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
        return (found, None) if isinstance(found, Group) else self.play.chase.figure(found.id)

    def find_running(self, typed: str) -> tuple[Group, Figure | None]:
        group, figure = self.find(typed)
        if not group.running:
            raise Refusal("gone", name=group.name)
        return group, figure
