"""Whose turn it is, and what follows by itself: turns passing, rounds, groups dropping out."""

from savage_chase.play import Play
from savage_chase.rules import cards
from savage_chase.sheets.gaps import tell_gaps
from savage_chase.state.chase import Chase, Figure, Group
from savage_chase.words import count, say


def in_card_order(groups: list[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: cards.ORDER.get(group.card, len(cards.DECK)))


def current(chase: Chase) -> Group | None:
    waiting = [group for group in chase.running if not group.done] if chase.under_way else []
    return min(
        waiting,
        key=lambda group: (group.id != chase.active, group.holding, cards.ORDER.get(group.card, len(cards.DECK))),
        default=None,
    )


def mark_acted(chase: Chase, group: Group) -> None:
    """Acting closes the window for Bennies, and ends the group's Evade of an earlier round."""
    chase.latest = None
    group.acted = True
    if group.evade_round < chase.round:
        group.evade_round = group.evade_guard = group.evade_cost = 0


def begin_acting(chase: Chase, group: Group) -> None:
    mark_acted(chase, group)
    chase.active, group.holding = group.id, False


def _watch_tokens(play: Play, figure: Figure) -> None:
    tokens = play.cast.tokens
    present = [token for token in figure.tokens if token in tokens]
    # With its last token deleted, a figure stays as it was last seen, hidden or not.
    if present:
        figure.hidden = all(tokens[token]["hidden"] for token in present)
        if figure.crowd:
            figure.crowd -= len(figure.tokens) - len(present)
            figure.tokens = present


def _review(play: Play, group: Group) -> None:
    """Sheets change between commands, so who is still in the chase is worked out afresh."""
    for figure in group.figures:
        if figure.tokens:
            _watch_tokens(play, figure)
        figure.down = play.profile(group, figure).down
    if group.driver.down and group.ride and (relief := next((each for each in group.members if not each.down), None)):
        group.members.sort(key=lambda member: member is not relief)
        play.tell(say("event.takes_wheel", name=relief.name, group=group.name), group, relief)
    if group.status != "escaped":
        status = "out" if group.removed or group.body.down or group.driver.down else "running"
        if status != group.status and not group.removed:
            play.tell(say("event.out" if status == "out" else "event.back", name=group.name), group)
        group.status = status


def _next_round(play: Play) -> None:
    chase = play.chase
    cards.collect(chase)
    chase.round += 1
    chase.active = ""
    for group in chase.groups:
        group.acted = group.holding = group.done = False
        group.maneuvers, group.support = [], []
        for member in group.figures:
            member.actions, member.used, member.passed, member.tried_recovery = 1, 0, False, False


def advance(play: Play) -> None:
    """Bring the chase to the next moment at which somebody has to decide something."""
    chase = play.chase
    for group in chase.groups:
        _review(play, group)
    for group in chase.running:
        if group.acted and not group.done and all(member.finished for member in group.members):
            group.done, group.holding, group.support = True, False, []
    if chase.under_way and current(chase) is None:
        if 0 < chase.rounds <= chase.round:
            chase.out_of_rounds = True
        else:
            _next_round(play)
    if chase.under_way and (cardless := [group for group in chase.running if not group.hand]):
        cards.deal(play, cardless)
        for group in cardless:
            tell_gaps(play, group)


def catch_up(play: Play) -> None:
    """Take in what has changed at the table. A finished chase stays finished, whoever is healed later."""
    if play.maybe_chase and play.chase.over:
        for _, figure in play.chase.figures():
            _watch_tokens(play, figure)
    elif play.maybe_chase:
        advance(play)


def ending(chase: Chase, seen: list[Group]) -> str:
    """Why the chase is over, as far as the groups that a viewer can see explain it."""
    if chase.out_of_rounds:
        return say("over.rounds", rounds=count("round", chase.round))
    pursued = [group for group in seen if group.side == "pursued"]
    if any(group.running for group in pursued):
        return say("over.no_pursuers")
    escaped = [group.status == "escaped" for group in pursued]
    if not pursued:
        return say("over.unseen")
    return say("over.escaped" if all(escaped) else "over.mixed" if any(escaped) else "over.caught")
