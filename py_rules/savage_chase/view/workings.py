"""Each roll with its working: the dice, every modifier, and the verdict."""

from collections.abc import Iterable

from savage_chase.commands.viewer import Viewer
from savage_chase.model.damage import Damage
from savage_chase.model.rolls import Throw, TraitRoll
from savage_chase.rules import damage, dice
from savage_chase.rules.action import Rolled
from savage_chase.view.card_parts import Sum
from savage_chase.view.sentences import (
    harm_phrase,
    itemised,
    skill_of,
)
from savage_chase.view.words import listed, plain, say


def _faces(faces: Iterable[int]) -> str:
    return "+".join(map(str, faces))


def _throw(roll: TraitRoll, throw: Throw) -> list[str]:
    if not throw.trait:
        return [say("dice.entered", value=say("dice.critical") if throw.critical else throw.value)]
    parts = [say("dice.trait", sides=roll.sides, faces=_faces(throw.trait))]
    parts += [say("dice.wild", sides=roll.wild, faces=_faces(throw.wild))] if throw.wild else []
    return parts + ([say("dice.confirm", face=throw.confirm)] if throw.confirm else [])


def trait_sum(viewer: Viewer, roll: TraitRoll, total: int, verdict: str) -> Sum:
    name = viewer.name(viewer.session.chase.figure(roll.member)[1])
    shown = _throw(roll, roll.kept)
    if others := [throw.value for throw in roll.throws if throw is not roll.kept]:
        shown.append(say("dice.dropped", values=others))
    modifiers = [itemised(each) for each in (*roll.modifiers, *roll.kept.bonuses)]
    verdict = say("dice.critical") if roll.kept.critical else verdict
    return Sum(say("dice.title", name=name, skill=skill_of(roll)), shown, modifiers, plain(total), verdict)


def attempt_sums(viewer: Viewer, rolled: Rolled) -> list[Sum]:
    attempt, (success, raises, against) = rolled.attempt, rolled.outcome
    key = "dice.raises" if raises else "dice.success" if success else "dice.failure"
    verdict = say(key, need=dice.targets(attempt.need, against)[0], raises=raises)
    sums = [trait_sum(viewer, attempt.roll, attempt.roll.total, verdict)]
    if attempt.defence and against is not None:
        sums.append(trait_sum(viewer, attempt.defence, against, say("dice.defends")))
    return sums


def damage_sum(viewer: Viewer, hit: Damage) -> Sum:
    chase = viewer.session.chase
    group, harm = chase.group(hit.group), damage.harm(chase, hit)
    verdict = say("harm.unknown")
    if harm:
        verdict = say("dice.harm", toughness=group.body.traits.toughness, harm=harm_phrase(harm))
    rolled = say("dice.damage_dice", n=len(hit.dice), faces=listed(map(_faces, hit.dice)))
    return Sum(say("dice.damage", name=group), [rolled], list(map(itemised, hit.terms)), str(hit.total), verdict)
