"""One figure's numbers: what the GM typed, else its sheet, else an assumption."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from savage_chase.model.traits import ASSUMED, ATTRIBUTES, MPH, Modifier, Trait, Traits, Weapon
from savage_chase.sheets.sheet import Sheet
from savage_chase.sheets.skills import by_key, swid_of
from savage_chase.sheets.stats import Stats

ASSUMED_RUNNING_DIE = 6
ASSUMED_ATTRIBUTE = 6
PACE_PER_MPH = Fraction(3, 2)
_MODES = {"airplane": "fly", "jet": "fly", "starship": "fly", "ship": "swim"}
_BLANK = Sheet()


@dataclass(frozen=True)
class Profile:
    found: Sheet | None
    stats: Stats
    chase_type: str
    is_vehicle: bool = False
    identity: str = ""
    one_each: bool = False
    vacant: bool = False
    """The empty seat of a vehicle whose sheet names no driver."""

    @property
    def has_sheet(self) -> bool:
        return self.found is not None

    @property
    def sheet(self) -> Sheet:
        return self.found or _BLANK

    @property
    def wildcard(self) -> bool:
        return self.sheet.wildcard if self.stats.wildcard is None else self.stats.wildcard

    @property
    def max_wounds(self) -> int | None:
        """A sheet's own maximum wins, unless a typed rank has made it another kind of character."""
        if self.stats.max_wounds is not None:
            return self.stats.max_wounds
        if self.sheet.max_wounds is not None and (self.is_vehicle or self.wildcard == self.sheet.wildcard):
            return self.sheet.max_wounds
        return None

    @property
    def toughness(self) -> int | None:
        """With Armor. A typed Toughness includes it, as in a stat block; typed Armor alone replaces the sheet's."""
        if self.stats.toughness is not None:
            return self.stats.toughness
        # A vehicle's is never assumed.
        total = self.sheet.toughness or (None if self.is_vehicle else ASSUMED.toughness)
        return total and max(1, total - self.sheet.armor + (self.known("armor") or 0))

    def known(self, stat: str) -> int | None:
        typed: int | None = getattr(self.stats, stat)
        return getattr(self.sheet, stat) if typed is None else typed

    @property
    def pace(self) -> int | None:
        """In the way of moving that suits the chase. A creature at home in the air flies over land."""
        if self.stats.pace is not None:
            return self.stats.pace
        paces, base = self.sheet.paces, self.sheet.base_pace
        if self.chase_type in _MODES:
            return paces.get(_MODES[self.chase_type])
        return paces.get(base if base == "fly" or "ground" not in paces else "ground")

    @property
    def running(self) -> int | None:
        return sum(self.stats.run) if self.stats.run else self.sheet.running

    @property
    def top_speed(self) -> Fraction | None:
        """In mph, exactly."""
        if self.stats.speed is not None:
            return Fraction(self.stats.speed)
        if self.pace is None:
            return self.sheet.top_speed
        return (self.pace + (ASSUMED_RUNNING_DIE if self.running is None else self.running)) / PACE_PER_MPH

    @property
    def skills(self) -> dict[str, Trait]:
        assumed = {id: Trait(id, ASSUMED_ATTRIBUTE, id=id, assumed=True) for id in ATTRIBUTES}
        skills = assumed | by_key(self.sheet.skills) | {each.id: each for each in self.sheet.attributes}
        for id, die in self.stats.dice:
            own = skills.get(id, Trait(id, 0))
            bonus = (Modifier("die", die.bonus, id),) if die.bonus else ()
            skills[id] = Trait(id, die.sides, own.wild, bonus, id, own.attribute)
        return skills

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        """A typed range is for the sheet's weapons of that kind, ranged or melee. If it has none, it is a new one."""
        stats, weapons = self.stats, self.sheet.weapons
        typed = {key: stats.get(key) for key in ("range", "damage", "ap", "rof") if stats.get(key) is not None}
        if not typed:
            return weapons
        if stats.range is not None:
            meant = [weapon for weapon in weapons if (weapon.range == ()) == (stats.range == ())]
        else:
            lacking = [weapon for weapon in weapons if stats.damage and weapon.damage is None]
            meant = lacking or [weapon for weapon in weapons if weapon.range != ()] or list(weapons)
        if not meant:
            return (*weapons, replace(Weapon("typed", "", None, mounted=self.is_vehicle), **typed))
        return tuple(replace(weapon, **typed) if weapon in meant else weapon for weapon in weapons)

    @property
    def lacking(self) -> Literal["assumed", "unskilled", "no_driver"]:
        return "no_driver" if self.vacant else "unskilled" if self.has_sheet else "assumed"


@lru_cache(maxsize=1024)
def traits_of(profile: Profile) -> Traits:
    sheet, stats = profile.sheet, profile.stats
    skill = sheet.maneuver_skill if profile.is_vehicle else stats.uses or ""
    parry, speed = profile.known("parry"), profile.top_speed
    return Traits(
        identity=profile.identity,
        vehicle=profile.is_vehicle,
        one_each=profile.one_each,
        wildcard=profile.wildcard,
        skills=profile.skills,
        lacking=profile.lacking,
        maneuver_skill=swid_of(skill) or skill,
        maneuver_die=stats.skill,
        edges=sheet.edges if stats.edges is None else frozenset(stats.edges),
        weapons=profile.weapons,
        powers=sheet.powers,
        modifiers=sheet.modifiers,
        size=profile.known("size") or 0,
        toughness=profile.toughness,
        armor=min(profile.known("armor") or 0, profile.toughness or 0),
        parry=ASSUMED.parry if parry is None else parry,
        top_speed=None if speed is None else round(speed * MPH),
        handling=profile.known("handling"),
        handling_blank=profile.is_vehicle and profile.has_sheet,
        max_wounds=profile.max_wounds,
        ignored_wounds=sheet.ignored_wounds,
        fatigue=sheet.fatigue,
        ignored_either=sheet.ignored_either,
    )
