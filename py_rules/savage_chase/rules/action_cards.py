"""The Action Deck. Its order is never stored: each card is drawn at random from those left."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from savage_chase.model.chase import Chase, Group, Side
from savage_chase.model.events import Event, Refusal
from savage_chase.rules.dice import Dice

JOKERS = ("RJ", "BJ")
RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
SUITS = "SHDC"
DECK = (*JOKERS, *(rank + suit for rank in RANKS for suit in SUITS))
ORDER = {card: place for place, card in enumerate((*DECK, ""))}
"""A lower place acts earlier, and having no card comes last."""


class Picked(Event):
    group: Group
    card: str


class DrewCard(Event):
    group: Group
    card: str


class DealtByHand(Event):
    pass


class CardAfterActing(Refusal):
    group: Group


class CardTooHigh(Refusal):
    card: str


class TooLateToDeal(Refusal):
    pass


class TooLateToDraw(Refusal):
    pass


class NoCardLeft(Refusal):
    pass


class CardCount(Refusal):
    cards: int
    groups: list[Group]


class CardTwice(Refusal):
    card: str


def in_card_order(groups: Sequence[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: ORDER[group.turn.card])


def _dealt(chase: Chase) -> set[str]:
    gone = set(chase.discards)
    for group in chase.groups:
        gone.update(group.turn.hand)
    return gone


def undealt(chase: Chase) -> list[str]:
    return sorted(set(DECK) - _dealt(chase), key=ORDER.__getitem__)


@lru_cache(maxsize=64)
def _extra_cards(speeds: tuple[tuple[str, Side, int | None], ...]) -> dict[str, int]:
    bonuses = {}
    for id, side, own in speeds:
        rivals = [speed for _, other, speed in speeds if other != side]
        known = [speed for speed in rivals if speed is not None]
        if own is not None and known and len(known) == len(rivals) and own > max(known):
            bonuses[id] = 2 if own >= 2 * max(known) else 1
    return bonuses


def speed_bonuses(chase: Chase) -> Mapping[str, int]:
    """Extra cards for outrunning the fastest foe. An unknown speed on either side earns nothing."""
    return _extra_cards(tuple([(group.id, group.side, group.body.traits.top_speed) for group in chase.in_chase]))


class _Dealer:
    def __init__(self, chase: Chase, dice: Dice) -> None:
        self.chase, self.dice, self.gone = chase, dice, _dealt(chase)

    def draw(self) -> list[str]:
        """One card, or none when all are in people's hands."""
        if len(self.gone) == len(DECK):
            if not self.chase.discards:
                return []
            self.gone.difference_update(self.chase.discards)
            self.chase.discards = ()
        while (card := DECK[self.dice.pick(len(DECK))]) in self.gone:
            continue
        self.gone.add(card)
        return [card]

    def spare(self) -> list[str]:
        """A latecomer is owed a card before anybody keeps a spare. There are more cards than groups."""
        rich = next(other.turn for other in self.chase.groups if len(other.turn.hand) > 1)
        card = next(card for card in reversed(rich.hand) if card != rich.card)
        rich.hand = tuple(other for other in rich.hand if other != card)
        return [card]

    def hesitate(self, hand: list[str]) -> list[str]:
        pair = sorted(hand + self.draw(), key=ORDER.__getitem__)
        kept = pair.pop(0 if pair[0] in JOKERS else -1)
        self.chase.discards += tuple(pair)
        return [kept]

    def quicken(self, hand: list[str]) -> None:
        """The best card comes first."""
        thrown = []
        while ORDER[hand[0]] >= ORDER["5S"] and (drawn := self.draw()):
            thrown.append(hand[0])
            hand[0] = drawn[0]
        self.chase.discards += tuple(thrown)
        hand.sort(key=ORDER.__getitem__)


def deal(chase: Chase, groups: list[Group], dice: Dice) -> None:
    dealer, bonuses = _Dealer(chase, dice), speed_bonuses(chase)
    hands = [dealer.draw() or dealer.spare() for _ in groups]
    for group, hand in zip(groups, hands, strict=True):
        edges = group.driver.traits.edges
        if "hesitant" in edges:
            hand = dealer.hesitate(hand)
        level_headed = 2 if "improved-level-headed" in edges else int("level-headed" in edges)
        for _ in range(bonuses.get(group.id, 0) + level_headed):
            hand += dealer.draw()
        hand.sort(key=ORDER.__getitem__)
        if "quick" in edges:
            dealer.quicken(hand)
        group.turn.hand, group.turn.card = tuple(hand), hand[0]


def discard_hands(chase: Chase) -> None:
    """At the end of a round. A Joker among the discards can only be this round's."""
    for group in chase.groups:
        chase.discards += group.turn.hand
    if not set(JOKERS).isdisjoint(chase.discards):
        chase.discards = ()


def deal_named(chase: Chase, cards: list[str]) -> Event:
    """Each group in the chase gets exactly the card named, from wherever it lies."""
    if any(group.turn.acted for group in chase.groups):
        raise TooLateToDeal()
    if len(cards) != len(chase.in_chase):
        raise CardCount(cards=len(chase.in_chase), groups=chase.in_chase)
    if twice := next((card for card in cards if cards.count(card) > 1), None):
        raise CardTwice(card=twice)
    chase.discards = tuple(card for card in chase.discards if card not in cards)
    for group in chase.groups:
        group.turn.hand, group.turn.card = (), ""
    for group, card in zip(chase.in_chase, cards, strict=True):
        group.turn.hand, group.turn.card = (card,), card
    return DealtByHand()


def check_pick(chase: Chase, group: Group, card: str) -> None:
    if group.turn.acted:
        raise CardAfterActing(group=group)
    acted = (other.turn.card for other in chase.groups if other.turn.acted and other.turn.card)
    if card != group.turn.card and any(ORDER[card] < ORDER[other] for other in acted):
        raise CardTooHigh(card=card)


def pick(chase: Chase, group: Group, card: str) -> Event:
    check_pick(chase, group, card)
    group.turn.card = card
    return Picked(group=group, card=card)


def check_draw(chase: Chase) -> None:
    if any(group.turn.acted for group in chase.groups):
        raise TooLateToDraw()
    if not chase.discards and not undealt(chase):
        raise NoCardLeft()


def draw_another(chase: Chase, group: Group, dice: Dice) -> Event:
    """What a Benny buys. The new card is used if it is better."""
    check_draw(chase)
    turn, (card,) = group.turn, _Dealer(chase, dice).draw()
    turn.hand = tuple(sorted((*turn.hand, card), key=ORDER.__getitem__))
    turn.card = min(turn.card, card, key=ORDER.__getitem__)
    return DrewCard(group=group, card=card)
