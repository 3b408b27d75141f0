"""Lets the chase run on by itself, before and after each command."""

from savage_chase.commands.assumptions import tell_assumptions
from savage_chase.commands.session import Session
from savage_chase.commands.sheet_sync import is_in_step, sync
from savage_chase.commands.timed_effects import watch_timed_effects
from savage_chase.model.chase import Group
from savage_chase.rules import damage, rounds
from savage_chase.rules.actions import ram
from savage_chase.rules.jokers_wild import JokersWild


def _remind_of_critical_hits(session: Session) -> None:
    chase = session.chase
    hits = [hit for event in session.events if isinstance(event, damage.DiceThrown) for hit in event.damage]
    wounding = [hit for hit in hits if hit in chase.waiting and not hit.harmless and damage.jolts(chase, hit)]
    for id in dict.fromkeys(hit.group for hit in wounding):
        session.note("note.control", name=chase.group(id).name)


def _remind_of_rider(session: Session, group: Group) -> None:
    """By the rules they are out, which surprises a player who is unhurt."""
    if group.on == "mount" and group.body.down and not group.driver.down:
        session.tell("event.unhorsed", rider=group.driver, group=group)
        session.note("note.unhorsed", name=group.name)


def advance(session: Session) -> None:
    if not session.maybe_state:
        return
    for hit in damage.follow_victims(session.chase):
        session.note("note.damage_lost", total=hit.total)
    sync(session)
    session.events += ram.count_toughness(session.chase, session.dice)
    _remind_of_critical_hits(session)
    events = rounds.advance(session.chase, session.dice)
    for event in events:
        if isinstance(event, JokersWild) and event.how == "hostile":
            for user in list(session.cast.pools):
                session.cast.write_pool(user, 1)
        if isinstance(event, rounds.Dealt):
            for group in event.groups:
                tell_assumptions(session, group)
        else:
            session.events.append(event)
        if isinstance(event, rounds.StatusChanged) and event.how == "out":
            _remind_of_rider(session, event.group)
    if events or not is_in_step(session):
        sync(session)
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
