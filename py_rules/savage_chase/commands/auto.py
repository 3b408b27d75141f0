"""`auto`: plays a turn for a group that no player owns, by the same odds that the buttons show."""

from collections.abc import Iterator
from typing import NamedTuple

from savage_chase.actions import ACTIONS, flee, ram
from savage_chase.actions.action import Doer
from savage_chase.commands import acting, aftermath
from savage_chase.play import Play
from savage_chase.reading.orders import Order
from savage_chase.rules import damage
from savage_chase.rules.odds import odds, percent
from savage_chase.rules.positions import gap
from savage_chase.sight import Sight
from savage_chase.state.chase import Group
from savage_chase.words import Refusal, say

ACING_D6 = 4.2
"""The mean of a d6 that aces."""
GOOD_FLEE = 0.25
GOOD_SHOT = 0.5
FAIR_SHOT = 0.25
GOOD_EVADE = 0.5
GOOD_RAM = 0.3


class Idea(NamedTuple):
    why: str
    action: str
    words: tuple[str, ...] = ()
    least: float = 0
    """The chance of success below which it is not worth trying."""


def _likely_wounds(doer: Doer, dealer: Group, taker: Group) -> float:
    toughness = doer.play.profile(taker, taker.body).toughness
    dice = sum(source.value for source in ram.blow(doer.play, doer.group, dealer, taker).sources)
    return max(0, dice * ACING_D6 - toughness) / 4 if toughness else 0


def _paying_rams(doer: Doer) -> Iterator[Idea]:
    for foe in ram.in_reach(doer):
        dealt, taken = _likely_wounds(doer, doer.group, foe), _likely_wounds(doer, foe, doer.group)
        if dealt >= 0.5 and dealt > 1.5 * taken:
            yield Idea("ram", "ram", (foe.id,), GOOD_RAM)


def _under_fire(doer: Doer) -> bool:
    """Shot at since its last turn, and not by now evading twice running, which would never get it away."""
    group = doer.group
    return group.attacked_round >= max(1, doer.play.chase.round - 1) and not group.evade_guard


def _pursued(doer: Doer) -> Iterator[Idea]:
    chase, group = doer.play.chase, doer.group
    farthest = flee.penalty(gap(group, flee.opponent(chase, group))) == 0
    last_chance = chase.round == chase.rounds
    yield Idea("flee", "flee", least=0 if farthest or last_chance else GOOD_FLEE)
    if _under_fire(doer):
        yield Idea("evade", "evade", least=GOOD_EVADE)
    yield Idea("gain_ground", "move", ("ahead",))


def _pursuer(doer: Doer) -> Iterator[Idea]:
    quarry = doer.sight.foes(doer.group)[0]
    lead = quarry.step - doer.group.step
    yield from _paying_rams(doer)
    if abs(lead) <= 1:
        yield Idea("attack", "attack", least=GOOD_SHOT if lead > 0 else FAIR_SHOT)
    if lead > 0 or lead < -1:
        yield Idea("close_in", "move", (quarry.id,))
    elif lead == 0:
        yield Idea("cut_off", "move", ("ahead", "1"))
    if _under_fire(doer):
        yield Idea("evade", "evade")


def _passenger(doer: Doer) -> Iterator[Idea]:
    yield Idea("attack", "attack", least=FAIR_SHOT)
    if not doer.group.driver.finished:
        yield Idea("support", "support")
    yield Idea("attack", "attack")


def _try(doer: Doer, idea: Idea) -> bool:
    action = ACTIONS[idea.action]
    try:
        chance = odds(action.attempt(doer, Order(idea.action, list(idea.words)))).success
    except Refusal:
        return False
    if chance < idea.least:
        return False
    action.perform(doer, Order(idea.action, list(idea.words)))
    doer.play.events[-1].reason = say(f"why.{idea.why}", chance=percent(chance))
    return True


def check(play: Play, group: Group) -> None:
    if play.controllers(group):
        raise Refusal("auto_player", name=group.name)


def auto(play: Play, order: Order) -> None:
    order.no_words()
    chase, group, sight = play.chase, acting.whose_turn(play), Sight(play, gm=True)
    check(play, group)
    while damage.pending(play, group):
        aftermath.apply(play, Order("apply", [group.id]))
    if play.profile(group, group.body).down:
        return
    # Passengers go first, so that their Support counts.
    for member in [*group.members[1:], group.driver]:
        doer = Doer(play, sight, group, member)
        while _try(doer, Idea("recover", "recover")):
            continue  # A rider and their mount each get a roll.
        ideas = _passenger if member is not group.driver else _pursued if group.side == "pursued" else _pursuer
        while not member.finished and chase.under_way and group.running:
            if damage.pending(play, group):
                return  # The GM may want a Benny or a Soak first.
            if not any(_try(doer, idea) for idea in ideas(doer)):
                acting.pass_(play, Order("pass", [member.id]))
                play.events[-1].reason = say("why.shaken" if doer.shaken() else "why.nothing")
