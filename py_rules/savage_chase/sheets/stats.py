"""Numbers that the GM typed. Each overrides the sheet."""

from dataclasses import dataclass, fields, replace
from typing import Any

from savage_chase.model.traits import Die, Modifier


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
    damage: tuple[Modifier, ...] | None = None
    ap: int | None = None
    rof: int | None = None
    speed: str | None = None
    """An exact fraction of mph."""
    pace: int | None = None
    run: Die | None = None
    handling: int | None = None
    toughness: int | None = None
    size: int | None = None
    parry: int | None = None
    armor: int | None = None
    max_wounds: int | None = None

    def get(self, key: str) -> Any:
        """By the key that is typed. Any that is no field is a skill or an attribute."""
        field = key.replace("-", "_")
        return getattr(self, field) if field in _FIELDS else dict(self.dice).get(key)

    def given(self, key: str, value: Any) -> "Stats":
        """With None, the sheet counts again."""
        field = key.replace("-", "_")
        if field not in _FIELDS:
            dice = dict(self.dice) | {key: value}
            field, value = "dice", tuple((id, die) for id, die in dice.items() if die)
        return replace(self, **{field: value})


_FIELDS = {field.name for field in fields(Stats)} - {"dice"}
