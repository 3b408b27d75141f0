"""Builds a trait roll, with every modifier itemised under its source."""

from collections.abc import Iterable

from savage_chase.play import Play
from savage_chase.rules.cards import is_joker
from savage_chase.sheets.profile import Profile, skill_name
from savage_chase.sheets.sheet import Trait
from savage_chase.sheets.skills import BY_CHASE_TYPE, VEHICLE_SKILLS, swid_of
from savage_chase.state.chase import Figure, Group
from savage_chase.state.rolls import Modifier, TraitRoll
from savage_chase.words import count, say, signed

JOKER = 2
ACE = 2
MOST_SUPPORT = 4
WORST_HANDLING = -4
WORST_WOUNDS = 3


def itemise(key: str, value: int, **values: object) -> list[Modifier]:
    """A modifier of 0 is left out."""
    return [Modifier(say(f"mod.{key}", **values), value)] if value else []


def joker(group: Group) -> list[Modifier]:
    return itemise("joker", JOKER * is_joker(group.card))


def several_actions(member: Figure) -> list[Modifier]:
    return itemise("actions", -2 * (member.actions - 1), n=member.actions)


def support_bonus(group: Group) -> int:
    return min(MOST_SUPPORT, sum(group.support))


def _condition(profile: Profile, attribute: str) -> list[Modifier]:
    sheet = profile.sheet
    wounds = min(WORST_WOUNDS, max(0, profile.wounds - sheet.ignored_wounds))
    return [
        *itemise("wounds", -wounds),
        *itemise("fatigue", -sheet.fatigue),
        *itemise("ignored", min(sheet.ignored_either, wounds + sheet.fatigue)),
        *itemise("distracted", -2 * sheet.distracted),
        *sheet.modifiers.get("trait", ()),
        *sheet.modifiers.get(attribute, ()),
    ]


def trait_roll(
    play: Play, group: Group, member: Figure, skill: str, typed: list[int] | None, situation: Iterable[Modifier]
) -> TraitRoll:
    profile = play.profile(group, member)
    trait = profile.trait(skill, typed)
    if member.stand_in and not typed and group.on == "vehicle" and play.profile(group, group.body).has_sheet:
        trait = Trait(skill_name(skill), 4, modifiers=(Modifier(say("mod.no_driver"), -2),))
    attribute = "spirit" if skill == "spirit" else trait.attribute
    modifiers = [*trait.modifiers, *_condition(profile, attribute), *joker(group), *situation]
    if "ace" in profile.edges and (swid_of(skill) or trait.id) in VEHICLE_SKILLS:
        modifiers += itemise("ace", min(ACE, -sum(min(0, modifier.value) for modifier in modifiers)))
    return TraitRoll(group.id, member.id, trait.name, trait.sides, profile.wild_die(trait), modifiers)


def maneuver_skill(play: Play, group: Group) -> str:
    if group.driver.stats.uses:
        return group.driver.stats.uses
    if group.on != "vehicle":
        return "riding" if group.on == "mount" else "athletics"
    named = play.profile(group, group.body).sheet.maneuver_skill
    return swid_of(named) or named or BY_CHASE_TYPE.get(play.chase.type, "driving")


def _handling(body: Profile) -> list[Modifier]:
    handling = body.known("handling")
    wounds = max(0, body.wounds - body.sheet.ignored_wounds) if body.is_vehicle else 0
    if handling is None and not wounds and not (body.is_vehicle and body.has_sheet):
        return []
    label = say("mod.handling_blank" if handling is None else "mod.handling")
    net = (handling or 0) - wounds
    if wounds:
        label = say("mod.handling_wounds", handling=signed(handling or 0), wounds=count("wound", wounds))
    if net < WORST_HANDLING:
        label = say("mod.handling_floor", label=label)
    return [Modifier(label, max(WORST_HANDLING, net))]


def maneuvering(
    play: Play, group: Group, situation: Iterable[Modifier] = (), typed: list[int] | None = None
) -> TraitRoll:
    """The driver's roll. With no `situation` it is their defence."""
    driver = play.profile(group, group.driver)
    modifiers = [
        *_handling(play.profile(group, group.body)),
        *itemise("free_runner", 2 * (group.on == "foot" and "free-runner" in driver.edges)),
        *situation,
    ]
    return trait_roll(play, group, group.driver, maneuver_skill(play, group), typed or driver.stats.skill, modifiers)
