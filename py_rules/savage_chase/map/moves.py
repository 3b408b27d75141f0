"""What is asked of a token."""

from typing import NotRequired, TypedDict

from savage_chase.commands.session import Session


class Move(TypedDict):
    token: str
    path: list[list[int]]
    """Top-left corners, ending at the token's place. Empty when it stays there."""
    rotation: NotRequired[float]
    hidden: NotRequired[bool]
    scene: NotRequired[str]
    """Given when the token is going home, which may be on another scene."""
    start: NotRequired[list[float]]
    """Where it stood, by which a move that never happened can be told from one that did."""


def homeward(session: Session) -> list[Move]:
    moves = []
    for id, home in session.going_home.items():
        moves.append(Move(token=id, path=[[round(home.x), round(home.y)]], rotation=home.rotation, scene=home.scene))
        if token := session.cast.tokens.get(id):
            moves[-1]["start"] = [token["x"], token["y"]]
    return moves
