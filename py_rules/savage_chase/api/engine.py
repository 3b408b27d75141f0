"""The one way in: saved state, commands and facts go in, and a response comes out."""

from random import Random

from savage_chase.api import repeats, response
from savage_chase.api.batch import Batch, NeedsOwnSave
from savage_chase.api.messages import Request, Response
from savage_chase.api.running import Refused, refresh, run_line
from savage_chase.api.save import Save, load, nothing_owed
from savage_chase.api.scenes import adopt, is_copy
from savage_chase.commands.facts import NeedsWholeScene
from savage_chase.commands.session import Session
from savage_chase.model.events import Refusal
from savage_chase.reading.lines import command_lines
from savage_chase.reading.names import fold
from savage_chase.view.sentences import refusal_text
from savage_chase.view.words import say, speaking

# A longer paste is saved in parts, so that other people's commands get in between.
LINES_A_SAVE = 20


def _discard() -> Response:
    """The one way past a save that cannot be read. The table keeps a copy of it."""
    done = response.private(None, True, response.sentence(say("event.discarded")))
    return done | {"save": response.without_a_chase(Save()), "markers": {}, "keep_old": True}


def _run_lines(batch: Batch, lines: list[str]) -> Response:
    """They run in order, and stop at the first that is refused."""
    first = batch.request.get("line", 0)
    for index, line in list(enumerate(lines))[first : first + LINES_A_SAVE]:
        lines_left = len(lines) - index - 1
        try:
            told = run_line(batch, line, more_follows=lines_left > 0)
            if "forecast" in told and index > first:
                raise NeedsOwnSave
            batch.add(told)
        except Refused as refusal:
            batch.refuse(str(refusal) + (say("skipped", lines=lines_left) if lines_left else ""))
            return batch.response()
        except NeedsOwnSave:
            return batch.response() | {"next_line": index}
        repeats.remember(batch, index + 1)
        if batch.changes_scene or "forecast" in told:
            break
    return batch.response() | ({"next_line": index + 1} if lines_left else {})


def _command(request: Request, dice: Random) -> Response:
    lines = command_lines(request.get("text", ""))
    try:
        save = load(request.get("state"))
    except Refusal:
        if fold(lines[0]) == "end discard" and Session(None, request.get("facts", {}), dice).sender["gm"]:
            return _discard() | ({"next_line": 1} if lines[1:] else {})
        raise
    adopt(save, request)
    batch = Batch(request, save, dice)
    done = repeats.lines_done(batch, len(lines))
    if done > request.get("line", 0):
        told = response.private(batch.synced(), True, response.sentence(say("event.already_done")))
        return told | {"whisper": "", "repeat": True} | ({"next_line": done} if done < len(lines) else {})
    return _run_lines(batch, lines)


def handle(request: Request, dice: Random) -> Response:
    """Pure, apart from `dice`. A response with no `save` changes nothing."""
    with speaking(request.get("facts", {}).get("language", "en")):
        try:
            if request.get("resume"):
                save = load(request.get("state"))
                return {"owed": nothing_owed() if is_copy(save, request) else save.owed}
            if request.get("refresh"):
                return refresh(Batch(request, load(request.get("state")), dice))
            return _command(request, dice)
        except NeedsWholeScene as need:
            return {"need": need.actors}
        except Refusal as refusal:
            return response.refused(None, refusal_text(None, refusal))
