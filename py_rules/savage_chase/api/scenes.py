"""A chase and its scene: moving to a true-scale one, coming home, and being found in a copy."""

from savage_chase.api.batch import Batch, NeedsOwnSave
from savage_chase.api.messages import Request, ScenePlan
from savage_chase.api.save import Save, nothing_owed
from savage_chase.api.sheet_writes import coming_home
from savage_chase.commands.session import Session
from savage_chase.commands.state import cast_of
from savage_chase.map.moves import homeward
from savage_chase.map.new_scene import move_to_new_scene

ID_LENGTH = 16


def _here(request: Request) -> str:
    facts = request.get("facts", {})
    return facts["scene"]["id"] if "scene" in facts else ""


def is_copy(save: Save, request: Request) -> bool:
    """A copy posts nothing and writes to no sheet, until somebody plays on in it."""
    return bool(save.scene and _here(request)) and save.scene != _here(request)


def adopt(save: Save, request: Request) -> None:
    """From its first command a copy is a chase of its own, whose tokens have their homes in the copy."""
    here = _here(request)
    if is_copy(save, request):
        state = save.state()
        known = {save.scene, *save.stands_for, *(home.scene for home in (state.homes.values() if state else ()))}
        save.stands_for = dict.fromkeys(sorted(known), here)
        save.owed, save.copied = nothing_owed(), save.serial
    save.scene = here or save.scene


def move_out(batch: Batch, session: Session) -> None:
    if batch.last:
        raise NeedsOwnSave
    ids = move_to_new_scene(session)
    batch.arrange(session, finished_too=True)
    tokens = {id: {"x": session.cast.tokens[id]["x"], "y": session.cast.tokens[id]["y"]} for id in ids}
    for move in (move for move in batch.take_moves() if move["token"] in tokens):
        if "hidden" in move:
            tokens[move["token"]]["hidden"] = move["hidden"]
        if move["path"]:
            tokens[move["token"]] |= dict(zip("xy", move["path"][-1], strict=True))
        if "rotation" in move:
            tokens[move["token"]]["rotation"] = move["rotation"]
    assert session.scene
    id = batch.table["goes_to"] = batch.request.get("mark", "").ljust(ID_LENGTH, "S")
    batch.changes_scene = id, ScenePlan(map=session.scene, tokens=tokens)


def _leave_for(batch: Batch, session: Session, home: str, tokens: list[str]) -> None:
    batch.write(coming_home(session.cast, tokens, batch.scene, home))
    batch.table |= {"goes_to": home, "spare": batch.scene}


def move_back(batch: Batch, session: Session, scene: str) -> None:
    """Its tokens there are still where the chase left them."""
    batch.changes_scene = scene, None
    _leave_for(batch, session, scene, cast_of(session.maybe_state)["tokens"])


def send_home(batch: Batch, session: Session) -> None:
    moves = homeward(session)
    for move in moves:
        move["scene"] = batch.save.stands_for.get(move["scene"], move["scene"])
        batch.move(move)
    away = [move for move in moves if move["scene"] != batch.scene]
    if away and not session.maybe_state:
        home = away[0]["scene"]
        _leave_for(batch, session, home, [move["token"] for move in away if move["scene"] == home])
        # The undo history stays behind, so that advice would be false.
        session.notes = [note for note in session.notes if note.key != "note.ended"]
