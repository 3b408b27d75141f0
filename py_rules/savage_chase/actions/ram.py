"""Ram: an opposed roll against a group at most one step away. If it wins, both take damage."""

from bisect import bisect_left
from dataclasses import replace

from savage_chase.actions.action import Action, Choice, Doer
from savage_chase.play import Event, Play
from savage_chase.reading.orders import Order, phrase
from savage_chase.rules import damage
from savage_chase.rules.dice import Outcome, acing
from savage_chase.rules.modifiers import itemise, joker, maneuvering
from savage_chase.rules.positions import gap
from savage_chase.state.chase import Group
from savage_chase.state.rolls import Attempt, Blow
from savage_chase.words import Refusal, count, listed, plain, say

REACH = 1
TARGETS_OFFERED = 3
_LARGEST_SIZE_FOR_DICE = (-2, 3, 7, 11)


def in_reach(doer: Doer) -> list[Group]:
    return [foe for foe in doer.sight.foes(doer.group) if gap(doer.group, foe) <= REACH]


def blow(play: Play, rammer: Group, dealer: Group, taker: Group) -> Blow:
    """The dice that one side deals the other, before any raise."""
    own, other = play.profile(dealer, dealer.body), play.profile(taker, taker.body)
    tougher = 0
    if own.toughness and other.toughness and own.toughness > other.toughness:
        tougher = 2 if own.toughness >= 2 * other.toughness else 1
    mph = play.profile(rammer, rammer.body).top_speed(play.chase.type) or 0
    sources = [
        *itemise("ram_size", 1 + bisect_left(_LARGEST_SIZE_FOR_DICE, own.size), size=plain(own.size)),
        *itemise("ram_toughness", tougher),
        *itemise("ram_speed", (mph >= 60) + (mph > 120)),
    ]
    return Blow(play.serial, taker.id, sources, bonus=sum(each.value for each in joker(dealer)))


class Ram(Action):
    name = "ram"
    keys = (*Action.keys, "vs")

    def choices(self, doer: Doer) -> list[Choice]:
        foes = in_reach(doer)[:TARGETS_OFFERED] if self.suits(doer) else []
        return [Choice(say("button.ram", name=foe.name), (foe.id,)) for foe in foes] or super().choices(doer)

    def plan(self, doer: Doer, order: Order) -> Attempt:
        group = doer.group
        if order.words:
            target = doer.sight.find_running(phrase(order.words))[0]
        elif len(near := in_reach(doer)) > 1:
            raise Refusal("ram_whom", names=listed(foe.name for foe in near), first=near[0].name)
        elif foes := doer.sight.foes(group):
            target = foes[0]
        else:
            raise Refusal("no_foe")
        if target is group:
            raise Refusal("own_group", name=group.name)
        if gap(group, target) > REACH:
            raise Refusal("ram_too_far", name=target.name, steps=count("step", gap(group, target)))
        return Attempt(self.name, doer.maneuvering(order), maneuvering(doer.play, target))

    def settle(self, play: Play, attempt: Attempt, outcome: Outcome) -> Event:
        chase = play.chase
        rammer, target = groups = [chase.group(roll.group) for roll in attempt.rolls]
        # Worked out once: a Benny may come after the round, and its Joker, are gone.
        attempt.blows = attempt.blows or [blow(play, rammer, rammer, target), blow(play, rammer, target, rammer)]
        chase.blows = [each for each in chase.blows if each.ram != attempt.serial and not each.harmless]
        landed = []
        for planned in attempt.blows if outcome.success else ():
            sources = planned.sources + itemise("ram_raise", int(outcome.raises > 0 and planned.group == target.id))
            dice = sum(source.value for source in sources)
            # Dice already rolled stay, so a Benny cannot fish for better damage.
            while len(planned.dice) < dice:
                planned.dice.append(acing(play.dice, 6))
                play.thrown.append((groups, 6, planned.dice[-1]))
            landed.append(replace(planned, sources=sources, dice=planned.dice[:dice]))
            landed[-1].harmless = damage.harm(play, landed[-1]) == damage.NO_HARM
        chase.blows += landed
        key = "event.rams" if outcome.success else "event.fails_to_ram"
        veiled = [say(f"{key}_veiled", name=rammer.name)]
        # A hidden rammer that misses goes unnoticed, unless it had hit before a Benny.
        if attempt.blows[0].dice:
            veiled.append(say(f"{key}_unseen", name=target.name))
        return Event(say(key, name=rammer.name, foe=target.name), groups, veiled, blows=landed)
