"""The rules alone, with no command, sentence, sheet or save."""

from random import Random

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.traits import Traits
from savage_chase.rules import autopilot, rounds
from savage_chase.rules.action import Rolled, perform
from savage_chase.rules.actions.change_position import ChangePosition, Moved
from savage_chase.rules.dice import Dice


def foot_chase():
    runner = Traits(toughness=6)
    groups = [
        Group("dog", "Dog", "pursuer", 0, "foot", [Figure("d", "Dog", runner)]),
        Group("hare", "Hare", "pursued", 3, "foot", [Figure("h", "Hare", runner)]),
    ]
    chase, dice = Chase("foot", 5, groups=groups, rounds=20), Dice(Random(4))
    rounds.start(chase)
    rounds.advance(chase, dice)
    return chase, dice


def test_an_intent_goes_in_and_an_event_comes_out():
    chase, dice = foot_chase()
    hare = chase.group("hare")
    rolled = perform(chase, ChangePosition(1, most=2).attempt(chase, hare, hare.driver), dice, [20])
    assert isinstance(rolled.result, Moved)
    assert vars(rolled.result) == {"group": hare, "how": "ahead", "steps": 2, "allowed": rolled.outcome.raises + 1}
    assert hare.step == 5


def test_the_autopilot_plays_a_whole_chase():
    chase, dice = foot_chase()
    events = []
    while group := rounds.current(chase):
        events += autopilot.play_turn(chase, group, dice) + rounds.advance(chase, dice)
    assert chase.over
    assert chase.round > 3
    assert sum(isinstance(event, Rolled) for event in events) >= chase.round
