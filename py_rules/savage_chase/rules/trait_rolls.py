"""Builds a trait roll, with every modifier itemised under its source."""

from collections.abc import Iterable

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.rolls import TraitRoll
from savage_chase.model.traits import ATTRIBUTES, Die, Modifier, Trait, Traits
from savage_chase.rules import conditions, effects
from savage_chase.rules.action_cards import JOKERS

JOKER = Modifier("joker", 2)
FREE_RUNNER = Modifier("free_runner", 2)
ACE = 2
WORST_HANDLING = -4
WORST_WOUNDS = 3
ASSUMED_DIE = 6
VEHICLE_SKILLS = ("boating", "driving", "piloting")
_SKILL_FOR_CHASE = {"airplane": "piloting", "jet": "piloting", "starship": "piloting", "ship": "boating"}


def itemise(key: str, value: int, *numbers: int) -> list[Modifier]:
    """A modifier of 0 is left out."""
    return [Modifier(key, value, "", numbers)] if value else []


def joker(group: Group) -> list[Modifier]:
    return [JOKER] if group.turn.card in JOKERS else []


def trait_of(traits: Traits, skill: str, die: Die | None = None) -> Trait:
    """`die` takes the place of their own."""
    found = traits.skills.get(skill.lower())
    if die:
        bonus = (Modifier("die", die.bonus, skill),) if die.bonus else ()
        return Trait(skill, die.sides, found.wild if found else 6, bonus, skill, found.attribute if found else "")
    if found:
        return found
    if traits.lacking == "assumed" or skill in ATTRIBUTES:
        return Trait(skill, ASSUMED_DIE, id=skill, assumed=True)
    return Trait(skill, 4, 6, (Modifier(traits.lacking, -2, skill),), skill)


def _state_of_health(member: Figure) -> list[Modifier]:
    traits = member.traits
    if not member.wounds and not traits.fatigue:
        return []
    wounds = min(WORST_WOUNDS, max(0, member.wounds - traits.ignored_wounds))
    return [
        *itemise("wounds", -wounds),
        *itemise("fatigue", -traits.fatigue),
        *itemise("ignored", min(traits.ignored_either, wounds + traits.fatigue)),
    ]


def trait_roll(
    chase: Chase, group: Group, member: Figure, skill: str, situation: Iterable[Modifier] = (), die: Die | None = None
) -> TraitRoll:
    traits = member.traits
    trait = trait_of(traits, skill, die)
    modifiers = [
        *trait.modifiers,
        *_state_of_health(member),
        *effects.modifiers(chase, group, member, "all"),
        *conditions.implied_modifiers(member, "all"),
        *traits.modifiers.get("trait", ()),
        *traits.modifiers.get(skill if skill in ATTRIBUTES else trait.attribute, ()),
        *joker(group),
        *situation,
    ]
    if "ace" in traits.edges and trait.id in VEHICLE_SKILLS:
        modifiers += itemise("ace", min(ACE, -sum(min(0, each.value) for each in modifiers if not each.sides)))
    has_wild_die = traits.wildcard if member.extras is None else member.extras > 1
    wild = trait.wild if has_wild_die else 0
    return TraitRoll(group.id, member.id, trait.name, trait.sides, wild, modifiers, trait.assumed)


def maneuver_skill(chase: Chase, group: Group) -> str:
    if chosen := group.driver.traits.maneuver_skill:
        return chosen
    if group.on != "vehicle":
        return "riding" if group.on == "mount" else "athletics"
    return group.body.traits.maneuver_skill or _SKILL_FOR_CHASE.get(chase.type, "driving")


def _handling(body: Figure) -> list[Modifier]:
    traits = body.traits
    handling = traits.handling or 0
    wounds = max(0, body.wounds - traits.ignored_wounds) if traits.vehicle else 0
    if wounds:
        key = "handling_wounds" if handling - wounds >= WORST_HANDLING else "handling_wounds_floor"
        return [Modifier(key, max(WORST_HANDLING, handling - wounds), "", (handling, wounds))]
    if traits.handling is None:
        return [Modifier("handling_blank", 0)] if traits.handling_blank else []
    return [Modifier("handling" if handling >= WORST_HANDLING else "handling_floor", max(WORST_HANDLING, handling))]


def maneuvering(chase: Chase, group: Group, situation: Iterable[Modifier] = (), die: Die | None = None) -> TraitRoll:
    """The driver's roll. With no `situation` it is their defence."""
    driver = group.driver
    modifiers = _handling(group.body)
    if group.on == "foot" and "free-runner" in driver.traits.edges:
        modifiers.append(FREE_RUNNER)
    modifiers += effects.modifiers(chase, group, driver, "maneuvers")
    modifiers += situation
    return trait_roll(chase, group, driver, maneuver_skill(chase, group), modifiers, die or driver.traits.maneuver_die)
