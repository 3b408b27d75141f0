"""Change Position: a success moves the group one step, and each raise one more."""

from savage_chase.actions.action import Action, Choice, Doer
from savage_chase.play import Event, Play
from savage_chase.reading import values
from savage_chase.reading.names import fold, hint, matches
from savage_chase.reading.orders import Order, phrase
from savage_chase.rules.dice import Outcome
from savage_chase.rules.positions import gap
from savage_chase.state.chase import Group
from savage_chase.state.rolls import Attempt
from savage_chase.words import Refusal, count, say

_WAYS = {"ahead": 1, "back": -1}


def _quarry(doer: Doer) -> Group | None:
    """Whom the group heads for when no direction is given."""
    foes = doer.sight.foes(doer.group)
    return foes[0] if foes and doer.group.side == "pursuer" else None


def _read(doer: Doer, words: list[str]) -> tuple[Group | int, int | None]:
    """A group to head for or a direction, and the most steps to take."""
    words = [word for index, word in enumerate(words) if not (index and fold(word) in ("step", "steps"))]
    if len(words) > 1 and fold(words[0]) in ("to", "toward", "towards"):
        words = words[1:]
    most, sign = None, 0
    # In "move Guard 2" the number is part of a name.
    if words and not any(fold(thing.name) == fold(phrase(words)) for thing in doer.sight.nameable):
        for index in (-1, 0):
            if most is None and values.is_number(words[index]):
                typed = words.pop(index)
                most, sign = abs(values.number(typed)), {"+": 1, "-": -1}.get(fold(typed)[0], 0)
    if most == 0:
        raise Refusal("no_steps")
    if not words:
        return sign or _quarry(doer) or 1, most
    way = values.DIRECTIONS.get(fold(" ".join(words)))
    if way and sign == -_WAYS[way]:
        raise Refusal("two_ways")
    if way:
        return _WAYS[way], most
    typed, nameable = phrase(words), doer.sight.nameable
    if not matches(typed, nameable):
        suggestion = hint(typed, [*_WAYS, *(thing.name for thing in nameable)])
        raise Refusal("unknown_word", typed=typed, hint=suggestion, choices=say("advice.directions"))
    return doer.sight.find_running(typed)[0], most


class Move(Action):
    name = "move"

    def choices(self, doer: Doer) -> list[Choice]:
        if not self.suits(doer):
            return []
        ahead, back = Choice(say("button.ahead"), ("ahead",)), Choice(say("button.back"), ("back",))
        quarry = _quarry(doer)
        if quarry and gap(doer.group, quarry):
            return [Choice(say("button.close_in", name=quarry.name), (quarry.id,)), ahead, back]
        return [ahead, back]

    def plan(self, doer: Doer, order: Order) -> Attempt:
        group = doer.group
        way, most = _read(doer, order.words)
        if isinstance(way, Group):
            steps = gap(group, way)
            if way is group:
                raise Refusal("own_group", name=group.name)
            if not steps:
                raise Refusal("already_level", name=group.name, other=way.name)
            way, most = (1 if way.step > group.step else -1), min(steps, most or steps)
        return Attempt(self.name, doer.maneuvering(order), start=group.step, direction=way, most=most)

    def settle(self, play: Play, attempt: Attempt, outcome: Outcome) -> Event:
        group = play.chase.group(attempt.roll.group)
        earned = outcome.success + outcome.raises
        steps = min(earned, attempt.most or earned)
        group.step = attempt.start + attempt.direction * steps
        if not steps:
            return Event(say("event.gap_holds", name=group.name), [group])
        key = "event.ahead" if attempt.direction > 0 else "event.drops_back"
        spare = say("event.could_go", steps=count("step", earned)) if earned > steps else ""
        return Event(say(key, name=group.name, steps=count("step", steps)) + spare, [group])
