"""The words of `attack`: a target, a weapon, or both."""

from dataclasses import replace

from savage_chase.commands.permissions import Acting
from savage_chase.commands.targets import foe_meant, leading_name
from savage_chase.model.chase import Figure
from savage_chase.model.traits import Weapon
from savage_chase.reading import values
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.names import find, fold, hint, matches
from savage_chase.reading.phrases import CommandError
from savage_chase.rules import weapons
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.positions import gap


def _target_and_weapon(acting: Acting, words: list[str]) -> tuple[Figure, Weapon | None]:
    """The target is the longest run of words that names one; the rest names the weapon."""
    viewer, group, member = acting
    arms = [weapon for weapon in weapons.nameable(group, member) if weapon.name]
    length = leading_name(viewer, words)
    if words and not length and not matches(as_name(words[1:] if fold(words[0]) == "with" else words), arms):
        length = len(words)
    rest = words[length:]
    typed = as_name(rest[1:] if len(rest) > 1 and fold(rest[0]) == "with" else rest)
    if rest and not matches(typed, arms):
        choices = [*(weapon.name for weapon in arms), "melee"]
        raise CommandError("unknown_weapon", typed=typed, hint=hint(typed, choices), choices=choices)
    target, figure = foe_meant(acting, words[:length], Attack)
    return figure or target.body, find(typed, arms) if rest else None


def _in_hand(acting: Acting) -> Weapon:
    arms = weapons.arms(acting.group, acting.member)
    swingable = [weapon for weapon in arms if weapon.range == () or weapon.also_melee]
    return max(swingable, key=lambda weapon: weapon.equipped, default=weapons.FISTS)


def _with_range(acting: Acting, named: Weapon | None, bands: tuple[int, ...]) -> Weapon:
    if not bands:
        return weapons.swung(named or _in_hand(acting))
    typed = [weapon for weapon in acting.member.traits.weapons if weapon.id == "typed" and weapon.range != ()]
    return replace(named or next(iter(typed), Weapon("", "", None, rof=values.MOST_ROF)), range=bands)


def read_attack(acting: Acting, args: Arguments) -> Attack:
    # "Melee" may also be part of a name.
    melee = "melee" in map(fold, args.words) and not matches(as_name(args.words), acting.viewer.nameable)
    if melee:
        args.take("melee")
    options = args.options
    if melee and options.get("range"):
        raise CommandError("twice", key="range")
    target, weapon = _target_and_weapon(acting, args.words)
    bands = () if melee else options.get("range")
    if bands is not None:
        weapon = _with_range(acting, weapon, bands)
    elif weapon and weapon.also_melee and not gap(acting.group, acting.chase.figure(target.id)[0]):
        weapon = weapons.swung(weapon)
    return Attack(target.id, weapon, options.get("rof", 1), options.get("damage"), options.get("ap"))
