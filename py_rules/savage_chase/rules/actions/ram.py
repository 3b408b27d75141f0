"""Ram: an opposed roll against a group at most one step away. If it wins, both take damage."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.damage import NO_HARM, Damage
from savage_chase.model.events import Event
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.model.traits import MPH, Modifier
from savage_chase.rules import damage
from savage_chase.rules.action import Targeted
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import joker, maneuvering

_LARGEST_SIZE_FOR_DICE = (-2, 3, 7, 11)


class Rammed(Event):
    group: Group
    foe: Group
    how: Literal["success", "failure"]


def terms(rammer: Group, dealer: Group, taker: Group, raised: bool = False) -> tuple[Modifier, ...]:
    """The damage that one side deals the other."""
    own, other = dealer.body.traits, taker.body.traits
    tougher = 0
    if own.toughness and other.toughness and own.toughness > other.toughness:
        tougher = 2 if own.toughness >= 2 * other.toughness else 1
    speed = rammer.body.traits.top_speed or 0
    dice = [
        Modifier("ram_size", 1 + bisect_left(_LARGEST_SIZE_FOR_DICE, own.size), numbers=(own.size,), sides=6),
        Modifier("ram_toughness", tougher, sides=6),
        Modifier("ram_speed", (speed >= 60 * MPH) + (speed > 120 * MPH), sides=6),
        Modifier("raise", int(raised and dealer is rammer), sides=6),
    ]
    return (*(term for term in dice if term.value), *joker(dealer))


@dataclass(slots=True)
class Ram(Targeted):
    name = "ram"
    opposed = True
    reach = 1

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        target = self.reached(chase, group)
        return Attempt(self, self.maneuvering(chase, group), maneuvering(chase, target))

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        rammer, target = chase.group(attempt.roll.group), chase.group(self.target)
        chase.waiting = tuple(hit for hit in chase.waiting if not hit.harmless)
        for dealer, taker in ((rammer, target), (target, rammer)) if outcome.success else ():
            dealt = terms(rammer, dealer, taker, outcome.raises > 0)
            count = sum(term.value for term in dealt if term.sides)
            # Dice already rolled stay, so a Benny cannot fish for better damage.
            faces = max((hit.dice for hit in attempt.damage if hit.group == taker.id), key=len, default=())[:count]
            faces += tuple(dice.acing(6) for _ in range(count - len(faces)))
            hit = Damage(chase.new_number(), attempt.number, taker.id, dealt, faces)
            attempt.damage.append(hit)
            chase.waiting += (replace(hit, harmless=damage.harm(chase, hit) == NO_HARM),)
        return Rammed(group=rammer, foe=target, how="success" if outcome.success else "failure")
