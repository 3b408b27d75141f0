"""Ram: an opposed roll against a group at most one step away. If it wins, both take damage."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.damage import Damage
from savage_chase.model.events import Event
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.model.traits import MPH, Modifier
from savage_chase.rules import (
    damage,
)
from savage_chase.rules.action import Targeted
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import joker, maneuvering

_LARGEST_SIZE_FOR_DICE = (-2, 3, 7, 11)


class Rammed(Event):
    group: Group
    foe: Group
    how: Literal["success", "failure"]


class ToughnessCounted(damage.DiceThrown):
    group: Group


def _for_toughness(dealer: Group, taker: Group) -> tuple[Modifier, ...] | None:
    """None while either Toughness is unknown."""
    own, other = dealer.body.traits.toughness, taker.body.traits.toughness
    if own is None or other is None:
        return None
    return (Modifier("ram_toughness", 2 if own >= 2 * other else 1, sides=6),) if own > other else ()


def terms(rammer: Group, dealer: Group, taker: Group, raised: bool = False) -> tuple[Modifier, ...]:
    """The damage that one side deals the other."""
    size, speed = dealer.body.traits.size, rammer.body.traits.top_speed or 0
    dice = [
        Modifier("ram_size", 1 + bisect_left(_LARGEST_SIZE_FOR_DICE, size), numbers=(size,), sides=6),
        *(_for_toughness(dealer, taker) or ()),
        Modifier("ram_speed", (speed >= 60 * MPH) + (speed > 120 * MPH), sides=6),
        Modifier("raise", int(raised and dealer is rammer), sides=6),
    ]
    return (*(term for term in dice if term.value), *joker(dealer))


def count_toughness(chase: Chase, dice: Dice) -> list[Event]:
    """A Toughness that was unknown at the Ram has since been given."""
    events: list[Event] = []
    groups = {group.id: group for group in chase.groups}
    for hit in [hit for hit in chase.waiting if hit.lacks_toughness and hit.by in groups]:
        more = _for_toughness(groups[hit.by], groups[hit.group])
        if more is not None:
            faces = damage.roll_dice(hit.terms + more, dice, hit.dice)
            whole = damage.amend(chase, replace(hit, terms=hit.terms + more, dice=faces, lacks_toughness=False))
            events += [ToughnessCounted(group=groups[hit.group], damage=[whole], thrown=dice.gather())] if more else []
    return events


@dataclass(slots=True)
class Ram(Targeted):
    name = "ram"
    opposed = True
    reach = 1
    dealt: int | None = None
    taken: int | None = None
    """Final totals from real dice, for the target and for the rammer."""

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        target = self.reached(chase, group)
        return Attempt(self, self.maneuvering(chase, group), maneuvering(chase, target))

    def _hit(self, chase: Chase, attempt: Attempt, dealer: Group, taker: Group, raised: bool, dice: Dice) -> Damage:
        rammer = chase.group(attempt.roll.group)
        entered = self.dealt if dealer is rammer else self.taken
        dealt = terms(rammer, dealer, taker, raised) if entered is None else (Modifier("total", entered),)
        hit = damage.new_hit(chase, attempt.number, taker, taker.body, dealt)
        # Dice already rolled stay, so a Benny cannot fish for better damage.
        rolled = max((each.dice for each in attempt.damage if each.group == taker.id), key=len, default=())
        hit.dice, hit.source, hit.by = damage.roll_dice(dealt, dice, rolled), "ram", dealer.id
        hit.lacks_toughness = entered is None and _for_toughness(dealer, taker) is None
        return hit

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        rammer, target = (chase.group(roll.group) for roll in attempt.rolls)
        if outcome.success:
            sides = ((rammer, target), (target, rammer))
            both = [self._hit(chase, attempt, dealer, taker, outcome.raises > 0, dice) for dealer, taker in sides]
            attempt.damage += both
            damage.deal(chase, both)
        return Rammed(group=rammer, foe=target, how="success" if outcome.success else "failure")
