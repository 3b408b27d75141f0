"""`undo`: the chase before the last command, with its changes to sheets taken back."""

from savage_chase.api import scenes
from savage_chase.api.batch import Batch, NeedsOwnSave
from savage_chase.api.history import Step
from savage_chase.api.stored import phrase_from
from savage_chase.commands import progress
from savage_chase.commands.cast import Write, value_of
from savage_chase.commands.session import Session
from savage_chase.commands.state import State, cast_of
from savage_chase.reading.phrases import CommandError


def _take_back(session: Session, write: Write) -> None:
    """Only the command's own change goes, so a Wound or a Benny from elsewhere stays."""
    cast, change = session.cast, write["after"] - write["before"]
    if write["user"]:
        cast.write_pool(write["user"], -change)
        return
    token = cast.tokens.get(write["token"] or "")
    actor = token["actor"] if token else write["actor"]
    if "item" in write:
        cast.write_shots(write["token"] if token else None, actor, write["item"], change)
    elif health := cast.health(actor):
        counted = write["field"] in ("wounds", "bennies")
        value = max(0, value_of(health, write["field"]) - change) if counted else write["before"]
        cast.write(write["token"] if token else None, actor, write["field"], value)


def _is_own_sheet(session: Session, write: Write) -> bool:
    """An unlinked token's sheet is copied with its scene. Any other is still the original's to give back."""
    token = session.cast.tokens.get(write["token"] or "")
    return token is not None and token["actor"] != token["base"]


def _step_back(batch: Batch, session: Session) -> Step:
    save = batch.save
    if not save.history:
        raise CommandError("nothing_to_undo")
    data, step = save.data, save.pop()
    session.maybe_state, session.as_read, session.events = save.state(), {}, []
    cast = cast_of(session.maybe_state)
    missing = set(cast["tokens"]) - set(session.cast.tokens) or set(cast["actors"]) - set(session.cast.actors)
    if batch.last and (missing or "scene" in step):
        save.history.push(step)
        save.data = data
        raise NeedsOwnSave
    if missing:
        session.need_whole_scene(*cast["actors"])
    return step


def _names_the_hidden(step: Step, *states: State | None) -> bool:
    """They may have been hidden since."""
    hidden = {id for state in states if state for id, link in state.links.items() if link.hidden}
    return not hidden.isdisjoint(step.get("about", hidden))


def undo(batch: Batch, session: Session) -> None:
    later, step = session.maybe_state, _step_back(batch, session)
    earlier, copied = session.maybe_state, step["serial"] <= batch.save.copied
    if later and earlier:
        # Hiding is no command, and a token deleted since can no longer say that it was hidden.
        for id in earlier.links.keys() & later.links.keys():
            earlier.links[id].hidden |= later.links[id].hidden
    for write in reversed(step["writes"]):
        if not copied or _is_own_sheet(session, write):
            _take_back(session, write)
    kept = earlier.homes if earlier else {}
    session.going_home = {token: home for token, home in (later.homes if later else {}).items() if token not in kept}
    progress.catch_up(session)
    if not step["label"] or (copied and "scene" in step):
        session.tell("event.scene_stays", secret=True)
    else:
        secret = not step["public"] or _names_the_hidden(step, later, earlier)
        session.tell("event.undone", what=phrase_from(step["label"]), secret=secret)
        batch.owed["verdicts"][str(step["serial"])] = "undone"
        if "replaced" in step:
            batch.owed["verdicts"][str(step["replaced"])] = "stands"
        if "scene" in step:
            scenes.move_back(batch, session, step["scene"])
    # It is told before whatever follows from it.
    session.events.insert(0, session.events.pop())
