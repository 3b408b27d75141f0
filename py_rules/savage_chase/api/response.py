"""What the sender is told, and the save and view that go to the scene."""

import sys
from random import Random

from savage_chase.api.messages import ForecastOrder, Published, Reply, Response, Saved
from savage_chase.api.save import FORMAT, Save
from savage_chase.commands.questions import AskedDoctor, AskedForecast
from savage_chase.commands.session import Question, Session
from savage_chase.commands.state import cast_of
from savage_chase.commands.viewer import Viewer
from savage_chase.view import answers, render
from savage_chase.view.card_parts import Item, Report
from savage_chase.view.report import report
from savage_chase.view.standings import standings
from savage_chase.view.summary import roll_summary
from savage_chase.view.view import views
from savage_chase.view.words import say

# More than play between a tab's last word from the host and its giving up.
TABS_PUBLISHED = 8


def sentence(text: str) -> Report:
    return Report([Item(text)])


def private(session: Session | None, ok: bool, told: Report) -> Response:
    """For the sender alone. Nothing has changed."""
    chase = standings(Viewer.of_sender(session)) if session else None
    return {"reply": Reply(ok=ok, text=render.as_text(told), roll=None, chase=chase), "whisper": render.as_html(told)}


def refused(session: Session | None, text: str) -> Response:
    return private(session, False, Report([Item(text, tone="refusal")]))


def answered(session: Session, save: Save, question: Question) -> Response:
    viewer = Viewer.of_sender(session)
    if isinstance(question, AskedForecast):
        order = ForecastOrder(runs=question.runs, starts=question.starts)
        return private(session, True, sentence(say("forecast.working"))) | {"forecast": order}
    if isinstance(question, AskedDoctor):
        text = say("doctor.engine", python=sys.version.split()[0], format=FORMAT, steps=len(save.history))
        return private(session, True, sentence(text))
    told, details = answers.answer(viewer, question)
    response = private(session, True, told)
    response["reply"] = {**response["reply"], **details}
    return response


def changed(session: Session, everyone: Report, full: Report, new_round: bool) -> Response:
    """A player who may know more than the public card says is told that in a whisper. The batch adds the `chase`."""
    viewer = Viewer.of_sender(session)
    own = full if viewer.gm else report(viewer, new_round)
    reply = Reply(ok=True, text=render.as_text(own) or say("done"), roll=roll_summary(viewer), chase=None)
    return {"reply": reply, "whisper": render.as_html(own) if not viewer.gm and own != everyone else ""}


def publish(session: Session, save: Save) -> Published:
    return Published(
        serial=save.serial,
        undo=bool(save.history),
        cast=cast_of(session.maybe_state),
        views=views(session),
        writes=save.owed["writes"],
        marks=save.marks,
        heard={tab.partition(":")[2]: save.last_heard(tab).number for tab in list(save.heard)[-TABS_PUBLISHED:]},
    )


def without_a_chase(save: Save) -> Saved:
    return save.with_view(publish(Session(None, {}, Random()), save))
