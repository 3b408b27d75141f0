"""Damage: rolling it, what it comes to, and taking it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.copying import copied
from savage_chase.model.damage import NO_HARM, Damage, Harm
from savage_chase.model.events import Event, Refusal
from savage_chase.model.traits import Modifier
from savage_chase.rules import (
    conditions,
)
from savage_chase.rules.dice import RAISE, Dice, Thrown
from savage_chase.rules.size import most_wounds

WOUND_CAP = 4
UNKNOWN_KEPT = 10
"""How many hits of unknown damage are remembered."""

Downfall = Literal["wrecked", "incapacitated"]


class DiceThrown(Event):
    """An event with dice to show."""

    damage: list[Damage]
    thrown: list[Thrown]


class DamageDealt(DiceThrown):
    """From no roll of the chase's own."""

    foe: Group | Figure


class Harmed(Event):
    foe: Group | Figure
    harm: Harm
    fallen: int
    downfall: Downfall | None
    """If it put out somebody who is no crowd."""


class DamagePending(Refusal):
    group: Group


class UnknownToughness(Refusal):
    group: Group
    total: int


def victim(chase: Chase, hit: Damage) -> tuple[Group, Figure]:
    return chase.figure(hit.figure)


def as_named(group: Group, figure: Figure) -> Group | Figure:
    """A group's vehicle, mount or runner goes by the name of the group."""
    return group if figure is group.body else figure


def pierced(figure: Figure, ap: int) -> int:
    """AP takes off no more than the Armor."""
    return max(0, min(ap, figure.traits.armor))


def toughness(figure: Figure, ap: int) -> int | None:
    whole = figure.traits.toughness
    return whole - pierced(figure, ap) if ap and whole is not None else whole


def shaken_again_wounds(figure: Figure) -> bool:
    return not figure.traits.vehicle and "hardy" not in figure.traits.edges


def crowd_hit(group: Group, figure: Figure) -> Figure | None:
    """Unless they share one vehicle, a crowd has a mount or vehicle each, and loses one with it."""
    if figure is group.ride and (group.on == "mount" or figure.traits.one_each):
        figure = group.driver
    return None if figure.extras is None else figure


