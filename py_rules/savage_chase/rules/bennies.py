"""A Benny's reroll. For a trait roll, go back to the chase as it was before the outcome, and settle it again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group, LatestRoll, Turn
from savage_chase.model.damage import Damage
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Throw, TraitRoll
from savage_chase.model.traits import Modifier
from savage_chase.rules import (
    damage,
    rounds,
)
from savage_chase.rules.action import settle, throw_for
from savage_chase.rules.dice import Dice, hits


class DamageRerolled(damage.DiceThrown):
    member: Figure
    foe: Group | Figure
    how: Literal["better", "no_better"]


class CriticalStands(Refusal):
    pass


def check_reroll(roll: TraitRoll) -> None:
    if roll.kept.critical:
        raise CriticalStands()


def _go_back(chase: Chase, latest: LatestRoll) -> Chase:
    """What was spent or read from a sheet since then is not part of the outcome."""
    earlier = latest.before.copy()
    present = {figure.id: figure for _, figure in chase.figures()}
    for _, figure in earlier.figures():
        now = present.get(figure.id, figure)
        figure.traits, figure.bennies, figure.fired = now.traits, now.bennies, now.fired
    earlier.last_number = chase.last_number
    return earlier


def _come_forward(chase: Chase, earlier: Chase) -> list[Event]:
    """The new outcome stands, and so do the turns that passed and the cards that were dealt meanwhile."""
    turns = {group.id: group.turn for group in chase.groups}
    actions = {figure.id: figure.actions for _, figure in chase.figures()}
    new_round, events = chase.round > earlier.round, []
    for group in earlier.groups:
        turn = turns.get(group.id) or (Turn() if new_round else group.turn)
        if group.id == earlier.active and not group.turn.done and (new_round or turn.done):
            events = rounds.end_turn(group)
        group.turn = turn
        for figure in group.figures:
            figure.actions = actions.get(figure.id, figure.actions)
    chase.groups, chase.effects, chase.waiting = earlier.groups, earlier.effects, earlier.waiting
    chase.last_number, chase.last_id = earlier.last_number, max(chase.last_id, earlier.last_id)
    return events


def _merit(attempt: Attempt, roll: TraitRoll, thrown: Throw) -> tuple[int, int]:
    """With several dice, more hits are better than a higher total."""
    return len(hits(roll, thrown, attempt.need, attempt.need)), thrown.worth + sum(thrown.others)


def reroll(chase: Chase, roll: TraitRoll, dice: Dice, entered: Sequence[int] = ()) -> list[Event]:
    """`roll` is either side of the latest attempt. The better throw is kept, but a Critical Failure stands."""
    assert chase.latest
    attempt = chase.latest.attempt
    check_reroll(roll)
    bonuses = chase.figure(roll.member)[1].traits.modifiers.get("bennyTrait", ())
    thrown = throw_for(roll, dice, entered, bonuses)
    if thrown.critical or _merit(attempt, roll, thrown) > _merit(attempt, roll, roll.kept):
        roll.kept_index = len(roll.throws) - 1
        if attempt.threat:
            attempt.damage = []  # An attack's new result brings its own damage.
    earlier = _go_back(chase, chase.latest)
    return [settle(earlier, attempt, [roll], dice), *_come_forward(chase, earlier)]


def rerollable(chase: Chase) -> list[Damage]:
    """The weapon damage of the latest roll, the least first. A total from real dice has no dice to roll again."""
    number = chase.latest.attempt.number if chase.latest else None
    found = [hit for hit in chase.waiting if hit.attempt == number and hit.source == "attack" and hit.known]
    return sorted(found, key=lambda hit: hit.total)


def reroll_damage(chase: Chase, hit: Damage, dice: Dice, entered: tuple[Modifier, ...] = ()) -> Event:
    """The better total stands."""
    assert chase.latest
    attempt, member = chase.latest.attempt, chase.figure(hit.by)[1]
    bonuses = member.traits.modifiers.get("bennyDamage", ())
    terms = entered or (*(term for term in hit.terms if term not in bonuses), *bonuses)
    again = replace(hit, terms=terms, dice=damage.roll_dice(terms, dice))
    kept, dropped = (again, hit) if again.total > hit.total else (hit, again)
    kept = damage.amend(chase, replace(kept, dropped=(*hit.dropped, dropped.total)))
    attempt.damage = [kept if other.id == hit.id else other for other in attempt.damage]
    foe = damage.as_named(*damage.victim(chase, hit))
    how: Literal["better", "no_better"] = "better" if dropped is hit else "no_better"
    return DamageRerolled(member=member, foe=foe, how=how, damage=[kept], thrown=dice.gather())
