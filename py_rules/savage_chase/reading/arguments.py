"""Splits a command line into its verb, its plain words and its KEY=VALUE options."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any

from savage_chase import limits
from savage_chase.model.traits import Modifier
from savage_chase.reading import formulas, values
from savage_chase.reading.names import choose, closest, fold, squash
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.reading.vocabulary import TRAITS, trait_id

_QUOTED = re.compile(r"""["“”„«][^"“”»]*["“”»](?=\s|$)|['‘](?:(?! ['‘]).)+?['’](?=\s|$)""")
_KEY = re.compile(r"([^\s=\"“”]+) ?= ?")
_KNOWN_KEYS = [re.compile(rf"((?:[^\s=:\"“”]+ ){{{more}}}[^\s=:\"“”]+)( ?= ?|: ?)") for more in (2, 1, 0)]
"""Of three words, two or one: "Rate of Fire=", "Top Speed:"."""
_WORD = re.compile(r"<[^<>]*>\S*|\S+")
LONGEST_VALUE = 20

BODY_STATS = ("speed", "pace", "run", "handling", "toughness", "armor", "size", "parry", "max-wounds")
MEMBER_STATS = ("skill", "uses", "range", "damage", "ap", "rof", "edges")
STATS = (*MEMBER_STATS, *BODY_STATS, "wounds")
"""A command that takes these also takes any skill or attribute by its name."""

READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("at", "used"), values.number),
    "by": partial(choose, meanings={name: name for name in ("swade", "better-rolls", "swade-tools")}),
    **dict.fromkeys(("handling", "size"), values.stat),
    **dict.fromkeys(
        ("rounds", "flee-after", "wounds", "max-wounds", "ap", "taken", "steps"), partial(values.number, least=0)
    ),
    **dict.fromkeys(("pace", "parry", "armor"), partial(values.stat, least=0)),
    **dict.fromkeys(("increment", "toughness"), partial(values.stat, least=1)),
    **dict.fromkeys(("skill", "run"), values.trait),
    "mod": values.modifier,
    **dict.fromkeys(("roll", "vs"), values.results),
    **dict.fromkeys(("arrives", "runs", "hit", "lead"), partial(values.number, least=1)),
    "round": values.round_or_clubs,
    "to": partial(choose, meanings=values.ROLLS),
    "cover": partial(choose, meanings=values.COVER),
    "called": partial(choose, meanings=values.CALLED_SHOTS),
    "light": partial(choose, meanings=values.LIGHT),
    "free-move": values.switch,
    "maneuvers": values.maneuvers,
    "damage": formulas.damage,
    "rof": partial(values.number, least=1, most=values.MOST_ROF),
    **dict.fromkeys(("as", "in", "for", "name", "uses", "why", "weapon"), values.name),
    "extras": partial(values.number, least=1, most=limits.MEMBERS),
    "speed": lambda text: str(values.speed(text)),
    "range": values.weapon_range,
    "edges": values.edges,
    "direction": values.heading,
    "type": partial(choose, meanings=values.TYPES),
    "side": partial(choose, meanings=values.SIDES),
    "on": partial(choose, meanings=values.RIDES),
    "flee-against": partial(choose, meanings=values.FLEE_FOES),
}
_KEYS = {squash(key): key for key in READERS} | {
    "armour": "armor",
    "dmg": "damage",
    "edge": "edges",
    "modifier": "mod",
    "rateoffire": "rof",
    "runningdie": "run",
    "topspeed": "speed",
}
_IN_BRACKETS = {"toughness": ("armor", r"\((\d+)\)"), "pace": ("run", r"\(.*?\b(1?d\d+(?:[+-]\d+)?).*\)")}
"""What a stat block gives along with another stat."""
_TOLD_BY_SHAPE = {"skill": r"1?d\d+([+-]\d+)?", "damage": r"\d*d\d+\S*", "mod": r"[+-]\d+"}
"""The values that show which key they lack."""
_KEYWORDS = {*values.SIDES, *values.RANKS, "driver", "pilot", "rider", "passenger"}


@dataclass
class Arguments:
    verb: str
    words: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    lead: int = 0
    """How many of the words came before the first option. Only those can be a new name."""

    @property
    def stats(self) -> dict[str, Any]:
        """Skills and attributes are the options that have no reader of their own."""
        return {key: value for key, value in self.options.items() if key in STATS or key not in READERS}

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        """Those of `mod=`, under the label of `why=`."""
        entered: tuple[Modifier, ...] = self.options.get("mod", ())
        if "why" not in self.options:
            return entered
        return tuple(each._replace(key="named", name=self.options["why"]) for each in entered or [Modifier("named", 0)])

    def result(self, key: str) -> int | None:
        """What `roll=` or `vs=` gave, for a roll that has one result."""
        results: tuple[int, ...] = self.options.get(key, ())
        if len(results) > 1:
            raise CommandError("one_result", key=key)
        return results[0] if results else None

    def misuse(self) -> CommandError:
        return CommandError("usage", usage=phrase(f"help.{self.verb}.usage"))

    def no_words(self) -> None:
        if self.words:
            raise CommandError("extra_words", typed=as_name(self.words), usage=phrase(f"help.{self.verb}.usage"))

    def take(self, word: str) -> bool:
        """Remove a keyword, and say whether it was there."""
        kept = [other for other in self.words if fold(other) != word]
        found, self.words = len(kept) < len(self.words), kept
        return found

    def only(self, *keywords: str) -> str:
        """The one keyword that was given, if any. Anything else is refused."""
        return choose(as_name(self.words), {word: word for word in keywords}) if self.words else ""