def _harm(chase: Chase, hit: Damage, was_shaken: bool) -> Harm | None:
    group, figure = victim(chase, hit)
    if hit.harmless or not hit.known or figure.down:
        return NO_HARM
    least = toughness(figure, hit.ap)
    if least is None:
        return None
    if (total := hit.total) < least:
        return NO_HARM
    wounds = max((total - least) // RAISE, int(was_shaken and shaken_again_wounds(figure)))
    if chase.wound_cap:
        wounds = min(wounds, WOUND_CAP)
    if hit.soaked and hit.soaked >= wounds:
        return NO_HARM
    wounds -= hit.soaked or 0
    if hit.source != "ram" and crowd_hit(group, figure):
        wounds = min(wounds, 1)
    return Harm(wounds, not figure.traits.vehicle)


def _is_shaken(group: Group, figure: Figure) -> bool:
    return "shaken" in figure.conditions or "shaken" in (crowd_hit(group, figure) or figure).conditions


def will_be_shaken(chase: Chase, group: Group, figure: Figure, before: Damage | None = None) -> bool:
    """Once the hits that wait for it are taken: all of them, or those that come before one."""
    shaken = _is_shaken(group, figure)
    for hit in _hits_before(chase, before) if before else chase.waiting:
        if hit.figure == figure.id:
            found = _harm(chase, hit, shaken) or NO_HARM
            thins = found.wounds and crowd_hit(group, figure)
            shaken = (shaken or (found.shaken and not thins)) and not (hit.soaked and found == NO_HARM)
    return shaken


def harm(chase: Chase, hit: Damage) -> Harm | None:
    """What it will come to after the hits that wait before it. None when a vehicle's Toughness is unknown."""
    return _harm(chase, hit, will_be_shaken(chase, *victim(chase, hit), before=hit))


def pending(chase: Chase, group: Group) -> list[Damage]:
    """The damage that keeps a group from acting."""
    return [hit for hit in chase.waiting if hit.group == group.id and not hit.harmless and harm(chase, hit) != NO_HARM]


def check_none_waits(chase: Chase, group: Group) -> None:
    if chase.waiting and pending(chase, group):
        raise DamagePending(group=group)


def roll_dice(
    terms: Iterable[Modifier], dice: Dice, rolled: Sequence[tuple[int, ...]] = ()
) -> tuple[tuple[int, ...], ...]:
    """Every damage die aces. Those already `rolled` come first."""
    sides = [term.sides for term in terms if term.sides for _ in range(abs(term.value))]
    return (*rolled[: len(sides)], *[dice.acing(each) for each in sides[len(rolled) :]])


def jolts(chase: Chase, hit: Damage) -> bool:
    """Damage that reaches a vehicle's Toughness calls for a roll to keep control, Wound or no Wound."""
    figure = victim(chase, hit)[1]
    least = toughness(figure, hit.ap)
    return figure.traits.vehicle and hit.known and least is not None and hit.total >= least


def _judged(chase: Chase, hit: Damage) -> Damage:
    """What is harmless now stays so, whatever happens to the victim later."""
    if jolts(chase, hit):
        victim(chase, hit)[0].jolted = True
    hit = copied(hit)
    hit.harmless = False
    hit.harmless = hit.known and not hit.soaked and harm(chase, hit) == NO_HARM
    return hit


def deal(chase: Chase, hits: list[Damage]) -> None:
    """New hits join the queue, and push out those that hold nothing up."""
    unknown = [hit.id for hit in chase.waiting if not hit.known][-UNKNOWN_KEPT:]
    chase.waiting = tuple([hit for hit in chase.waiting if not hit.harmless and (hit.known or hit.id in unknown)])
    for hit in hits:
        chase.waiting += (_judged(chase, hit),)


def amend(chase: Chase, hit: Damage) -> Damage:
    """Put a changed hit in the place of the one with its id."""
    hit = _judged(chase, hit)
    chase.waiting = tuple(hit if other.id == hit.id else other for other in chase.waiting)
    return hit


def drop(chase: Chase, hit: Damage) -> None:
    """It waits no longer."""
    chase.waiting = tuple([other for other in chase.waiting if other.id != hit.id])


def new_hit(chase: Chase, attempt: int, group: Group, figure: Figure, terms: tuple[Modifier, ...]) -> Damage:
    return Damage(chase.new_number(), attempt, group.id, figure.id, terms)


def from_elsewhere(
    chase: Chase, group: Group, figure: Figure, terms: tuple[Modifier, ...], ap: int, dice: Dice
) -> Event:
    """A power, a fall, real dice."""
    hit = replace(new_hit(chase, chase.new_number(), group, figure, terms), dice=roll_dice(terms, dice), ap=ap)
    deal(chase, [hit])
    chase.latest = None
    return DamageDealt(foe=as_named(group, figure), damage=[chase.waiting[-1]], thrown=dice.gather())


def make_known(chase: Chase, hit: Damage, terms: tuple[Modifier, ...], ap: int | None, dice: Dice) -> Event:
    """Dice get what the hit adds to them, such as its raise die. A plain number is the final total."""
    if any(term.sides for term in terms):
        terms += hit.terms
    hit = replace(hit, terms=terms, dice=roll_dice(terms, dice), ap=hit.ap if ap is None else ap, known=True)
    chase.latest = None
    return DamageDealt(foe=as_named(*victim(chase, hit)), damage=[amend(chase, hit)], thrown=dice.gather())


def follow_victims(chase: Chase) -> list[Damage]:
    """Damage goes with a figure that changes groups. Returns what is lost because its victim has left the chase."""
    if not chase.waiting:
        return []
    homes = {figure.id: group.id for group, figure in chase.figures()}
    lost = [hit for hit in chase.waiting if hit.figure not in homes and hit.known and not hit.harmless]
    chase.waiting = tuple(replace(hit, group=homes[hit.figure]) for hit in chase.waiting if hit.figure in homes)
    return lost


def _hits_before(chase: Chase, hit: Damage) -> Iterator[Damage]:
    return takewhile(lambda other: other.id != hit.id, chase.waiting)


def falling(chase: Chase, hit: Damage) -> int:
    """How many of a crowd it will put out, of those that the hits before it leave."""
    crowd = crowd_hit(*victim(chase, hit))
    left = crowd.extras or 0 if crowd else 0
    for earlier in _hits_before(chase, hit) if left else ():
        if crowd_hit(*victim(chase, earlier)) is crowd:
            left -= min(left, (harm(chase, earlier) or NO_HARM).wounds)
    return min(left, (harm(chase, hit) or NO_HARM).wounds)


def downfall(figure: Figure) -> Downfall:
    return "wrecked" if figure.traits.vehicle else "incapacitated"


def puts_out(chase: Chase, hit: Damage) -> bool:
    """Whether it will, with the hits that wait before it. A crowd is thinned instead."""
    group, figure = victim(chase, hit)
    wounds = (harm(chase, hit) or NO_HARM).wounds
    if not wounds or crowd_hit(group, figure):
        return False
    for earlier in _hits_before(chase, hit):
        if earlier.figure == hit.figure:
            wounds += (harm(chase, earlier) or NO_HARM).wounds
    return figure.wounds + wounds > most_wounds(figure)


def take_soaked(chase: Chase, figure: Figure) -> bool:
    """A hit that was Soaked whole ends Shaken, as soon as the hits before it have been taken."""
    taken = False
    for hit in [hit for hit in chase.waiting if hit.figure == figure.id and hit.known and not hit.harmless]:
        if not hit.soaked or harm(chase, hit) != NO_HARM:
            break
        conditions.lift(chase, figure, "shaken")
        drop(chase, hit)
        taken = True
    return taken


def _inflict(chase: Chase, group: Group, figure: Figure, taken: Harm) -> int:
    """Returns how many of a crowd fell."""
    crowd = crowd_hit(group, figure)
    figure, fallen = crowd or figure, 0
    if figure.extras is not None and taken.wounds:
        fallen = min(taken.wounds, figure.extras)
        figure.extras -= fallen
        if figure.extras:
            return fallen  # Those who are left were not the ones hit.
        figure.down = True
    else:
        figure.wounds += taken.wounds
        figure.down = figure.down or figure.wounds > most_wounds(figure)
    if taken.shaken:
        conditions.give(chase, group, figure, "shaken")
    return fallen


def apply(chase: Chase, hit: Damage, wounds: int | None = None) -> Harmed:
    """`wounds` is the GM's say, in place of what the damage comes to. 0 cancels Shaken too."""
    group, figure = victim(chase, hit)
    taken = _harm(chase, hit, _is_shaken(group, figure))
    if wounds is not None:
        taken = Harm(wounds, wounds > 0 and not figure.traits.vehicle)
    if taken is None:
        raise UnknownToughness(group=group, total=hit.total)
    was_down = figure.down
    fallen = _inflict(chase, group, figure, taken)
    fell = downfall(figure) if figure.down and not was_down and not fallen else None
    drop(chase, hit)
    if chase.waiting and take_soaked(chase, figure):
        taken = taken._replace(shaken=False)
    chase.latest = None
    return Harmed(foe=as_named(group, figure), harm=taken, fallen=fallen, downfall=fell)
