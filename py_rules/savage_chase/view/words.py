"""The catalogue of everything said to a person, and how its sentences are filled in."""

import json
import math
import pkgutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import c2py
from string import Formatter
from typing import Any

from savage_chase.model.chase import Figure, Group
from savage_chase.reading.phrases import Phrase

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

Namer = Callable[[Figure | Group, str], str]
"""What to call somebody, given the format of its placeholder."""


def _entries(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _entries(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def _file(language: str) -> dict[str, Any]:
    try:
        return dict(
            _entries(json.loads(pkgutil.get_data("savage_chase", f"lang/{language}.json") or b"")["SAVAGECHASE"])
        )
    except OSError:
        return {}


ENGLISH = _file("en")
_catalogue = ContextVar("catalogue", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """A language without a file, and a key that its file lacks, get English."""
    token = _catalogue.set(_file(language) if language.replace("-", "").isalnum() else ENGLISH)
    try:
        yield
    finally:
        _catalogue.reset(token)


def has(key: str) -> bool:
    return key in ENGLISH


def entry(key: str) -> str:
    text: str = _catalogue.get().get(key) or ENGLISH[key]
    return text


@cache
def _parts(text: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(text))


_plural_rule = cache(c2py)


def count(unit: str, number: int) -> str:
    """A catalogue lists a word's forms, and its `plural` picks one, as in gettext."""
    key = f"count.{unit}"
    catalogue = _catalogue.get() if key in _catalogue.get() else ENGLISH
    form = _plural_rule(catalogue.get("plural", ENGLISH["plural"]))(number)
    return fill(catalogue[key][form], {"n": number})


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def listed(items: Iterable[str]) -> str:
    return ", ".join(items)


def percent(chance: float) -> str:
    """Rounding never turns a doubt into a certainty."""
    return "<1%" if chance < 0.005 else ">99%" if chance >= 0.995 else f"{math.floor(chance * 100 + 0.5)}%"


def card_face(card: str) -> str:
    return card[:-1] + SUIT_SIGNS[card[-1]] if card[-1:] in SUIT_SIGNS else say(f"card.{card or 'none'}")


def skill_name(skill: str) -> str:
    return say(f"skill.{skill}") if has(f"skill.{skill}") else skill


_FORMATS: dict[str, Callable[[Any], str]] = {
    "+": signed,
    ",": lambda number: f"{number:,}",
    "%": percent,
    "card": card_face,
    "skill": skill_name,
}


def _value(value: Any, format: str, namer: Namer | None) -> str:
    if isinstance(value, Phrase):
        return fill(entry(value.key), value.values, namer)
    if isinstance(value, list):
        separator, format = ("; ", "") if format == ";" else (", ", format)
        return separator.join(_value(each, format, namer) for each in value)
    if isinstance(value, Figure | Group):
        return namer(value, format) if namer else value.name
    if format.startswith("#"):
        return count(format[1:], value)
    if format.startswith("@"):
        return say(f"{format[1:]}{value}")
    if format in _FORMATS:
        return _FORMATS[format](value)
    return plain(value) if isinstance(value, int) else str(value)


def fill(text: str, values: Mapping[str, Any], namer: Namer | None = None) -> str:
    """docs/architecture.md lists the formats that a placeholder may have."""
    pieces = []
    for literal, name, format, _ in _parts(text):
        pieces.append(literal)
        if name is None:
            continue
        if format and format.startswith("?"):
            pieces.append(fill(entry(format[1:]), values, namer) if values[name] else "")
        else:
            pieces.append(_value(values[name], format or "", namer))
    return "".join(pieces)


def say(key: str, /, **values: object) -> str:
    return fill(entry(key), values)
