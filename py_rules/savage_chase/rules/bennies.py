"""A Benny's reroll: go back to the chase as it was before the outcome, and settle it again."""

from savage_chase.model.chase import Chase, LatestRoll
from savage_chase.model.events import Refusal
from savage_chase.model.rolls import TraitRoll
from savage_chase.rules import action
from savage_chase.rules.dice import Dice


class CriticalStands(Refusal):
    pass


def check_reroll(roll: TraitRoll) -> None:
    if roll.kept.critical:
        raise CriticalStands()


def _go_back(chase: Chase, latest: LatestRoll) -> Chase:
    earlier = latest.before.copy()
    present = {figure.id: figure for _, figure in chase.figures()}
    for _, figure in earlier.figures():
        figure.traits, figure.bennies = present[figure.id].traits, present[figure.id].bennies
    earlier.last_number = chase.last_number
    return earlier


def _come_forward(chase: Chase, earlier: Chase) -> None:
    """The new outcome stands, and so do the turns that passed and the cards that were dealt meanwhile."""
    turns = {group.id: group.turn for group in chase.groups}
    actions = {figure.id: figure.actions for _, figure in chase.figures()}
    for group in earlier.groups:
        group.turn = turns[group.id]
        for figure in group.figures:
            figure.actions = actions[figure.id]
    chase.groups, chase.effects, chase.waiting = earlier.groups, earlier.effects, earlier.waiting
    chase.last_number = earlier.last_number


def reroll(chase: Chase, roll: TraitRoll, dice: Dice, entered: int | None = None) -> action.Rolled:
    """`roll` is either side of the latest attempt."""
    assert chase.latest
    check_reroll(roll)
    throw = action.throw_for(roll, dice, entered)
    throw.bonuses = chase.figure(roll.member)[1].traits.modifiers.get("bennyTrait", ())
    earlier = _go_back(chase, chase.latest)
    rolled = action.settle(earlier, chase.latest.attempt, [roll], dice)
    _come_forward(chase, earlier)
    return rolled
