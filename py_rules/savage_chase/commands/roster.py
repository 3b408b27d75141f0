"""Makes groups and members, and keeps their names apart and their numbers within the limits."""

from collections.abc import Sequence
from itertools import count

from savage_chase import limits
from savage_chase.commands import stats
from savage_chase.commands.muster import Party
from savage_chase.play import Play
from savage_chase.reading.names import fold
from savage_chase.rules import damage
from savage_chase.sheets.cast import printable
from savage_chase.state.chase import Chase, Figure, Group
from savage_chase.words import Refusal


def names_in_use(chase: Chase) -> set[str]:
    groups = [group for group in chase.groups if not group.removed]
    return {fold(group.name) for group in groups} | {fold(each.name) for group in groups for each in group.figures}


def unused_name(chase: Chase, name: str) -> str:
    """Guard, Guard 2, Guard 3."""
    used = names_in_use(chase)
    numbered = (name if n == 1 else f"{name[: limits.NAME_CHARACTERS - 5]} {n}" for n in count(1))
    return next(each for each in numbered if fold(each) not in used)


def rename(chase: Chase, group: Group, name: str) -> None:
    make_way(chase, name)
    for figure in group.figures:
        if figure.name == group.name:
            figure.name = name
    group.name = name


def dissolve(chase: Chase, group: Group) -> None:
    chase.groups.remove(group)
    chase.discards += group.hand
    damage.forget(chase, group)


def make_way(chase: Chase, name: str, tokens: Sequence[str] = ()) -> None:
    """The name and tokens of a group that was removed may be used again."""
    for old, other in list(chase.figures()):
        same = fold(name) in (fold(old.name), fold(other.name)) or set(other.tokens) & set(tokens)
        if old.removed and same and old in chase.groups:
            dissolve(chase, old)


def new_figure(play: Play, person: list[str] | str, name: str = "") -> Figure:
    """From its tokens, or from the uuid of an actor."""
    figure = Figure(play.chase.new_id(), name)
    if isinstance(person, str):
        figure.actor, figure.linked = person, True
        name = name or printable(play.cast.actors[person]["name"])
    elif person:
        if len(person) > limits.MEMBERS:
            raise Refusal("many_members", limit=limits.MEMBERS)
        token = play.cast.tokens[person[0]]
        figure.tokens, figure.actor, figure.linked = list(person), token["base"], token["actor"] == token["base"]
        figure.crowd = len(person) if len(person) > 1 else 0
        figure.stats.wildcard = False if figure.crowd else None
        figure.hidden = all(play.cast.tokens[each]["hidden"] for each in person)
        name = name or printable(token["name"])
    figure.name = unused_name(play.chase, name)
    make_way(play.chase, figure.name, figure.tokens)
    return figure


def seat(group: Group, member: Figure) -> None:
    if len(group.members) >= limits.MEMBERS:
        raise Refusal("many_members", limit=limits.MEMBERS)
    group.members.append(member)


def enrol(play: Play, first: Figure, side: str, step: int) -> Group:
    """A new group of one, on foot."""
    chase = play.chase
    if len(chase.groups) >= limits.GROUPS:
        raise Refusal("many_groups", limit=limits.GROUPS)
    chase.groups.append(group := Group(chase.new_id(), first.name, side, step, "foot", [first]))
    return group


def usual_ride(play: Play, group: Group) -> str:
    """What the chase type implies, unless the sheet is of a beast that needs no carrying."""
    chase, runner = play.chase, play.profile(group, group.driver)
    at_home = chase.type not in ("mounted", "vehicle") and runner.pace(chase.type) is not None
    if chase.type == "foot" or runner.sheet.animal or at_home:
        return "foot"
    return "mount" if chase.type == "mounted" else "vehicle"


def form(play: Play, party: Party, side: str, step: int, name: str = "", on: str | None = None) -> Group:
    people = list(party.people)
    first = new_figure(play, [party.ride] if party.ride else people.pop(0) if people else [], name)
    group = enrol(play, first, side, step)
    if party.ride:
        sheet = play.cast.token_sheet(party.ride)
        mount = not sheet.vehicle if sheet else play.chase.type in ("foot", "mounted")
        group.ride, group.members, group.on = first, [], "mount" if mount else "vehicle"
        if not people:
            group.members.append(Figure(play.chase.new_id(), group.name, stand_in=True))
    for person in people:
        seat(group, new_figure(play, person))
    stats.put_on(play, group, on or (group.on if party.ride else usual_ride(play, group)))
    return group
