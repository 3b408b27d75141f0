"""The buttons of the tracker and the chat cards. Each holds the command that it types."""

from collections.abc import Callable
from functools import partial
from typing import Any

from savage_chase.actions import ACTIONS
from savage_chase.actions.action import Action, Doer
from savage_chase.commands import acting, auto
from savage_chase.reading.orders import Order
from savage_chase.rules import damage, turns
from savage_chase.rules.dice import outcome
from savage_chase.rules.odds import odds, percent
from savage_chase.showing.standings import card_face, role
from savage_chase.sight import Sight
from savage_chase.state.chase import Figure, Group
from savage_chase.state.rolls import Attempt, Blow
from savage_chase.words import Refusal, listed, say, signed

Button = dict[str, Any]
"""`label` and `command`; `why` when it is not allowed; `users` for the players who get it."""


def _button(label: str, command: str, check: Callable[[], object] | None = None, **more: object) -> Button:
    button: Button = {"label": label, "command": command, **more}
    try:
        if check:
            check()
    except Refusal as refusal:
        button["why"] = refusal.text
    return button


def _working(attempt: Attempt) -> str:
    roll = attempt.roll
    parts = [f"{roll.skill} d{roll.sides}", *(f"{each.label} {signed(each.value)}" for each in roll.modifiers)]
    if attempt.defence:
        theirs = attempt.defence
        die = f"{theirs.skill} d{theirs.sides}{signed(theirs.modifier) if theirs.modifier else ''}"
        return say("button.against", roll=listed(parts), defence=die)
    return say("button.needs", roll=listed(parts), need=attempt.need)


def action_button(doer: Doer, action: Action, label: str, words: tuple[str, ...]) -> Button:
    command = " ".join((action.name, *words, f"as={doer.member.id}"))
    button = _button(label, command, verb=action.name, maneuver=action.maneuver)
    try:
        attempt = action.attempt(doer, Order(action.name, list(words)))
    except Refusal as refusal:
        return button | {"why": refusal.text, "brief": refusal.brief}
    # The odds against a hidden foe would tell how far away it is.
    if not attempt.defence or attempt.defence.group not in doer.sight.unseen:
        chance = odds(attempt)
        button |= {"odds": list(chance), "shown": [percent(each) for each in chance], "working": _working(attempt)}
    return button


def action_buttons(sight: Sight, group: Group, member: Figure) -> list[Button]:
    doer = Doer(sight.play, sight, group, member)
    return [action_button(doer, action, *choice) for action in ACTIONS.values() for choice in action.choices(doer)]


def _member_panel(sight: Sight, group: Group, member: Figure) -> dict[str, Any]:
    play, doer, suffix = sight.play, Doer(sight.play, sight, group, member), f"as={member.id}"
    others = [_button(say("button.pass"), f"pass {suffix}", doer.check_damage)]
    if not member.used:
        others += [
            _button(say(f"button.actions{n}"), f"actions {n} {suffix}", lambda: acting.check_declaration(doer))
            for n in range(1, acting.MOST_ACTIONS + 1)
            if n != member.actions
        ]
    if doer.shaken():
        others.append(_button(say("button.recover_benny"), f"recover benny {suffix}"))
    if member is group.driver:
        others.append(_button(say("button.hold"), "hold", lambda: acting.check_hold(doer)))
        others += [_button(say("button.next"), "next", doer.check_damage)] if len(group.members) > 1 else []
    return {
        "name": doer.name,
        "role": role(group, member),
        "users": play.controllers(group, member),
        "actions": action_buttons(sight, group, member),
        "others": others,
    }


def turn_panel(sight: Sight) -> dict[str, Any] | None:
    play = sight.play
    group = turns.current(play.chase)
    if group is None:
        return None
    # What a player gets, all disabled, while it is somebody else's turn.
    idle: dict[str, Any] = {
        "why": acting.not_your_turn(sight, group).text,
        "idle": [say(f"action.{name}") for name, action in ACTIONS.items() if not action.free],
    }
    if not sight.sees(group):
        return idle | {"key": "", "users": [], "members": []}
    return idle | {
        "key": f"{play.chase.round}{group.id}",
        "name": group.name,
        "users": play.controllers(group),
        "members": [_member_panel(sight, group, member) for member in sight.members(group) if not member.finished],
        "auto": _button(say("button.auto"), "auto", lambda: auto.check(play, group)),
    }


def bennies(sight: Sight, attempt: Attempt) -> list[Button]:
    """The key changes with each reroll, so only the newest card's button is live."""
    play, found = sight.play, []
    throws = sum(len(roll.throws) for roll in attempt.rolls)
    for roll in attempt.rolls:
        group, member = play.chase.figure(roll.member)
        if sight.sees(group) and not roll.kept.critical:
            label = say("button.benny", name=sight.name(group, member))
            key = f"benny-{attempt.serial}-{throws}-{roll.member}"
            found.append(_button(label, f"benny {group.id}", key=key, users=play.controllers(group, member)))
    return found


def apply_key(blow: Blow) -> str:
    return f"apply-{blow.ram}-{blow.total}-{blow.group}"


def offers(sight: Sight) -> list[Button]:
    """What can be done out of turn: a Benny, Apply, and coming off Hold."""
    play, attempt = sight.play, sight.play.chase.latest
    # A hidden group's miss goes unnoticed.
    noticed = attempt and (attempt.roll.group not in sight.unseen or outcome(attempt).success)
    found = bennies(sight, attempt) if attempt and noticed else []
    for group in sight.groups:
        for blow in damage.pending(play, group):
            label, users = say("button.apply", name=group.name), play.controllers(group)
            found.append(_button(label, f"apply {group.id}", key=apply_key(blow), users=users))
            if damage.harm(play, blow) is None:
                for wounds in range(4):
                    label = say("button.wounds", name=group.name, n=wounds)
                    found.append(_button(label, f"apply {group.id} wounds={wounds}", users=[]))
        if group.holding and group.running and play.chase.under_way and group is not turns.current(play.chase):
            check = partial(acting.check_act, play, sight, group)
            label = say("button.act", name=group.name)
            found.append(_button(label, f"act {group.id}", check, users=play.controllers(group)))
    return found


def hands(sight: Sight) -> dict[str, list[Button]]:
    """For each group with cards to pick from, the ones that it is not using."""
    play, found = sight.play, {}
    for group in sight.groups if play.chase.under_way else ():
        if len(group.hand) > 1 and group.running and not group.acted:
            users = play.controllers(group)
            found[group.id] = [
                _button(
                    say("button.card", card=card_face(card)),
                    f"card {card}",
                    partial(acting.check_card, play, group, card),
                    card=card,
                    users=users,
                )
                for card in group.hand
                if card != group.card
            ]
    return found
