"""From the words of an action's command to its intent."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from savage_chase.commands.attack_words import read_attack
from savage_chase.commands.permissions import Acting
from savage_chase.commands.skill_words import read_roll, read_support, read_test
from savage_chase.commands.targets import foe_meant, person_meant
from savage_chase.model.rolls import Attempt
from savage_chase.reading import formulas, values
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.names import fold, hint, matches
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.rules import cover_and_light
from savage_chase.rules.action import Action, AimedAtOne, Targeted
from savage_chase.rules.actions import change_position
from savage_chase.rules.actions.ram import Ram
from savage_chase.rules.actions.recover import Recover
from savage_chase.rules.actions.roll import FreeRoll

_WAYS = {"ahead": 1, "back": -1}
_ROLL_KEYS = ("mod", "why", "as", "roll", "skill", "light")
AIMING_KEYS = ("cover", "called")
_OWN_KEYS = {"attack": ("range", "rof", "damage", "ap", *AIMING_KEYS), "roll": AIMING_KEYS, "ram": ("damage", "taken")}


def keys_of(action: type[Action]) -> tuple[str, ...]:
    if action.plan is Action.plan:
        return ("as",)
    return (*_ROLL_KEYS, *(["vs"] if action.opposed else []), *_OWN_KEYS.get(action.name, ()))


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


def _recover(acting: Acting, args: Arguments) -> Action:
    args.only("benny")
    return Recover()


def _ram(acting: Acting, args: Arguments) -> Action:
    terms = args.options.get("damage")
    if terms and any(map(formulas.is_rolled, terms)):
        raise CommandError("ram_total")
    dealt = sum(term.value for term in terms) if terms else None
    return Ram(foe_meant(acting, args.words, Ram)[0].id, dealt, args.options.get("taken"))


_READERS: dict[str, Callable[[Acting, Arguments], Action]] = {
    "move": _move,
    "ram": _ram,
    "recover": _recover,
    "attack": read_attack,
    "support": read_support,
    "test": read_test,
    "roll": read_roll,
    "free-roll": partial(read_roll, action=FreeRoll),
}


def _intent(acting: Acting, action: type[Action], args: Arguments) -> Action:
    """An action with no reader of its own takes a target if it has one, and otherwise no words."""
    if action.name in _READERS:
        return _READERS[action.name](acting, args)
    if issubclass(action, Targeted):
        return action(foe_meant(acting, args.words, action)[0].id)
    if issubclass(action, AimedAtOne):
        return action(person_meant(*foe_meant(acting, args.words, action)).id)
    args.no_words()
    return action()


def planned(acting: Acting, intent: Action, args: Arguments) -> Attempt:
    """With the options that any roll takes."""
    modifiers = (*cover_and_light.modifiers(args.options), *args.modifiers)
    intent = replace(intent, modifiers=modifiers, die=args.options.get("skill"))
    return intent.plan(acting.chase, acting.group, acting.member)


def attempt_for(acting: Acting, action: type[Action], args: Arguments) -> Attempt:
    """What the command would roll. Buttons ask this too, so a live one is never refused."""
    action.check(acting.chase, acting.group, acting.member)
    return planned(acting, _intent(acting, action, args), args)
