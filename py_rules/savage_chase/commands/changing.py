"""`set`, `place`, `swap` and `route`: the GM's changes to a chase, made with no roll."""

from savage_chase.commands import roster, running, stats
from savage_chase.placing.path import thin
from savage_chase.play import Play
from savage_chase.reading import values
from savage_chase.reading.names import fold
from savage_chase.reading.orders import Order, phrase
from savage_chase.sheets.gaps import tell_gaps
from savage_chase.sight import Sight
from savage_chase.state.chase import INCREMENTS, STARTS, Chase, Group
from savage_chase.words import Refusal, count, listed, say

CHASE_KEYS = ("type", *running.SETTINGS, "direction")
GROUP_KEYS = ("side", "at", "on", "name", *stats.KEYS)
_FLAGS = values.RANKS | values.SIDES


def _settled(chase: Chase, guess: str) -> None:
    chase.guessed = [each for each in chase.guessed if each != guess]


def _change_side(chase: Chase, group: Group, side: str) -> None:
    if not chase.round and group.step == STARTS[group.side]:
        group.step = STARTS[side]
    group.side = side
    _settled(chase, f"{group.id}.side")


def _change_type(play: Play, type: str) -> None:
    """During set-up, groups that only followed the old type follow the new."""
    chase = play.chase
    following = [
        group
        for group in chase.groups
        if not chase.round
        and group.on == roster.usual_ride(play, group)
        and (group.driver.stand_in or not (group.ride and group.ride.tokens))
        and not play.profile(group, group.body).sheet.vehicle
    ]
    chase.type, chase.increment = type, INCREMENTS[type]
    for group in following:
        stats.put_on(play, group, roster.usual_ride(play, group))
    _settled(chase, "type")


def _set_chase(play: Play, order: Order) -> None:
    chase, options = play.chase, order.options
    if "type" in options:
        _change_type(play, options["type"])
    if 0 < options.get("rounds", 0) < chase.round:
        raise Refusal("rounds_played", round=chase.round)
    running.configure(chase, order)
    if "rounds" in options and not 0 < chase.rounds <= chase.round:
        chase.out_of_rounds = False
    if "direction" in options:
        chase.track.heading, chase.track.route, chase.track.frame = options["direction"], [], []
        play.tell(say("event.direction", way=say(f"compass.{values.COMPASS[options['direction'] // 45]}").lower()))
    if options.keys() & set(CHASE_KEYS) == {"direction"}:
        return
    limit = say("event.round_limit", rounds=count("round", chase.rounds)) if chase.rounds else ""
    play.tell(say("event.settings", inches=chase.increment, round=chase.flee_after + 1, limit=limit))


def set_(play: Play, order: Order) -> None:
    chase, options, lead = play.chase, order.options, order.words[: order.lead]
    end = stats.name_length(play, lead, _FLAGS) or min(1, len(lead))
    flags = stats.flags(order.words[end:], _FLAGS)
    own = [key for key in options if key in GROUP_KEYS] + flags
    if not options and not flags:
        raise Refusal("usage", usage=say("help.set.usage"))
    if bool(own) != bool(end):
        raise Refusal("set_whose" if own else "set_chase_only", key=next(iter(own or options)))
    # Only the map changes with the direction, so a Benny can still be spent.
    if flags or options.keys() != {"direction"}:
        chase.latest = None
    if any(key in CHASE_KEYS for key in options):
        _set_chase(play, order)
    if not own:
        return
    group, figure = Sight(play, gm=True).find(phrase(lead[:end]))
    if group.removed:
        raise Refusal("gone", name=group.name)
    if side := options.get("side") or next((flag for flag in flags if flag in STARTS), None):
        _change_side(chase, group, side)
    if "at" in options:
        put_at(play, group, Sight(play, gm=True).zero() + options["at"])
    if "on" in options:
        stats.put_on(play, group, options["on"])
    stats.put(group, figure, order, flags)
    if name := options.get("name"):
        if fold(name) in roster.names_in_use(chase) - {fold((figure or group).name)}:
            raise Refusal("name_taken", name=name)
        if figure and figure.name != group.name:
            roster.make_way(chase, name)
            figure.name = name
        else:
            roster.rename(chase, group, name)
    play.tell(say("event.set", name=(figure or group).name, keys=listed(own)), secret=True)
    tell_gaps(play, group)


def place(play: Play, order: Order) -> None:
    words, position = order.words, order.options.get("at")
    if position is None and len(words) > 1:
        position = values.number(words.pop())
    if len(words) > 1 and fold(words[-1]) in ("at", "to"):
        words.pop()
    if position is None or not words:
        raise Refusal("usage", usage=say("help.place.usage"))
    sight = Sight(play, gm=True)
    put_at(play, sight.find_running(phrase(words))[0], sight.zero() + position)


def put_at(play: Play, group: Group, step: int) -> None:
    group.step = step
    _settled(play.chase, f"{group.id}.at")
    play.tell(say("event.placed", name=group.name), group)


def swap(play: Play, order: Order) -> None:
    sight = Sight(play, gm=True)
    for group in [sight.find(phrase(order.words))[0]] if order.words else sight.groups:
        _change_side(play.chase, group, "pursued" if group.side == "pursuer" else "pursuer")
        play.tell(say("event.changes_side", name=group.name, side=say(f"side.as_{group.side}")), group)


def route(play: Play, order: Order) -> None:
    track, word = play.chase.track, order.only("reverse", "off")
    if word == "off":
        track.route = []
    elif word == "reverse" and track.route:
        track.route.reverse()
    else:
        play.need_whole_scene()
        scene = play.facts.get("scene")
        track.route = thin(play.facts.get("line", []), scene["size"]) if scene else []
        if len(track.route) < 2:
            raise Refusal("no_line")
        if word:
            track.route.reverse()
    track.frame = []
    play.tell(say("event.route" if track.route else "event.no_route"), secret=True)
