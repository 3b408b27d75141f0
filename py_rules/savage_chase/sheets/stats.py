"""Numbers that the GM typed. Each overrides the sheet."""

from dataclasses import dataclass

from savage_chase.model.traits import Die


@dataclass(frozen=True)
class Stats:
    skill: Die | None = None
    """For maneuvering."""
    dice: tuple[tuple[str, Die], ...] = ()
    """Other skills and attributes, by id."""
    uses: str | None = None
    wildcard: bool | None = None
    edges: tuple[str, ...] | None = None
    range: tuple[int, ...] | None = None
    speed: str | None = None
    """An exact fraction of mph."""
    pace: int | None = None
    run: Die | None = None
    handling: int | None = None
    toughness: int | None = None
    size: int | None = None
    parry: int | None = None
