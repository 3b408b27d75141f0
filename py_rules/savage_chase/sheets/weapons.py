"""Reads a sheet's weapons and powers, as people really fill them in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from savage_chase.model.traits import Modifier, Power, Trait, Weapon
from savage_chase.reading import formulas, values
from savage_chase.reading.names import closest, fold
from savage_chase.reading.phrases import CommandError
from savage_chase.reading.vocabulary import TRAITS, arcane_skill, trait_id
from savage_chase.sheets.fields import amount, at, listed, modifier, text, whole
from savage_chase.sheets.sheet import Doubt

# The system's equip states run from stored (0) and carried (1) to the ways of holding a thing.
_OFF_HAND = 2
_MELEE, _RANGED, _MIXED = 0, 1, 2
_LONGEST_REACH = 3
_LONGEST_THROW = 5
"""The Short range of anything thrown."""
_BANDS = ("short", "medium", "long")


def _is_blank(written: str) -> bool:
    return fold(written).strip("- ") in ("", "0", "n/a", "none")


@dataclass
class Owner:
    """What a weapon's entry leaves to the rest of its sheet."""

    data: Any
    traits: Mapping[str, Trait]
    doubts: list[Doubt]


def _skill(item: Any, owner: Owner) -> str:
    """Blank if the sheet names none."""
    written = text(item, "system.actions.trait")
    if _is_blank(written):
        return ""
    if own := owner.traits.get(written.lower()):
        return own.id if own.id in TRAITS else written
    if known := trait_id(written):
        return known
    names = {trait.name: trait.id if trait.id in TRAITS else trait.name for trait in owner.traits.values()}
    if near := closest(written, names, cutoff=0.75) or closest(written, TRAITS, cutoff=0.8):
        owner.doubts.append(Doubt("skill", text(item, "name"), written, near))
        return names.get(near, near)
    # A vehicle's sheet cannot tell what its gunner knows.
    if owner.traits:
        owner.doubts.append(Doubt("no_skill", text(item, "name"), written))
    return written


def _range(item: Any, skill: str) -> tuple[int, ...] | None:
    written, kind = text(item, "system.range"), at(item, "system.rangeType")
    shoots = skill == "shooting" or (kind == _RANGED and skill != "fighting")
    if _is_blank(written):
        return None if shoots else ()
    # One number is a pole arm's Reach, or else a range with no bands.
    if single := re.fullmatch(r'(?:reach|max\.?)? ?(\d{1,4})(?:"| ?in)?', fold(written)):
        inches = int(single[1])
        return () if skill == "fighting" or (inches <= _LONGEST_REACH and not shoots) else (inches,) * 3
    try:
        bands = values.weapon_range(written)
    except CommandError:
        return () if skill == "fighting" else None
    return () if skill == "fighting" and kind == _MELEE else bands


def _damage(weapon: Weapon, written: str, bonus: tuple[Modifier, ...], doubts: list[Doubt]) -> Weapon:
    if _is_blank(written):
        return weapon
    try:
        return replace(weapon, damage=(*formulas.damage(written), *bonus))
    except CommandError:
        doubts.append(Doubt("damage", weapon.name, written))
        return replace(weapon, doubt=written)


def _variants(item: Any, weapon: Weapon, doubts: list[Doubt]) -> list[Weapon]:
    """A weapon with no damage of its own may keep it in additional actions: one for each load, or each range."""
    bonus = modifier(weapon.name, text(item, "system.actions.dmgMod"), doubts)
    written, additional = text(item, "system.damage"), at(item, "system.actions.additional")
    others = additional.values() if isinstance(additional, dict) and _is_blank(written) else ()
    actions = [each for each in others if at(each, "type") == "damage" and not _is_blank(text(each, "override"))]
    if not actions:
        return [_damage(weapon, written, bonus, doubts)]
    found: list[Weapon] = []
    for action in actions:
        label, ap = text(action, "name"), whole(action, "ap")
        variant = replace(weapon, ap=weapon.ap if ap is None else max(0, ap))
        if len(actions) > 1:
            variant = replace(variant, name=f"{weapon.name} ({label})", equipped=weapon.equipped and not found)
        band = next((index for index, name in enumerate(_BANDS) if name in fold(label).split()), None)
        if band is not None and weapon.range and len(actions) > 1:
            variant = replace(variant, range=weapon.range[: band + 1], equipped=weapon.equipped)
        more = modifier(label, text(action, "modifier"), doubts)
        found.append(_damage(variant, text(action, "override"), bonus + more, doubts))
    return found


