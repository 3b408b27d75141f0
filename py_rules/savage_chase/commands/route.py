"""`route` and `set direction=`: which way the chase runs on the map."""

from collections.abc import Sequence
from itertools import pairwise

from savage_chase import limits
from savage_chase.commands.session import Session
from savage_chase.reading import values
from savage_chase.reading.arguments import Arguments
from savage_chase.reading.phrases import CommandError


def _thin(points: Sequence[Sequence[float]], cell: float) -> list[list[int]]:
    """A freehand line has a point every few pixels, and its wobble would count as distance."""
    drawn = [complex(round(x), round(y)) for x, y in points]
    length = sum(abs(end - start) for start, end in pairwise(drawn))
    least = max(cell / 2, length / (limits.ROUTE_POINTS - 1))
    kept = drawn[:1]
    for point in drawn:
        if abs(point - kept[-1]) >= least:
            kept.append(point)
    return [[int(point.real), int(point.imag)] for point in kept]


def set_direction(session: Session, heading: int | None) -> None:
    """None is along the map."""
    track = session.state.track
    track.heading, track.route, track.frame = heading, [], []
    if heading is None:
        session.tell("event.no_route", secret=True)
    else:
        session.tell("event.direction", way=values.COMPASS[heading // 45])


def route(session: Session, args: Arguments) -> None:
    track, word = session.state.track, args.only("reverse", "off")
    if word == "off":
        track.route = []
    elif word == "reverse" and track.route:
        track.route.reverse()
    else:
        session.need_whole_scene()
        track.route = _thin(session.facts.get("line", []), session.scene["size"]) if session.scene else []
        if len(track.route) < 2:
            raise CommandError("no_line")
        if word:
            track.route.reverse()
    track.frame = []
    session.tell("event.route" if track.route else "event.no_route", secret=True)
