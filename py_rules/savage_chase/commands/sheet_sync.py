"""Keeps figures and sheets in step. The rules see only figures; what they change goes back as a difference."""

from savage_chase.commands.facts import HOSTILE
from savage_chase.commands.session import Session
from savage_chase.commands.state import Link
from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.rules import conditions
from savage_chase.rules.size import most_wounds
from savage_chase.sheets.profile import traits_of
from savage_chase.sheets.sheet import Health


def _health(figure: Figure) -> Health:
    return Health(figure.wounds, figure.down, figure.conditions, figure.bennies or 0)


def _own_sheet(session: Session, link: Link) -> tuple[str | None, str | None]:
    """The world's actor is only a pattern for an unlinked token, and must never take its Wounds."""
    token, actor = session.cast.source(link)
    return (token, actor) if token or link.linked else (None, None)


def watch_tokens(session: Session) -> None:
    tokens, altered = session.cast.tokens, session.state.altered
    # What the chase itself has hidden does not count, unless it has since come to stand for its group.
    faces = [session.link(session.face(group)) for group in session.chase.groups] if altered.crew else []
    ours = {*altered.waiting, *altered.crew}.difference(*(set(link.tokens) - set(altered.waiting) for link in faces))
    for link in session.state.links.values():
        present = [token for token in link.tokens if token in tokens]
        # With its last token deleted, a figure stays as it was last seen, hidden or not.
        if present:
            link.hidden = all(tokens[token]["hidden"] and token not in ours for token in present)
            if link.crowd:
                link.crowd -= len(link.tokens) - len(present)
                link.tokens = present


def standing(session: Session, link: Link) -> int | None:
    """How many of a crowd are left."""
    if link.crowd is None:
        return None
    cast = session.cast
    tokens = [token for token in link.tokens if token in cast.tokens]
    if tokens and all(map(cast.is_down, tokens)):
        return 0
    if len(tokens) == 1:
        return max(0, link.crowd - cast.extras_lost(tokens[0]))
    return max(0, link.crowd - sum(bool(cast.is_down(token) or cast.extras_lost(token)) for token in tokens))


def _take_in(chase: Chase, group: Group, figure: Figure, was: Health, now: Health) -> None:
    if now.wounds != was.wounds:
        figure.wounds = now.wounds
    if now.down != was.down:
        figure.down = now.down
    for condition in sorted(now.conditions - was.conditions):
        conditions.give(chase, group, figure, condition)
    for condition in was.conditions - now.conditions:
        conditions.lift(chase, figure, condition)


def _read_place_at_table(session: Session, figure: Figure) -> None:
    tokens, system = session.tokens(figure), session.facts.get("system")
    hostile = any(session.cast.tokens[token]["disposition"] == HOSTILE for token in tokens)
    if session.owners(figure):
        figure.allegiance = "player" if figure.traits.wildcard and not figure.traits.vehicle else ""
    else:
        figure.allegiance = "hostile" if hostile else ""
    figure.in_combat = bool(system and set(tokens) & set(system["combat"] or ()))


def _read(session: Session, group: Group, figure: Figure) -> None:
    link, was, extras = session.link(figure), _health(figure), figure.extras
    profile = session.profile(group, figure)
    figure.traits = traits_of(profile)
    figure.extras = standing(session, link)
    token, actor = _own_sheet(session, link)
    sheet = session.cast.health(actor)
    now = sheet or was._replace(down=False)
    if "bound" in now.conditions:
        now = now._replace(conditions=now.conditions | {"entangled"})
    lost_sheet = link.tokens and not token and not link.linked and profile.has_sheet
    if lost_sheet and group.in_chase and session.is_news(("token_gone", figure.id)):
        session.note("note.token_gone", name=figure.name, wounds=figure.wounds)
    if was.down and link.tokens and not token:
        now = now._replace(down=True)  # Clearing a wreck off the map does not mend it.
    elif figure.extras is not None:
        now = now._replace(wounds=0, down=figure.extras == 0)  # Those who are left are unhurt.
    elif now.wounds > most_wounds(figure):
        now = now._replace(down=True)
    figure.bennies = now.bennies if profile.has_sheet else None
    _take_in(session.chase, group, figure, was, now)
    _read_place_at_table(session, figure)
    latest = session.chase.latest
    if latest and (was[:3], extras) != (now[:3], figure.extras):
        # A change made on the sheet must outlast a Benny's return to the earlier chase.
        for own, earlier in latest.before.figures():
            if earlier.id == figure.id:
                earlier.extras = figure.extras
                _take_in(latest.before, own, earlier, was, now)
    session.as_read[figure.id] = (_health(figure), figure.extras)


