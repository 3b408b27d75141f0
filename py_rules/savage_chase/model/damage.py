"""Damage that waits to be taken, and what it comes to."""

from dataclasses import dataclass
from typing import NamedTuple

from savage_chase.model.traits import Modifier


@dataclass(frozen=True, slots=True)
class Damage:
    """One hit."""

    id: int
    attempt: int
    """The number of the attempt that dealt it."""
    group: str
    terms: tuple[Modifier, ...]
    dice: tuple[tuple[int, ...], ...] = ()
    """The faces of each die of the terms, aces included."""
    harmless: bool = False

    @property
    def total(self) -> int:
        return sum(map(sum, self.dice)) + sum(term.value for term in self.terms if not term.sides)


class Harm(NamedTuple):
    wounds: int
    shaken: bool


NO_HARM = Harm(0, False)
