"""Recover: one free Spirit roll a turn to stop being Shaken."""

from savage_chase.actions.action import Action, Doer
from savage_chase.play import Event, Play
from savage_chase.reading.orders import Order
from savage_chase.rules.dice import Outcome
from savage_chase.rules.modifiers import itemise, trait_roll
from savage_chase.state.chase import Figure
from savage_chase.state.rolls import Attempt
from savage_chase.words import Refusal, say


class Recover(Action):
    name = "recover"
    maneuver = False
    free = True

    def suits(self, doer: Doer) -> bool:
        return doer.shaken() is not None

    def _patient(self, doer: Doer) -> Figure:
        """A rider who has had their own roll can still try for their mount."""
        figure = doer.shaken()
        if figure is None:
            raise Refusal("not_shaken", name=doer.name)
        group = doer.group
        if figure.tried_recovery and doer.member is group.driver and doer.play.profile(group, group.body).shaken:
            figure = group.body
        if figure.tried_recovery:
            raise Refusal("still_shaken", name=doer.name_of(figure))
        return figure

    def check(self, doer: Doer) -> None:
        doer.check_damage()
        self._patient(doer)
        doer.check_unfinished(self)

    def plan(self, doer: Doer, order: Order) -> Attempt:
        order.only("benny")
        figure = self._patient(doer)
        typed = order.options.get("skill") or figure.stats.spirit
        entered = itemise("entered", order.options.get("mod", 0))
        return Attempt(self.name, trait_roll(doer.play, doer.group, figure, "spirit", typed, entered))

    def spend(self, doer: Doer) -> None:
        super().spend(doer)
        self._patient(doer).tried_recovery = True

    def settle(self, play: Play, attempt: Attempt, outcome: Outcome) -> Event:
        group, member = play.chase.figure(attempt.roll.member)
        play.profile(group, member).set_shaken(not outcome.success)
        return Event(say("event.recovers" if outcome.success else "event.stays_shaken", name=member.name), [member])
