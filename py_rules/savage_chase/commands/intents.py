"""From the words of an action's command to its intent."""

import re
from collections.abc import Callable
from dataclasses import replace

from savage_chase.commands.attack_words import read_attack
from savage_chase.commands.permissions import Acting
from savage_chase.model.chase import Group
from savage_chase.model.rolls import Attempt
from savage_chase.reading import values
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.names import closest, find, fold, hint, matches
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.rules.action import Action, Targeted
from savage_chase.rules.actions import change_position
from savage_chase.rules.actions.recover import Recover
from savage_chase.rules.actions.support import Support
from savage_chase.rules.positions import gap
from savage_chase.sheets.skills import KNOWN, swid_of

_WAYS = {"ahead": 1, "back": -1}
_ROLL_KEYS = ("mod", "why", "as", "roll", "skill")


def keys_of(action: type[Action]) -> tuple[str, ...]:
    return (*_ROLL_KEYS, *(["vs"] if action.opposed else []), *(["range"] if action.name == "attack" else []))


def _steps(acting: Acting, words: list[str]) -> tuple[int | None, int]:
    """Takes the number out of the words: the most steps to go, and the direction that its sign gives."""
    # In "move Guard 2" the number is part of a name.
    if not words or any(fold(thing.name) == fold(as_name(words)) for thing in acting.viewer.nameable):
        return None, 0
    index = next((index for index in (-1, 0) if values.is_number(words[index])), None)
    if index is None:
        return None, 0
    typed = words.pop(index)
    if not (most := abs(values.number(typed))):
        raise CommandError("no_steps")
    return most, {"+": 1, "-": -1}.get(fold(typed)[0], 0)


def _move(acting: Acting, args: Arguments) -> Action:
    viewer, group, _ = acting
    words = [word for index, word in enumerate(args.words) if not (index and fold(word) in ("step", "steps"))]
    if len(words) > 1 and fold(words[0]) in ("to", "toward", "towards"):
        words = words[1:]
    most, sign = _steps(acting, words)
    if not words and not sign:
        return change_position.by_default(group, viewer.foes(group), most)
    way = _WAYS.get(values.DIRECTIONS.get(fold(" ".join(words)), ""), 0)
    if way and sign == -way:
        raise CommandError("two_ways")
    if way or not words:
        return change_position.ChangePosition(way or sign, most)
    typed = as_name(words)
    if not matches(typed, viewer.nameable):
        suggestion = hint(typed, [*_WAYS, *(thing.name for thing in viewer.nameable)])
        raise CommandError("unknown_word", typed=typed, hint=suggestion, choices=phrase("advice.directions"))
    return change_position.toward(group, viewer.find_in_chase(typed)[0], most)


def _support(acting: Acting, args: Arguments) -> Action:
    viewer, group, member = acting
    typed, skills = as_name(args.words), viewer.session.profile(group, member).sheet.skills
    if not typed or swid_of(typed):
        return Support(swid_of(typed) or "")
    if matches(typed, skills):
        return Support(find(typed, list({skill.name: skill for skill in skills}.values())).name)
    if matches(typed, viewer.nameable):
        own, figure = viewer.find(typed)
        if own is not group or (figure and figure not in (group.driver, group.ride)):
            raise CommandError("support_whom", group=group.name)
        return Support()
    if not all(word.isalpha() and fold(word) not in _ROLL_KEYS for word in re.split(r"[ ()/'’.-]+", typed) if word):
        raise CommandError("extra_words", typed=typed, usage=phrase("help.support.usage"))
    if word := closest(typed, [*KNOWN, *(skill.name for skill in skills)], cutoff=0.8):
        raise CommandError("unknown_skill", typed=typed, hint=phrase("hint", word=word))
    return Support(values.name(typed))


def _recover(acting: Acting, args: Arguments) -> Action:
    args.only("benny")
    return Recover()


def in_reach(acting: Acting, action: type[Targeted]) -> list[Group]:
    return [foe for foe in acting.viewer.foes(acting.group) if gap(acting.group, foe) <= action.reach]


def _target(acting: Acting, args: Arguments, action: type[Targeted]) -> Group:
    """With none named, the only foe in reach."""
    if args.words:
        return acting.viewer.find_in_chase(as_name(args.words))[0]
    if len(near := in_reach(acting, action)) > 1:
        raise CommandError("which_foe", names=near, verb=action.name, first=near[0].name)
    if foes := acting.viewer.foes(acting.group):
        return foes[0]
    raise CommandError("no_foe")


_READERS: dict[str, Callable[[Acting, Arguments], Action]] = {
    "move": _move,
    "support": _support,
    "recover": _recover,
    "attack": read_attack,
}


def _intent(acting: Acting, action: type[Action], args: Arguments) -> Action:
    if action.name in _READERS:
        return _READERS[action.name](acting, args)
    if issubclass(action, Targeted):
        return action(_target(acting, args, action).id)
    args.no_words()
    return action()


def attempt_for(acting: Acting, action: type[Action], args: Arguments) -> Attempt:
    """What the command would roll. Buttons ask this too, so a live one is never refused."""
    action.check(acting.chase, acting.group, acting.member)
    intent = replace(_intent(acting, action, args), modifiers=args.modifiers, die=args.options.get("skill"))
    return intent.plan(acting.chase, acting.group, acting.member)
