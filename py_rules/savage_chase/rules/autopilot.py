"""The autopilot: plays a group's turn by the same odds that the buttons show."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.damage import NO_HARM, Damage
from savage_chase.model.events import Event, Record, Refusal
from savage_chase.model.rolls import Attempt
from savage_chase.rules import (
    conditions,
    damage,
    hazards,
    tactics,
    turns,
)
from savage_chase.rules.action import Action, perform
from savage_chase.rules.action_cards import JOKERS
from savage_chase.rules.actions.soak import Soak, soaker
from savage_chase.rules.dice import Dice
from savage_chase.rules.odds import odds, wound_chance
from savage_chase.rules.positions import nearest_foes
from savage_chase.rules.size import most_wounds
from savage_chase.rules.tactics import Idea, ideas

UNKNOWN_DAMAGE = 0.7
"""The share of hits taken to wound, when the damage is not known."""


class Why(Record):
    how: str
    chance: float = 0
    foe: str = ""
    """The name of the group that it is about."""


class Decision(NamedTuple):
    member: str
    attempt: Attempt | None
    """None to pass."""
    why: Why


def _weigh(chase: Chase, group: Group, member: Figure, idea: Idea) -> Decision | None:
    try:
        attempt = idea.action.attempt(chase, group, member)
    except Refusal:
        return None
    how, chance = idea.why, odds(attempt).success
    worth = chance
    if attempt.threat and attempt.threat.known:
        # With the Toughness unknown, nothing says that it would help.
        how, worth = "wound", wound_chance(chase, attempt) or 0
        chance = worth
    elif attempt.threat:
        worth *= UNKNOWN_DAMAGE
    if worth < idea.least:
        return None
    return Decision(member.id, attempt, Why(how=how, chance=chance, foe=idea.foe.name if idea.foe else ""))


def _first_good(chase: Chase, group: Group, member: Figure, options: Iterable[Idea]) -> Decision | None:
    for idea in options:
        if decision := _weigh(chase, group, member, idea):
            return decision
    return None


def _for_member(chase: Chase, group: Group, member: Figure, will_maneuver: bool) -> Decision:
    options = ideas(chase, group, member, nearest_foes(group, chase.groups), will_maneuver)
    if decision := _first_good(chase, group, member, options):
        return decision
    unable = member.conditions & {"shaken", "stunned"} or conditions.shaken(group, member)
    return Decision(member.id, None, Why(how="unable" if unable else "nothing"))


def decide(chase: Chase, group: Group) -> Decision:
    """The driver's free rolls come first, and then the passengers, so that their Support counts."""
    driver = group.driver
    passenger = next((member for member in group.members[1:] if not member.finished), None)
    if passenger is None:
        return _for_member(chase, group, driver, False)
    if duty := _first_good(chase, group, driver, tactics.duties(chase, group, driver)):
        return duty
    plan = None if driver.finished else _for_member(chase, group, driver, False).attempt
    return _for_member(chase, group, passenger, bool(plan and isinstance(plan.intent, Action) and plan.intent.maneuver))


def situation(chase: Chase, group: Group) -> Hashable:
    """All that `decide` looks at, apart from traits and settings. Equal situations get the same decision."""
    found: list[Hashable] = [
        group.id,
        tactics.rounds_of_waiting(chase),
        tactics.is_under_fire(chase, group),
        group.turn.maneuvers,
    ]
    for other in chase.groups:
        if other.status != "running":
            continue
        if other.side == group.side and other is not group:
            found += (other.members[0].id, other.aboard, other.step < group.step)
            continue
        found += (other.step - group.step, other.aboard, other.turn.card in JOKERS)
        for figure in other.figures:
            found += (figure.id, figure.wounds, figure.conditions, figure.down, figure.extras, figure.held_by)
    for figure in group.figures:
        actions = figure.actions
        found += (
            actions.declared,
            actions.used,
            actions.passed,
            actions.may_move,
            actions.tried_recovery,
            actions.tried_waking,
            figure.fired,
        )
    for effect in chase.effects:
        found += (effect.kind, effect.on, effect.rolls, effect.value, effect.round == chase.round)
    if chase.hazards:
        found += [hazard.id for hazard in hazards.due(chase, group)]
    for hit in chase.waiting:
        if not hit.harmless and hit.known:
            found += (hit.figure, damage.harm(chase, hit))
    return tuple(found)


def _is_out_anyway(chase: Chase, hit: Damage, figure: Figure, bennies: int) -> bool:
    """By the other hits that wait, and that could not be Soaked after this one."""
    others = [other for other in chase.waiting if other.figure == hit.figure and other is not hit]
    certain = [damage.harm(chase, other) or NO_HARM for other in others if other.soaked is not None or bennies < 2]
    return figure.wounds + sum(harm.wounds for harm in certain) > most_wounds(figure)


def _soak(chase: Chase, hit: Damage, dice: Dice) -> Event | None:
    """With a Benny of their own. The last is kept for two Wounds or more, or for one that would put them out."""
    group, member = soaker(chase, hit)
    payer, figure = group.member_for(member), damage.victim(chase, hit)[1]
    if not chase.bennies_in_play or not payer.bennies or _is_out_anyway(chase, hit, figure, payer.bennies):
        return None
    wounds = (damage.harm(chase, hit) or NO_HARM).wounds
    if wounds < 2 and payer.bennies < 2 and figure.wounds + wounds <= most_wounds(figure):
        return None
    decision = _weigh(chase, group, member, Idea("soak", Soak(hit.id), tactics.SLIM))
    if not decision or not decision.attempt:
        return None
    payer.bennies -= 1
    event = perform(chase, decision.attempt, dice)
    event.reason = decision.why
    return event


def play_turn(
    chase: Chase, group: Group, dice: Dice, choose: Callable[[Chase, Group], Decision] = decide
) -> list[Event]:
    """It stops early at new damage to the group, for which the GM may want a Benny or a Soak."""
    events: list[Event] = []
    while chase.waiting and (waiting := damage.pending(chase, group)):
        events.append(_soak(chase, waiting[0], dice) or damage.apply(chase, waiting[0]))
    if group.body.down or group.driver.down:
        return events
    while True:
        member, attempt, why = choose(chase, group)
        event = perform(chase, attempt, dice) if attempt else turns.pass_(chase, group, chase.figure(member)[1])
        event.reason = why
        events.append(event)
        if group.finished or group.removed or not group.in_chase or chase.over:
            return events
        if chase.waiting and damage.pending(chase, group):
            return events
