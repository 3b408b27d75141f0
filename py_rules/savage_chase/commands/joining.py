"""`add`, `crew`, `split` and `remove`: who is in the chase, and with whom."""

import re

from savage_chase.commands import roster, stats
from savage_chase.commands.assumptions import tell_assumptions
from savage_chase.commands.cast import printable
from savage_chase.commands.grouping import Grouping, Party
from savage_chase.commands.session import Session
from savage_chase.commands.sheet_sync import sync
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group, Side
from savage_chase.reading import values
from savage_chase.reading.arguments import (
    MEMBER_STATS,
    Arguments,
    as_name,
)
from savage_chase.reading.names import fold, hint
from savage_chase.reading.phrases import CommandError
from savage_chase.rules import damage, rounds
from savage_chase.rules.positions import STARTS

_CREW_FLAGS = values.RANKS | {"driver": "driver", "pilot": "driver", "rider": "driver", "passenger": "passenger"}


def _tokens_for(session: Session, grouping: Grouping, name: str) -> list[str]:
    """The selected tokens, else the token of that name. A selection left on by accident loses to an exact name."""
    selected = grouping.free(session.facts.get("selected", []))
    free = {id: fold(printable(session.cast.tokens[id]["name"])) for id in grouping.free(list(session.cast.tokens))}
    named = [id for id, token_name in free.items() if token_name == fold(name)]
    if named and not set(named) & set(selected):
        return named[:1]
    if selected:
        return selected
    if not name:
        raise CommandError("add_whom")
    begun = {token_name: id for id, token_name in reversed(free.items()) if token_name.startswith(fold(name) + " ")}
    if len(begun) > 1:
        raise CommandError("ambiguous_token", typed=name, names=sorted(begun)[:12])
    if not begun and fold(name) in roster.names_in_use(session.chase):
        raise CommandError("name_taken", name=name)
    return list(begun.values())


def _own_name(session: Session, name: str, tokens: list[str]) -> str:
    """The first words of a token's name stand for the whole of it."""
    whole = printable(session.cast.tokens[tokens[0]]["name"]) if tokens else ""
    unfinished = fold(whole).startswith(fold(name)) and len(whole) > len(name)
    return "" if unfinished and tokens[0] not in session.facts.get("selected", []) else name


def _existing(session: Session, name: str) -> tuple[Group, Figure] | None:
    for group, figure in session.chase.figures():
        if not group.removed and figure is not group.ride and (name == figure.id or fold(name) == fold(figure.name)):
            return group, figure
    return None


def _leave(session: Session, group: Group, member: Figure) -> None:
    if member.stand_in:
        raise CommandError("stand_in", name=group.name)
    if len(group.members) == 1 and (member.name == group.name or not group.ride):
        roster.dissolve(session.chase, group)
        return
    group.members.remove(member)
    if not group.members:
        group.members.append(stats.blank_figure(session, group.name, stand_in=True))
        if session.chase.round and not group.removed:
            group.removed = True
            damage.forget(session.chase, group)
            session.tell("event.abandoned", name=group)
    elif member.name == group.name:
        roster.rename(session, group, session.public_name(group))


def _name_and_side(session: Session, args: Arguments) -> tuple[str, Side, list[str]]:
    words, lead = args.words, args.lead
    sides = [index for index, word in enumerate(words) if fold(word) in values.SIDES]
    if "side" in args.options:
        side = args.options["side"]
    elif sides:
        at = sides[-1]
        side, words = values.SIDES[fold(words[at])], words[:at] + words[at + 1 :]
        lead = min(at, lead) or max(0, lead - 1)
    else:
        suggestion = next(filter(None, (hint(word, STARTS) for word in reversed(words[-20:]))), "")
        raise CommandError("which_side", hint=suggestion)
    end = stats.name_length(session, words[:lead], values.RANKS)
    return re.sub(r"(?<=\S)(?:,| as| as an?)$", "", as_name(words[:end])), side, words[end:]


def _one_party(parties: list[Party], named: bool) -> list[Party]:
    """Everyone selected with one vehicle is aboard it, and a typed name is for one group."""
    rides = [party for party in parties if party.ride]
    if len(rides) > 1 and named:
        raise CommandError("several_rides")
    if len(rides) == 1 or named:
        ordered = rides + [party for party in parties if not party.ride]
        return [Party(rides[0].ride if rides else None, [person for party in ordered for person in party.people])]
    return parties


def announce(session: Session, group: Group) -> None:
    token = session.cast.tokens.get(next(iter(session.link(session.face(group)).tokens), ""))
    if token and not fold(group.name).startswith(fold(printable(token["name"]))):
        session.note("note.token", name=group.name, token=printable(token["name"]))
    if session.chase.round:
        session.tell("event.joins", name=group, side=group.side)
    else:
        session.tell("event.joins_at", name=group, side=group.side, position=group.step)
    tell_assumptions(session, group)