def _thin_crowd(session: Session, link: Link, fallen: int) -> None:
    """The token of each stays where it fell."""
    cast = session.cast
    for _ in range(fallen):
        assert link.crowd is not None
        tokens = cast.present(link)
        if standing(session, link) == 1 and cast.health(_own_sheet(session, link)[1]):
            return  # The last is marked on its sheet, like anybody who is put out.
        link.crowd -= 1
        if len(tokens) > 1:
            link.tokens.remove(tokens[-1])
            token = cast.tokens[tokens[-1]]
            # Linked tokens share one sheet, which the others still need.
            if token["actor"] != token["base"]:
                cast.write(tokens[-1], token["actor"], "down", True)


def _write(session: Session, figure: Figure, was: Health, extras: int | None) -> None:
    link, cast = session.link(figure), session.cast
    _thin_crowd(session, link, (extras or 0) - (figure.extras or 0))
    token, actor = _own_sheet(session, link)
    sheet, now = cast.health(actor), _health(figure)
    if not sheet:
        return
    # Bound comes last and goes first, or the system would add an Entangled of its own beside ours.
    for condition in sorted(was.conditions - now.conditions) + sorted(now.conditions - was.conditions, reverse=True):
        cast.write(token, actor, condition, condition in now.conditions)
    # A sheet has no box for Wounds past its maximum: they show as Incapacitated or Wrecked.
    most = max(sheet.wounds, most_wounds(figure))
    cast.write(token, actor, "wounds", min(most, sheet.wounds + now.wounds - was.wounds))
    if now.down != was.down:
        cast.write(token, actor, "down", now.down)
    cast.write(token, actor, "bennies", sheet.bennies + now.bennies - was.bennies)


def _follow_boarders(session: Session) -> None:
    """Leaping aboard can leave a new stand-in behind, or a nameless mount whose token was really the rider's."""
    chase, links = session.chase, session.state.links
    present = {figure.id for _, figure in chase.figures()}
    earlier = list(chase.latest.before.figures()) if chase.latest else []
    for group, figure in earlier:
        if figure is group.ride and figure.id not in present and not links[group.driver.id].tokens:
            ride, rider = links[figure.id], links[group.driver.id]
            rider.tokens, rider.hidden, ride.tokens = ride.tokens, ride.hidden, []
    # A Benny may yet bring back one who is gone.
    ids = [figure.id for _, figure in (*chase.figures(), *earlier)]
    session.state.links = {id: links.get(id) or Link() for id in ids}


def is_in_step(session: Session) -> bool:
    """Whether the rules have left everyone's health as it was last read."""
    return all(session.as_read.get(each.id) == (_health(each), each.extras) for _, each in session.chase.figures())


def sync(session: Session) -> None:
    """Write what the rules have changed since last time, then read every figure afresh."""
    if not session.maybe_state:
        return
    chase, system = session.chase, session.facts.get("system")
    figures = list(chase.figures())
    _follow_boarders(session)
    for _, figure in figures:
        was = session.as_read.get(figure.id)
        if was and was != (_health(figure), figure.extras):
            _write(session, figure, *was)
        for weapon, shots in figure.fired:
            session.cast.write_shots(*_own_sheet(session, session.link(figure)), weapon, shots)
        figure.fired = ()
    chase.wound_cap = bool(system and system["wound_cap"])
    # A Combat deals its own cards, and pays for its own Jokers.
    chase.jokers_wild = bool(system and system["jokers_wild"] and system["combat"] is None)
    watch_tokens(session)
    for group, figure in figures:
        _read(session, group, figure)
