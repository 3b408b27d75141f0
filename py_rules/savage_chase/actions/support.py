"""Support: a passenger's roll helps the driver's next maneuver this turn."""

import re

from savage_chase.actions.action import Action, Doer
from savage_chase.play import Event, Play
from savage_chase.reading import values
from savage_chase.reading.names import closest, find, fold, matches
from savage_chase.reading.orders import Order, phrase
from savage_chase.rules.dice import Outcome
from savage_chase.rules.modifiers import maneuver_skill, trait_roll
from savage_chase.sheets.skills import KNOWN, swid_of
from savage_chase.state.rolls import Attempt
from savage_chase.words import Refusal, say, signed


def _named_skill(doer: Doer, typed: str, usual: str) -> str:
    skills = doer.play.profile(doer.group, doer.member).sheet.skills
    if swid := swid_of(typed):
        return swid
    if matches(typed, skills):
        return find(typed, list({skill.name: skill for skill in skills}.values())).name
    if matches(typed, doer.sight.nameable):
        group, figure = doer.sight.find(typed)
        if group is not doer.group or (figure and figure not in (group.driver, group.ride)):
            raise Refusal("support_whom", group=doer.group.name)
        return usual
    if not all(word.isalpha() and fold(word) not in Support.keys for word in re.split(r"[ ()/'’.-]+", typed) if word):
        raise Refusal("extra_words", typed=typed, usage=say("help.support.usage"))
    if word := closest(typed, [*KNOWN, *(skill.name for skill in skills)], cutoff=0.8):
        raise Refusal("unknown_skill", typed=typed, hint=say("hint", word=word))
    return values.name(typed)


class Support(Action):
    name = "support"
    maneuver = False

    def suits(self, doer: Doer) -> bool:
        return doer.member is not doer.group.driver

    def plan(self, doer: Doer, order: Order) -> Attempt:
        play, _, group, member = doer
        if not self.suits(doer):
            raise Refusal("driver_supports", name=doer.name, group=group.name)
        usual = maneuver_skill(play, group)
        skill = _named_skill(doer, phrase(order.words), usual) if order.words else usual
        typed = order.options.get("skill") or (member.stats.skill if skill == usual else None)
        return Attempt(self.name, trait_roll(play, group, member, skill, typed, doer.situation(order)))

    def settle(self, play: Play, attempt: Attempt, outcome: Outcome) -> Event:
        group, member = play.chase.figure(attempt.roll.member)
        bonus = -2 if attempt.roll.kept.critical else outcome.success + (outcome.raises > 0)
        if len(attempt.roll.throws) > 1:
            group.support = group.support[:-1]
        # By the time of a Benny the turn may have ended, and its Support lapsed.
        if attempt.round == play.chase.round and not group.done:
            group.support.append(bonus)
        key = "event.supports" if bonus > 0 else "event.hinders" if bonus else "event.fails_to_support"
        late = say("event.too_late") if bonus and group.driver.finished else ""
        return Event(say(key, name=member.name, group=group.name, bonus=signed(bonus)) + late, [member])
