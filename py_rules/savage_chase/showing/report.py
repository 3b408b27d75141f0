"""What one viewer is told about a command: a sentence, the dice, the gap and who is next."""

from dataclasses import dataclass, field, replace
from typing import Any

from savage_chase.play import Event, Play
from savage_chase.rules import cards, damage, dice, turns
from savage_chase.showing import buttons, standings
from savage_chase.sight import Sight
from savage_chase.state.chase import Group
from savage_chase.state.rolls import Attempt, Blow, Throw, TraitRoll
from savage_chase.words import count, listed, plain, say, signed


@dataclass
class Sum:
    """One roll with its working."""

    title: str
    dice: list[str]
    modifiers: list[str]
    total: str
    verdict: str = ""


@dataclass
class Item:
    """One thing that happened."""

    text: str
    reason: str = ""
    tone: str = ""
    sums: list[Sum] = field(default_factory=list)
    buttons: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class Report:
    """The contents of one chat card."""

    items: list[Item] = field(default_factory=list)
    rows: list[tuple[str, str]] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _faces(faces: list[int]) -> str:
    return "+".join(map(str, faces))


def _throw(roll: TraitRoll, throw: Throw) -> list[str]:
    if not throw.trait:
        return [say("dice.entered", value=say("dice.critical") if throw.critical else throw.value)]
    parts = [say("dice.trait", sides=roll.sides, faces=_faces(throw.trait))]
    parts += [say("dice.wild", sides=roll.wild, faces=_faces(throw.wild))] if throw.wild else []
    return parts + ([say("dice.confirm", face=throw.confirm)] if throw.confirm else [])


def _roll(sight: Sight, roll: TraitRoll, total: int, verdict: str) -> Sum:
    name = sight.name(*sight.play.chase.figure(roll.member))
    others = [throw for throw in roll.throws if throw is not roll.kept]
    shown = _throw(roll, roll.kept)
    if others:
        shown.append(say("dice.dropped", values=listed(str(throw.value) for throw in others)))
    modifiers = [f"{each.label} {signed(each.value)}" for each in (*roll.modifiers, *roll.kept.bonuses)]
    verdict = say("dice.critical") if roll.kept.critical else verdict
    return Sum(say("dice.title", name=name, skill=roll.skill), shown, modifiers, plain(total), verdict)


def _rolls(sight: Sight, attempt: Attempt) -> list[Sum]:
    success, raises, against = dice.outcome(attempt)
    need = dice.targets(attempt.need, against)[0]
    verdict = say(
        "dice.raises" if raises else "dice.success" if success else "dice.failure",
        need=need,
        raises=count("raise", raises),
    )
    sums = [_roll(sight, attempt.roll, attempt.roll.total, verdict)]
    if attempt.defence and against is not None:
        sums.append(_roll(sight, attempt.defence, against, say("dice.defends")))
    return sums


def _blow(play: Play, blow: Blow) -> Sum:
    group, harm = play.chase.group(blow.group), damage.harm(play, blow)
    toughness = play.profile(group, group.body).toughness
    sources = [f"{source.label} {source.value}d6" for source in blow.sources]
    sources += [f"{say('mod.joker')} {signed(blow.bonus)}"] if blow.bonus else []
    verdict = say("dice.harm", toughness=toughness, harm=harm.text) if harm else say("harm.unknown")
    rolled = say("dice.damage_dice", n=len(blow.dice), faces=listed(map(_faces, blow.dice)))
    return Sum(say("dice.damage", name=group.name), [rolled], sources, str(blow.total), verdict)


def _veil(sight: Sight, event: Event) -> Item | None:
    """With a hidden group on the other side, the dice are shown bare: any modifier or total could place it."""
    text = next((text for thing, text in zip(event.about, event.veiled, strict=False) if sight.sees(thing)), None)
    if text is None:
        return None
    item = Item(text, event.reason if event.payer and sight.sees(event.payer) else "")
    for roll in event.attempt.rolls if event.attempt and event.attempt.defence else ():
        if roll.group not in sight.unseen:
            item.sums.append(replace(_roll(sight, roll, roll.kept.value, ""), modifiers=[], verdict=say("dice.bare")))
    item.sums += [replace(_blow(sight.play, b), modifiers=[]) for b in event.blows if b.group not in sight.unseen]
    return item


def _offers(sight: Sight, event: Event, attempt: Attempt) -> list[tuple[str, str]]:
    chase = sight.play.chase
    bennies = buttons.bennies(sight, attempt) if attempt is chase.latest else []
    return [(button["key"], button["label"]) for button in bennies] + [
        (buttons.apply_key(blow), say("button.apply", name=chase.group(blow.group).name))
        for blow in event.blows
        if not blow.harmless and blow.group not in sight.unseen
    ]


def _item(sight: Sight, event: Event) -> Item | None:
    attempt, whole = event.attempt, sight.sees(*event.about)
    if event.secret and not sight.gm:
        return None
    item = Item(event.text, event.reason) if whole else _veil(sight, event)
    if item and attempt:
        item.buttons = _offers(sight, event, attempt)
        if whole:
            item.tone = "success" if dice.outcome(attempt).success else "failure"
            item.sums = _rolls(sight, attempt) + [_blow(sight.play, blow) for blow in event.blows]
    return item


def _footer(sight: Sight, new_round: bool) -> list[str]:
    play = sight.play
    if not sight.has_chase or not play.chase.round:
        return []
    subject = next((thing for event in play.events for thing in event.about if isinstance(thing, Group)), None)
    lines = [standings.gap_sentence(sight, subject)]
    if new_round and play.chase.under_way:
        order = turns.in_card_order([group for group in sight.groups if group.running])
        dealt = listed(f"{group.name} {standings.card_face(group.card)}" for group in order)
        lines.append(say("status.new_round", round=play.chase.round, cards=dealt))
        bonuses = cards.speed_bonuses(play)
        faster = [group for group in order if group.id in bonuses and len(group.hand) > 1]
        extra = listed(f"{group.name} +{count('card', bonuses[group.id])}" for group in faster)
        lines.append(say("status.speed_bonus", extra=extra) if extra else "")
    return [line for line in (*lines, standings.next_sentence(sight)) if line]


def report(sight: Sight, new_round: bool) -> Report:
    play = sight.play
    if not sight.gm and play.maybe_chase and not play.chase.round:
        return Report()
    items = [item for event in play.events if (item := _item(sight, event))]
    # A hidden group's turn passes in silence, unless it ends the round or the chase.
    speaks = items or new_round or (play.maybe_chase and play.chase.over and play.events)
    return Report(items, footer=_footer(sight, new_round) if speaks else [], notes=play.notes if sight.gm else [])


def roll_summary(sight: Sight) -> dict[str, Any] | None:
    """The `roll` of a reply: the last one made."""
    event = next((event for event in reversed(sight.play.events) if event.attempt), None)
    if not event or not event.attempt:
        return None
    roll, outcome = event.attempt.roll, dice.outcome(event.attempt)
    if not sight.sees(*event.about):
        return {"total": None, "against": None, "success": outcome.success}
    summary = {"total": roll.total, "critical": roll.kept.critical, **outcome._asdict()}
    if event.blows:
        names = {blow.group: sight.play.chase.group(blow.group).name for blow in event.blows}
        summary["damage"] = {names[blow.group]: {"dice": len(blow.dice), "total": blow.total} for blow in event.blows}
    return summary