def as_name(words: Sequence[str]) -> str:
    """Words as one name. Quotes around the whole go; quotes inside a name are part of it."""
    if len(words) == 1 and _QUOTED.fullmatch(words[0]):
        return words[0][1:-1].strip()
    return " ".join(words)


def _takes_stats(keys: Collection[str]) -> bool:
    return "parry" in keys


def _key_for(written: str, keys: Collection[str]) -> str | None:
    key = _KEYS.get(squash(written))
    if key in keys:
        return key
    return trait_id(written) if _takes_stats(keys) and not key else None


def _other_key(written: str, rest: str, verb: str, keys: Collection[str]) -> str:
    """A setting may have skills of its own, which are told by their die."""
    new = squash(written) not in _KEYS
    near = closest(written, [*keys, *(TRAITS if _takes_stats(keys) else ())], cutoff=0.75) if new else None
    if trait_id(written) and "skill" in keys:
        near = f"skill={rest.partition(' ')[0]}"
    suggestion = phrase("hint", word=near) if near else ""
    if new and not near:
        is_word = written.isalpha() and fold(written) not in _KEYWORDS
        if _takes_stats(keys) and is_word and re.match(r"1?d\d", fold(rest)):
            return values.name(written.lower())
        suggestion = phrase("hint_quotes")
    choices = [f"{key}=" for key in keys] or phrase("nothing")
    raise CommandError("unknown_key", typed=written, verb=verb, hint=suggestion, choices=choices)


def _key_at(text: str, verb: str, keys: Collection[str]) -> tuple[str, int] | None:
    """The key that the text begins with, and where its value begins."""
    for pattern in _KNOWN_KEYS:
        found = pattern.match(text)
        key = _key_for(found[1], keys) if found else None
        # Only a stat block has colons.
        if found and key and ("=" in found[2] or (key in STATS and _takes_stats(keys))):
            return key, found.end()
    if not text.startswith("<") and (found := _KEY.match(text)):
        return _other_key(found[1], text[found.end() :], verb, keys), found.end()
    return None


def _segments(text: str, verb: str, keys: Collection[str]) -> list[tuple[str, list[str]]]:
    """The words before any key, then each key with the words up to the next."""
    segments: list[tuple[str, list[str]]] = [("", [])]
    while text := text.lstrip():
        quoted = _QUOTED.match(text)
        if not quoted and (key := _key_at(text, verb, keys)):
            segments.append((key[0], []))
            text = text[key[1] :]
            continue
        found = quoted or _WORD.match(text)
        assert found
        segments[-1][1].append(found[0])
        text = text[found.end() :]
    return segments


def _lengths(key: str, words: list[str], is_name: Callable[[str], bool]) -> Sequence[int]:
    """How many words the value may be, in the order to try."""
    lengths = range(min(len(words), LONGEST_VALUE), 0, -1)
    if key in ("as", "in", "for"):
        whole_side = key == "for" and fold(words[0]) in (*values.SIDES, "all", "everyone")
        return [next((n for n in lengths if is_name(as_name(words[:n]))), 1 if whole_side else len(words))]
    if _QUOTED.fullmatch(words[0]):
        return [1]
    if key == "edges":
        return [next((at for at, word in enumerate(words) if at and fold(word) in _KEYWORDS), len(words))]
    return lengths


def _read(key: str, words: list[str], is_name: Callable[[str], bool]) -> tuple[Any, int]:
    """A value is the longest run of words that makes sense, as in `speed=90 km/h`. With it comes their number."""
    if not words:
        raise CommandError("no_value", key=key)
    if (key in STATS or key not in READERS) and fold(words[0]) == "sheet":
        if key == "wounds":
            raise CommandError("wounds_from_sheet")
        return None, 1
    words = [*words[:-1], words[-1].rstrip(",;") or words[-1]]
    reader = READERS.get(key, values.trait)

    def first(length: int) -> tuple[Any, int]:
        text = as_name(words[:length])
        return reader(text if reader is values.name else text.rstrip(",;") or text), length

    *longer, shortest = _lengths(key, words, is_name)
    for length in longer:
        with suppress(CommandError):
            return first(length)
    return first(shortest)


def parse(verb: str, text: str, keys: Collection[str], is_name: Callable[[str], bool]) -> Arguments:
    (_, words), *options = _segments(text, verb, keys)
    args = Arguments(verb, words, lead=len(words))
    for key, following in options:
        value, length = _read(key, following, is_name)
        given = {key: value}
        if key in _IN_BRACKETS:
            other, pattern = _IN_BRACKETS[key]
            if found := re.search(pattern, fold(" ".join(following[:length]))):
                given[other] = READERS[other](found[1])
        for each, value in given.items():
            if args.options.setdefault(each, value) != value:
                raise CommandError("twice", key=each)
        args.words += following[length:]
    return args


def option_meant(
    words: Sequence[str], keys: Collection[str], is_value: Callable[[str, str], bool] = lambda key, word: True
) -> str:
    """The KEY=VALUE that some loose words seem to be, if any."""
    for word, following in pairwise(words):
        key = _KEYS.get(squash(word), "")
        if key in keys and "=" not in word + following and is_value(key, following):
            return f"{key}={following}"
    for written, _, value in (word.partition("=") for word in words):
        for key, shape in _TOLD_BY_SHAPE.items():
            if key in keys and squash(written) not in _KEYS and re.fullmatch(shape, fold(value or written)):
                return f"{key}={value or written}"
    return ""
