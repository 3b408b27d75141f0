"""Recover: one free Spirit roll a turn to stop being Shaken."""

from savage_chase.actions.action import Action, Doer
from savage_chase.play import Event, Play
from savage_chase.reading.orders import Order
from savage_chase.rules.dice import Outcome
from savage_chase.rules.modifiers import itemise, trait_roll
from savage_chase.state.rolls import Attempt
from savage_chase.words import Refusal, say


class Recover(Action):
    name = "recover"
    maneuver = False
    free = True

    def suits(self, doer: Doer) -> bool:
        return doer.play.profile(doer.group, doer.member).shaken

    def check(self, doer: Doer) -> None:
        doer.check_damage()
        if not self.suits(doer):
            raise Refusal("not_shaken", name=doer.name)
        doer.check_unfinished()
        if doer.member.tried_recovery:
            raise Refusal("still_shaken", name=doer.name)

    def plan(self, doer: Doer, order: Order) -> Attempt:
        order.only("benny")
        play, _, group, member = doer
        typed = order.options.get("skill") or member.stats.spirit
        entered = itemise("entered", order.options.get("mod", 0))
        return Attempt(self.name, trait_roll(play, group, member, "spirit", typed, entered))

    def spend(self, doer: Doer) -> None:
        super().spend(doer)
        doer.member.tried_recovery = True

    def settle(self, play: Play, attempt: Attempt, outcome: Outcome) -> Event:
        group, member = play.chase.figure(attempt.roll.member)
        play.profile(group, member).set_shaken(not outcome.success)
        return Event(say("event.recovers" if outcome.success else "event.stays_shaken", name=member.name), [member])
