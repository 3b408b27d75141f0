"""Splits a command line into its verb, its plain words and its KEY=VALUE options."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from savage_chase import limits
from savage_chase.reading import values
from savage_chase.reading.names import choose, closest, fold, hint, squash
from savage_chase.reading.phrases import CommandError, phrase

_QUOTED = re.compile(r"""["“”„«][^"“”»]*["“”»](?=\s|$)|['‘](?:(?! ['‘]).)+?['’](?=\s|$)""")
_KEY = re.compile(r"((?:flee )?[^\s=\"“”]+) ?= ?", re.IGNORECASE)
_WORD = re.compile(r"\S+")
LONGEST_VALUE = 20

BODY_STATS = ("speed", "pace", "run", "handling", "toughness", "size", "parry")
TRAIT_STATS = ("spirit", "shooting", "fighting")
MEMBER_STATS = ("skill", "uses", *TRAIT_STATS, "range", "edges")
STATS = (*MEMBER_STATS, *BODY_STATS)

READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("at", "mod", "handling", "size"), values.number),
    **dict.fromkeys(("rounds", "flee-after", "wounds", "pace", "parry"), partial(values.number, least=0)),
    "increment": partial(values.number, least=1),
    "toughness": values.toughness,
    **dict.fromkeys(("skill", "spirit", "shooting", "fighting", "run"), values.trait),
    **dict.fromkeys(("roll", "vs"), values.result),
    **dict.fromkeys(("as", "in", "name", "uses"), values.name),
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
_KEYS = {squash(key): key for key in READERS} | {"edge": "edges", "topspeed": "speed", "modifier": "mod"}
_OTHER_WORDS = {
    "shoot": "attack",
    "fire": "attack",
    "dodge": "evade",
    "escape": "flee",
    "reroll": "benny",
    "run": "move",
}


@dataclass
class Arguments:
    verb: str
    words: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    lead: int = 0
    """How many of the words came before the first option. Only those can be a new name."""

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


def split_verb(line: str, verbs: Collection[str]) -> tuple[str, str]:
    line = re.sub(r"^change[ -]?position\b", "move", line, flags=re.IGNORECASE)
    line = re.sub(r"^end(?: my| the)? turn$", "next", line, flags=re.IGNORECASE)
    word, _, rest = line.partition(" ")
    verb = {"?": "help", "bennie": "benny", "finish": "end"}.get(fold(word), fold(word))
    if verb not in verbs:
        name, _, last = line.rpartition(" ")
        suggestion = phrase("hint", word=f"{fold(last)} as={name}") if name and fold(last) in verbs else ""
        suggestion = suggestion or hint(_OTHER_WORDS.get(fold(word), word), verbs)
        raise CommandError("unknown_command", typed=word, hint=suggestion)
    return verb, rest


def _segments(text: str, verb: str, keys: Collection[str]) -> list[tuple[str, list[str]]]:
    """The words before any key, then each key with the words up to the next."""
    segments: list[tuple[str, list[str]]] = [("", [])]
    while text := text.lstrip():
        found = _QUOTED.match(text)
        if not found and (found := _KEY.match(text)):
            key = _KEYS.get(squash(found[1]))
            if key and key in keys:
                segments.append((key, []))
                text = text[found.end() :]
                continue
            # Any other "=" may be part of a name.
            if key or closest(found[1], keys, cutoff=0.7):
                choices = [f"{key}=" for key in keys] or phrase("nothing")
                suggestion = "" if key else hint(found[1], keys)
                raise CommandError("unknown_key", typed=found[1], verb=verb, hint=suggestion, choices=choices)
            found = None
        found = found or _WORD.match(text)
        assert found
        segments[-1][1].append(found[0])
        text = text[found.end() :]
    return segments


def _read(key: str, words: list[str], is_name: Callable[[str], bool]) -> tuple[Any, list[str]]:
    """A value is the longest run of words that makes sense, as in `speed=90 km/h` or `as=Mara Voss`."""
    if not words:
        raise CommandError("no_value", key=key)
    if key in STATS and fold(words[0]) == "sheet":
        return None, words[1:]
    words = [*words[:-1], words[-1].rstrip(",;") or words[-1]]
    lengths = range(min(len(words), LONGEST_VALUE), 0, -1)
    if key in ("as", "in"):
        length = next((length for length in lengths if is_name(as_name(words[:length]))), len(words))
        lengths = range(length, length - 1, -1)
    for length in lengths[:-1]:
        try:
            return READERS[key](as_name(words[:length])), words[length:]
        except CommandError:
            continue
    return READERS[key](as_name(words[: lengths[-1]])), words[lengths[-1] :]


def parse(verb: str, text: str, keys: Collection[str], is_name: Callable[[str], bool]) -> Arguments:
    (_, words), *options = _segments(text, verb, keys)
    args = Arguments(verb, words, lead=len(words))
    for key, following in options:
        value, rest = _read(key, following, is_name)
        if args.options.setdefault(key, value) != value:
            raise CommandError("twice", key=key)
        args.words += rest
    return args


def option_meant(text: str, keys: Collection[str]) -> str:
    """For a command that was not understood: the KEY=VALUE that its loose words seem to be, if any."""
    words = text.split()
    for word, following in zip(words, [*words[1:], ""], strict=True) if words else ():
        key, _, value = word.partition("=")
        if (key := _KEYS.get(squash(key), "")) in keys and not value and following and "=" not in word + following:
            return f"{key}={following}"
        if not key and "skill" in keys and re.fullmatch(r"1?d\d+([+-]\d+)?", fold(value or word)):
            return f"skill={value or word}"
        if "mod" in keys and re.fullmatch(r"[+-]\d+", fold(word)):
            return f"mod={word}"
    return ""
