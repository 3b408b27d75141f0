"""A turn: the actions, and `actions`, `card`, `hold`, `act`, `pass`, `next` and `auto`."""

from savage_chase.commands.intents import attempt_for
from savage_chase.commands.permissions import own_members, who_acts, whose_turn
from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Group
from savage_chase.reading import values
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.cards import cards
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.rules import action_cards, autopilot, damage, hold, turns
from savage_chase.rules.action import perform
from savage_chase.rules.actions import ACTIONS
from savage_chase.rules.actions.roll import FreeRoll


def take_action(session: Session, args: Arguments) -> None:
    action = ACTIONS[args.verb]
    if args.verb == "roll" and len(args.words) > 1 and args.take("free"):
        if not session.sender["gm"]:
            raise CommandError("gm_only", verb="free")
        action = FreeRoll
    if args.verb == "surrender" and args.words:
        args.options.setdefault("as", as_name(args.words))
        args.words = []
    attempt = attempt_for(who_acts(session, args, action), action, args)
    if "vs" in args.options and not attempt.defence:
        raise CommandError("unopposed")
    entered, opposing = args.options.get("roll", ()), args.options.get("vs", ())
    session.events.append(perform(session.chase, attempt, session.dice, entered, opposing))


def actions(session: Session, args: Arguments) -> None:
    if len(args.words) != 1:
        raise args.misuse()
    number = values.number(args.words[0], 1, turns.MOST_ACTIONS)
    _, group, member = who_acts(session, args)
    session.events.append(turns.declare(session.chase, group, member, number))


def pass_(session: Session, args: Arguments) -> None:
    if args.words:
        args.options.setdefault("as", as_name(args.words))
    _, group, member = who_acts(session, args)
    session.events.append(turns.pass_(session.chase, group, member))


def next_(session: Session, args: Arguments) -> None:
    args.no_words()
    chase, group = session.chase, who_acts(session, args).group
    own = own_members(session, group)
    if all(member.finished or member in own for member in group.members):
        session.events.append(turns.end_turn(chase, group))
        return
    # A player's `next` leaves the other players their actions.
    unfinished = [member for member in own if not member.finished] or own[:1]
    session.events += [turns.pass_(chase, group, member) for member in unfinished]


def hold_(session: Session, args: Arguments) -> None:
    args.no_words()
    _, group, member = who_acts(session, args)
    session.events.append(hold.hold(session.chase, group, member))


def act(session: Session, args: Arguments) -> None:
    viewer = Viewer.of_sender(session)
    holders = [group for group in viewer.groups if group.turn.holding and group.in_chase and session.controls(group)]
    if typed := as_name(args.words) or args.options.get("as"):
        holders = [group for group in holders if group is viewer.find(typed)[0]]
    if not holders:
        raise CommandError("nobody_holding")
    if len(holders) > 1:
        raise CommandError("act_which", names=holders, first=holders[0].name)
    session.events.append(hold.cut_in(session.chase, holders[0]))


def card(session: Session, args: Arguments) -> None:
    own = [group for group in Viewer.of_sender(session).groups if group.in_chase and session.controls(group)]
    named = cards(
        " ".join(args.words), [card for group in own for card in group.turn.hand if card in action_cards.JOKERS]
    )
    if len(named) != 1:
        raise args.misuse()
    group = next((group for group in own if named[0] in group.turn.hand), None)
    if group is None:
        hands = [card for group in own if len(group.turn.hand) > 1 for card in group.turn.hand]
        raise CommandError("not_in_hand", card=named[0], cards=hands or phrase("nothing"))
    session.events.append(action_cards.pick(session.chase, group, named[0]))


def check_auto(session: Session, group: Group) -> None:
    if session.controllers(group):
        raise CommandError("auto_player", name=group.name)
    for hit in damage.pending(session.chase, group):
        if damage.harm(session.chase, hit) is None:
            raise damage.UnknownToughness(group=group, total=hit.total)


def auto(session: Session, args: Arguments) -> None:
    args.no_words()
    group = whose_turn(session)
    check_auto(session, group)
    session.events += autopilot.play_turn(session.chase, group, session.dice)
