"""`set`, `place` and `swap`: the GM's changes to a chase, made with no roll."""

from savage_chase.commands import lifecycle, rides, roster, route, stats
from savage_chase.commands.assumptions import tell_assumptions
from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import ChaseType, Group, Side
from savage_chase.reading import values
from savage_chase.reading.arguments import (
    Arguments,
    as_name,
)
from savage_chase.reading.names import fold
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.rules.head_start import set_lead, starting_lines
from savage_chase.rules.positions import INCREMENTS, STARTS
from savage_chase.rules.rounds import SideIsEmpty

CHASE_KEYS = ("type", *lifecycle.SETTINGS, "direction", "lead")
GROUP_KEYS = ("side", "at", "on", "name", "arrives", *stats.KEYS)
_FLAGS = values.RANKS | values.SIDES


def _settled(session: Session, guess: str) -> None:
    session.state.guessed = [each for each in session.state.guessed if each != guess]


def _change_side(session: Session, group: Group, side: Side) -> None:
    group.side = side
    _settled(session, f"{group.id}.side")


def _change_type(session: Session, type: ChaseType) -> None:
    """During set-up, groups whose way of travelling was only guessed follow the new type."""
    chase, chosen, guessed = session.chase, session.state.chosen, session.state.guessed
    following = [
        group
        for group in chase.groups
        if not chase.round
        and f"{group.id}.on" not in chosen
        and group.on in ("foot", rides.usual_ride(session, group))
        and (group.driver.stand_in or not (group.ride and session.link(group.ride).tokens))
        and not session.profile(group, group.body).sheet.vehicle
    ]
    # One who stood on foot among riders or drivers does so again if the type is changed back.
    walkers = [group for group in following if group.on != rides.usual_ride(session, group)]
    guessed += [f"{group.id}.foot.{chase.type}" for group in walkers]
    chase.type = type
    if "increment" not in chosen:
        chase.increment = INCREMENTS[type]
    for group in following:
        walked = f"{group.id}.foot.{type}"
        rides.put_on(session, group, "foot" if walked in guessed else rides.usual_ride(session, group))
        _settled(session, walked)
    _settled(session, "type")


def _set_lead(session: Session, steps: int) -> None:
    chase = session.chase
    if chase.round:
        raise CommandError("lead_in_setup")
    for side in STARTS:
        if not any(group.side == side for group in chase.in_chase):
            raise SideIsEmpty(how=side)
    set_lead(chase, steps)
    for group in chase.groups:
        _settled(session, f"{group.id}.at")
    session.tell("event.lead", steps=steps)


def _set_chase(session: Session, args: Arguments) -> None:
    chase, options = session.chase, args.options
    if "type" in options:
        _change_type(session, options["type"])
    if 0 < options.get("rounds", 0) < chase.round:
        raise CommandError("rounds_played", round=chase.round)
    lifecycle.configure(session, args)
    if "rounds" in options and not 0 < chase.rounds <= chase.round:
        chase.out_of_rounds = False
    if "direction" in options:
        route.set_direction(session, options["direction"])
    if "lead" in options:
        _set_lead(session, options["lead"])
    if options.keys() & {"free-move", "maneuvers"}:
        added = phrase(f"option.maneuvers.{lifecycle.added_maneuvers(chase)}")
        session.tell("event.options", move="on" if chase.free_move else "off", maneuvers=added)
    if options.keys() & {"type", *lifecycle.SETTINGS} - {"free-move", "maneuvers"}:
        session.tell("event.settings", inches=chase.increment, round=chase.flee_after + 1, rounds=chase.rounds)


def set_(session: Session, args: Arguments) -> None:
    chase, options, lead = session.chase, args.options, args.words[: args.lead]
    end = stats.name_length(session, lead, _FLAGS) or min(1, len(lead))
    flags = stats.flags(args.words[end:], _FLAGS)
    own = [key for key in options if key in GROUP_KEYS or key in args.stats] + flags
    if not options and not flags:
        raise args.misuse()
    if bool(own) != bool(end):
        raise CommandError("set_whose" if own else "set_chase_only", key=next(iter(own or options)))
    # Only the map changes with the direction, so a Benny can still be spent.
    if flags or options.keys() != {"direction"}:
        chase.latest = None
    if any(key in CHASE_KEYS for key in options):
        _set_chase(session, args)
    if not own:
        return
    group, figure = Viewer(session, gm=True).find(as_name(lead[:end]))
    if group.removed:
        raise CommandError("gone", name=group.name)
    if side := options.get("side") or next((side for side in STARTS if side in flags), None):
        if not chase.round and group.step == STARTS[group.side]:
            group.step = STARTS[side]
        _change_side(session, group, side)
    if "arrives" in options:
        if chase.round and group.status != "waiting":
            raise CommandError("already_here", name=group.name)
        roster.time_arrival(session, group, options["arrives"])
    if "at" in options:
        put_at(session, group, options["at"])
    if "on" in options:
        rides.put_on(session, group, options["on"])
        session.state.chosen = sorted({*session.state.chosen, f"{group.id}.on"})
    stats.put(session, group, figure, args, flags)
    if name := options.get("name"):
        if fold(name) in roster.names_in_use(chase) - {fold((figure or group).name)}:
            raise CommandError("name_taken", name=name)
        if figure and figure.name != group.name:
            roster.make_way(session, name)
            figure.name = name
        else:
            roster.rename(session, group, name)
    cleared = [key for key in own if key in options and options[key] is None]
    if given := [key for key in own if key not in cleared]:
        session.tell("event.set", name=(figure or group).name, keys=given, secret=True)
    if cleared:
        session.tell("event.unset", name=(figure or group).name, keys=cleared, secret=True)
    tell_assumptions(session, group)


def place(session: Session, args: Arguments) -> None:
    words, position = args.words, args.options.get("at")
    if position is None and len(words) > 1:
        position = values.number(words.pop())
    if len(words) > 1 and fold(words[-1]) in ("at", "to"):
        words.pop()
    if position is None or not words:
        raise args.misuse()
    put_at(session, Viewer(session, gm=True).find_in_chase(as_name(words), or_waiting=True)[0], position)


def put_at(session: Session, group: Group, position: int) -> None:
    """A boarder that is placed is set down on foot."""
    group.step = position + (0 if group.status == "waiting" else Viewer(session, gm=True).zero())
    group.aboard = ""
    _settled(session, f"{group.id}.at")
    session.tell("event.placed", name=group)


def swap(session: Session, args: Arguments) -> None:
    """In set-up the two sides' starting lines change places, so every gap is mirrored."""
    viewer, state = Viewer(session, gm=True), session.state
    if lines := starting_lines(session.chase):
        state.mirror = sum(lines)
    for group in [viewer.find(as_name(args.words))[0]] if args.words else viewer.groups:
        if not session.chase.round and group.in_chase:
            group.step = state.mirror - group.step
        _change_side(session, group, "pursued" if group.side == "pursuer" else "pursuer")
        session.tell("event.changes_side", name=group, side=group.side)
