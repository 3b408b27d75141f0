"""Readers for the values that people type. Each returns the clean value or refuses."""

import re
from fractions import Fraction
from typing import Any

from savage_chase import limits
from savage_chase.model.chase import ChaseType, Side
from savage_chase.model.traits import Die
from savage_chase.reading.names import choose, fold, squash
from savage_chase.reading.phrases import CommandError

_KM = Fraction(1_000_000, 1_609_344)
_MPH_IN = {
    **dict.fromkeys(("", "mph", "mi/h", "miles", "milesperhour", "milesanhour"), Fraction(1)),
    **dict.fromkeys(("km/h", "km/hr", "kmh", "kph", "kmph", "kilometresperhour", "kilometersperhour"), _KM),
    **dict.fromkeys(("knots", "knot", "kn", "kt", "kts"), _KM * Fraction("1.852")),
    "m/s": _KM * Fraction("3.6"),
    "km/s": _KM * 3600,
    "mach": _KM * Fraction("3.6") * 343,
}
_AMOUNT = r"(?P<amount>\d{1,3}(?:[, ']\d{3}){1,6}(?:\.\d{1,9})?|\d{1,21}(?:[.,]\d{1,9})?)"
_SUITS = dict(zip("shdc♠♥♦♣♤♡♢♧", "SHDC" * 3, strict=True))

EDGES = ("ace", "free-runner", "steady-hands", "level-headed", "improved-level-headed", "quick", "hesitant")


def _aliases(**words: str) -> dict[str, Any]:
    return {alias: meaning for meaning, more in words.items() for alias in (meaning, *more.split())}


TYPES: dict[str, ChaseType] = _aliases(
    foot="on-foot running",
    mounted="mount horse horseback riding",
    vehicle="vehicular vehicles car cars",
    airplane="plane planes aeroplane aircraft air",
    ship="sailing-ship ships sailing boat boats naval",
    jet="jets",
    starship="starships spaceship space",
)
SIDES: dict[str, Side] = _aliases(pursuer="pursuers pursuing chaser chasers", pursued="quarry chased fleeing")
RIDES = _aliases(foot="feet", mount="mounted horse horseback", vehicle="vehicular car")
RANKS = _aliases(wildcard="wc", extra="", extras="")
FLEE_FOES = _aliases(furthest="farthest", nearest="closest")
DIRECTIONS = _aliases(ahead="forward forwards", back="backward backwards behind")
COMPASS = ("east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast")


def number(text: str, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
    found = re.fullmatch(r"([+-]?) ?(\d+|\d{1,3}(?:,\d{3})+)", fold(text))
    if not found:
        raise CommandError("not_a_number", typed=text)
    value = int(found[1] + found[2].replace(",", ""))
    if not least <= value <= most:
        raise CommandError("out_of_bounds", typed=text, least=least, most=most)
    return value


def toughness(text: str) -> int:
    """A stat block writes the armor that is included in brackets: 14 (2)."""
    return number(re.sub(r"(?<=\d) ?\(\d+\)$", "", text), least=1)


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]?\d+", fold(text)))


def trait(text: str) -> Die:
    if fold(text) == "unskilled":
        return Die(4, -2)
    found = re.fullmatch(r"(?:1? ?d ?)?(4|6|8|10|12)(?: ?([+-] ?\d+))?", fold(text))
    if not found:
        raise CommandError("not_a_die", typed=text)
    return Die(int(found[1]), number(found[2] or "0"))


def trait_text(die: Die) -> str:
    return f"d{die.sides}{die.bonus:+}" if die.bonus else f"d{die.sides}"


def result(text: str) -> int:
    """What real dice showed. A Critical Failure is 0, which no die can show."""
    return 0 if squash(text) in ("crit", "critical", "critfail", "criticalfailure", "snakeeyes") else number(text, 1)


def speed(text: str) -> Fraction:
    folded = fold(text).strip()
    found = re.fullmatch(rf"{_AMOUNT} ?(?P<unit>[a-z/. ]*)", folded) or re.fullmatch(
        rf"(?P<unit>mach) ?{_AMOUNT}", folded
    )
    unit = _MPH_IN.get(re.sub(r"[. ]", "", found["unit"])) if found else None
    if not found or not unit:
        raise CommandError("not_a_speed", typed=text)
    # A comma before three digits groups thousands; any other is a decimal comma.
    return Fraction(re.sub(r"[, '](?=\d{3}(?!\d))", "", found["amount"]).replace(",", ".")) * unit


def speed_text(mph: Fraction) -> str:
    return f"{float(mph):,.1f}".removesuffix(".0") + " mph"


def weapon_range(text: str) -> tuple[int, ...]:
    """Short, Medium and Long in inches, or nothing for melee."""
    if fold(text) == "melee":
        return ()
    found = re.fullmatch(r'(\d+)"? ?/ ?(\d+)"? ?/ ?(\d+)"?', fold(text).strip())
    bands = [number(band) for band in found.groups()] if found else []
    if not bands or bands != sorted(bands):
        raise CommandError("not_a_range", typed=text)
    return tuple(bands)


def edges(text: str) -> tuple[str, ...]:
    """A list split by commas or only by spaces, though some Edges have spaces of their own."""
    if fold(text) == "none":
        return ()
    known = {edge: edge for edge in EDGES}
    pattern = "|".join(squash(edge) for edge in EDGES)
    chosen: list[str] = []
    for part in filter(None, map(str.strip, re.split(r"[,;]", text))):
        words = re.findall(pattern, squash(part))
        chosen += [choose(word, known) for word in (words if "".join(words) == squash(part) else [part])]
    return tuple(sorted(set(chosen)))


def heading(text: str) -> int:
    """Degrees clockwise from east."""
    words = {word: word for word in COMPASS} | {"right": "east", "down": "south", "left": "west", "up": "north"}
    return COMPASS.index(choose(text, words)) * 45


def cards(text: str) -> list[str]:
    rest, found = re.sub(r"[\s,;]+", " ", fold(text)).strip(), []
    pattern = rf"(?:(?P<joker>rj|bj|red ?joker|black ?joker)|(?P<rank>10|[2-9tjqka]) ?(?P<suit>[{''.join(_SUITS)}]))"
    while rest:
        card = re.match(pattern + r"(?: |$)", rest)
        if not card:
            raise CommandError("not_a_card", typed=rest.split()[0].upper())
        if card["joker"]:
            found.append(card["joker"][0].upper() + "J")
        else:
            found.append(card["rank"].upper().replace("T", "10") + _SUITS[card["suit"]])
        rest = rest[card.end() :]
    return found


def name(text: str) -> str:
    if len(text) > limits.NAME_CHARACTERS:
        raise CommandError("long_name", limit=limits.NAME_CHARACTERS)
    return text
