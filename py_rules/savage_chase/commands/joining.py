"""`add`, `crew`, `split` and `remove`: who is in the chase, and with whom."""

import re
from dataclasses import replace

from savage_chase.commands import roster, stats
from savage_chase.commands.muster import Muster, Party
from savage_chase.play import Play
from savage_chase.reading import values
from savage_chase.reading.names import fold, hint
from savage_chase.reading.orders import MEMBER_STATS, Order, phrase
from savage_chase.rules import damage
from savage_chase.sheets.cast import printable
from savage_chase.sheets.gaps import tell_gaps
from savage_chase.sight import Sight
from savage_chase.state.chase import STARTS, Figure, Group
from savage_chase.words import Refusal, listed, plain, say

_CREW_FLAGS = values.RANKS | {"driver": "driver", "pilot": "driver", "rider": "driver", "passenger": "passenger"}


def _tokens_for(play: Play, muster: Muster, name: str) -> list[str]:
    """The selected tokens, else the token of that name. A selection left on by accident loses to an exact name."""
    selected = muster.free(play.facts.get("selected", []))
    free = {id: fold(printable(play.cast.tokens[id]["name"])) for id in muster.free(list(play.cast.tokens))}
    named = [id for id, token_name in free.items() if token_name == fold(name)]
    if named and not set(named) & set(selected):
        return named[:1]
    if selected:
        return selected
    if not name:
        raise Refusal("add_whom")
    begun = {token_name: id for id, token_name in reversed(free.items()) if token_name.startswith(fold(name) + " ")}
    if len(begun) > 1:
        raise Refusal("ambiguous_token", typed=name, names=listed(sorted(begun)[:12]))
    if not begun and fold(name) in roster.names_in_use(play.chase):
        raise Refusal("name_taken", name=name)
    return list(begun.values())


def _own_name(play: Play, name: str, tokens: list[str]) -> str:
    """The first words of a token's name stand for the whole of it."""
    whole = printable(play.cast.tokens[tokens[0]]["name"]) if tokens else ""
    unfinished = fold(whole).startswith(fold(name)) and len(whole) > len(name)
    return "" if unfinished and tokens[0] not in play.facts.get("selected", []) else name


def _existing(play: Play, name: str) -> tuple[Group, Figure] | None:
    for group, figure in play.chase.figures():
        if not group.removed and figure is not group.ride and (name == figure.id or fold(name) == fold(figure.name)):
            return group, figure
    return None


def _leave(play: Play, group: Group, member: Figure) -> None:
    if member.stand_in:
        raise Refusal("stand_in", name=group.name)
    if len(group.members) == 1 and (member.name == group.name or not group.ride):
        roster.dissolve(play.chase, group)
        return
    group.members.remove(member)
    if not group.members:
        group.members.append(Figure(play.chase.new_id(), group.name, stand_in=True))
        if play.chase.round and not group.removed:
            group.removed = True
            damage.forget(play.chase, group)
            play.tell(say("event.abandoned", name=group.name), group)
    elif member.name == group.name:
        roster.rename(play.chase, group, group.public_name)


def _name_and_side(play: Play, order: Order) -> tuple[str, str, list[str]]:
    words, lead = order.words, order.lead
    sides = [index for index, word in enumerate(words) if fold(word) in values.SIDES]
    if "side" in order.options:
        side = order.options["side"]
    elif sides:
        at = sides[-1]
        side, words = values.SIDES[fold(words[at])], words[:at] + words[at + 1 :]
        lead = min(at, lead) or max(0, lead - 1)
    else:
        suggestion = next(filter(None, (hint(word, STARTS) for word in reversed(words[-20:]))), "")
        raise Refusal("which_side", hint=suggestion)
    end = stats.name_length(play, words[:lead], values.RANKS)
    return re.sub(r"(?<=\S)(?:,| as| as an?)$", "", phrase(words[:end])), side, words[end:]


def _one_party(parties: list[Party], named: bool) -> list[Party]:
    """Everyone selected with one vehicle is aboard it, and a typed name is for one group."""
    rides = [party for party in parties if party.ride]
    if len(rides) > 1 and named:
        raise Refusal("several_rides")
    if len(rides) == 1 or named:
        ordered = rides + [party for party in parties if not party.ride]
        return [Party(rides[0].ride if rides else None, [person for party in ordered for person in party.people])]
    return parties


def announce(play: Play, group: Group) -> None:
    position = plain(group.step - Sight(play, gm=True).zero())
    text = say("event.joins", name=group.name, side=say(f"side.as_{group.side}"))
    token = play.cast.tokens.get(next(iter(group.face.tokens), ""))
    if token and not fold(group.name).startswith(fold(printable(token["name"]))):
        play.notes.append(say("note.token", name=group.name, token=printable(token["name"])))
    play.tell(text if play.chase.round else f"{text} {say('event.starts_at', position=position)}", group)
    tell_gaps(play, group)


