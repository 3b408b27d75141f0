"""Hides the crew of a hidden vehicle, and reinforcements that wait, and shows them again.

A token stays listed until it is seen to be shown, in case that change is lost on its way.
"""

from savage_chase.commands.session import Session
from savage_chase.commands.state import State
from savage_chase.map.formation import tokens_of
from savage_chase.map.moves import Move


def _change(session: Session, ids: list[str], hidden: bool) -> list[Move]:
    tokens = session.cast.tokens
    return [Move(token=id, path=[], hidden=hidden) for id in ids if id in tokens and tokens[id]["hidden"] != hidden]


def _crews(session: Session, state: State) -> list[Move]:
    """Only those whom the chase hid are shown, so a stowaway stays unseen."""
    chase, crew, moves = state.chase, state.altered.crew, []
    kept = []
    for group in chase.groups:
        ids = tokens_of(session, group)
        listed = [id for id in ids if id in crew]
        if not chase.round or not session.is_hidden(group):
            changes = _change(session, listed, hidden=False)
        else:
            changes = _change(session, ids if chase.under_way and group.in_chase else [], hidden=True)
            kept += listed
        moves += changes
        kept += [move["token"] for move in changes]
    state.altered.crew = sorted(set(kept))
    return moves


def _reinforcements(session: Session, state: State) -> list[Move]:
    """They are shown when they arrive. If they are called off in set-up, each token is as it was."""
    chase, waiting = state.chase, state.altered.waiting
    wanted = [id for group in chase.groups if group.status == "waiting" for id in tokens_of(session, group)]
    for id in wanted:
        waiting.setdefault(id, not session.cast.tokens[id]["hidden"])
    released = [id for id in waiting if id not in wanted]
    if released and chase.round:
        arrived = {id for group in chase.in_chase for id in tokens_of(session, group)}
        shown = _change(session, [id for id in released if id in arrived], hidden=False)
    else:
        shown = _change(session, [id for id in released if waiting[id]], hidden=False)
    state.altered.waiting = {id: waiting[id] for id in (*wanted, *(move["token"] for move in shown))}
    return shown + _change(session, wanted, hidden=True)


def hide_and_show(session: Session) -> list[Move]:
    state, loaded, moves = session.maybe_state, session.loaded, []
    if state and loaded and state.opened == loaded.opened:
        state.altered = loaded.altered  # `undo` takes the chase back, but the tokens are as they are.
    elif loaded and (session.going_home or not loaded.chase.round):
        were_seen = [*loaded.altered.crew, *(id for id, was_seen in loaded.altered.waiting.items() if was_seen)]
        moves = _change(session, were_seen, hidden=False)
    return [*moves, *_crews(session, state), *_reinforcements(session, state)] if state else moves
