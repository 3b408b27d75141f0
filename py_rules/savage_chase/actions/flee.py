"""Flee: an opposed roll at −4 against the foe furthest behind, one less for every two steps between."""

from savage_chase.actions.action import Action, Doer
from savage_chase.play import Event, Play
from savage_chase.reading.orders import Order
from savage_chase.rules.dice import Outcome
from savage_chase.rules.modifiers import maneuvering
from savage_chase.rules.positions import gap
from savage_chase.state.chase import Chase, Group
from savage_chase.state.rolls import Attempt, Modifier
from savage_chase.words import Refusal, count, say


def opponent(chase: Chase, group: Group) -> Group:
    """On a tie, the earliest added."""
    if chase.flee_against == "nearest":
        return min(chase.foes(group), key=lambda foe: gap(group, foe))
    return min(chase.foes(group), key=lambda foe: foe.step)


def penalty(steps: int) -> int:
    return min(0, -4 + steps // 2)


def is_open(chase: Chase) -> bool:
    return chase.round > chase.flee_after


class Flee(Action):
    name = "flee"
    keys = (*Action.keys, "vs")

    def suits(self, doer: Doer) -> bool:
        return super().suits(doer) and doer.group.side == "pursued"

    def plan(self, doer: Doer, order: Order) -> Attempt:
        order.no_words()
        chase, group = doer.play.chase, doer.group
        if group.side != "pursued":
            raise Refusal("only_pursued", name=group.name)
        if not is_open(chase):
            raise Refusal("flee_closed", round=chase.flee_after + 1)
        foe = opponent(chase, group)
        steps = gap(group, foe)
        distance = Modifier(say("mod.flee", steps=count("step", steps)), penalty(steps))
        return Attempt(self.name, doer.maneuvering(order, distance), maneuvering(doer.play, foe))

    def settle(self, play: Play, attempt: Attempt, outcome: Outcome) -> Event:
        group, foe = (play.chase.group(roll.group) for roll in attempt.rolls)
        group.status = "escaped" if outcome.success else "running"
        key = "event.escapes" if outcome.success else "event.fails_to_flee"
        return Event(
            say(key, name=group.name, foe=foe.name, which=say(f"flee_foe.{play.chase.flee_against}")),
            [group, foe],
            [say(f"{key}_veiled", name=group.name)],
        )
