"""The autopilot: plays a group's turn by the same odds that the buttons show."""

from collections.abc import Iterator
from typing import NamedTuple

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Event, Record, Refusal
from savage_chase.rules import conditions, damage, turns
from savage_chase.rules.action import Action, perform
from savage_chase.rules.actions import flee, ram
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.actions.change_position import ChangePosition, toward
from savage_chase.rules.actions.evade import Evade
from savage_chase.rules.actions.recover import Recover
from savage_chase.rules.actions.support import Support
from savage_chase.rules.dice import Dice
from savage_chase.rules.odds import odds
from savage_chase.rules.positions import gap, nearest_foes

ACING_D6 = 4.2
"""The mean of a d6 that aces."""
GOOD_FLEE = 0.25
GOOD_SHOT = 0.5
FAIR_SHOT = 0.25
GOOD_EVADE = 0.5
GOOD_RAM = 0.3


class Why(Record):
    how: str
    chance: float = 0


class Idea(NamedTuple):
    why: str
    action: Action
    least: float = 0
    """The chance of success below which it is not worth trying."""


def _likely_wounds(rammer: Group, dealer: Group, taker: Group) -> float:
    toughness = taker.body.traits.toughness
    dice = sum(term.value for term in ram.terms(rammer, dealer, taker) if term.sides)
    return max(0, dice * ACING_D6 - toughness) / 4 if toughness else 0


def _under_fire(chase: Chase, group: Group) -> bool:
    guarded = any(effect.kind == "target_evade" and effect.on == group.id for effect in chase.effects)
    return group.attacked_round >= max(1, chase.round - 1) and not guarded


def _pursued(chase: Chase, group: Group) -> Iterator[Idea]:
    farthest = flee.penalty(gap(group, flee.opponent(chase, group))) == 0
    last_chance = chase.round == chase.rounds
    yield Idea("flee", flee.Flee(), 0 if farthest or last_chance else GOOD_FLEE)
    if _under_fire(chase, group):
        yield Idea("evade", Evade(), GOOD_EVADE)
    yield Idea("gain_ground", ChangePosition(1))


def _pursuer(chase: Chase, group: Group) -> Iterator[Idea]:
    foes = nearest_foes(group, chase.groups)
    quarry = foes[0]
    lead = quarry.step - group.step
    for foe in foes:
        dealt, taken = _likely_wounds(group, group, foe), _likely_wounds(group, foe, group)
        if dealt >= 0.5 and dealt > 1.5 * taken:
            yield Idea("ram", ram.Ram(foe.id), GOOD_RAM)
    if abs(lead) <= 1:
        yield Idea("attack", Attack(quarry.body.id), GOOD_SHOT if lead > 0 else FAIR_SHOT)
    if lead > 0 or lead < -1:
        yield Idea("close_in", toward(group, quarry))
    elif lead == 0:
        yield Idea("cut_off", ChangePosition(1, 1))
    if _under_fire(chase, group):
        yield Idea("evade", Evade())


def _passenger(chase: Chase, group: Group) -> Iterator[Idea]:
    attack = Attack(nearest_foes(group, chase.groups)[0].body.id)
    yield Idea("attack", attack, FAIR_SHOT)
    if not group.driver.finished:
        yield Idea("support", Support())
    yield Idea("attack", attack)


def _try(chase: Chase, group: Group, member: Figure, idea: Idea, dice: Dice) -> Event | None:
    try:
        attempt = idea.action.attempt(chase, group, member)
    except Refusal:
        return None
    chance = odds(attempt).success
    if chance < idea.least:
        return None
    event = perform(chase, attempt, dice)
    event.reason = Why(how=idea.why, chance=chance)
    return event


def play_turn(chase: Chase, group: Group, dice: Dice) -> list[Event]:
    events: list[Event] = []
    while waiting := damage.pending(chase, group):
        events.append(damage.apply(chase, waiting[0]))
    if group.body.down:
        return events
    # Passengers go first, so that their Support counts.
    for member in [*group.members[1:], group.driver]:
        while event := _try(chase, group, member, Idea("recover", Recover()), dice):
            events.append(event)  # A rider and their mount each get a roll.
        ideas = _passenger if member is not group.driver else _pursued if group.side == "pursued" else _pursuer
        while not member.finished and chase.under_way and group.in_chase:
            if damage.pending(chase, group):
                return events  # The GM may want a Benny or a Soak first.
            event = next(filter(None, (_try(chase, group, member, idea, dice) for idea in ideas(chase, group))), None)
            if not event:
                event = turns.pass_(chase, group, member)
                event.reason = Why(how="shaken" if conditions.shaken(group, member) else "nothing")
            events.append(event)
    return events
