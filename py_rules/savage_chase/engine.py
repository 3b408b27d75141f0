"""The one way in: saved state, a command and facts go in, and a response comes out."""

from random import Random
from typing import TypedDict

from savage_chase import response
from savage_chase.commands import dragging, registry
from savage_chase.facts import Drop, Facts, NeedsWholeScene
from savage_chase.play import Play
from savage_chase.reading.lines import command_lines
from savage_chase.reading.names import fold
from savage_chase.response import Response
from savage_chase.rules import turns
from savage_chase.showing.report import Item, Report
from savage_chase.showing.standings import cast_of
from savage_chase.state.save import Save, load
from savage_chase.words import Refusal, count, say


class Request(TypedDict, total=False):
    """It holds one of `text`, `lines`, `drops`, `refresh` and `resume`."""

    state: str | None
    facts: Facts
    cast: dict[str, list[str]]
    """Whom the facts were gathered for, going by the saved view."""
    text: str
    """A chat message. Its first command is run, and the response's `rest` holds the others."""
    lines: list[str]
    """The `rest` of an earlier response."""
    drops: list[Drop]
    refresh: bool
    """No command: take in changes to tokens and sheets, and say where everything belongs."""
    resume: bool
    """No command: say what the last one asked of the table."""
    tab: str
    number: int
    line: int
    """Together these three name the request, so that a repeat of it does nothing."""
    stamp: int
    """The serial of the view that a button or a drag was made on."""


def _load(request: Request, dice: Random) -> Play:
    return Play(*load(request.get("state")), request.get("facts", {}), dice)


def _begin(request: Request, dice: Random) -> Play:
    """If the view has been damaged, facts gathered by it would make tokens seem deleted."""
    play = _load(request, dice)
    if "cast" in request and request["cast"] != (cast := cast_of(play.maybe_chase)):
        play.need_whole_scene(*cast["actors"])
    return play


def _moment(play: Play) -> tuple[int, str]:
    """The round, and whose turn it is."""
    chase = play.maybe_chase
    now = turns.current(chase) if chase else None
    return (chase.round, now.id if now else "") if chase else (0, "")


def _check_fresh(play: Play, stamp: int, exact: bool) -> None:
    """A second click, or one that crossed with the turn passing, was meant for a chase that is gone."""
    save, mine = play.save, f"{play.sender['id']}:"
    own = max((seen[2] for sender, seen in save.seen.items() if sender.startswith(mine)), default=0)
    if stamp < (save.serial if exact else max(save.turned, own)):
        raise Refusal("stale")


def _refresh(play: Play) -> Response:
    before, save = _moment(play), play.save
    turns.catch_up(play)
    done = response.arrange(play, finished_too=False)
    if play.events or play.notes or _moment(play) != before:
        save.serial += 1
        save.turned = save.serial if _moment(play) != before else save.turned
        cards = response.cards(play, new_round=_moment(play)[0] != before[0])[2]
        save.owed = {"serial": save.serial, "cards": cards, "writes": [], "homeward": [], "undone": None}
        done["news"] = True
    save.amend(play.maybe_chase)
    return done | {"save": response.saved(play), "owed": save.owed}


def _run(play: Play, request: Request, line: str, sender: tuple[str, int, int] | None) -> Response:
    before = _moment(play)
    turns.catch_up(play)
    if "drops" in request:
        _check_fresh(play, request.get("stamp", play.save.serial), exact=False)
        line = dragging.command_for(play, request["drops"])
    command, order = registry.read(play, line)
    if "stamp" in request and (before[0] or command.exact) and not command.asks:
        _check_fresh(play, request["stamp"], command.exact)
    if command.alters:
        play.chase.latest = None
    registry.run(play, command, order, line)
    if play.answer:
        told = Report([Item(play.answer.text)], play.answer.rows)
        return response.private(play, True, told, **play.answer.extra) | {"opens": play.opens_window}
    if play.undone:
        turns.catch_up(play)
    elif play.maybe_chase:
        turns.advance(play)
    after = _moment(play)
    if after != before:
        play.save.turned = play.serial
    done = response.changed(
        play,
        new_round=after[0] > before[0] or order.verb == "deal",
        # The set-up window shows its own changes, and would flood the chat with them.
        quiet="stamp" in request and not after[0] and not before[0],
        label=order.verb,
        sender=sender,
    )
    return done | {"opens": play.opens_window}


def _command(request: Request, dice: Random, line: str, more: bool) -> Response:
    try:
        play = _begin(request, dice)
        play.more_follows = more
    except Refusal:
        if fold(line) != "end discard" or not request.get("facts", {}).get("sender", {"gm": True})["gm"]:
            raise
        # The one way past a save that cannot be read. The table keeps a copy of it.
        play = Play(Save(), None, {}, dice)
        told = Report([Item(say("event.discarded"))])
        return response.private(play, True, told) | {"save": response.saved(play), "markers": {}, "keep_old": True}
    sender = None
    if "tab" in request:
        sender = (f"{play.sender['id']}:{request['tab']}", request.get("number", 0), request.get("line", 0))
        if play.save.seen.get(sender[0], [-1])[:2] >= list(sender[1:]):
            told = Report([Item(say("event.already_done"))])
            return response.private(play, True, told) | {"whisper": "", "repeat": True}
    try:
        return _run(play, request, line, sender)
    except dragging.RamOffered as offer:
        return response.private(play, True, Report([Item(offer.text)])) | {"whisper": "", "choices": offer.choices}


def handle(request: Request, dice: Random) -> Response:
    """Pure, apart from `dice`. A response with no `save` changes nothing."""
    rest: list[str] = []
    try:
        if request.get("resume"):
            return {"owed": load(request.get("state"))[0].owed}
        if request.get("refresh"):
            return _refresh(_begin(request, dice))
        line, *rest = request.get("lines") or command_lines(request.get("text", ""))
        return _command(request, dice, line, bool(rest)) | {"rest": rest}
    except NeedsWholeScene as need:
        return {"need": need.actors}
    except Refusal as refusal:
        text = refusal.text + (say("skipped", lines=count("line", len(rest))) if rest else "")
        try:
            # The refused command may have left its copy of the chase half changed.
            play = _load(request, dice)
        except Refusal:
            play = None
        return response.refused(play, text)
