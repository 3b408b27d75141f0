"""One figure's numbers: what the GM typed, else its sheet, else an assumption that is owned up to."""

from fractions import Fraction

from savage_chase.sheets.cast import Cast
from savage_chase.sheets.sheet import Sheet, Trait, Weapon
from savage_chase.sheets.skills import KNOWN, swid_of
from savage_chase.state.chase import Figure
from savage_chase.state.rolls import Modifier
from savage_chase.words import say

ASSUMED_DIE = 6
ASSUMED_DEFENCE = 5
PACE_PER_MPH = Fraction(3, 2)
_MODES = {"airplane": "fly", "jet": "fly", "starship": "fly", "ship": "swim"}
_BLANK = Sheet()


def skill_name(skill: str) -> str:
    return say(f"skill.{skill}") if skill in (*KNOWN, "spirit") else skill


class Profile:
    def __init__(self, cast: Cast, figure: Figure, is_vehicle: bool) -> None:
        self.cast, self.figure, self.stats, self.is_vehicle = cast, figure, figure.stats, is_vehicle
        self.token, self.actor = cast.source(figure)
        self.has_sheet = cast.sheet(self.actor) is not None

    @property
    def sheet(self) -> Sheet:
        return self.cast.sheet(self.actor) or _BLANK

    @property
    def writable(self) -> bool:
        """The world's actor is only a pattern for an unlinked token, and must never take its Wounds."""
        return self.has_sheet and (self.token is not None or self.figure.linked)

    def write(self, field: str, value: int) -> None:
        self.cast.write(self.token, self.actor, field, value)

    @property
    def wildcard(self) -> bool:
        return self.sheet.wildcard if self.stats.wildcard is None else self.stats.wildcard

    @property
    def standing(self) -> int:
        """How many of a crowd are left."""
        fallen = sum(self.cast.is_down(token) for token in self.figure.tokens if token in self.cast.tokens)
        return 0 if fallen and fallen == len(self.figure.tokens) else max(0, self.figure.crowd - fallen)

    @property
    def wounds(self) -> int:
        return self.sheet.wounds + self.figure.wounds

    @property
    def max_wounds(self) -> int:
        if self.is_vehicle or (self.has_sheet and self.wildcard == self.sheet.wildcard):
            return self.sheet.max_wounds
        return 3 if self.wildcard else 0

    @property
    def shaken(self) -> bool:
        return self.figure.shaken or bool(self.sheet.shaken and self.writable)

    def set_shaken(self, shaken: bool) -> None:
        self.figure.shaken = shaken and not self.writable
        if self.writable:
            self.write("shaken", shaken)

    @property
    def down(self) -> bool:
        if self.figure.down and self.figure.tokens and not self.token:
            return True  # Clearing a wreck off the map does not mend it.
        if self.figure.crowd:
            return self.standing == 0
        return bool(self.sheet.down) or self.wounds > self.max_wounds

    @property
    def edges(self) -> frozenset[str]:
        return self.sheet.edges if self.stats.edges is None else frozenset(self.stats.edges)

    def known(self, stat: str) -> int | None:
        typed: int | None = getattr(self.stats, stat)
        return getattr(self.sheet, stat) if typed is None else typed

    @property
    def size(self) -> int:
        return self.known("size") or 0

    @property
    def parry(self) -> int:
        parry = self.known("parry")
        return ASSUMED_DEFENCE if parry is None else parry

    @property
    def toughness(self) -> int | None:
        """A vehicle's is never assumed."""
        return self.known("toughness") or (None if self.is_vehicle else ASSUMED_DEFENCE)

    def pace(self, chase_type: str) -> int | None:
        """In the way of moving that suits the chase. A creature at home in the air flies over land."""
        if self.stats.pace is not None:
            return self.stats.pace
        paces, base = self.sheet.paces, self.sheet.base_pace
        if chase_type in _MODES:
            return paces.get(_MODES[chase_type])
        return paces.get(base if base == "fly" or "ground" not in paces else "ground")

    @property
    def running(self) -> int | None:
        return sum(self.stats.run) if self.stats.run else self.sheet.running

    def top_speed(self, chase_type: str) -> Fraction | None:
        """In mph, exactly."""
        if self.stats.speed is not None:
            return Fraction(self.stats.speed)
        pace, running = self.pace(chase_type), self.running
        if pace is None:
            return self.sheet.top_speed
        return (pace + (ASSUMED_DIE if running is None else running)) / PACE_PER_MPH

    def trait(self, skill: str, typed: list[int] | None) -> Trait:
        name, swid = skill_name(skill), swid_of(skill) or skill
        found = self.sheet.spirit if skill == "spirit" else self.sheet.skill(skill)
        if typed:
            bonus = (Modifier(name, typed[1]),) if typed[1] else ()
            return Trait(name, typed[0], found.wild if found else 6, bonus, swid, found.attribute if found else "")
        if found:
            return found
        if self.has_sheet and skill != "spirit":
            return Trait(name, 4, 6, (Modifier(say("mod.unskilled", skill=name), -2),), swid)
        return Trait(say("skill.assumed", skill=name), ASSUMED_DIE, id=swid)

    def wild_die(self, trait: Trait) -> int:
        return trait.wild if (self.standing > 1 if self.figure.crowd else self.wildcard) else 0

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        if self.stats.range is None:
            return self.sheet.weapons
        return (Weapon("typed", say("weapon.typed"), tuple(self.stats.range)),)
