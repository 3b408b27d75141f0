"""Guesses who is chasing whom, from the targets, whose the tokens are, and how they stand."""

import cmath
import math

from savage_chase.commands.facts import FRIENDLY, HOSTILE, Token, centre
from savage_chase.commands.grouping import Party
from savage_chase.commands.session import Session
from savage_chase.model.chase import Side

AGREEMENT = 0.9
"""How nearly tokens must face one way for it to mean something: the length of their mean direction."""


def _friendliness(session: Session, party: Party) -> int:
    cast = session.cast
    actors = [cast.tokens[token]["actor"] for token in party.tokens]
    actors += [person for person in party.people if isinstance(person, str)]
    if any(cast.actors[actor]["owners"] for actor in actors if actor in cast.actors):
        return FRIENDLY
    return max(HOSTILE, cast.tokens[party.tokens[0]]["disposition"])


def _forward(session: Session, tokens: list[Token]) -> complex:
    """The way that the GM has set, else the way that all are turned, else to the right or down the map."""
    if (heading := session.state.track.heading) is not None:
        return cmath.rect(1, math.radians(heading))
    # An unturned token faces south, which says nothing.
    facing = sum(cmath.rect(1, math.radians(token["rotation"] + 90)) for token in tokens) / len(tokens)
    if abs(facing) > AGREEMENT and all(token["rotation"] and not token.get("locked") for token in tokens):
        return facing / abs(facing)
    return 1j if session.scene and session.scene["height"] > session.scene["width"] else 1


def _stand_behind(rear: list[Token], front: list[Token], forward: complex) -> bool:
    """Each behind every one of the others, and further behind than beside."""
    gaps = ((centre(ahead) - centre(behind)) / forward for behind in rear for ahead in front)
    return all(gap.real > abs(gap.imag) for gap in gaps)


def _sides(pursued: list[bool]) -> list[Side]:
    return ["pursued" if each else "pursuer" for each in pursued]


def guess_sides(session: Session, parties: list[Party], targets: list[str]) -> list[Side]:
    """The targeted are pursued; else the friendliest, unless they plainly stand behind; else the foremost."""
    targeted = [any(token in targets for token in party.tokens) for party in parties]
    if len(set(targeted)) > 1:
        return _sides(targeted)
    tokens = [session.cast.tokens[party.tokens[0]] for party in parties]
    forward, scores = _forward(session, tokens), [_friendliness(session, party) for party in parties]
    friends = [token for token, score in zip(tokens, scores, strict=True) if score == max(scores)]
    if others := [token for token, score in zip(tokens, scores, strict=True) if score < max(scores)]:
        give_chase = _stand_behind(friends, others, forward)
        return _sides([(score == max(scores)) != give_chase for score in scores])
    places = [(round(at.real), round(at.imag)) for at in (centre(token) / forward for token in tokens)]
    return _sides([place == max(places) != min(places) for place in places])
