"""Lets the chase run on by itself, before and after each command."""

from savage_chase.commands.assumptions import tell_assumptions
from savage_chase.commands.session import Session
from savage_chase.commands.sheet_sync import sync
from savage_chase.commands.timed_effects import watch_timed_effects
from savage_chase.rules import rounds


def advance(session: Session) -> None:
    if not session.maybe_state:
        return
    sync(session)
    for event in rounds.advance(session.chase, session.dice):
        if isinstance(event, rounds.Dealt):
            for group in event.groups:
                tell_assumptions(session, group)
        else:
            session.events.append(event)
    watch_timed_effects(session)


def catch_up(session: Session) -> None:
    """Take in what has changed at the table.

    A chase that was played to its end stays finished, whoever is healed later. One that a change on a sheet ended
    has no command to undo, so it follows the sheet back.
    """
    state = session.maybe_state
    if not state:
        return
    if state.chase.over and not state.ended_on_sheet:
        sync(session)
    else:
        advance(session)
        state.ended_on_sheet = state.chase.over
