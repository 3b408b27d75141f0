"""Readers for the values that people type. Each returns the clean value or refuses."""

import re
from fractions import Fraction
from typing import Any, Literal

from savage_chase import limits
from savage_chase.model.chase import ChaseType, Side
from savage_chase.model.traits import Die, Modifier
from savage_chase.reading import formulas
from savage_chase.reading.names import choose, closest, fold, squash
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.reading.vocabulary import EDGES, edge_id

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
_INCHES = r'(?: ?(?:"|\'\'|′′|in\.?|inch|inches))?'
_CRITICAL = ("crit", "critical", "critfail", "criticalfailure", "snakeeyes")

MOST_ROF = 6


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
ROLLS = _aliases(maneuvers="maneuver maneuvering manoeuvres", attacks="attack", all="everything")
COVER = _aliases(light="", medium="", heavy="") | {"near-total": "near-total"}
CALLED_SHOTS = _aliases(limb="arm leg", hand="", head="vitals")
LIGHT = _aliases(dim="", dark="darkness")
_SWITCH: dict[str, str] = _aliases(on="yes true", off="no false")
COMPASS = ("east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast")


def number(text: str, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
    found = re.fullmatch(r"([+-]?) ?(\d+|\d{1,3}(?:,\d{3})+)", fold(text))
    if not found:
        raise CommandError("not_a_number", typed=text)
    value = int(found[1] + found[2].replace(",", ""))
    if not least <= value <= most:
        raise CommandError("out_of_bounds", typed=text, least=least, most=most)
    return value


def stat(text: str, least: int = -limits.NUMBER) -> int:
    """A stat block adds remarks and units: 4 (Large), 12 (3), 6 inches."""
    found = re.fullmatch(rf"([^()]*?\d){_INCHES}(?: ?\([^()]*\))?", fold(text))
    return number(found[1] if found else text, least)


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]?\d+", fold(text)))


def trait(text: str) -> Die:
    if fold(text) == "unskilled":
        return Die(4, -2)
    found = re.fullmatch(rf"(?:1? ?{formulas.DIE} ?)?(4|6|8|10|12){formulas.ACES}(?: ?([+-] ?\d+))?", fold(text))
    if not found:
        raise CommandError("not_a_die", typed=text)
    return Die(int(found[1]), number(found[2] or "0"))


def trait_text(die: Die) -> str:
    return f"d{die.sides}{die.bonus:+}" if die.bonus else f"d{die.sides}"


def result(text: str) -> int:
    """What a real die showed, perhaps with its aces: 8+3. A Critical Failure is 0, which no die can show."""
    if squash(text) in _CRITICAL:
        return 0
    faces = [number(face.strip(), 1) for face in fold(text).removeprefix("+").split("+")]
    # Only a top face is rolled again. Anything else that is added is a modifier, which would then count twice.
    if len(set(faces[:-1])) > 1 or not set(faces[:-1]) <= set(formulas.SIDES) or faces[-1] > faces[0]:
        raise CommandError("not_aces", typed=text)
    return number(str(sum(faces)), 1)


def results(text: str) -> tuple[int, ...]:
    """One for each die of an attack."""
    return tuple(result(part.strip()) for part in text.split(","))


def modifier(text: str) -> tuple[Modifier, ...]:
    """A number, dice, or both: +2, -d4."""
    found = formulas.terms(text, "entered")
    if not found or not any(term.sides for term in found) or any(term.key == "attribute" for term in found):
        found = (Modifier("entered", number(text)),)
    return tuple(term for term in found if term.value)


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
    """Short, Medium and Long in inches, or nothing for melee. A fourth number is Extreme range, which is not used."""
    if fold(text) == "melee":
        return ()
    found = re.fullmatch(" ?/ ?".join([rf"(\d+){_INCHES}"] * 3) + r"(?: ?/ ?\d+)?", fold(text).strip())
    bands = [number(band) for band in found.groups()] if found else []
    if not bands or bands != sorted(bands):
        raise CommandError("not_a_range", typed=text)
    return tuple(bands)


def _edges_in(part: str) -> list[str]:
    words, found = part.split(), []
    while length := next((n for n in range(min(len(words), 3), 0, -1) if edge_id(" ".join(words[:n]))), 0):
        found.append(edge_id(" ".join(words[:length])) or "")
        words = words[length:]
    if not words:
        return found
    if near := closest("-".join(words), EDGES, cutoff=0.8):
        raise CommandError("unknown_word", typed=" ".join(words), hint=phrase("hint", word=near), choices=EDGES)
    # Quick Draw is not Quick.
    return [name(part)]


def edges(text: str) -> tuple[str, ...]:
    """A list split by commas or only by spaces. One that makes no difference to a chase is kept as typed."""
    if fold(text) in ("none", "-"):
        return ()
    return tuple(sorted({edge for part in re.split(r"[,;]", text) for edge in _edges_in(part.strip(" ."))}))


def switch(text: str) -> bool:
    return choose(text, _SWITCH) == "on"


def round_or_clubs(text: str) -> int | Literal["clubs"]:
    return "clubs" if fold(text) in ("clubs", "club", "♣") else number(text, 1)


def maneuvers(text: str) -> tuple[str, ...]:
    """The optional ones that are in play."""
    words = [word for word in re.split(r"[,;\s]+", text) if word and fold(word) != "and"]
    words = ["force", "steady"] if fold(text) == "both" else words
    chosen = {choose(word, _aliases(force="", steady="", none="off")) for word in words or [text]}
    return tuple(sorted(chosen - {"none"}))


def heading(text: str) -> int | None:
    """Degrees clockwise from east, or None for along the map."""
    words = {word: word for word in COMPASS} | {"right": "east", "down": "south", "left": "west", "up": "north"}
    way = choose(text, words | dict.fromkeys(("map", "along the map", "off"), "map"))
    return None if way == "map" else COMPASS.index(way) * 45


def name(text: str) -> str:
    if len(text) > limits.NAME_CHARACTERS:
        raise CommandError("long_name", limit=limits.NAME_CHARACTERS)
    return text
