"""The Action Deck. Its order is never stored: each card is drawn at random from those left."""

from collections.abc import Collection
from fractions import Fraction

from savage_chase.play import Play
from savage_chase.state.chase import Chase, Group

JOKERS = ("RJ", "BJ")
RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
DECK = (*JOKERS, *(rank + suit for rank in RANKS for suit in SUITS))
ORDER = {card: place for place, card in enumerate(DECK)}
"""A lower place acts earlier."""


def is_joker(card: str) -> bool:
    return card in JOKERS


def _is_low(card: str) -> bool:
    return ORDER[card] >= ORDER["5S"]


def _best(cards: Collection[str]) -> str:
    return min(cards, key=ORDER.__getitem__)


def undealt(chase: Chase) -> list[str]:
    gone = {*chase.discards, *(card for group in chase.groups for card in group.hand)}
    return [card for card in DECK if card not in gone]


def speed_bonuses(play: Play) -> dict[str, int]:
    """Extra cards for outrunning the fastest foe. An unknown speed on either side earns nothing."""
    chase = play.chase
    speeds = {group.id: play.profile(group, group.body).top_speed(chase.type) for group in chase.running}
    fastest: dict[str, Fraction] = {}
    for side in ("pursuer", "pursued"):
        rivals = [speeds[group.id] for group in chase.running if group.side != side]
        known = [speed for speed in rivals if speed is not None]
        if known and len(known) == len(rivals):
            fastest[side] = max(known)
    bonuses = {}
    for group in chase.running:
        own, rival = speeds[group.id], fastest.get(group.side)
        if own is not None and rival is not None and own > rival:
            bonuses[group.id] = 2 if own >= 2 * rival else 1
    return bonuses


class _Dealer:
    def __init__(self, play: Play) -> None:
        self.chase, self.dice, self.deck = play.chase, play.dice, undealt(play.chase)

    def draw(self) -> list[str]:
        """One card, or none when all are in people's hands."""
        if not self.deck:
            self.deck, self.chase.discards = self.chase.discards, []
        return [self.deck.pop(self.dice.randrange(len(self.deck)))] if self.deck else []

    def first_card(self, group: Group) -> None:
        group.hand = self.draw()
        if not group.hand:
            # A latecomer is owed a card before anybody keeps a spare. There are more cards than groups.
            rich = next(other for other in self.chase.groups if len(other.hand) > 1)
            group.hand = [next(card for card in reversed(rich.hand) if card != rich.card)]
            rich.hand.remove(group.hand[0])

    def hesitate(self, group: Group) -> None:
        pair = sorted(group.hand + self.draw(), key=ORDER.__getitem__)
        group.hand = [pair.pop(0 if is_joker(pair[0]) else -1)]
        self.chase.discards += pair

    def quicken(self, group: Group) -> None:
        thrown = []
        while _is_low(group.card) and (drawn := self.draw()):
            thrown.append(group.card)
            group.hand[group.hand.index(group.card)] = group.card = drawn[0]
        self.chase.discards += thrown


def deal(play: Play, groups: list[Group]) -> None:
    dealer, bonuses = _Dealer(play), speed_bonuses(play)
    edges = {group.id: play.profile(group, group.driver).edges for group in groups}
    for group in groups:
        dealer.first_card(group)
    for group in groups:
        own = edges[group.id]
        if "hesitant" in own:
            dealer.hesitate(group)
        level_headed = 2 if "improved-level-headed" in own else int("level-headed" in own)
        for _ in range(bonuses.get(group.id, 0) + level_headed):
            group.hand += dealer.draw()
        group.card = _best(group.hand)
        if "quick" in own:
            dealer.quicken(group)
        group.hand.sort(key=ORDER.__getitem__)
        group.card = group.hand[0]


def collect(chase: Chase) -> None:
    """At the end of a round. A Joker among the discards can only be this round's."""
    for group in chase.groups:
        chase.discards += group.hand
        group.hand, group.card = [], ""
    if any(map(is_joker, chase.discards)):
        chase.discards = []


def deal_named(chase: Chase, cards: list[str]) -> None:
    """Each running group gets exactly the card named, from wherever it lies."""
    chase.discards = [card for card in chase.discards if card not in cards]
    for group in chase.groups:
        group.hand, group.card = [], ""
    for group, card in zip(chase.running, cards, strict=True):
        group.hand, group.card = [card], card
