"""The words of `support`, `roll` and `test`, which name a skill and perhaps somebody."""

import re
from collections.abc import Sequence

from savage_chase.commands.permissions import Acting
from savage_chase.commands.targets import foe_meant, leading_name, person_meant
from savage_chase.model.chase import Figure
from savage_chase.model.traits import Power
from savage_chase.reading import values
from savage_chase.reading.arguments import READERS, Arguments, as_name
from savage_chase.reading.names import closest, fold
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.reading.vocabulary import trait_id
from savage_chase.rules.action import Action
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.actions.roll import MANEUVERING, POWER, Roll
from savage_chase.rules.actions.support import Support
from savage_chase.rules.actions.test import Test
from savage_chase.sheets.skills import find_trait

_FILLERS = ("with", "using")
_AFTER_A_SKILL = ("against", "distracted", "vulnerable", "free")


def _skill(words: Sequence[str], figure: Figure) -> str:
    """Without a sheet, or unskilled, anybody can try a skill that this module has never heard of."""
    words = words[1:] if len(words) > 1 and fold(words[0]) in _FILLERS else words
    typed = as_name(words)
    try:
        return find_trait(typed, figure.traits)
    except CommandError as error:
        if error.kind != "unknown_skill" or vars(error)["hint"]:
            raise
    known = next((length for length in range(1, len(words)) if _is_skill(words[:length], figure)), 0)
    if known and not words[known].startswith("("):
        meant = "against" if fold(words[known]) in ("at", "on") else closest(words[known], _AFTER_A_SKILL)
        raise CommandError(
            "after_skill", typed=as_name(words[known:]), hint=phrase("hint", word=meant) if meant else ""
        )
    if not all(word.isalpha() and fold(word) not in READERS for word in re.split(r"[ ()/'’.-]+", typed) if word):
        raise CommandError("unknown_word", typed=typed, hint="", choices=phrase("advice.skills"))
    return values.name(typed)


def _is_skill(words: Sequence[str], figure: Figure) -> bool:
    typed = as_name(words)
    return bool(trait_id(typed)) or typed.lower() in figure.traits.skills


def _name_then_skill(acting: Acting, words: list[str]) -> tuple[list[str], list[str]]:
    """People also put the skill first. A skill's exact name beats the beginning of somebody's."""
    if _is_skill(words, acting.member):
        return [], words
    if length := leading_name(acting.viewer, words):
        return words[:length], words[length:]
    for length in range(1, len(words)):
        rest = words[length + 1 :] if fold(words[length]) in ("against", "vs", "for") else words[length:]
        if rest and leading_name(acting.viewer, rest) == len(rest):
            return rest, words[:length]
    # With two words or more, the first was meant for a name.
    named = next((length for length in range(1, len(words)) if _is_skill(words[length:], acting.member)), 0)
    return words[:named], words[named:]


def read_support(acting: Acting, args: Arguments) -> Action:
    viewer, group, member = acting
    name, skill = _name_then_skill(acting, args.words)
    ally = ""
    if name:
        allies, figure = viewer.find_in_chase(as_name(name))
        ally = "" if allies is group and not figure else allies.member_for(figure).id
    elif member is group.driver:
        others = [
            each
            for other in viewer.groups
            if other.side == group.side and other.in_chase
            for each in viewer.members(other)
        ]
        others = [each for each in others if each is not member and not each.down]
        ally = others[0].id if len(others) == 1 else ""
    return Support(_skill(skill, member) if skill else "", ally)


def _trait(words: Sequence[str], figure: Figure) -> str:
    return MANEUVERING if values.ROLLS.get(fold(as_name(words))) == "maneuvers" else _skill(words, figure)


def _power(words: Sequence[str], figure: Figure) -> Power | None:
    """By its name, or after "power" by its name or number. Healing alone is the skill."""
    if _is_skill(words, figure):
        return None
    marked = re.fullmatch(r"power (.+)", " ".join(words), re.IGNORECASE)
    typed = as_name([marked[1]] if marked else words)
    for number, power in enumerate(figure.traits.powers, 1):
        if fold(typed) == fold(power.name) or (marked and typed == str(number)):
            return power
    if marked:
        raise CommandError("no_such_power", name=figure, typed=typed)
    return None


def _against(words: Sequence[str]) -> int:
    return next((at for at, word in enumerate(words) if fold(word) in ("against", "vs", "vs.")), len(words))


def power_named(words: Sequence[str], figure: Figure) -> Power | None:
    """In the words of a `roll`."""
    return _power(words[: _against(words)], figure)


def read_roll(acting: Acting, args: Arguments, action: type[Roll] = Roll) -> Roll | Attack:
    """A power that does damage is an attack, unless it is free or the target is given a trait to resist with."""
    words, at = args.words, _against(args.words)
    own, theirs = words[:at], words[at + 1 :]
    if not own or at == len(words) - 1:
        raise args.misuse()
    power, length = _power(own, acting.member), leading_name(acting.viewer, theirs) or len(theirs)
    if power and power.attack and not action.free and not theirs[length:]:
        foes, named = foe_meant(acting, theirs, Attack)
        return Attack((named or foes.body).id, power.attack)
    skill = POWER + power.name if power else _trait(own, acting.member)
    if not theirs:
        return action(skill)
    foe = person_meant(*acting.viewer.find_in_chase(as_name(theirs[:length])))
    return action(skill, foe.id, _trait(theirs[length:], foe) if theirs[length:] else "")


def read_test(acting: Acting, args: Arguments) -> Action:
    vulnerable, distracted = args.take("vulnerable"), args.take("distracted")
    if vulnerable and distracted:
        raise CommandError("clash", one="distracted", other="vulnerable")
    name, skill = _name_then_skill(acting, args.words)
    if not skill:
        raise args.misuse()
    foe = person_meant(*foe_meant(acting, name, Test))
    return Test(foe.id, _skill(skill, acting.member), "vulnerable" if vulnerable else "distracted")
