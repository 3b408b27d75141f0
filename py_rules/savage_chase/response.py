"""Builds the response: the reply to the sender, and all that the table must then do."""

from typing import Any

from savage_chase.placing.formation import tokens_of
from savage_chase.placing.layout import Layout, homeward
from savage_chase.placing.markers import markers
from savage_chase.play import Play
from savage_chase.showing import render
from savage_chase.showing.report import Item, Report, report, roll_summary
from savage_chase.showing.standings import standings
from savage_chase.showing.view import publish
from savage_chase.sight import Sight
from savage_chase.state.save import Save, compact
from savage_chase.words import say

Response = dict[str, Any]
MOST_DICE_SHOWN = 40


def private(play: Play | None, ok: bool, told: Report, **extra: object) -> Response:
    """For the sender alone. Nothing has changed."""
    chase = standings(Sight.of_sender(play)) if play else None
    reply = {"ok": ok, "text": render.as_text(told), "roll": None, "chase": chase, **extra}
    return {"reply": reply, "whisper": render.as_html(told)}


def refused(play: Play | None, text: str) -> Response:
    return private(play, False, Report([Item(text, tone="refusal")]))


def arrange(play: Play, finished_too: bool) -> Response:
    """Token moves and markers. Tokens of a finished chase are left to the players."""
    chase, scene = play.maybe_chase, play.facts.get("scene")
    if not chase or not scene or not chase.round or (chase.over and not finished_too):
        return {"moves": [], "markers": {}}
    layout = Layout(play, scene).arrange()
    return {"moves": layout.moves, "markers": {} if chase.over else markers(layout)}


def saved(play: Play, published: dict[str, Any] | None = None) -> dict[str, str]:
    return {"state": play.save.dump(), "view": compact(published or publish(play))}


def cards(play: Play, new_round: bool) -> tuple[Report, Report, list[dict[str, Any]]]:
    """The public report, the GM's, and the chat cards: one for all, and one for whatever only the GM may know."""
    public = Sight(play)
    everyone = report(public, new_round)
    full = report(Sight(play, gm=True), new_round)
    rest = Report(
        [item for item in full.items if item not in everyone.items],
        footer=full.footer if full.footer != everyone.footer and public.unseen else [],
        notes=full.notes,
    )
    found = [{"html": render.as_html(told), "secret": told is rest} for told in (everyone, rest)]
    return everyone, full, [card for card in found if card["html"]]


def _dice(play: Play) -> list[dict[str, Any]]:
    public = Sight(play)
    shown = [
        {"sides": sides, "face": face, "secret": not public.sees(*groups)}
        for groups, sides, faces in play.thrown
        for face in faces
        if sides > 1
    ]
    return shown[:MOST_DICE_SHOWN]


def _changed_scene(play: Play, response: Response) -> None:
    """The chase goes to the new scene whole, and the old one keeps only its record of requests."""
    ids = [id for group in play.chase.running for id in tokens_of(play, group)]
    tokens = {id: {"x": play.cast.tokens[id]["x"], "y": play.cast.tokens[id]["y"]} for id in ids}
    for move in response["moves"]:
        if move["path"]:
            tokens[move["token"]] = dict(zip("xy", move["path"][-1], strict=True))
        if "rotation" in move:
            tokens[move["token"]]["rotation"] = move["rotation"]
    emptied = Play(Save(serial=play.save.serial, seen=play.save.seen), None, {}, play.dice)
    response["scene"] = {"map": play.facts["scene"], "tokens": tokens, "left": saved(emptied)}
    response["moves"] = []


def changed(play: Play, *, new_round: bool, quiet: bool, label: str, sender: tuple[str, int, int] | None) -> Response:
    save = play.save
    response = arrange(play, finished_too=True)
    everyone, full, posted = cards(play, new_round)
    save.serial += 1
    if play.undone or play.new_scene:
        save.amend(play.maybe_chase)
    if play.new_scene:
        # A step that changes nothing, so that an undo meant for the move does not take back something else.
        save.push(play.maybe_chase, "", False, [])
    elif not play.undone:
        shown = everyone.items or full.items
        save.push(play.maybe_chase, shown[0].text if shown else label, bool(everyone.items), play.cast.writes)
    if sender:
        save.remember(*sender)
    save.owed = {
        "serial": save.serial,
        "cards": [] if quiet else posted,
        "writes": play.cast.writes,
        "homeward": homeward(play),
        "undone": play.undone["serial"] if play.undone else None,
    }
    sight = Sight.of_sender(play)
    own = full if sight.gm else report(sight, new_round)
    published = publish(play)
    view = published["views"].get("gm" if sight.gm else sight.user) or published["views"]["all"]
    response |= {
        "reply": {
            "ok": True,
            "text": render.as_text(own) or say("done"),
            "roll": roll_summary(sight),
            "chase": view["chase"],
        },
        "whisper": render.as_html(own) if not sight.gm and own != everyone else "",
        "save": saved(play, published),
        "owed": save.owed,
        "dice": _dice(play),
    }
    if play.new_scene:
        _changed_scene(play, response)
    return response
