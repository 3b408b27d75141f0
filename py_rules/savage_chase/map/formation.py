"""How one group's tokens stand around the point where the group is."""

import cmath
import math
from typing import NamedTuple

from savage_chase.commands.facts import Token, centre, covers
from savage_chase.commands.session import Session
from savage_chase.model.chase import Group

ABREAST = 6


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    @property
    def reach(self) -> float:
        """No part of it is further than this from its centre."""
        return (self.right - self.left + self.bottom - self.top) / 2

    def overlaps(self, other: "Box", gap: float) -> bool:
        return (
            self.left < other.right + gap
            and other.left < self.right + gap
            and self.top < other.bottom + gap
            and other.top < self.bottom + gap
        )

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def shifted(self, by: complex) -> "Box":
        return Box(self.left + by.real, self.top + by.imag, self.right + by.real, self.bottom + by.imag)


def _turn(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def shown_rotation(token: Token) -> float:
    return 0 if token.get("locked") else token["rotation"]


def is_concealed(session: Session, id: str) -> bool:
    """Hidden by the GM, and not merely by the chase."""
    return session.cast.tokens[id]["hidden"] and not session.state.altered.hides(id)


def tokens_of(session: Session, group: Group) -> list[str]:
    """The one that stands for the group comes first. The hidden come last, so that they leave no gap."""
    ids = [token for figure in group.figures for token in session.tokens(figure)]
    return sorted(ids, key=lambda id: is_concealed(session, id) and not (group.ride and id == ids[0]))


def remember_seats(session: Session, group: Group) -> None:
    """A token that the GM stood on its vehicle or mount keeps that spot."""
    tokens = session.cast.tokens
    rides = session.tokens(group.ride) if group.ride else []
    for id in tokens_of(session, group)[1:] if rides else ():
        ride = tokens[rides[0]]
        if id not in session.state.homes and covers(ride, centre(tokens[id])):
            seat = (centre(tokens[id]) - centre(ride)) / _turn(shown_rotation(ride))
            session.state.seats[id] = [round(seat.real, 1), round(seat.imag, 1)]


def _extent(token: Token, direction: complex) -> float:
    """How far apart two such tokens must be in that direction to stay clear."""
    return min(
        token["width"] / max(abs(direction.real), 1e-9),
        token["height"] / max(abs(direction.imag), 1e-9),
    )


def offsets(session: Session, group: Group, ids: list[str], direction: complex, rotation: float) -> list[complex]:
    """From the group's point to each token's centre. Those without a seat line up abreast, on alternate sides."""
    tokens, across = session.cast.tokens, direction * 1j
    first = tokens[ids[0]]
    seats = session.state.seats if group.ride and ids[0] in session.link(group.ride).tokens else {}
    found, beside, edges, row = [0j], 0, [0.0, 0.0], 0j
    depth = max(_extent(tokens[id], direction) for id in ids) if len(ids) > ABREAST else 0
    for id in ids[1:]:
        if id in seats:
            found.append(complex(*seats[id]) * _turn(rotation))
            continue
        if beside % ABREAST == 0:
            rows = beside // ABREAST
            row = direction * depth * ((rows + 1) // 2) * (-1 if rows % 2 else 1)
            edges = [0.0 if rows else _extent(first, across) / 2] * 2
        side, width = beside % 2, _extent(tokens[id], across)
        found.append(row + across * (edges[side] + width / 2) * (-1 if side else 1))
        edges[side] += width
        beside += 1
    return found


def clinging(ride: Token, tokens: list[Token], direction: complex) -> list[complex]:
    """From the ride's centre to each boarder's: on its tail, and then to either side of the first."""
    tail, across = -direction * _extent(ride, direction) * 0.45, direction * 1j
    room = _extent(ride, across) * 0.9 / max(3, len(tokens))
    return [
        tail + across * min(room, _extent(token, across)) * ((n + 1) // 2) * (1 if n % 2 else -1)
        for n, token in enumerate(tokens)
    ]


def footprint(tokens: list[Token], centres: list[complex]) -> Box:
    pairs = list(zip(tokens, centres, strict=True))
    return Box(
        min(at.real - token["width"] / 2 for token, at in pairs),
        min(at.imag - token["height"] / 2 for token, at in pairs),
        max(at.real + token["width"] / 2 for token, at in pairs),
        max(at.imag + token["height"] / 2 for token, at in pairs),
    )
