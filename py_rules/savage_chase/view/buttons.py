"""The buttons of the tracker and the chat cards. Each holds the command that it types."""

from collections.abc import Callable
from functools import partial

from savage_chase.commands import acting
from savage_chase.commands.intents import attempt_for
from savage_chase.commands.permissions import Acting, not_your_turn
from savage_chase.commands.targets import in_reach
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Group
from savage_chase.model.events import Refusal
from savage_chase.model.rolls import Attempt
from savage_chase.reading.arguments import Arguments
from savage_chase.rules import action_cards, conditions, damage, hold, rounds, turns, weapons
from savage_chase.rules.action import Action, Targeted
from savage_chase.rules.actions import ACTIONS
from savage_chase.rules.odds import odds
from savage_chase.rules.positions import gap
from savage_chase.view.sentences import (
    itemised,
    refusal_cause,
    refusal_text,
    skill_of,
)
from savage_chase.view.shapes import (
    Button,
    MemberPanel,
    TurnPanel,
)
from savage_chase.view.standings import role
from savage_chase.view.words import percent, say, signed

TARGETS_OFFERED = 3

Choice = tuple[str, tuple[str, ...]]
"""One way to take an action: its label, and the words that follow the verb."""


def checked(viewer: Viewer, button: Button, check: Callable[[], object]) -> Button:
    try:
        check()
    except Refusal as refusal:
        button["why"] = refusal_text(viewer, refusal)
    return button


def _working(attempt: Attempt) -> str:
    roll = attempt.roll
    parts = [f"{skill_of(roll)} d{roll.sides}", *map(itemised, roll.modifiers)]
    if attempt.defence:
        theirs = attempt.defence
        die = f"{skill_of(theirs)} d{theirs.sides}{signed(theirs.modifier) if theirs.modifier else ''}"
        return say("button.against", roll=parts, defence=die)
    return say("button.needs", roll=parts, need=attempt.need)


def action_button(who: Acting, action: type[Action], text: str, words: tuple[str, ...]) -> Button:
    command = " ".join((action.name, *words, f"as={who.member.id}"))
    button = Button(label=text, command=command, verb=action.name, maneuver=action.maneuver)
    try:
        attempt = attempt_for(who, action, Arguments(action.name, list(words)))
    except Refusal as refusal:
        button["why"], button["brief"] = refusal_text(who.viewer, refusal), refusal_cause(who.viewer, refusal)
        return button
    # The odds against a hidden foe would tell how far away it is.
    if not attempt.defence or attempt.defence.group not in who.viewer.unseen:
        chance = odds(attempt)
        button["odds"], button["shown"] = list(chance), [percent(each) for each in chance]
        button["working"] = _working(attempt)
    return button


def _ways_to_move(who: Acting) -> list[Choice]:
    ways: list[Choice] = [(say("button.ahead"), ("ahead",)), (say("button.back"), ("back",))]
    foes = who.viewer.foes(who.group)
    if foes and who.group.side == "pursuer" and gap(who.group, foes[0]):
        ways.insert(0, (say("button.close_in", name=foes[0]), (foes[0].id,)))
    return ways


def _choices(who: Acting, action: type[Action]) -> list[Choice]:
    """The default first."""
    if action.name == "move":
        return _ways_to_move(who)
    foes = in_reach(who, action) if issubclass(action, Targeted) else []
    if action.name == "attack" and weapons.arms(who.group, who.member):
        foes = who.viewer.foes(who.group)
    name = say(f"action.{action.name}")
    aimed: list[Choice] = [(say("button.aimed", action=name, name=foe), (foe.id,)) for foe in foes[:TARGETS_OFFERED]]
    return aimed or [(name, ())]


def action_buttons(who: Acting) -> list[Button]:
    suited = [action for action in ACTIONS.values() if action.suits(who.chase, who.group, who.member)]
    return [action_button(who, action, *choice) for action in suited for choice in _choices(who, action)]


def _member_panel(who: Acting) -> MemberPanel:
    viewer, group, member = who
    chase, suffix = who.chase, f"as={member.id}"

    def button(key: str, command: str, check: Callable[[], object]) -> Button:
        return checked(viewer, Button(label=say(key), command=command), check)

    unharmed = partial(damage.check_none_waits, chase, group)
    others = [button("button.pass", f"pass {suffix}", unharmed)]
    if not member.actions.used:
        declarable = partial(turns.check_declaration, chase, group, member)
        numbers = [number for number in range(1, turns.MOST_ACTIONS + 1) if number != member.actions.declared]
        others += [button(f"button.actions{number}", f"actions {number} {suffix}", declarable) for number in numbers]
    if conditions.shaken(group, member):
        others.append(Button(label=say("button.recover_benny"), command=f"recover benny {suffix}"))
    if member is group.driver:
        others.append(button("button.hold", "hold", partial(hold.check_hold, chase, group, member)))
        others += [button("button.next", "next", unharmed)] if len(group.members) > 1 else []
    return MemberPanel(
        name=viewer.name(member),
        role=role(group, member),
        users=viewer.session.controllers(group, member),
        actions=action_buttons(who),
        others=others,
    )


def turn_panel(viewer: Viewer) -> TurnPanel | None:
    session = viewer.session
    group = rounds.current(session.chase)
    if group is None:
        return None
    why = refusal_text(viewer, not_your_turn(group))
    idle = [say(f"action.{name}") for name, action in ACTIONS.items() if not action.free]
    if not viewer.sees(group):
        return TurnPanel(why=why, idle=idle, key="", users=[], members=[])
    auto = Button(label=say("button.auto"), command="auto")
    return TurnPanel(
        why=why,
        idle=idle,
        key=f"{session.chase.round}{group.id}",
        name=group.name,
        users=session.controllers(group),
        members=[_member_panel(Acting(viewer, group, each)) for each in viewer.members(group) if not each.finished],
        auto=checked(viewer, auto, partial(acting.check_auto, session, group)),
    )


def _card_button(viewer: Viewer, group: Group, card: str) -> Button:
    session = viewer.session
    button = Button(
        label=say("button.card", card=card), command=f"card {card}", card=card, users=session.controllers(group)
    )
    return checked(viewer, button, partial(action_cards.check_pick, session.chase, group, card))


def hands(viewer: Viewer) -> dict[str, list[Button]]:
    """For each group with cards to pick from, the ones that it is not using."""
    return {
        group.id: [_card_button(viewer, group, card) for card in group.turn.hand if card != group.turn.card]
        for group in (viewer.groups if viewer.session.chase.under_way else ())
        if len(group.turn.hand) > 1 and group.in_chase and not group.turn.acted
    }