def add(play: Play, order: Order) -> None:
    chase, options = play.chase, order.options
    play.need_whole_scene()
    name, side, rest = _name_and_side(play, order)
    flags = stats.flags(rest, values.RANKS)
    muster = Muster(play)
    step = Sight(play, gm=True).zero() + options.get("at", STARTS[side])
    existing = _existing(play, values.name(name))
    if existing and existing[1].name != existing[0].name:
        old, member = existing
        _leave(play, old, member)
        groups = [roster.enrol(play, member, side, step if "at" in options else old.step)]
        stats.put_on(play, groups[0], options.get("on", "foot"))
        # Jumping off does not buy a second turn in one round.
        groups[0].done = groups[0].acted = old.done or member.finished
    else:
        tokens = _tokens_for(play, muster, name)
        parties = _one_party(muster.parties(tokens, chase.type == "foot"), named=bool(name))
        name = _own_name(play, name, tokens)
        groups = [roster.form(play, party, side, step, name, options.get("on")) for party in parties]
    for group in groups:
        stats.put(group, None, order, flags)
        announce(play, group)


def _take_wheel(play: Play, group: Group, member: Figure) -> None:
    old = group.driver
    if old.stand_in:
        group.members.remove(old)
        # What was typed for the nameless driver was meant for whoever drives.
        for key in () if play.profile(group, member).has_sheet else MEMBER_STATS:
            if getattr(member.stats, key) is None:
                setattr(member.stats, key, getattr(old.stats, key))
    group.members.sort(key=lambda each: each is not member)


def _crew_members(play: Play, name: str, group: Group) -> list[Figure]:
    muster, existing = Muster(play), _existing(play, name)
    namesakes = [id for id in muster.free(list(play.cast.tokens)) if fold(play.cast.tokens[id]["name"]) == fold(name)]
    if existing and not namesakes:
        if existing[0] is not group:
            _leave(play, *existing)
            roster.seat(group, existing[1])
        return [existing[1]]
    tokens = _tokens_for(play, muster, name)
    if any(map(muster.is_vehicle, tokens)):
        raise Refusal("vehicle_as_crew")
    members = []
    for person in [[token] for token in tokens] or [[]]:
        members.append(roster.new_figure(play, person, _own_name(play, name, tokens)))
        roster.seat(group, members[-1])
    return members


def crew(play: Play, order: Order) -> None:
    play.need_whole_scene()
    end = stats.name_length(play, order.words[: order.lead], _CREW_FLAGS)
    name, flags = values.name(phrase(order.words[:end])), stats.flags(order.words[end:], _CREW_FLAGS)
    sight = Sight(play, gm=True)
    if "in" in order.options:
        group = sight.find_running(order.options["in"])[0]
    elif "driver" in flags:
        group, named = sight.find_running(name)
        name = (named or group.driver).id
    else:
        raise Refusal("crew_where")
    runner = group.driver
    members = _crew_members(play, name, group)
    if members[0] is not runner and not group.ride and play.profile(group, runner).sheet.animal:
        group.ride, group.on = group.members.pop(0), "mount"
    play.recast()
    for member in members:
        stats.put(group, member, order, flags)
    if "driver" in flags and members[0] is not group.driver:
        _take_wheel(play, group, members[0])
    for member in members:
        key = "event.takes_wheel" if member is group.driver else "event.boards"
        play.tell(say(key, name=member.name, group=group.name), group, member)
    tell_gaps(play, group)


def split(play: Play, order: Order) -> None:
    """One Extra leaves a crowd to become a group of its own."""
    group, named = Sight(play, gm=True).find_running(phrase(order.words))
    crowd = named or group.driver
    if play.profile(group, crowd).standing < 2:
        raise Refusal("no_crowd", name=crowd.name)
    tokens = play.cast.present(crowd)[1:][-1:]
    crowd.tokens = [token for token in crowd.tokens if token not in tokens]
    crowd.crowd -= 1
    extra = roster.new_figure(play, tokens, crowd.name)
    extra.stats, extra.actor, extra.hidden = replace(crowd.stats), crowd.actor, crowd.hidden
    new = roster.enrol(play, extra, group.side, group.step)
    new.done = new.acted = group.done
    if crowd is group.driver and group.ride and not group.ride.tokens:
        new.ride, new.on = Figure(play.chase.new_id(), new.name, stats=replace(group.ride.stats)), group.on
    play.recast()
    announce(play, new)


def remove(play: Play, order: Order) -> None:
    if not order.words:
        raise Refusal("usage", usage=say("help.remove.usage"))
    group, figure = Sight(play, gm=True).find(phrase(order.words))
    if group.removed:
        raise Refusal("gone", name=group.name)
    if figure and figure is not group.ride and len(group.members) > 1:
        # The figure is gone before anyone is told, so its secrecy is settled here.
        play.tell(say("event.removed", name=figure.name), group, secret=figure.hidden)
        _leave(play, group, figure)
        return
    play.tell(say("event.removed", name=group.name), group)
    group.removed = True
    damage.forget(play.chase, group)
    if not play.chase.round:
        roster.dissolve(play.chase, group)
