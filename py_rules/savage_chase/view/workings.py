"""Each roll with its working: the dice, every modifier, and the verdict."""

from collections.abc import Sequence
from dataclasses import replace

from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase
from savage_chase.model.damage import NO_HARM, Damage
from savage_chase.model.events import Event
from savage_chase.model.rolls import Throw, TraitRoll
from savage_chase.rules import damage, dice
from savage_chase.rules.action import Rolled
from savage_chase.rules.damage import DiceThrown
from savage_chase.view.card_parts import Sum
from savage_chase.view.sentences import harm_text, itemised, skill_of
from savage_chase.view.words import listed, plain, say


def _faces(faces: Sequence[int]) -> str:
    added = "+".join(map(str, faces))
    return say("dice.aced", faces=added) if len(faces) > 1 else added


def _throw(roll: TraitRoll, throw: Throw) -> list[str]:
    if not throw.trait:
        return [say("dice.entered", value=say("dice.critical") if throw.critical else [throw.value, *throw.others])]
    parts = [say("dice.trait", sides=roll.sides, faces=listed(map(_faces, (throw.trait, *throw.more))))]
    parts += [say("dice.wild", sides=roll.wild, faces=_faces(throw.wild))] if throw.wild else []
    if throw.confirm:
        parts.append(say("dice.confirmed") if throw.critical else say("dice.confirm", face=throw.confirm))
    return parts


def _trait_sum(viewer: Viewer, roll: TraitRoll, total: int, verdict: str) -> Sum:
    name, kept = viewer.name(viewer.session.chase.figure(roll.member)[1]), roll.kept
    shown = _throw(roll, kept)
    if others := [throw.value for throw in roll.throws if throw is not kept]:
        shown.append(say("dice.dropped", values=others))
    # A modifier that is a die is among the throw's bonuses, as it fell.
    modifiers = [itemised(each) for each in (*roll.modifiers, *kept.bonuses) if not each.sides]
    totals = listed(plain(total + value - kept.value) for value in (kept.value, *kept.others))
    verdict = say("dice.critical") if kept.critical else verdict
    idle = [itemised(each) for each in roll.modifiers if not each.value and each.key != "named"]
    title = say("dice.title", name=name, skill=skill_of(roll))
    return Sum(title, shown, modifiers, totals, verdict, idle=idle, critical=kept.critical)


def _attempt_sums(viewer: Viewer, rolled: Rolled) -> list[Sum]:
    attempt, (success, raises, against, hits) = rolled.attempt, rolled.outcome
    need = dice.targets(attempt.need, against)[0]
    verdict = say("dice.raises" if raises else "dice.success" if success else "dice.failure", need=need, raises=raises)
    if attempt.roll.kept.others and success:
        verdict = say("dice.hits", need=need, hits=len(hits))
    sums = [_trait_sum(viewer, attempt.roll, attempt.roll.total, verdict)]
    if attempt.defence and against is not None:
        sums.append(_trait_sum(viewer, attempt.defence, against, say("dice.defends")))
    return sums


def _verdict(chase: Chase, hit: Damage) -> str:
    figure = damage.victim(chase, hit)[1]
    if damage.harm(chase, hit) is None:
        return say("harm.unknown")
    ap = damage.pierced(figure, hit.ap)
    less = say("dice.less_armor" if hit.ap > ap else "dice.less_ap", ap=hit.ap, armor=ap) if ap else ""
    return say("dice.harm", total=hit.total, toughness=figure.traits.toughness, less=less, harm=harm_text(chase, hit))


def _damage_sum(viewer: Viewer, hit: Damage) -> Sum:
    chase = viewer.session.chase
    group, figure = damage.victim(chase, hit)
    sides = [term.sides for term in hit.terms if term.sides for _ in range(abs(term.value))]
    shown = []
    for size in dict.fromkeys(sides):
        faces = [_faces(each) for own, each in zip(sides, hit.dice, strict=True) if own == size]
        shown.append(say("dice.damage_dice", n=len(faces), sides=size, faces=faces))
    entered = [term for term in hit.terms if term.key == "total"]
    shown += [say("dice.entered", value=term.value) for term in entered]
    shown += [say("dice.dropped", values=list(hit.dropped))] if hit.dropped else []
    name = group.name if figure is group.body else viewer.name(figure)
    armed = hit.source == "attack"
    rolled = [term if armed or term.key != "damage" else term._replace(key="harm") for term in hit.terms]
    terms = [itemised(term) for term in rolled if term not in entered]
    title, harmless = say("dice.damage", name=name), damage.harm(chase, hit) == NO_HARM
    return Sum(title, shown, terms, plain(hit.total), _verdict(chase, hit), "damage", harmless=harmless)


def sums(viewer: Viewer, event: Event) -> list[Sum]:
    """For a viewer who sees everybody in it."""
    found = _attempt_sums(viewer, event) if isinstance(event, Rolled) else []
    hits = event.damage if isinstance(event, DiceThrown) else []
    return found + [_damage_sum(viewer, hit) for hit in hits if hit.known]


def veiled_sums(viewer: Viewer, event: Event) -> list[Sum]:
    """With somebody hidden on the other side, the dice are shown bare: any modifier or total could place them."""
    chase, found = viewer.session.chase, []
    for roll in event.attempt.rolls if isinstance(event, Rolled) and event.attempt.defence else ():
        if roll.group not in viewer.unseen:
            found.append(replace(_trait_sum(viewer, roll, roll.kept.value, ""), modifiers=[], verdict=say("dice.bare")))
    for hit in event.damage if isinstance(event, DiceThrown) else ():
        if hit.known and viewer.sees(damage.as_named(*damage.victim(chase, hit))):
            found.append(replace(_damage_sum(viewer, hit), modifiers=[]))
    return found
