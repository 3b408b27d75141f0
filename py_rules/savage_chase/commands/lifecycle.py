"""`new`, `start`, `deal`, `scene` and `undo`: the life of a chase."""

from savage_chase.commands import ending, roster
from savage_chase.commands.grouping import Grouping
from savage_chase.commands.session import Session
from savage_chase.commands.sides import guess_sides
from savage_chase.commands.state import State
from savage_chase.model.chase import Chase, ChaseType
from savage_chase.reading import values
from savage_chase.reading.arguments import (
    Arguments,
    as_name,
)
from savage_chase.reading.cards import cards
from savage_chase.reading.names import choose
from savage_chase.reading.phrases import CommandError
from savage_chase.rules import action_cards, rounds
from savage_chase.rules.positions import INCREMENTS, STARTS

SETTINGS = ("increment", "rounds", "flee-after", "flee-against", "free-move", "maneuvers")


def _open(session: Session, type: ChaseType, old: State | None) -> Chase:
    chase = Chase(type, INCREMENTS[type])
    chase.flee_after = max(0, int(session.settings.get("flee_after", chase.flee_after)))
    chase.flee_against = session.settings.get("flee_against", chase.flee_against)
    finished = old.finished if old and not old.chase.round else old
    session.maybe_state = State(chase, opened=session.serial, finished=finished)
    return chase


def configure(session: Session, args: Arguments) -> None:
    chase, state = session.chase, session.state
    for key in SETTINGS:
        if key in args.options:
            setattr(chase, key.replace("-", "_"), args.options[key])
    if "increment" in args.options:
        state.chosen = [each for each in state.chosen if each != "increment"]
        if chase.increment != INCREMENTS[chase.type]:
            state.chosen.append("increment")


def added_maneuvers(chase: Chase) -> str:
    return "both" if len(chase.maneuvers) > 1 else "".join(chase.maneuvers) or "none"


def new(session: Session, args: Arguments) -> None:
    old = session.maybe_chase
    if old and old.groups and not old.over:
        raise CommandError("chase_running" if old.round else "chase_in_setup")
    words = [word for word in args.words if word.lower() != "chase"]
    if not words:
        raise CommandError("which_type", types=list(INCREMENTS))
    chase = _open(session, choose(as_name(words), values.TYPES), ending.put_away(session))
    configure(session, args)
    session.tell("event.new", type=chase.type, inches=chase.increment, alone=not session.more_follows, secret=True)


def _set_up_selected(session: Session) -> None:
    session.need_whole_scene()
    old = session.maybe_state
    kept = old.chase if old and not old.chase.over else None
    if not kept:
        ending.put_away(session)
    grouping, targets = Grouping(session), session.facts.get("targets", [])
    parties = grouping.parties(session.facts.get("selected", []) + targets, on_foot=not kept or kept.type == "foot")
    if not parties:
        raise CommandError("select_tokens")
    if not kept:
        _open(session, grouping.chase_type(parties), old)
    session.state.guessed += [] if kept else ["type"]
    for party, side in zip(parties, guess_sides(session, parties, targets), strict=True):
        group = roster.form(session, party, side, STARTS[side], on=roster.as_it_stands(session, party))
        session.state.guessed += [f"{group.id}.at"] + [f"{group.id}.side"] * (not targets)
    session.tell("event.mustered", groups=len(parties), secret=True)
    session.opens_window = True


def start(session: Session, args: Arguments) -> None:
    args.no_words()
    chase = session.maybe_chase
    if not chase or chase.over or not chase.groups:
        _set_up_selected(session)
        return
    session.events.append(rounds.start(chase))
    session.state.guessed, session.state.finished = [], None
    if session.scene and not session.scene["active"]:
        session.note_once("note.inactive")


def deal(session: Session, args: Arguments) -> None:
    session.events.append(action_cards.deal_named(session.chase, cards(" ".join(args.words))))


def undo(session: Session, args: Arguments) -> None:
    args.no_words()
    session.wants = "undo"


def scene(session: Session, args: Arguments) -> None:
    args.no_words()
    session.wants = "scene"
