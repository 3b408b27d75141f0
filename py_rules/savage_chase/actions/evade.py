"""Evade: harder to hit until the group's next turn starts, and its own attacks suffer too."""

from savage_chase.actions.action import Action, Doer
from savage_chase.play import Event, Play
from savage_chase.reading.orders import Order
from savage_chase.rules.dice import Outcome
from savage_chase.state.rolls import Attempt
from savage_chase.words import say, signed


class Evade(Action):
    name = "evade"

    def plan(self, doer: Doer, order: Order) -> Attempt:
        order.no_words()
        return Attempt(self.name, doer.maneuvering(order))

    def settle(self, play: Play, attempt: Attempt, outcome: Outcome) -> Event:
        group = play.chase.group(attempt.roll.group)
        group.evade_round = attempt.round
        # The group pays the lesser penalty even when the roll fails.
        group.evade_cost = -4 if outcome.raises else -2
        group.evade_guard = group.evade_cost if outcome.success else 0
        key = "event.evades" if outcome.success else "event.fails_to_evade"
        return Event(say(key, name=group.name, penalty=signed(group.evade_cost)), [group])
