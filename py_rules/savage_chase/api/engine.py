"""The one way in: saved state, a command and facts go in, and a response comes out."""

from random import Random

from savage_chase.api import response
from savage_chase.api.messages import Owed, Request, Response
from savage_chase.api.save import Save, load
from savage_chase.api.undo import undo
from savage_chase.commands import progress, registry
from savage_chase.commands.facts import NeedsWholeScene
from savage_chase.commands.session import Session
from savage_chase.commands.sheet_sync import sync
from savage_chase.commands.state import cast_of
from savage_chase.commands.viewer import Viewer
from savage_chase.map import dragging, new_scene
from savage_chase.model.events import Refusal
from savage_chase.reading.lines import command_lines
from savage_chase.reading.names import fold
from savage_chase.reading.phrases import CommandError
from savage_chase.rules import rounds
from savage_chase.view.card_parts import Item, Report
from savage_chase.view.chat import chat_cards
from savage_chase.view.sentences import refusal_text
from savage_chase.view.words import say, speaking

Sender = tuple[str, int, int]
"""A user's tab, the number of its request, and the line of that."""


def _load(request: Request, dice: Random) -> tuple[Session, Save]:
    save, state = load(request.get("state"))
    return Session(state, request.get("facts", {}), dice, save.serial + 1), save


def _begin(request: Request, dice: Random) -> tuple[Session, Save]:
    """If the view has been damaged, facts gathered by it would make tokens seem deleted."""
    session, save = _load(request, dice)
    if "cast" in request and request["cast"] != (cast := cast_of(session.maybe_state)):
        session.need_whole_scene(*cast["actors"])
    return session, save


def _moment(session: Session) -> tuple[int, str]:
    """The round, and whose turn it is."""
    chase = session.maybe_chase
    now = rounds.current(chase) if chase else None
    return (chase.round, now.id if now else "") if chase else (0, "")


def _check_fresh(session: Session, save: Save, stamp: int, exact: bool) -> None:
    """A second click, or one that crossed with the turn passing, was meant for a chase that is gone."""
    mine = f"{session.sender['id']}:"
    own = max((seen[2] for sender, seen in save.seen.items() if sender.startswith(mine)), default=0)
    if stamp < (save.serial if exact else max(save.turned, own)):
        raise CommandError("stale")


def _refresh(session: Session, save: Save) -> Response:
    before = _moment(session)
    progress.catch_up(session)
    done, after = response.arrange(session, finished_too=False), _moment(session)
    if session.events or session.notes or after != before:
        save.serial += 1
        save.turned = save.serial if after != before else save.turned
        cards = chat_cards(session, new_round=after[0] != before[0])[2]
        save.owed = Owed(serial=save.serial, cards=cards, writes=[], homeward=[], undone=None)
        done["news"] = True
    save.amend(session.maybe_state)
    return done | {"save": response.saved(save, response.publish(session, save)), "owed": save.owed}


def _run(session: Session, save: Save, request: Request, line: str, sender: Sender | None) -> Response:
    before = _moment(session)
    progress.catch_up(session)
    if "drops" in request:
        _check_fresh(session, save, request.get("stamp", save.serial), exact=False)
        line = dragging.command_for(session, request["drops"])
    command, args = registry.read(session, line)
    if "stamp" in request and (before[0] or command.exact) and not command.asks:
        _check_fresh(session, save, request["stamp"], command.exact)
    registry.run(session, command, args, line)
    if session.question:
        return response.answered(session, save, session.question) | {"opens": session.opens_window}
    undone = undo(session, save) if session.wants == "undo" else None
    if session.wants == "scene":
        new_scene.move_to_new_scene(session)
    if undone is None:
        progress.advance(session)
    else:
        progress.catch_up(session)
    after = _moment(session)
    if after != before:
        save.turned = session.serial
    done = response.changed(
        session,
        save,
        new_round=after[0] > before[0] or args.verb == "deal",
        # The set-up window shows its own changes, and would flood the chat with them.
        quiet="stamp" in request and not after[0] and not before[0],
        verb=args.verb,
        undone=undone,
        sender=sender,
    )
    return done | {"opens": session.opens_window}


def _discard(dice: Random) -> Response:
    """The one way past a save that cannot be read. The table keeps a copy of it."""
    session, save = Session(None, {}, dice), Save()
    done = response.private(session, True, Report([Item(say("event.discarded"))]))
    return done | {"save": response.saved(save, response.publish(session, save)), "markers": {}, "keep_old": True}


def _is_repeat(save: Save, sender: Sender) -> bool:
    tab, number, line = sender
    last_number, last_line, _ = save.seen.get(tab, (-1, -1, 0))
    return (number, line) <= (last_number, last_line)


def _command(request: Request, dice: Random, line: str, more: bool) -> Response:
    try:
        session, save = _begin(request, dice)
    except Refusal:
        if fold(line) == "end discard" and Session(None, request.get("facts", {}), dice).sender["gm"]:
            return _discard(dice)
        raise
    session.more_follows = more
    sender = None
    if "tab" in request:
        sender = (f"{session.sender['id']}:{request['tab']}", request.get("number", 0), request.get("line", 0))
        if _is_repeat(save, sender):
            sync(session)
            told = Report([Item(say("event.already_done"))])
            return response.private(session, True, told) | {"whisper": "", "repeat": True}
    try:
        return _run(session, save, request, line, sender)
    except dragging.RamOffered as offer:
        return response.private(session, True, Report([Item(offer.text)])) | {"whisper": "", "choices": offer.choices}
    except Refusal as refusal:
        raise _Worded(refusal_text(Viewer.of_sender(session), refusal)) from None


class _Worded(Exception):
    """A refusal, put into words while the chase that it speaks of was at hand."""


def _refused(request: Request, dice: Random, text: str, lines_left: int) -> Response:
    text += say("skipped", lines=lines_left) if lines_left else ""
    try:
        # The refused command may have left its copy of the chase half changed.
        session = _load(request, dice)[0]
        sync(session)
    except Refusal:
        session = None
    return response.private(session, False, Report([Item(text, tone="refusal")]))


def handle(request: Request, dice: Random) -> Response:
    """Pure, apart from `dice`. A response with no `save` changes nothing."""
    rest: list[str] = []
    with speaking(request.get("facts", {}).get("language", "en")):
        try:
            if request.get("resume"):
                return {"owed": load(request.get("state"))[0].owed}
            if request.get("refresh"):
                return _refresh(*_begin(request, dice))
            line, *rest = request.get("lines") or command_lines(request.get("text", ""))
            return _command(request, dice, line, bool(rest)) | {"rest": rest}
        except NeedsWholeScene as need:
            return {"need": need.actors}
        except _Worded as refusal:
            return _refused(request, dice, str(refusal), len(rest))
        except Refusal as refusal:
            return _refused(request, dice, refusal_text(None, refusal), len(rest))
