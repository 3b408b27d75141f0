"""A turn: who may act, and `actions`, `card`, `hold`, `act`, `pass`, `next` and `attacked`."""

from savage_chase.actions import ACTIONS
from savage_chase.actions.action import Action, Doer
from savage_chase.play import Play
from savage_chase.reading import values
from savage_chase.reading.orders import Order, phrase
from savage_chase.rules import cards, turns
from savage_chase.rules.modifiers import several_actions
from savage_chase.showing.standings import card_face
from savage_chase.sight import Sight
from savage_chase.state.chase import Figure, Group
from savage_chase.words import Refusal, count, listed, say, signed

MOST_ACTIONS = 3
FREE_MODIFIER = 4


def need_trust(play: Play, order: Order) -> None:
    """Entered dice and overrides are the GM's, unless a setting trusts the players."""
    if play.sender["gm"] or play.settings.get("trust_players"):
        return
    for key in ("roll", "vs", "wounds", "skill", "range"):
        if key in order.options:
            raise Refusal("gm_enters", key=key)
    if order.options.get("mod", 0) > FREE_MODIFIER:
        raise Refusal("big_modifier", limit=FREE_MODIFIER)


def whose_turn(play: Play) -> Group:
    group = turns.current(play.chase)
    if group is None:
        raise Refusal("over" if play.chase.over else "not_started")
    return group


def not_your_turn(sight: Sight, group: Group) -> Refusal:
    return Refusal("not_your_turn", name=group.name) if sight.sees(group) else Refusal("wait_for_gm")


def named_member(play: Play, sight: Sight, typed: str) -> tuple[Group, Figure]:
    group, figure = sight.find(typed)
    member = group.member_for(figure)
    if not play.controls(group, member):
        raise Refusal("not_yours", name=sight.name(group, member))
    return group, member


def own_members(play: Play, group: Group) -> list[Figure]:
    """The sender's own character first."""
    character = play.sender["character"]
    members = [member for member in group.members if play.controls(group, member)]
    return sorted(members, key=lambda member: character is None or member.actor != character)


def doer_for(play: Play, order: Order, action: Action | None = None) -> Doer:
    sight, group = Sight.of_sender(play), whose_turn(play)
    if "as" in order.options:
        own, member = named_member(play, sight, order.options["as"])
        if own is not group:
            raise not_your_turn(sight, group)
        return Doer(play, sight, group, member)
    doers = [Doer(play, sight, group, member) for member in own_members(play, group)]
    if not doers:
        raise not_your_turn(sight, group)
    fit = [doer for doer in doers if action is None or action.suits(doer)]
    # A GM's slip must not spend a player's action, nor an attack come from someone unexpected.
    if play.sender["gm"]:
        fit = fit[:1] if action is ACTIONS["attack"] else fit[:1] + [d for d in fit if not play.owners(group, d.member)]
    return next((doer for doer in fit if not doer.member.finished), (fit or doers)[0])


def act_out(play: Play, order: Order) -> None:
    action = ACTIONS[order.verb]
    action.perform(doer_for(play, order, action), order)


def check_declaration(doer: Doer) -> None:
    doer.check_damage()
    doer.check_unfinished()
    doer.check_steady()
    if doer.member.used:
        raise Refusal("declare_first", name=doer.name)


def actions(play: Play, order: Order) -> None:
    if len(order.words) != 1:
        raise Refusal("usage", usage=say("help.actions.usage"))
    number = values.number(order.words[0], 1, MOST_ACTIONS)
    doer = doer_for(play, order)
    check_declaration(doer)
    doer.member.actions = number
    penalty = signed(sum(each.value for each in several_actions(doer.member)))
    key = "event.declares" if number > 1 else "event.one_action"
    play.tell(say(key, name=doer.member.name, actions=count("action", number), penalty=penalty), doer.member)


def pass_(play: Play, order: Order) -> None:
    if order.words:
        order.options.setdefault("as", phrase(order.words))
    doer = doer_for(play, order)
    doer.check_damage()
    doer.check_unfinished()
    turns.begin_acting(play.chase, doer.group)
    doer.member.passed = True
    play.tell(say("event.passes", name=doer.member.name), doer.member)


def next_(play: Play, order: Order) -> None:
    order.no_words()
    doer = doer_for(play, order)
    doer.check_damage()
    turns.begin_acting(play.chase, doer.group)
    for member in doer.group.members:
        member.passed = True
    play.tell(say("event.next", name=doer.group.name), doer.group)


def attacked(play: Play, order: Order) -> None:
    """Count an attack that was rolled elsewhere, such as on a character sheet."""
    attack = ACTIONS["attack"]
    doer = doer_for(play, order, attack)
    attack.check(doer)
    if order.words:
        doer.sight.find(phrase(order.words))[0].attacked_round = play.chase.round
    attack.spend(doer)
    play.tell(say("event.attacks", name=doer.member.name), doer.member)


def check_hold(doer: Doer) -> None:
    if doer.group.acted:
        raise Refusal("too_late_to_hold", name=doer.group.name)
    doer.check_damage()
    doer.check_steady()


def hold(play: Play, order: Order) -> None:
    order.no_words()
    doer = doer_for(play, order)
    check_hold(doer)
    turns.mark_acted(play.chase, doer.group)
    doer.group.holding = True
    play.tell(say("event.holds", name=doer.group.name), doer.group)


def check_act(play: Play, sight: Sight, group: Group) -> None:
    current = whose_turn(play)
    if current is not group and current.acted:
        raise Refusal("mid_turn", name=current.name) if sight.sees(current) else Refusal("wait_for_gm")


def act(play: Play, order: Order) -> None:
    sight = Sight.of_sender(play)
    holders = [group for group in sight.groups if group.holding and group.running and play.controls(group)]
    if typed := phrase(order.words) or order.options.get("as"):
        holders = [group for group in holders if group is sight.find(typed)[0]]
    if not holders:
        raise Refusal("nobody_holding")
    if len(holders) > 1:
        raise Refusal("act_which", names=listed(group.name for group in holders), first=holders[0].name)
    check_act(play, sight, holders[0])
    play.chase.active, holders[0].holding = holders[0].id, False
    play.tell(say("event.acts", name=holders[0].name), holders[0])


def check_card(play: Play, group: Group, chosen: str) -> None:
    if group.acted:
        raise Refusal("card_after_acting", name=group.name)
    acted = (other for other in play.chase.groups if other.acted and other.card)
    if chosen != group.card and any(cards.ORDER[chosen] < cards.ORDER[other.card] for other in acted):
        raise Refusal("card_too_high", card=card_face(chosen))


def card(play: Play, order: Order) -> None:
    named = values.cards(" ".join(order.words))
    if len(named) != 1:
        raise Refusal("usage", usage=say("help.card.usage"))
    own = [group for group in Sight.of_sender(play).groups if group.running and play.controls(group)]
    group = next((group for group in own if named[0] in group.hand), None)
    if group is None:
        hands = listed(card_face(each) for group in own if len(group.hand) > 1 for each in group.hand)
        raise Refusal("not_in_hand", card=card_face(named[0]), cards=hands or say("nothing"))
    check_card(play, group, named[0])
    group.card = named[0]
    play.tell(say("event.picks", name=group.name, card=card_face(named[0])), group)
