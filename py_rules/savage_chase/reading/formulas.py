"""Reads sums of dice and numbers, such as `@str+d6+1`, from a sheet or a command."""

import re

from savage_chase.model.traits import ATTRIBUTES, Modifier
from savage_chase.reading.names import fold
from savage_chase.reading.phrases import CommandError
from savage_chase.reading.vocabulary import trait_id

SIDES = (2, 3, 4, 6, 8, 10, 12, 20)
MOST_DICE = 20
MOST_TERMS = 8

DIE = "[dwkstк]"
"""The letter for a die, in several languages and dice bots."""
ACES = "(?:x|!{1,2}|e)?"
"""Dice ace anyway, so the marks that say so mean nothing more."""
_DICE = re.compile(rf"(\d{{0,4}}) ?{DIE} ?(\d{{1,4}}){ACES}")


def _term(text: str, sign: int, key: str, name: str) -> Modifier | None:
    if re.fullmatch(r"\d{1,4}", text):
        return Modifier(key, sign * int(text), name)
    if dice := _DICE.fullmatch(text):
        count, sides = int(dice[1] or 1), int(dice[2])
        return Modifier(key, sign * count, name, sides=sides) if sides in SIDES and 0 < count <= MOST_DICE else None
    attribute = trait_id(text) or ""
    return Modifier("attribute", sign, attribute) if attribute in ATTRIBUTES else None


def terms(text: str, key: str, name: str = "") -> tuple[Modifier, ...] | None:
    """None unless it is plainly a sum. `2d61` is a slip for `2d6+1` or `2d6`, and there is no telling which."""
    # Foundry's formulas label their parts in square brackets. Round ones matter only after a minus.
    bare = re.sub(r"\[[^\[\]]*\]", "", fold(text))
    if not re.search(r"- ?\(", bare):
        bare = re.sub(r"[()]", " ", bare)
    parts = [part.strip() for part in re.split(r"([+-])", re.sub(r"\+ ?(?=[+-])", "", bare))]
    parts = ["+", *parts] if parts[0] or len(parts) == 1 else parts[1:]
    if len(parts) > 2 * MOST_TERMS:
        return None
    found = [_term(part, int(sign + "1"), key, name) for sign, part in zip(parts[::2], parts[1::2], strict=True)]
    read = tuple(term for term in found if term)
    return read if len(read) == len(found) else None


def is_rolled(term: Modifier) -> bool:
    return bool(term.sides) or term.key == "attribute"


def damage(text: str) -> tuple[Modifier, ...]:
    found = terms(text, "damage")
    # A shotgun's "1-3d6" means one to three dice.
    if found is None or any(term.value < 0 for term in found if is_rolled(term)):
        raise CommandError("not_damage", typed=text)
    return found


def damage_text(found: tuple[Modifier, ...]) -> str:
    """As it would be typed."""

    def text(term: Modifier) -> str:
        if term.key == "attribute":
            return f"+{term.name[:3].title()}"
        return f"{term.value:+}d{term.sides}" if term.sides else f"{term.value:+}"

    return "".join(map(text, found)).removeprefix("+")
