"""What `undo` will need to know of a command, apart from the chase before it."""

from savage_chase.api.batch import Batch
from savage_chase.api.history import Step
from savage_chase.api.stored import phrase_data
from savage_chase.commands.cast import Write
from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.reading.phrases import Phrase, phrase
from savage_chase.view.report import item_for
from savage_chase.view.sentences import event_phrase
from savage_chase.view.summary import rolls_made


def _label(session: Session) -> tuple[Phrase | None, list[Group | Figure] | None]:
    """What `undo` will say that it takes back; and whom that names, or None if players may not hear it."""
    public = Viewer(session)
    for event in session.events if public.has_chase or not session.maybe_state else ():
        if not item_for(public, event):
            continue
        if public.sees(*event.about):
            return event_phrase(event), event.about
        if public.sees(event.about[0]):
            return event_phrase(event, "veiled"), event.about[:1]
        return event_phrase(event, "unseen"), []
    return event_phrase(session.events[0]) if session.events else None, None


def _paid_by_the_system(session: Session) -> list[Write]:
    """The system makes these changes itself, but only `undo` can take them back."""
    on_sheets = [write for write in session.cast.writes if write["field"] == "bennies" and write["actor"]]
    spent = sum(max(0, write["before"] - write["after"]) for write in on_sheets)
    gms = session.facts["system"].get("hard_choices", []) if spent and "system" in session.facts else []
    return [Write(token=None, actor=None, user=gm, field="bennies", before=0, after=spent) for gm in gms]


def step_for(batch: Batch, session: Session, verb: str) -> Step:
    label, named = _label(session)
    step = Step(serial=batch.save.serial, label=phrase_data(label) or verb, public=named is not None, writes=[])
    step["writes"] = session.cast.writes + _paid_by_the_system(session)
    step["about"] = [(session.face(each) if isinstance(each, Group) else each).id for each in named or ()]
    if session.wants == "scene":
        step["scene"] = batch.scene
    for rolled in rolls_made(session):
        step["roll"] = rolled.attempt.number
    if verb == "benny":
        step["label"] = phrase_data(phrase("event.benny_back"))
        earlier = next((each for each in batch.save.history.latest_first() if "roll" in each), None)
        if earlier and earlier["roll"] == step.get("roll"):
            step["replaced"] = earlier["serial"]
            batch.owed["verdicts"][str(earlier["serial"])] = "replaced"
    return step
