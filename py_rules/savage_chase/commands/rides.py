"""What carries a group: its feet, a mount or a vehicle. Every change here can be changed back."""

from savage_chase.commands import stats
from savage_chase.commands.session import Session
from savage_chase.commands.state import Link, Parked
from savage_chase.model.chase import Figure, Group, Travel
from savage_chase.reading.arguments import BODY_STATS
from savage_chase.reading.phrases import CommandError
from savage_chase.sheets.profile import Profile

WALKING_PACE = 6


def blank_figure(session: Session, name: str, *, stand_in: bool = False) -> Figure:
    figure = Figure(session.chase.new_id(), name, stand_in=stand_in)
    session.state.links[figure.id] = Link()
    return figure


def _is_beast(runner: Profile) -> bool:
    """Few sheets tick the box for an animal's Smarts, so a fast Extra with no skill for riding counts too."""
    sheet = runner.sheet
    fast = not sheet.wildcard and sheet.paces.get("ground", 0) > WALKING_PACE
    return sheet.animal or (fast and not runner.skills.keys() & {"riding", "driving"})


def usual_ride(session: Session, group: Group) -> Travel:
    """What the chase type implies, unless the sheet is of a beast that needs no carrying."""
    chase, runner = session.chase, session.profile(group, group.driver)
    at_home = chase.type not in ("mounted", "vehicle") and runner.pace is not None
    if chase.type == "foot" or _is_beast(runner) or at_home:
        return "foot"
    return "mount" if chase.type == "mounted" else "vehicle"


def _move_body(source: Link, target: Link, with_tokens: bool) -> None:
    for key in BODY_STATS:
        stats.set_stat(target, key, stats.stat(source.stats, key))
        stats.set_stat(source, key, None)
    if with_tokens:
        target.tokens, target.actor, target.linked = source.tokens, source.actor, source.linked
        target.hidden = source.hidden
        source.tokens, source.actor, source.hidden = [], None, False


def _get_off(session: Session, group: Group, ride: Figure) -> None:
    """A token with no sheet shows the whole group, so it stays with the body. Any other ride is parked."""
    driver, link = group.driver, session.link(ride)
    if driver.stand_in and session.profile(group, ride).sheet.vehicle:
        raise CommandError("vehicle_on_foot", name=group.name)
    if driver.stand_in or (driver.name == ride.name and not link.tokens):
        _move_body(link, session.link(driver), with_tokens=driver.stand_in)
    else:
        session.state.parked[group.id] = Parked(ride, link)
        if link.tokens:
            group.name = session.public_name(group)
        session.note("note.left_behind", ride=ride.name, name=group.name, on=group.on)
    group.ride, driver.stand_in = None, False


def parked(session: Session, group: Group) -> Parked | None:
    """The ride that it left, unless that has joined the chase again since."""
    found = session.state.parked.get(group.id)
    if not found:
        return None
    for other, figure in session.chase.figures():
        same = figure.name == found.ride.name or set(session.link(figure).tokens) & set(found.link.tokens)
        if same and not other.removed:
            return None
    return found


def _get_on(session: Session, group: Group) -> None:
    group.aboard = ""
    if left := parked(session, group):
        session.need_whole_scene(*filter(None, [left.link.actor]))
        group.ride, group.name = left.ride, left.ride.name
        session.state.links[left.ride.id] = left.link
    else:
        driver, own = group.driver, session.link(group.driver)
        driver.stand_in = not session.profile(group, driver).has_sheet and len(own.tokens) < 2
        group.ride = blank_figure(session, group.name)
        _move_body(own, session.link(group.ride), with_tokens=driver.stand_in)
    session.state.parked.pop(group.id, None)


def put_on(session: Session, group: Group, on: Travel) -> None:
    if on == "foot" and group.ride:
        _get_off(session, group, group.ride)
    elif on != "foot" and not group.ride:
        _get_on(session, group)
    group.on = on
