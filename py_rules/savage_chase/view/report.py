"""What one viewer is told about a command: a sentence, the dice, the gap and who is next."""

from savage_chase.commands.session import Notice, Remark
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Group
from savage_chase.model.events import Event
from savage_chase.rules import action_cards
from savage_chase.rules.action import Rolled
from savage_chase.view import offers, standings, workings
from savage_chase.view.card_parts import Item, Report
from savage_chase.view.sentences import (
    event_phrase,
    reason,
    word,
)
from savage_chase.view.summary import rolls_made
from savage_chase.view.words import card_face, count, has, say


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
    whole = viewer.sees(*event.about)
    item = Item(word(viewer, event_phrase(event)), reason(viewer, event.reason)) if whole else _veiled(viewer, event)
    if item and (keys := offers.on_card(viewer, event)):
        item.buttons = [(each["key"], each["label"]) for each in offers.offers(viewer) if each.get("key") in keys]
    if item and whole:
        item.sums = workings.sums(viewer, event)
        item.tone = ("success" if event.outcome.success else "failure") if isinstance(event, Rolled) else ""
    return item


def _footer(viewer: Viewer, new_round: bool) -> list[str]:
    session = viewer.session
    if not viewer.has_chase or not session.chase.round:
        return []
    subject = next((thing for event in session.events for thing in event.about if isinstance(thing, Group)), None)
    lines = [standings.gap_sentence(viewer, subject)]
    if new_round and session.chase.under_way:
        order = action_cards.in_card_order([group for group in viewer.groups if group.in_chase])
        dealt = [f"{group.name} {card_face(group.turn.card)}" for group in order]
        lines.append(say("status.new_round", round=session.chase.round, cards=dealt))
        bonuses = action_cards.speed_bonuses(session.chase)
        faster = [group for group in order if group.id in bonuses and len(group.turn.hand) > 1]
        extra = [f"{group.name} +{count('card', bonuses[group.id])}" for group in faster]
        lines.append(say("status.speed_bonus", extra=extra) if extra else "")
    return [line for line in (*lines, standings.next_sentence(viewer)) if line]


def _notes(viewer: Viewer) -> list[str]:
    session = viewer.session
    failed = [roll for rolled in rolls_made(session) for roll in rolled.fresh if roll.throws[-1].critical]
    mishaps = [say("note.critical", name=session.chase.figure(roll.member)[1]) for roll in failed]
    return mishaps + [word(viewer, note) for note in session.notes]


def report(viewer: Viewer, new_round: bool) -> Report:
    session, chase = viewer.session, viewer.session.maybe_chase
    if not viewer.gm and chase and not chase.round:
        return Report()
    items = [item for event in session.events if (item := item_for(viewer, event))]
    # A hidden group's turn passes in silence, unless it ends the round or the chase.
    speaks = items or new_round or (chase and chase.over and session.events)
    return Report(items, footer=_footer(viewer, new_round) if speaks else [], notes=_notes(viewer) if viewer.gm else [])
