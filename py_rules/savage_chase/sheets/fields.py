"""Takes values out of a sheet's JSON, which may hold anything."""

import re
from typing import Any

from savage_chase import limits
from savage_chase.model.traits import Modifier
from savage_chase.reading import formulas
from savage_chase.reading.lines import tidy
from savage_chase.reading.names import fold
from savage_chase.sheets.sheet import Doubt


def at(data: Any, path: str) -> Any:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def text(data: Any, path: str = "") -> str:
    value = at(data, path) if path else data
    written = isinstance(value, str | int | float) and not isinstance(value, bool)
    return tidy(str(value)[: limits.NAME_CHARACTERS]) if written else ""


def listed(data: Any, path: str) -> list[Any]:
    value = at(data, path)
    return value if isinstance(value, list) else []


def whole(data: Any, path: str) -> int | None:
    """Sheets hold numbers as numbers, as "+2", and for Toughness as "14(4)"."""
    found = re.fullmatch(r"([+-]?\d{1,4})(?:\.0)?(?: ?\(\d+\))?", fold(text(data, path)))
    return int(found[1]) if found else None


def amount(data: Any, path: str) -> int:
    return max(0, whole(data, path) or 0)


def modifier(label: str, value: str, doubts: list[Doubt]) -> tuple[Modifier, ...]:
    """Numbers and dice. Anything else is left out, and added to `doubts`."""
    found = formulas.terms(value, "named" if label else "sheet", label) if value else ()
    if found is None or any(term.key == "attribute" for term in found):
        doubts.append(Doubt("modifier", label, value))
        return ()
    return tuple(term for term in found if term.value)


def modifiers(data: Any, path: str, doubts: list[Doubt]) -> tuple[Modifier, ...]:
    """Those that Active Effects give. One that is ignored starts switched off in the system's dialog."""
    entries = (entry for entry in listed(data, path) if not at(entry, "ignore"))
    return tuple(term for entry in entries for term in modifier(text(entry, "label"), text(entry, "value"), doubts))
