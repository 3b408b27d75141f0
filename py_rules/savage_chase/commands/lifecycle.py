"""`new`, `start`, `deal`, `scene`, `undo` and `end`: the life of a chase."""

from savage_chase.commands import roster
from savage_chase.commands.grouping import Grouping
from savage_chase.commands.session import Session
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

SETTINGS = ("increment", "rounds", "flee-after", "flee-against")


def _open(session: Session, type: ChaseType) -> Chase:
    chase = Chase(type, INCREMENTS[type])
    chase.flee_after = max(0, int(session.settings.get("flee_after", chase.flee_after)))
    chase.flee_against = session.settings.get("flee_against", chase.flee_against)
    session.maybe_state, session.as_read = State(chase, opened=session.serial), {}
    return chase


def configure(chase: Chase, args: Arguments) -> None:
    for key in SETTINGS:
        if key in args.options:
            setattr(chase, key.replace("-", "_"), args.options[key])


def new(session: Session, args: Arguments) -> None:
    old = session.maybe_chase
    if old and old.groups and not old.over:
        raise CommandError("chase_running" if old.round else "chase_in_setup")
    words = [word for word in args.words if word.lower() != "chase"]
    if not words:
        raise CommandError("which_type", types=list(INCREMENTS))
    chase = _open(session, choose(as_name(words), values.TYPES))
    configure(chase, args)
    session.tell("event.new", type=chase.type, inches=chase.increment, alone=not session.more_follows, secret=True)


def _set_up_selected(session: Session) -> None:
    session.need_whole_scene()
    old = session.maybe_chase
    kept = old if old and not old.over else None
    if not kept:
        session.maybe_state = None
    grouping, targets = Grouping(session), session.facts.get("targets", [])
    parties = grouping.parties(session.facts.get("selected", []) + targets, on_foot=not kept or kept.type == "foot")
    if not parties:
        raise CommandError("select_tokens")
    if not kept:
        _open(session, grouping.chase_type(parties))
    session.state.guessed += [] if kept else ["type"]
    for party, side in zip(parties, grouping.sides(parties, targets), strict=True):
        # Someone with a sheet and nothing to ride has only their feet.
        afoot = not party.ride and session.cast.token_sheet(party.tokens[0]) is not None
        group = roster.form(session, party, side, STARTS[side], on="foot" if afoot else None)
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
    session.state.guessed = []
    if session.scene and not session.scene["active"]:
        session.note_once("note.inactive")


def deal(session: Session, args: Arguments) -> None:
    session.events.append(action_cards.deal_named(session.chase, cards(" ".join(args.words))))


def end(session: Session, args: Arguments) -> None:
    chase, restore = session.chase, args.only("restore")
    if restore:
        session.going_home = session.state.homes
    session.tell("event.end_restore" if restore else "event.end", secret=not chase.round)
    if chase.under_way:
        session.note("note.ended")
    session.maybe_state = None


def undo(session: Session, args: Arguments) -> None:
    args.no_words()
    session.wants = "undo"


def scene(session: Session, args: Arguments) -> None:
    args.no_words()
    session.wants = "scene"
