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


def _were_visible(state: State) -> list[str]:
    return [*state.altered.crew, *(id for id, was_visible in state.altered.waiting.items() if was_visible)]


def _follow(session: Session, state: State) -> list[Move]:
    chase, tokens, moves = state.chase, session.cast.tokens, []
    was_crew, was_waiting = state.altered.crew, state.altered.waiting
    crew: list[str] = []
    waiting: dict[str, bool] = {}
    for group in chase.groups:
        ids = tokens_of(session, group)
        ours = [id for id in ids if id in was_crew or id in was_waiting]
        if group.status == "waiting":
            waiting |= {id: was_waiting.get(id, id in was_crew or not tokens[id]["hidden"]) for id in ids}
            moves += _change(session, ids, hidden=True)
        elif chase.round and session.is_hidden(group):
            hiding = _change(session, ids if chase.under_way and group.in_chase else [], hidden=True)
            crew += {*ours, *(move["token"] for move in hiding)}
            moves += hiding
        elif chase.round:
            # Only those whom the chase hid are shown, so a stowaway stays unseen.
            moves += _change(session, ours, hidden=False)
            crew += [id for id in ours if id in was_crew and tokens[id]["hidden"]]
            waiting |= {id: was_waiting[id] for id in ours if id in was_waiting and tokens[id]["hidden"]}
    if not chase.round:
        # Whatever is called off before the chase begins leaves its tokens as they were.
        showing = _change(session, [id for id in _were_visible(state) if id not in waiting], hidden=False)
        waiting |= {move["token"]: True for move in showing}
        moves += showing
    state.altered.crew, state.altered.waiting = sorted(crew), waiting
    return moves


def hide_and_show(session: Session) -> list[Move]:
    state, loaded, moves = session.maybe_state, session.loaded, []
    if state and loaded and state.opened == loaded.opened:
        state.altered = loaded.altered  # `undo` takes the chase back, but the tokens are as they are.
    elif loaded and (session.going_home or not loaded.chase.round):
        moves = _change(session, _were_visible(loaded), hidden=False)
    return moves + _follow(session, state) if state else moves
