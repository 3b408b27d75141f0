"""The words of `attack`: a target, a weapon, or both."""

from dataclasses import replace

from savage_chase.commands.permissions import Acting
from savage_chase.model.chase import Figure
from savage_chase.model.traits import Weapon
from savage_chase.reading.arguments import LONGEST_VALUE, Arguments, as_name
from savage_chase.reading.names import find, fold, hint, matches
from savage_chase.reading.phrases import CommandError
from savage_chase.rules.actions.attack import Attack, arms


def _target_and_weapon(acting: Acting, words: list[str]) -> tuple[Figure, Weapon | None]:
    """The target is the longest run of words that names one; the rest names the weapon."""
    viewer, group, member = acting
    weapons = list({weapon.name: weapon for weapon in reversed(arms(group, member)) if weapon.name}.values())
    nameable = viewer.nameable if len(words) > 1 or (words and weapons) else ()
    lengths = range(min(len(words), LONGEST_VALUE), 0, -1)
    length = next((length for length in lengths if matches(as_name(words[:length]), nameable)), 0)
    if words and not length and not matches(as_name(words), weapons):
        length = len(words)
    rest = words[length:]
    typed = as_name(rest[1:] if len(rest) > 1 and rest[0].lower() == "with" else rest)
    if rest and not matches(typed, weapons):
        choices = [*(weapon.name for weapon in weapons), "melee"]
        raise CommandError("unknown_weapon", typed=typed, hint=hint(typed, choices), choices=choices)
    weapon = find(typed, weapons) if rest else None
    if length:
        target, figure = viewer.find_in_chase(as_name(words[:length]))
        return figure or target.body, weapon
    if foes := viewer.foes(group):
        return foes[0].body, weapon
    raise CommandError("no_foe")


def _with_range(acting: Acting, named: Weapon | None, bands: tuple[int, ...]) -> Weapon:
    if not bands and not named:
        weapons = arms(acting.group, acting.member)
        named = next((weapon for weapon in weapons if weapon.range == () or weapon.also_melee), None)
    if not named:
        return Weapon("", "", bands)
    return replace(named, range=bands, skill=named.skill if bands or not named.range else "fighting")


def read_attack(acting: Acting, args: Arguments) -> Attack:
    # "Melee" may also be part of a name.
    melee = "melee" in map(fold, args.words) and not matches(as_name(args.words), acting.viewer.nameable)
    if melee:
        args.take("melee")
    if melee and args.options.get("range"):
        raise CommandError("twice", key="range")
    target, weapon = _target_and_weapon(acting, args.words)
    bands = () if melee else args.options.get("range")
    return Attack(target.id, weapon if bands is None else _with_range(acting, weapon, bands))