def add(session: Session, args: Arguments) -> None:
    chase, options = session.chase, args.options
    session.need_whole_scene()
    name, side, rest = _name_and_side(session, args)
    flags = stats.flags(rest, values.RANKS)
    grouping = Grouping(session)
    step = Viewer(session, gm=True).zero() + options.get("at", STARTS[side])
    existing = _existing(session, values.name(name))
    if existing and existing[1].name != existing[0].name:
        old, member = existing
        _leave(session, old, member)
        groups = [roster.enrol(session, member, side, step if "at" in options else old.step)]
        stats.put_on(session, groups[0], options.get("on", "foot"))
        # Jumping off does not buy a second turn in one round.
        groups[0].turn.done = groups[0].turn.acted = old.turn.done or member.finished
    else:
        tokens = _tokens_for(session, grouping, name)
        parties = _one_party(grouping.parties(tokens, chase.type == "foot"), named=bool(name))
        name = _own_name(session, name, tokens)
        groups = [roster.form(session, party, side, step, name, options.get("on")) for party in parties]
    for group in groups:
        stats.put(session, group, None, args, flags)
        announce(session, group)


def _take_wheel(session: Session, group: Group, member: Figure) -> None:
    old = group.driver
    if old.stand_in:
        group.members.remove(old)
        # What was typed for the nameless driver was meant for whoever drives.
        for key in () if session.profile(group, member).has_sheet else MEMBER_STATS:
            if stats.stat(session.link(member).stats, key) is None:
                stats.set_stat(session.link(member), key, stats.stat(session.link(old).stats, key))
    group.members.sort(key=lambda each: each is not member)


def _crew_members(session: Session, name: str, group: Group) -> list[Figure]:
    grouping, existing = Grouping(session), _existing(session, name)
    namesakes = [
        id for id in grouping.free(list(session.cast.tokens)) if fold(session.cast.tokens[id]["name"]) == fold(name)
    ]
    if existing and not namesakes:
        if existing[0] is not group:
            _leave(session, *existing)
            roster.seat(group, existing[1])
        return [existing[1]]
    tokens = _tokens_for(session, grouping, name)
    if any(map(grouping.is_vehicle, tokens)):
        raise CommandError("vehicle_as_crew")
    members = []
    for person in [[token] for token in tokens] or [[]]:
        members.append(roster.new_figure(session, person, _own_name(session, name, tokens)))
        roster.seat(group, members[-1])
    return members


def crew(session: Session, args: Arguments) -> None:
    session.need_whole_scene()
    end = stats.name_length(session, args.words[: args.lead], _CREW_FLAGS)
    name, flags = values.name(as_name(args.words[:end])), stats.flags(args.words[end:], _CREW_FLAGS)
    viewer = Viewer(session, gm=True)
    if "in" in args.options:
        group = viewer.find_in_chase(args.options["in"])[0]
    elif "driver" in flags:
        group, named = viewer.find_in_chase(name)
        name = (named or group.driver).id
    else:
        raise CommandError("crew_where")
    runner = group.driver
    members = _crew_members(session, name, group)
    if members[0] is not runner and not group.ride and session.profile(group, runner).sheet.animal:
        group.ride, group.on = group.members.pop(0), "mount"
    for member in members:
        stats.put(session, group, member, args, flags)
    if "driver" in flags and members[0] is not group.driver:
        _take_wheel(session, group, members[0])
    sync(session)
    for member in members:
        if member is group.driver:
            session.events.append(rounds.TookWheel(group=group, member=member))
        else:
            session.tell("event.boards", group=group, name=member)
    tell_assumptions(session, group)


def split(session: Session, args: Arguments) -> None:
    """One Extra leaves a crowd to become a group of its own."""
    group, named = Viewer(session, gm=True).find_in_chase(as_name(args.words))
    crowd = named or group.driver
    if (crowd.extras or 0) < 2:
        raise CommandError("no_crowd", name=crowd.name)
    link = session.link(crowd)
    tokens = session.tokens(crowd)[1:][-1:]
    link.tokens = [token for token in link.tokens if token not in tokens]
    link.crowd = (link.crowd or 0) - 1
    extra = roster.new_figure(session, tokens, crowd.name)
    own = session.link(extra)
    own.stats, own.actor, own.hidden = link.stats, link.actor, link.hidden
    new = roster.enrol(session, extra, group.side, group.step)
    new.turn.done = new.turn.acted = group.turn.done
    if crowd is group.driver and group.ride and not session.link(group.ride).tokens:
        new.ride, new.on = stats.blank_figure(session, new.name), group.on
        session.link(new.ride).stats = session.link(group.ride).stats
    sync(session)
    announce(session, new)


def remove(session: Session, args: Arguments) -> None:
    if not args.words:
        raise args.misuse()
    group, figure = Viewer(session, gm=True).find(as_name(args.words))
    if group.removed:
        raise CommandError("gone", name=group.name)
    if figure and figure is not group.ride and len(group.members) > 1:
        # The figure is gone before anyone is told, so its secrecy is settled here.
        session.tell("event.removed", name=figure.name, group=group, secret=session.link(figure).hidden)
        _leave(session, group, figure)
        return
    session.tell("event.removed", name=group)
    group.removed = True
    damage.forget(session.chase, group)
    if not session.chase.round:
        roster.dissolve(session.chase, group)
