"""`end`: putting a chase away, and what follows it."""

from savage_chase.commands import harm
from savage_chase.commands.session import Session
from savage_chase.commands.sheet_sync import sync
from savage_chase.commands.state import State, cast_of
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.reading.arguments import Arguments
from savage_chase.reading.phrases import CommandError
from savage_chase.rules import conditions


def _end_timed_conditions(session: Session) -> None:
    """Outside a Combat nothing else would."""
    if figures := conditions.end_timed(session.chase):
        session.note("note.conditions_end", names=[figure.name for figure in figures])
        sync(session)


def put_away(session: Session) -> State | None:
    """Damage that still waits is applied first."""
    state = session.maybe_state
    if state and state.chase.round:
        harm.settle(session)
        if not session.combat:
            _end_timed_conditions(session)
        session.were_hidden = Viewer(session).unseen
    session.maybe_state, session.as_read = None, {}
    return state


def _bring_back(session: Session, finished: State) -> None:
    session.need_whole_scene(*cast_of(finished)["actors"])
    session.maybe_state, session.as_read, session.wants = finished, {}, "rest"
    sync(session)


def _standing(group: Group) -> list[Figure]:
    """The crew of a wreck can still fight."""
    gone = group.removed or group.status in ("escaped", "waiting")
    return [] if gone else [member for member in group.members if not member.down]


def _fighters(session: Session, group: Group) -> list[str]:
    """A vehicle's token stands in for a crew that has none."""
    standing = _standing(group)
    tokens = [token for member in standing for token in session.tokens(member)]
    return tokens or (session.tokens(group.ride) if group.ride and standing and not group.ride.down else [])


def _start_combat(session: Session) -> None:
    if not session.chase.round:
        raise CommandError("not_started")
    harm.settle(session)
    if fighters := [token for group in session.chase.groups for token in _fighters(session, group)]:
        session.combat = fighters
        left = [member for group in session.chase.groups for member in _standing(group) if not member.stand_in]
        if names := [member.name for member in left if not session.tokens(member)]:
            session.note("note.not_in_combat", names=names)
    else:
        session.note("note.no_fighters")


def end(session: Session, args: Arguments) -> None:
    how = args.only("restore", "combat")
    if finished := session.state.finished:
        _bring_back(session, finished)
        if not how:
            session.tell("event.cancelled", secret=True)
            return
    chase = session.chase
    if how == "restore":
        session.going_home = session.state.homes
    if how == "combat":
        _start_combat(session)
    put_away(session)
    key = "event.end_restore" if how == "restore" else "event.end_combat" if session.combat else "event.end"
    session.tell(key, secret=not chase.round)
    if chase.under_way:
        session.note("note.ended")
