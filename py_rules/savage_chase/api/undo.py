"""`undo`: the chase before the last command, with its changes to sheets taken back."""

from savage_chase.api.save import Save
from savage_chase.api.stored import phrase_from
from savage_chase.commands.cast import Write, value_of
from savage_chase.commands.session import Session
from savage_chase.commands.state import cast_of
from savage_chase.reading.phrases import CommandError


def _take_back(session: Session, write: Write) -> None:
    """Only the command's own change goes, so a Wound or a Benny from elsewhere stays."""
    cast, change = session.cast, write["after"] - write["before"]
    if write["user"]:
        cast.write_pool(write["user"], -change)
        return
    token = cast.tokens.get(write["token"] or "")
    actor = token["actor"] if token else write["actor"]
    if health := cast.health(actor):
        counted = write["field"] in ("wounds", "bennies")
        value = max(0, value_of(health, write["field"]) - change) if counted else write["before"]
        cast.write(write["token"] if token else None, actor, write["field"], value)


def undo(session: Session, save: Save) -> int:
    """Returns the serial of the command whose chat card no longer holds, or 0."""
    if not save.steps:
        raise CommandError("nothing_to_undo")
    later = session.maybe_state
    earlier, step = save.pop()
    session.maybe_state, session.as_read, session.events = earlier, {}, []
    cast = cast_of(earlier)
    if set(cast["tokens"]) - set(session.cast.tokens) or set(cast["actors"]) - set(session.cast.actors):
        session.need_whole_scene(*cast["actors"])
    if later and earlier:
        # Hiding is no command, and a token deleted since can no longer say that it was hidden.
        for id in earlier.links.keys() & later.links.keys():
            earlier.links[id].hidden |= later.links[id].hidden
    for write in reversed(step["writes"]):
        _take_back(session, write)
    kept = earlier.homes if earlier else {}
    session.going_home = {token: home for token, home in (later.homes if later else {}).items() if token not in kept}
    if not step["label"]:
        session.tell("event.scene_stays", secret=True)
        return 0
    session.tell("event.undone", what=phrase_from(step["label"]), secret=not step["public"])
    return step["serial"]