def _to_hit(item: Any, owner: Owner) -> tuple[Modifier, ...]:
    """Those that the system adds for the weapon itself."""
    found = modifier(text(item, "name"), text(item, "system.actions.traitMod"), owner.doubts)
    if amount(item, "system.equipStatus") == _OFF_HAND and not at(owner.data, "flags.ambidextrous"):
        found += (Modifier("off_hand", -2),)
    if trademark := amount(item, "system.trademark"):
        found += (Modifier("trademark", trademark),)
    return found


def _min_strength(item: Any, owner: Owner) -> int:
    try:
        sides = values.trait(text(item, "system.minStr")).sides
    except CommandError:
        return 0
    # Edges such as Brawny make Strength count for more.
    return max(0, sides - 2 * amount(owner.data, "system.attributes.strength.encumbranceSteps"))


def _raise_dice(item: Any) -> tuple[int, int]:
    count, sides = whole(item, "system.bonusDamageDice"), whole(item, "system.bonusDamageDie")
    return 1 if count is None else min(max(0, count), formulas.MOST_DICE), sides if sides in formulas.SIDES else 6


def read_weapon(item: Any, owner: Owner) -> list[Weapon]:
    """Several, if it has several kinds of damage."""
    id, skill, kind = text(item, "id"), _skill(item, owner), at(item, "system.rangeType")
    bands = _range(item, skill)
    by_hand = bool(bands and bands[0] <= _LONGEST_THROW and "str" in fold(text(item, "system.damage")))
    thrown = bool(bands) and (skill == "fighting" or (by_hand and not skill))
    gunners = tuple(text(seat, "uuid") for seat in listed(owner.data, "gunners") if id in listed(seat, "weapons"))
    weapon = Weapon(
        id=id,
        name=text(item, "name"),
        range=bands,
        blank_range=bands is None and _is_blank(text(item, "system.range")),
        skill="athletics" if thrown else skill,
        modifiers=_to_hit(item, owner),
        equipped=bool(gunners) or amount(item, "system.equipStatus") >= _OFF_HAND,
        also_melee=bool(bands) and (kind == _MIXED or skill == "fighting"),
        ap=amount(item, "system.ap"),
        rof=min(max(1, amount(item, "system.rof")), values.MOST_ROF),
        raise_dice=_raise_dice(item),
        min_strength=_min_strength(item, owner),
        mounted=at(owner.data, "type") == "vehicle",
        gunners=gunners,
        shots=whole(item, "shots"),
    )
    return _variants(item, weapon, owner.doubts)


def _power_range(item: Any, owner: Owner) -> tuple[int, ...] | None:
    """Most have no bands: a number, or an attribute's die and a multiple. None for Touch, Self or a template."""
    written = fold(text(item, "system.range"))
    found = re.fullmatch(r'(\d{1,4})"?|@?([^\W\d]+?) ?(?:[x×*] ?(\d))?', written)
    if not found:
        try:
            return values.weapon_range(written)
        except CommandError:
            return None
    attribute = owner.traits.get("smarts" if found[2] == "sm" else trait_id(found[2] or "") or "")
    inches = int(found[1]) if found[1] else attribute.sides * int(found[3] or 1) if attribute else 0
    return (inches,) * 3 if inches else None


def read_power(item: Any, owner: Owner) -> Power:
    """One that names no skill is cast with the owner's arcane skill."""
    # A power may never be cast in this chase, so the GM is not troubled with doubts about it.
    owner = replace(owner, doubts=[])
    name, modifiers = text(item, "name"), _to_hit(item, owner)
    skill = _skill(item, owner) or arcane_skill(owner.traits) or "spellcasting"
    if _is_blank(text(item, "system.damage")) or not (bands := _power_range(item, owner)):
        return Power(name, skill, modifiers)
    ap, raise_dice = amount(item, "system.ap"), _raise_dice(item)
    attack = Weapon(text(item, "id"), name, bands, skill, modifiers, ap=ap, raise_dice=raise_dice)
    return Power(name, skill, modifiers, _variants(item, attack, owner.doubts)[0])
