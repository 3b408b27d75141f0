"""What one viewer is told about a command: a sentence, the dice, the gap and who is next."""

from savage_chase.commands.session import Notice, Remark
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Group
from savage_chase.model.events import Event
from savage_chase.reading.vocabulary import ARCANE_SKILLS
from savage_chase.rules import action_cards
from savage_chase.rules.action import Rolled
from savage_chase.rules.actions.roll import Roll, RolledForControl
from savage_chase.rules.autopilot import Why
from savage_chase.rules.damage import DiceThrown, Harmed
from savage_chase.rules.rounds import Started, StatusChanged
from savage_chase.view import offers, standings, workings
from savage_chase.view.card_parts import Item, Report
from savage_chase.view.sentences import (
    event_phrase,
    reason,
    word,
)
from savage_chase.view.summary import rolls_made
from savage_chase.view.words import card_face, count, has, say

_RESULTS = (DiceThrown, Harmed, StatusChanged, Started)
"""The tracker shows the latest of these."""


def _veiled_text(viewer: Viewer, event: Event) -> str:
    """What is told of an event between a group that the viewer sees and one that is hidden."""
    # A hidden group's miss goes unnoticed, unless it had hit before a Benny.
    felt = not isinstance(event, Rolled) or event.outcome.success or event.attempt.damage
    for thing, section in zip(event.about, ("veiled", "unseen") if felt else ("veiled",), strict=False):
        text = event_phrase(event, section)
        if viewer.sees(thing) and has(text.key):
            return word(viewer, text)
    return ""


def _veiled(viewer: Viewer, event: Event) -> Item | None:
    """The dice are shown bare: any modifier or total could place the hidden group."""
    if not (text := _veiled_text(viewer, event)):
        return None
    why = event.reason
    item = Item(text, reason(viewer, why) if isinstance(why, Remark) and why.group and viewer.sees(why.group) else "")
    item.sums = workings.veiled_sums(viewer, event)
    return item


def item_for(viewer: Viewer, event: Event) -> Item | None:
    if isinstance(event, Notice) and event.secret and not viewer.gm:
        return None
    if not viewer.sees(*event.about):
        item = _veiled(viewer, event)
    else:
        item = Item(word(viewer, event_phrase(event)), sums=workings.sums(viewer, event))
        # Why `auto` chose as it did would give away the GM's plans.
        item.reason = reason(viewer, event.reason) if viewer.gm or not isinstance(event.reason, Why) else ""
        if isinstance(event, Rolled):
            item.tone = "success" if event.outcome.success else "failure"
    if item:
        item.tone = item.tone or ("news" if isinstance(event, _RESULTS) else "")
        item.offers = offers.on_card(viewer, event)
    return item


def _gap_changed(viewer: Viewer) -> bool:
    """Whether anybody in sight has joined, left, or moved against the others."""
    before = {id: step for id, step in viewer.session.steps_before.items() if id not in viewer.unseen}
    now = {group.id: group.step for group in viewer.groups if group.in_chase}
    return now.keys() != before.keys() or len({step - before[id] for id, step in now.items()}) > 1


def _deal(viewer: Viewer) -> tuple[str, str]:
    """The round's cards, and who drew more for their speed."""
    chase = viewer.session.chase
    order = action_cards.in_card_order([group for group in viewer.groups if group.in_chase and group.turn.card])
    dealt = [f"{viewer.who(group)} {card_face(group.turn.card)}" for group in order]
    cards = say("status.new_round", round=chase.round, cards=dealt)
    bonuses = action_cards.speed_bonuses(chase)
    faster = [group for group in order if group.id in bonuses and len(group.turn.hand) > 1]
    extra = [f"{viewer.who(group)} +{count('card', bonuses[group.id])}" for group in faster]
    return cards, say("status.speed_bonus", extra=extra) if extra else ""


def _close(viewer: Viewer, told: Report, new_round: bool) -> None:
    session, chase = viewer.session, viewer.session.chase
    subject = next((thing for event in session.events for thing in event.about if isinstance(thing, Group)), None)
    gap, coming = standings.gap_sentence(viewer, subject), standings.next_sentence(viewer)
    cards, bonus = _deal(viewer) if new_round and chase.under_way else ("", "")
    told.footer = [line for line in (gap, cards, bonus, coming) if line]
    started = any(isinstance(event, Started) for event in session.events)
    news = (gap if started or _gap_changed(viewer) else "", cards, coming if chase.over else "")
    told.news = [line for line in news if line]


def _left_to_the_gm(rolled: Rolled) -> str:
    """A power that works, or a contest that is won, changes nothing until the GM says what it did."""
    intent = rolled.attempt.intent
    if not isinstance(intent, Roll) or not rolled.outcome.success:
        return ""
    cast = bool(intent.power) or intent.skill.lower() in ARCANE_SKILLS
    return say("note.your_say", cast=cast) if cast or intent.target else ""


def _notes(viewer: Viewer) -> list[str]:
    session = viewer.session
    failed = [roll for rolled in rolls_made(session) for roll in rolled.fresh if roll.throws[-1].critical]
    mishaps = [say("note.critical", name=session.chase.figure(roll.member)[1]) for roll in failed]
    results = (rolled.result for rolled in rolls_made(session))
    lost = (each.group for each in results if isinstance(each, RolledForControl) and each.how == "lost")
    mishaps += [say("note.out_of_control", name=group) for group in lost]
    hints = filter(None, map(_left_to_the_gm, rolls_made(session)))
    return [*mishaps, *hints, *(word(viewer, note) for note in session.notes)]


def report(viewer: Viewer, new_round: bool) -> Report:
    session, chase = viewer.session, viewer.session.maybe_chase
    if not viewer.gm and chase and not chase.round:
        return Report()
    items = [item for event in session.events if (item := item_for(viewer, event))]
    # A hidden group's turn passes in silence, unless it ends the round or the chase.
    speaks = items or new_round or (chase and chase.over and session.events)
    told = Report(items, notes=_notes(viewer) if viewer.gm else [])
    if speaks and viewer.has_chase and session.chase.round:
        _close(viewer, told, new_round)
    return told
