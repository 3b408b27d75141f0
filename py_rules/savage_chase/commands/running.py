"""`new`, `start`, `deal`, `undo` and `end`: the life of a chase."""

import sys

from savage_chase.commands import roster
from savage_chase.commands.muster import Muster
from savage_chase.play import Answer, Play
from savage_chase.reading import values
from savage_chase.reading.names import choose
from savage_chase.reading.orders import Order, phrase
from savage_chase.rules import cards
from savage_chase.showing.standings import cast_of
from savage_chase.state.chase import INCREMENTS, STARTS, Chase
from savage_chase.state.save import FORMAT, Write
from savage_chase.words import Refusal, count, listed, say

SETTINGS = ("increment", "rounds", "flee-after", "flee-against")


def _open(play: Play, type: str) -> Chase:
    chase = play.maybe_chase = Chase(type, INCREMENTS[type])
    chase.flee_after = max(0, int(play.settings.get("flee_after", chase.flee_after)))
    chase.flee_against = play.settings.get("flee_against", chase.flee_against)
    play.recast()
    return chase


def configure(chase: Chase, order: Order) -> None:
    for key in SETTINGS:
        if key in order.options:
            setattr(chase, key.replace("-", "_"), order.options[key])


def new(play: Play, order: Order) -> None:
    old = play.maybe_chase
    if old and old.groups and not old.over:
        raise Refusal("chase_running" if old.round else "chase_in_setup")
    words = [word for word in order.words if word.lower() != "chase"]
    if not words:
        raise Refusal("which_type", types=listed(INCREMENTS))
    chase = _open(play, choose(phrase(words), values.TYPES))
    configure(chase, order)
    advice = "" if play.more_follows else say("advice.after_new")
    play.tell(say("event.new", type=say(f"type.{chase.type}"), inches=chase.increment) + advice, secret=True)


def _set_up_selected(play: Play) -> None:
    play.need_whole_scene()
    old = play.maybe_chase
    kept = old if old and not old.over else None
    play.maybe_chase = kept
    muster, targets = Muster(play), play.facts.get("targets", [])
    parties = muster.parties(play.facts.get("selected", []) + targets, on_foot=not kept or kept.type == "foot")
    if not parties:
        raise Refusal("select_tokens")
    chase = kept or _open(play, muster.chase_type(parties))
    chase.guessed += [] if kept else ["type"]
    for party, side in zip(parties, muster.sides(parties, targets), strict=True):
        # Someone with a sheet and nothing to ride has only their feet.
        afoot = not party.ride and play.cast.token_sheet(party.tokens[0]) is not None
        group = roster.form(play, party, side, STARTS[side], on="foot" if afoot else None)
        chase.guessed += [f"{group.id}.at"] + [f"{group.id}.side"] * (not targets)
    play.tell(say("event.mustered", groups=count("group", len(parties))), secret=True)
    play.opens_window = True


def start(play: Play, order: Order) -> None:
    order.no_words()
    chase = play.maybe_chase
    if not chase or chase.over or not chase.groups:
        _set_up_selected(play)
        return
    if chase.round:
        raise Refusal("already_started")
    for side in STARTS:
        if not any(group.side == side for group in chase.running):
            raise Refusal(f"no_{side}")
    chase.round, chase.guessed = 1, []
    if "scene" in play.facts and not play.facts["scene"]["active"]:
        play.note(say("note.inactive"))
    play.tell(say("event.start", inches=chase.increment))


def deal(play: Play, order: Order) -> None:
    chase = play.chase
    named = values.cards(" ".join(order.words))
    if any(group.acted for group in chase.groups):
        raise Refusal("too_late_to_deal")
    if len(named) != len(chase.running):
        names = listed(group.name for group in chase.running)
        raise Refusal("card_count", cards=count("card", len(chase.running)), names=names)
    if twice := next((card for card in named if named.count(card) > 1), None):
        raise Refusal("card_twice", card=twice)
    cards.deal_named(chase, named)
    play.tell(say("event.dealt"))


def end(play: Play, order: Order) -> None:
    chase, restore = play.chase, order.only("restore")
    if restore:
        play.going_home = chase.homes
    play.tell(say("event.end_restore" if restore else "event.end"), secret=not chase.round)
    if chase.under_way:
        play.notes.append(say("note.ended"))
    play.maybe_chase = None


def _take_back(play: Play, write: Write) -> None:
    """Only the command's own change goes, so a Wound or a Benny from elsewhere stays."""
    change = write["after"] - write["before"]
    if write["user"]:
        now = play.facts.get("pools", {}).get(write["user"], 0)
        play.cast.writes.append({**write, "before": now, "after": now - change})
        return
    token = play.cast.tokens.get(write["token"] or "")
    actor = token["actor"] if token else write["actor"]
    if sheet := play.cast.sheet(actor):
        counted = write["field"] in ("wounds", "bennies")
        value = max(0, getattr(sheet, write["field"]) - change) if counted else write["before"]
        play.cast.write(write["token"] if token else None, actor, write["field"], value)


def undo(play: Play, order: Order) -> None:
    order.no_words()
    if not play.save.steps:
        raise Refusal("nothing_to_undo")
    later = play.maybe_chase
    play.maybe_chase, step = play.save.pop()
    cast = cast_of(play.maybe_chase)
    if set(cast["tokens"]) - set(play.cast.tokens) or set(cast["actors"]) - set(play.cast.actors):
        play.need_whole_scene(*cast["actors"])
    play.recast()
    # Hiding is no command, and a token deleted since can no longer say that it was hidden.
    hidden = {figure.id for _, figure in later.figures() if figure.hidden} if later else set()
    for _, figure in play.maybe_chase.figures() if play.maybe_chase else ():
        figure.hidden = figure.hidden or figure.id in hidden
    for write in reversed(step["writes"]):
        _take_back(play, write)
    kept = play.maybe_chase.homes if play.maybe_chase else {}
    play.going_home = {token: home for token, home in (later.homes if later else {}).items() if token not in kept}
    play.undone, play.events = step, []
    if not step["label"]:
        play.undone = {**step, "serial": 0}  # Its card stays as it is.
        play.tell(say("event.scene_stays"), secret=True)
        return
    play.tell(say("event.undone", what=step["label"]), secret=not step["public"])


def doctor(play: Play, order: Order) -> None:
    """The browser adds its own checks to this."""
    order.no_words()
    save = play.save
    text = say("doctor.engine", python=sys.version.split()[0], format=FORMAT, steps=len(save.steps))
    play.answer = Answer(text)
