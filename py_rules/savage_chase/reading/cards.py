"""Reads playing cards: `KS`, `10♥`, `King of Spades`, `Joker`."""

import re
from collections.abc import Sequence

from savage_chase.reading.names import fold
from savage_chase.reading.phrases import CommandError

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = {
    **{word: str(number) for number, name in enumerate(_NUMBERS, start=2) for word in (name, str(number))},
    **{word: name[0].upper() for name in ("jack", "queen", "king", "ace") for word in (name, name[0])},
    "t": "10",
    "deuce": "2",
}
_SUITS = {
    word: name[0].upper()
    for name, signs in {"spade": "♠♤", "heart": "♥♡", "diamond": "♦♢", "club": "♣♧"}.items()
    for word in (name + "s", name, name[0], *signs)
}
_CARD = re.compile(
    r"(?:the )?(?:(?P<colour>red|black|r|b) ?j(?:oker)?|(?P<joker>joker|jk|🃏)"
    rf"|(?P<rank>{'|'.join(_RANKS)}) ?(?:of )?(?P<suit>{'|'.join(_SUITS)}))(?: and | |$)"
)


def cards(text: str, jokers: Sequence[str] = ("RJ", "BJ")) -> list[str]:
    """A Joker of no colour is the first of `jokers` that is not named too."""
    rest, found = re.sub(r"[\s,;]+", " ", fold(text)).strip(), []
    while rest:
        card = _CARD.match(rest)
        if not card:
            raise CommandError("not_a_card", typed=rest.split()[0].upper())
        if card["rank"]:
            found.append(_RANKS[card["rank"]] + _SUITS[card["suit"]])
        else:
            found.append(card["colour"][0].upper() + "J" if card["colour"] else "")
        rest = rest[card.end() :]
    spare = (joker for joker in jokers if joker not in found)
    return [card or next(spare, "RJ") for card in found]
