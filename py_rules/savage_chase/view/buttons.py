"""A button holds the command that it types, and is checked by the very code that would carry that out."""

from collections.abc import Callable

from savage_chase.commands.intents import attempt_for
from savage_chase.commands.permissions import Acting
from savage_chase.commands.targets import person_meant
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.model.events import Refusal
from savage_chase.model.rolls import Attempt, Intent
from savage_chase.reading.arguments import Arguments
from savage_chase.rules import action_cards
from savage_chase.rules.action import Action, AimedAtOne
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.actions.flee import Flee
from savage_chase.rules.odds import odds, wound_chance
from savage_chase.view.sentences import itemised, refusal_cause, refusal_text, skill_of
from savage_chase.view.shapes import Button
from savage_chase.view.words import has, percent, say, signed


def barred(viewer: Viewer, button: Button, refusal: Refusal) -> Button:
    button["why"], button["brief"] = refusal_text(viewer, refusal), refusal_cause(viewer, refusal)
    return button


def checked(viewer: Viewer, button: Button, check: Callable[[], object]) -> Button:
    try:
        check()
    except Refusal as refusal:
        return barred(viewer, button, refusal)
    return button


def _working(attempt: Attempt) -> str:
    roll = attempt.roll
    parts = [f"{skill_of(roll)} d{roll.sides}", *map(itemised, roll.modifiers)]
    if isinstance(attempt.intent, Attack) and attempt.intent.weapon and attempt.intent.weapon.name:
        parts.insert(0, attempt.intent.weapon.name)
    if attempt.defence:
        theirs = attempt.defence
        die = f"{skill_of(theirs)} d{theirs.sides}{signed(theirs.modifier) if theirs.modifier else ''}"
        return say("button.against", roll=parts, defence=die)
    return say("button.needs", roll=parts, need=attempt.need)


def _add_odds(who: Acting, button: Button, attempt: Attempt) -> None:
    if attempt.automatic:
        button["working"] = say("button.no_roll")
        return
    # The odds against a hidden foe would tell how far away it is, and whom a Flee is against would too.
    fleeing_blind = isinstance(attempt.intent, Flee) and not who.viewer.sees_all_foes(who.group)
    if fleeing_blind or (attempt.defence and attempt.defence.group in who.viewer.unseen):
        button["working"] = say("button.no_odds")
        return
    chance = odds(attempt)
    button["odds"], button["shown"] = list(chance), [percent(each) for each in chance]
    button["working"] = _working(attempt)
    if (wounds := wound_chance(who.chase, attempt)) is not None:
        button["wounds"] = percent(wounds)


def _person(viewer: Viewer, figure: Figure) -> str:
    """A driver who is hidden, or has no name of their own, must not be taken for the vehicle."""
    group, name = viewer.session.chase.figure(figure.id)[0], viewer.name(figure)
    return say("button.driver_of", name=name) if group.on == "vehicle" and name == group.name else name


def aimed_label(viewer: Viewer, action: type[Action], target: Group | Figure) -> str:
    name = target.name
    if issubclass(action, AimedAtOne) and action is not Attack:
        name = _person(viewer, person_meant(*viewer.find(target.id)))
    return say("button.aimed", action=say(f"action.{action.name}"), name=name)


def _note(intent: Intent) -> str:
    if isinstance(intent, Attack) and intent.weapon:
        return intent.weapon.name or (say("choice.melee") if intent.weapon.range == () else "")
    key = f"purpose.{intent.name}" if isinstance(intent, Action) else ""
    return say(key) if has(key) else ""


def asked_button(who: Acting, action: type[Action], text: str, args: Arguments) -> Button:
    """Its command leaves out any options."""
    command = " ".join((action.name, *args.words, f"as={who.member.id}"))
    button = Button(label=text, command=command, verb=action.name)
    try:
        attempt = attempt_for(who, action, args)
    except Refusal as refusal:
        return barred(who.viewer, button, refusal)
    _add_odds(who, button, attempt)
    if note := _note(attempt.intent):
        button["note"] = note
    if action.any_time:
        button["confirm"] = say("confirm.surrender", name=who.group)
    return button


def action_button(who: Acting, action: type[Action], text: str, words: tuple[str, ...]) -> Button:
    return asked_button(who, action, text, Arguments(action.name, list(words)))


def _card_button(viewer: Viewer, group: Group, card: str) -> Button:
    session = viewer.session
    button = Button(
        label=say("button.card", card=card), command=f"card {card}", card=card, users=session.controllers(group)
    )
    return checked(viewer, button, lambda: action_cards.check_pick(session.chase, group, card))


def hands(viewer: Viewer) -> dict[str, list[Button]]:
    """For each group with cards to pick from, the ones that it is not using."""
    return {
        group.id: [_card_button(viewer, group, card) for card in group.turn.hand if card != group.turn.card]
        for group in (viewer.groups if viewer.session.chase.under_way else ())
        if len(group.turn.hand) > 1 and group.in_chase and not group.turn.acted
    }
