"""Makes groups and members, and keeps their names apart and their numbers within the limits."""

from collections.abc import Sequence
from itertools import count

from savage_chase import limits
from savage_chase.commands import rides
from savage_chase.commands.cast import printable
from savage_chase.commands.grouping import Party
from savage_chase.commands.session import Session
from savage_chase.commands.state import Link
from savage_chase.model.chase import Chase, Figure, Group, Side, Travel
from savage_chase.reading.names import fold
from savage_chase.reading.phrases import CommandError
from savage_chase.rules import reinforcements
from savage_chase.sheets.stats import Stats


def names_in_use(chase: Chase) -> set[str]:
    groups = [group for group in chase.groups if not group.removed]
    return {fold(group.name) for group in groups} | {fold(each.name) for group in groups for each in group.figures}


def unused_name(chase: Chase, name: str) -> str:
    """Guard, Guard 2, Guard 3."""
    used = names_in_use(chase)
    numbered = (name if n == 1 else f"{name[: limits.NAME_CHARACTERS - 5]} {n}" for n in count(1))
    return next(each for each in numbered if fold(each) not in used)


def rename(session: Session, group: Group, name: str) -> None:
    make_way(session, name)
    for figure in group.figures:
        if figure.name == group.name:
            figure.name = name
    group.name = name


def dissolve(session: Session, group: Group) -> None:
    chase = session.chase
    session.state.parked.pop(group.id, None)
    its_own = [effect.name for effect in chase.effects if effect.on == group.id and effect.name]
    its_own += [hazard.name for hazard in chase.hazards if hazard.on == group.id]
    if its_own:
        session.note("note.goes_too", name=group.name, names=its_own)
    chase.effects = tuple(effect for effect in chase.effects if effect.on != group.id)
    chase.hazards = tuple(hazard for hazard in chase.hazards if hazard.on != group.id)
    chase.groups.remove(group)
    chase.discards += group.turn.hand


def make_way(session: Session, name: str, tokens: Sequence[str] = ()) -> None:
    """The name and tokens of a group that was removed may be used again."""
    chase = session.chase
    for old, other in list(chase.figures()):
        same = fold(name) in (fold(old.name), fold(other.name)) or set(session.link(other).tokens) & set(tokens)
        if old.removed and same and old in chase.groups:
            dissolve(session, old)


def new_figure(session: Session, person: list[str] | str, name: str = "") -> Figure:
    """From its tokens, or from the uuid of an actor."""
    link = Link()
    if isinstance(person, str):
        link.actor, link.linked = person, True
        name = name or printable(session.cast.actors[person]["name"])
    elif person:
        if len(person) > limits.MEMBERS:
            raise CommandError("many_members", limit=limits.MEMBERS)
        token = session.cast.tokens[person[0]]
        link.tokens, link.actor, link.linked = list(person), token["base"], token["actor"] == token["base"]
        if len(person) > 1:
            link.crowd, link.stats = len(person), Stats(wildcard=False)
        link.hidden = all(session.cast.tokens[each]["hidden"] for each in person)
        name = name or printable(token["name"])
    figure = Figure(session.chase.new_id(), unused_name(session.chase, name))
    session.state.links[figure.id] = link
    make_way(session, figure.name, link.tokens)
    return figure


def seat(group: Group, member: Figure) -> None:
    if len(group.members) >= limits.MEMBERS:
        raise CommandError("many_members", limit=limits.MEMBERS)
    group.members.append(member)


def _make_room(session: Session) -> None:
    """Only those in the chase count toward the limit. Of those who have left, the removed are forgotten first."""
    left = [group for group in session.chase.groups if group.removed or group.status not in ("running", "waiting")]
    if not left:
        raise CommandError("many_groups", limit=limits.GROUPS)
    group = min(left, key=lambda group: (not group.removed, group.status == "escaped"))
    dissolve(session, group)
    if not group.removed:
        session.note("note.forgotten", name=group.name)


def enrol(session: Session, first: Figure, side: Side, step: int) -> Group:
    """A new group of one, on foot."""
    chase = session.chase
    if len(chase.groups) >= limits.GROUPS:
        _make_room(session)
    chase.groups.append(group := Group(chase.new_id(), first.name, side, step, "foot", [first]))
    return group


def form(session: Session, party: Party, side: Side, step: int, name: str = "", on: Travel | None = None) -> Group:
    people = list(party.people)
    first = new_figure(session, [party.ride] if party.ride else people.pop(0) if people else [], name)
    group = enrol(session, first, side, step)
    if party.ride:
        sheet = session.cast.token_sheet(party.ride)
        mount = not sheet.vehicle if sheet else session.chase.type in ("foot", "mounted")
        group.ride, group.members, group.on = first, [], "mount" if mount else "vehicle"
        if not people:
            group.members.append(rides.blank_figure(session, group.name, stand_in=True))
    for person in people:
        seat(group, new_figure(session, person))
    rides.put_on(session, group, on or (group.on if party.ride else rides.usual_ride(session, group)))
    return group


def as_it_stands(session: Session, party: Party) -> Travel | None:
    """Someone picked on the map, with a sheet and nothing to ride, has only their feet."""
    return "foot" if not party.ride and session.cast.token_sheet(party.tokens[0]) else None


def time_arrival(session: Session, group: Group, round: int) -> None:
    """For a group whose step counts from the closest pursuer. The present round, or 1 in set-up, means at once."""
    chase = session.chase
    if round != max(1, chase.round):
        reinforcements.schedule(chase, group, round, group.step)
    elif chase.round:
        group.status, group.arrives = "waiting", round
    else:
        group.status, group.arrives = "running", 0


def leave(session: Session, group: Group, member: Figure) -> None:
    if member.stand_in:
        raise CommandError("stand_in", name=group.name)
    if len(group.members) == 1 and (member.name == group.name or not group.ride):
        dissolve(session, group)
        return
    group.members.remove(member)
    if not group.members:
        group.members.append(rides.blank_figure(session, group.name, stand_in=True))
        session.link(group.driver).empty_seat = True
        if session.chase.round and not group.removed and group.status != "waiting":
            group.removed = True
            session.tell("event.abandoned", name=group)
    elif member.name == group.name:
        rename(session, group, session.public_name(group))
