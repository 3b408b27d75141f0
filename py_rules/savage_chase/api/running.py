"""Runs one command, or takes in what has changed at the table."""

from savage_chase import limits
from savage_chase.api import repeats, response, scenes
from savage_chase.api.batch import Batch
from savage_chase.api.messages import Response
from savage_chase.api.steps import step_for
from savage_chase.api.undo import undo
from savage_chase.commands import progress, registry
from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.map import dragging
from savage_chase.model.events import Refusal
from savage_chase.reading.phrases import CommandError
from savage_chase.rules import rounds
from savage_chase.view.chat import chat_cards
from savage_chase.view.sentences import refusal_text


class Refused(Exception):
    """A refusal, put into words while the chase that it speaks of was at hand."""


def _moment(session: Session) -> tuple[int, str]:
    """The round, and whose turn it is."""
    chase = session.maybe_chase
    now = rounds.current(chase) if chase else None
    return (chase.round, now.id if now else "") if chase else (0, "")


def refresh(batch: Batch) -> Response:
    session, save = batch.session(), batch.save
    before = _moment(session)
    progress.catch_up(session)
    batch.arrange(session, finished_too=False)
    after, copy = _moment(session), scenes.is_copy(save, batch.request)
    if session.events or session.notes or session.cast.writes or after != before:
        save.serial += 1
        save.turned = save.serial if after != before else save.turned
        if not copy and not batch.request.get("quietly"):
            batch.owe(session, chat_cards(session, new_round=after[0] != before[0])[2])
    save.amend(session.maybe_state)
    save.scene = save.scene or batch.scene
    done = batch.saved(session)
    if copy:
        del done["owed"]
    return done


def _size(session: Session) -> int:
    links = session.maybe_state.links.values() if session.maybe_state else ()
    return sum(len(link.tokens) or 1 for link in links)


def _keep(batch: Batch, session: Session, verb: str) -> None:
    """Make the command's change, and its undo step, part of the save."""
    save = batch.save
    save.serial += 1
    if session.wants != "undo":
        save.push(session.maybe_state, step_for(batch, session, verb))
    elif not batch.changes_scene:
        save.amend(session.maybe_state)


def _run(batch: Batch, session: Session, line: str) -> Response:
    request, before = batch.request, _moment(session)
    progress.catch_up(session)
    if "drops" in request:
        repeats.check_fresh(batch, exact=False)
        line = dragging.command_for(session, request["drops"])
    command, args = registry.read(session, line)
    if (before[0] or command.exact) and not (command.asks or command.anchored or batch.last):
        repeats.check_fresh(batch, command.exact)
    size = _size(session)
    registry.run(session, command, args, line)
    if _size(session) > max(size, limits.FIGURES):
        raise CommandError("too_many_figures", limit=limits.FIGURES)
    if session.question:
        return response.answered(session, batch.save, session.question)

    if session.wants == "undo":
        undo(batch, session)
    elif session.wants != "rest":
        progress.advance(session)
    if session.wants == "scene":
        scenes.move_out(batch, session)
    elif not batch.changes_scene:
        batch.arrange(session, finished_too=session.wants != "rest")
    scenes.send_home(batch, session)
    after = _moment(session)
    if after != before:
        batch.save.turned = session.serial
    _keep(batch, session, args.verb)

    new_round = after[0] > before[0] or args.verb == "deal"
    everyone, full, chat = chat_cards(session, new_round)
    # The set-up window shows its own changes, and would flood the chat with them.
    quiet = "stamp" in request and not after[0] and not before[0]
    batch.owe(session, [] if quiet else chat)
    return response.changed(session, everyone, full, new_round)


def run_line(batch: Batch, line: str, more_follows: bool) -> Response:
    """What its sender is told. What the table must do goes into the batch."""
    session = batch.session()
    session.more_follows = more_follows
    try:
        return _run(batch, session, line) | {"opens": session.opens_window}
    except dragging.RamOffered as offer:
        return response.private(session, True, response.sentence(offer.text)) | {
            "whisper": "",
            "choices": offer.choices,
        }
    except Refusal as refusal:
        raise Refused(refusal_text(Viewer.of_sender(session), refusal)) from None
