"""Finds what a typed word or name means, forgiving case, accents and unfinished names."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Protocol, TypeVar

from savage_chase.reading.phrases import CommandError, Phrase, phrase

_LOOKALIKES = str.maketrans("‘’ʼ`´“”„−–—‐‑", "'''''\"\"\"-----")
# Only Latin accents go: in other scripts a mark can make a different word.
_ACCENTS = re.compile("[\u0300-\u036f\ufe0e\ufe0f]")
CANDIDATES_SHOWN = 12


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


Thing = TypeVar("Thing", bound=Named)
Meaning = TypeVar("Meaning", bound=str)


@lru_cache(maxsize=2048)
def fold(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))).casefold()


def squash(text: str) -> str:
    """The form in which "Level Headed", "level-headed" and "levelheaded" are one word."""
    return re.sub(r"[\s_-]+", "", fold(text))


def closest(typed: str, words: Iterable[str], cutoff: float = 0.6) -> str | None:
    folded = {fold(word): word for word in words}
    # Swapped letters are the commonest slip, and in a short word difflib ranks them badly.
    swapped = [word for word in folded if sorted(word) == sorted(fold(typed))]
    found = swapped or get_close_matches(fold(typed), folded, 1, cutoff)
    return folded[found[0]] if found else None


def hint(typed: str, words: Iterable[str]) -> Phrase | str:
    word = closest(typed, words)
    return phrase("hint", word=word) if word else ""


def choose(typed: str, meanings: Mapping[str, Meaning]) -> Meaning:
    """The meaning of one of a fixed set of words."""
    meaning = next((meaning for word, meaning in meanings.items() if squash(word) == squash(typed)), None)
    if meaning is None:
        choices = list(dict.fromkeys(meanings.values()))
        raise CommandError("unknown_word", typed=typed, hint=hint(typed, meanings), choices=choices)
    return meaning


def matches(typed: str, things: Sequence[Thing]) -> list[Thing]:
    wanted = fold(typed)
    if not wanted:
        return []
    return (
        [thing for thing in things if thing.id == typed]
        or [thing for thing in things if thing.name == typed]
        or [thing for thing in things if fold(thing.name) == wanted]
        or [thing for thing in things if fold(thing.name).startswith(wanted)]
        or [thing for thing in things if f" {wanted}" in fold(thing.name)]
    )


def find(typed: str, things: Sequence[Thing]) -> Thing:
    found = matches(typed, things)
    if len(found) == 1:
        return found[0]
    names = [thing.name for thing in found or things]
    shown = names[:CANDIDATES_SHOWN] + ["…"] * (len(names) > CANDIDATES_SHOWN)
    if found:
        raise CommandError("ambiguous_name", typed=typed, names=shown)
    raise CommandError("unknown_name", typed=typed, hint=hint(typed, names), names=shown or phrase("nobody"))
