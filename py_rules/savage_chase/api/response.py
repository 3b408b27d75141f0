"""Builds the response: the reply to the sender, and all that the table must then do."""

import sys
from typing import Any

from savage_chase.api.messages import NewScene, Owed, Published, Reply, Response, Saved
from savage_chase.api.save import FORMAT, Save, compact
from savage_chase.api.stored import phrase_data
from savage_chase.commands.questions import AskedDoctor, AskedOdds
from savage_chase.commands.session import Question, Session
from savage_chase.commands.state import cast_of
from savage_chase.commands.viewer import Viewer
from savage_chase.map.formation import tokens_of
from savage_chase.map.layout import Layout, homeward
from savage_chase.map.markers import markers
from savage_chase.view import answers, render
from savage_chase.view.card_parts import Item, Report
from savage_chase.view.chat import chat_cards
from savage_chase.view.report import item_for, report
from savage_chase.view.sentences import event_phrase
from savage_chase.view.standings import standings
from savage_chase.view.summary import dice_shown, roll_summary
from savage_chase.view.view import views
from savage_chase.view.words import say


def private(session: Session | None, ok: bool, told: Report) -> Response:
    """For the sender alone. Nothing has changed."""
    chase = standings(Viewer.of_sender(session)) if session else None
    return {"reply": Reply(ok=ok, text=render.as_text(told), roll=None, chase=chase), "whisper": render.as_html(told)}


def answered(session: Session, save: Save, question: Question) -> Response:
    viewer = Viewer.of_sender(session)
    if isinstance(question, AskedDoctor):
        told = Report([Item(say("doctor.engine", python=sys.version.split()[0], format=FORMAT, steps=len(save.steps)))])
    else:
        told = answers.answer(viewer, question)
    response = private(session, True, told)
    if isinstance(question, AskedOdds):
        response["reply"]["odds"] = answers.chances(viewer, question.group)
    return response


def arrange(session: Session, finished_too: bool) -> Response:
    """Token moves and markers. Tokens of a finished chase are left to the players."""
    chase, scene = session.maybe_chase, session.scene
    if not chase or not scene or not chase.round or (chase.over and not finished_too):
        return {"moves": [], "markers": {}}
    layout = Layout(session, scene).arrange()
    return {"moves": layout.moves, "markers": {} if chase.over else markers(layout)}


def publish(session: Session, save: Save) -> Published:
    return Published(serial=save.serial, undo=bool(save.steps), cast=cast_of(session.maybe_state), views=views(session))


def saved(save: Save, published: Published) -> Saved:
    return Saved(state=save.dump(), view=compact(published))


def _changed_scene(session: Session, save: Save, response: Response) -> None:
    """The chase goes to the new scene whole, and the old one keeps only its record of requests."""
    ids = [id for group in session.chase.in_chase for id in tokens_of(session, group)]
    tokens = {id: {"x": session.cast.tokens[id]["x"], "y": session.cast.tokens[id]["y"]} for id in ids}
    for move in response["moves"]:
        if move["path"]:
            tokens[move["token"]] = dict(zip("xy", move["path"][-1], strict=True))
        if "rotation" in move:
            tokens[move["token"]]["rotation"] = move["rotation"]
    emptied = Save(serial=save.serial, seen=save.seen)
    left = saved(emptied, publish(Session(None, {}, session.dice.random), emptied))
    assert session.scene
    response["scene"] = NewScene(map=session.scene, tokens=tokens, left=left)
    response["moves"] = []


def _label(session: Session, verb: str) -> tuple[Any, bool]:
    """What `undo` will say that it takes back, and whether players may hear it."""
    public = Viewer(session)
    for event in session.events if public.has_chase or not session.maybe_state else ():
        if item_for(public, event):
            section = "event" if public.sees(*event.about) else "veiled" if public.sees(event.about[0]) else "unseen"
            return phrase_data(event_phrase(event, section)), True
    return phrase_data(event_phrase(session.events[0])) if session.events else verb, False


def changed(
    session: Session,
    save: Save,
    *,
    new_round: bool,
    quiet: bool,
    verb: str,
    undone: int | None,
    sender: tuple[str, int, int] | None,
) -> Response:
    response = arrange(session, finished_too=True)
    everyone, full, posted = chat_cards(session, new_round)
    save.serial += 1
    if session.wants:
        save.amend(session.maybe_state)
    if session.wants == "scene":
        # A step that changes nothing, so that an undo meant for the move does not take back something else.
        save.push(session.maybe_state, "", False, [])
    elif not session.wants:
        save.push(session.maybe_state, *_label(session, verb), session.cast.writes)
    if sender:
        save.remember(*sender)
    save.owed = Owed(
        serial=save.serial,
        cards=[] if quiet else posted,
        writes=session.cast.writes,
        homeward=homeward(session),
        undone=undone,
    )
    viewer = Viewer.of_sender(session)
    own = full if viewer.gm else report(viewer, new_round)
    published = publish(session, save)
    view = published["views"].get("gm" if viewer.gm else viewer.user or "") or published["views"]["all"]
    response["reply"] = Reply(
        ok=True, text=render.as_text(own) or say("done"), roll=roll_summary(viewer), chase=view["chase"]
    )
    response["whisper"] = render.as_html(own) if not viewer.gm and own != everyone else ""
    response["save"], response["owed"], response["dice"] = saved(save, published), save.owed, dice_shown(session)
    if session.wants == "scene":
        _changed_scene(session, save, response)
    return response
