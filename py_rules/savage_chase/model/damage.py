"""Damage that waits to be taken, and what it comes to."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from savage_chase.model.traits import Modifier


@dataclass(frozen=True, slots=True)
class Threat:
    """The damage that an attack will roll for each hit."""

    target: str
    terms: tuple[Modifier, ...]
    on_raise: tuple[Modifier, ...] = ()
    ap: int = 0
    known: bool = True
    """If not, `terms` holds only what is added to the weapon's own damage."""


@dataclass(slots=True)
class Damage:
    """One hit. It is replaced, never changed, so that copies of a chase can share it."""

    id: int
    attempt: int
    """The number of the roll or command that dealt it."""
    group: str
    figure: str
    """Who or what was hit. The damage goes with them if they change groups."""
    terms: tuple[Modifier, ...]
    dice: tuple[tuple[int, ...], ...] = ()
    """The faces of each die of the terms, aces included."""
    source: Literal["attack", "ram", "other"] = "other"
    by: str = ""
    """Who dealt it: the member who attacked, or the other group in a Ram."""
    ap: int = 0
    known: bool = True
    """If not, it holds nothing up, and `terms` holds only what is added to the weapon's own damage."""
    harmless: bool = False
    soaked: int | None = None
    """The Wounds that a Soak has cancelled, once one has been tried."""
    dropped: tuple[int, ...] = ()
    """The totals that a Benny did not keep."""
    lacks_toughness: bool = False
    """A Ram's dice for being tougher could not be counted yet."""

    @property
    def total(self) -> int:
        faces, total = iter(self.dice), 0
        for term in self.terms:
            if not term.sides:
                total += term.value
            for _ in range(abs(term.value)) if term.sides and self.known else ():
                total += sum(next(faces)) if term.value > 0 else -sum(next(faces))
        return total


class Harm(NamedTuple):
    wounds: int
    shaken: bool


NO_HARM = Harm(0, False)
