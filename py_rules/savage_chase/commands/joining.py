"""`add`, `crew`, `split` and `remove`: who is in the chase, and with whom."""

import re

from savage_chase.commands import additions, harm, picking, rides, roster, stats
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
from savage_chase.rules import rounds
from savage_chase.rules.positions import STARTS

_CREW_FLAGS = values.RANKS | {"driver": "driver", "pilot": "driver", "rider": "driver", "passenger": "passenger"}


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


def _one_party(parties: list[Party]) -> Party:
    """A typed name is for one group, so everyone selected with a vehicle is aboard it."""
    carried = [party for party in parties if party.ride]
    if len(carried) > 1:
        raise CommandError("several_rides")
    ordered = carried + [party for party in parties if not party.ride]
    return Party(carried[0].ride if carried else None, [person for party in ordered for person in party.people])


def _new_groups(session: Session, args: Arguments, name: str, side: Side, step: int) -> list[Group]:
    grouping, on = Grouping(session), args.options.get("on")
    tokens = picking.tokens_for(session, grouping, name)
    parties = grouping.parties(tokens, session.chase.type == "foot")
    if name:
        return [roster.form(session, _one_party(parties), side, step, picking.own_name(session, name, tokens), on)]
    # A typed Top Speed or Handling says that there is something to ride.
    carried = args.options.keys() & {"speed", "handling"}
    ways = [on or (None if carried else roster.as_it_stands(session, party)) for party in parties]
    return [roster.form(session, party, side, step, on=way) for party, way in zip(parties, ways, strict=True)]


def announce(session: Session, group: Group) -> None:
    token = session.cast.tokens.get(next(iter(session.link(session.face(group)).tokens), ""))
    if token and not fold(group.name).startswith(fold(printable(token["name"]))):
        session.note("note.token", name=group.name, token=printable(token["name"]))
    if group.status == "waiting":
        session.tell("event.will_arrive", name=group, side=group.side, round=group.arrives, position=group.step)
    elif session.chase.round:
        session.tell("event.joins", name=group, side=group.side)
    else:
        session.tell("event.joins_at", name=group, side=group.side, position=group.step)
    tell_assumptions(session, group)


def add(session: Session, args: Arguments) -> None:
    options = args.options
    session.need_whole_scene()
    name, side, rest = _name_and_side(session, args)
    flags = stats.flags(rest, values.RANKS)
    existing = picking.existing(session, values.name(name))
    now = max(1, session.chase.round)
    arrives = options.get("arrives", (existing and existing[0].arrives) or now)
    step = options.get("at", STARTS[side]) + (Viewer(session, gm=True).zero() if arrives == now else 0)
    if existing and existing[1].name != existing[0].name:
        old, member = existing
        if arrives != now and session.chase.round and old.status != "waiting":
            raise CommandError("already_here", name=member.name)
        roster.leave(session, old, member)
        placed = "at" in options or (old.status == "waiting" and arrives == now)
        groups = [roster.enrol(session, member, side, step if placed else old.step)]
        rides.put_on(session, groups[0], options.get("on", "foot"))
        # Jumping off does not buy a second turn in one round.
        groups[0].turn.done = groups[0].turn.acted = old.turn.done or member.finished
    else:
        groups = _new_groups(session, args, name, side, step)
    for group in groups:
        if arrives != now:
            roster.time_arrival(session, group, arrives)
        if "on" in options:
            session.state.chosen.append(f"{group.id}.on")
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
    grouping, existing = Grouping(session), picking.existing(session, name)
    namesakes = [
        id for id in grouping.free(list(session.cast.tokens)) if fold(session.cast.tokens[id]["name"]) == fold(name)
    ]
    if existing and not namesakes:
        if existing[0] is not group:
            roster.leave(session, *existing)
            roster.seat(group, existing[1])
        return [existing[1]]
    tokens = picking.tokens_for(session, grouping, name)
    if any(map(grouping.is_vehicle, tokens)):
        raise CommandError("vehicle_as_crew")
    members = []
    for person in [[token] for token in tokens] or [[]]:
        members.append(roster.new_figure(session, person, picking.own_name(session, name, tokens)))
        roster.seat(group, members[-1])
    return members


def crew(session: Session, args: Arguments) -> None:
    session.need_whole_scene()
    end = stats.name_length(session, args.words[: args.lead], _CREW_FLAGS)
    name, flags = values.name(as_name(args.words[:end])), stats.flags(args.words[end:], _CREW_FLAGS)
    viewer = Viewer(session, gm=True)
    if "in" in args.options:
        group = viewer.find_in_chase(args.options["in"], or_waiting=True)[0]
    elif "driver" in flags:
        group, named = viewer.find_in_chase(name, or_waiting=True)
        name = (named or group.driver).id
    else:
        raise CommandError("crew_where")
    runner = group.driver
    members = _crew_members(session, name, group)
    if members[0] is not runner and not group.ride and session.profile(group, runner).sheet.animal:
        group.ride, group.on = group.members.pop(0), "mount"
    for member in members:
        stats.put(session, group, member, args, flags)
    empty_seat = session.link(group.driver).empty_seat or session.profile(group, group.driver).vacant
    drives = "driver" in flags or (empty_seat and "passenger" not in flags)
    if drives and members[0] is not group.driver:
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
    group, named = Viewer(session, gm=True).find_in_chase(as_name(args.words), or_waiting=True)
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
    new.status, new.arrives, new.aboard = group.status, group.arrives, group.aboard
    new.turn.done = new.turn.acted = group.turn.done
    if crowd is group.driver and group.ride and not session.link(group.ride).tokens:
        new.ride, new.on = rides.blank_figure(session, new.name), group.on
        session.link(new.ride).stats = session.link(group.ride).stats
    sync(session)
    announce(session, new)


def remove(session: Session, args: Arguments) -> None:
    if not args.words:
        raise args.misuse()
    if additions.remove_named(session, as_name(args.words)):
        return
    group, figure = Viewer(session, gm=True).find(as_name(args.words))
    if group.removed:
        raise CommandError("gone", name=group.name)
    if figure and figure is not group.ride and len(group.members) > 1:
        # The figure is gone before anyone is told, so its secrecy is settled here.
        session.tell("event.removed", name=figure.name, group=group, secret=session.link(figure).hidden)
        harm.settle(session, [figure])
        roster.leave(session, group, figure)
        return
    # Reinforcements that never arrived leave no trace.
    waited = group.status == "waiting"
    session.tell("event.removed", name=group, secret=waited)
    harm.settle(session, group.figures)
    group.removed = True
    if waited or not session.chase.round:
        roster.dissolve(session, group)
