"""Finds a figure's skills and attributes by their ids, and by their names in any language."""

from collections.abc import Iterable

from savage_chase.model.traits import Trait, Traits
from savage_chase.reading.names import fold, hint, matches
from savage_chase.reading.phrases import CommandError
from savage_chase.reading.vocabulary import SKILLS, TRAITS, trait_id

KNOWN = SKILLS


def swid_of(name: str) -> str | None:
    """The id of the skill that has this name."""
    id = trait_id(name)
    return id if id in SKILLS else None


def by_key(skills: Iterable[Trait]) -> dict[str, Trait]:
    """By swid, and failing that by name. Of several, the best counts."""
    ranked = sorted(skills, key=lambda each: (each.sides, sum(mod.value for mod in each.modifiers)), reverse=True)
    by_name, by_swid = {}, {}
    for skill in reversed(ranked):
        named = swid_of(skill.name)
        by_name[skill.name.lower()] = by_name[named or fold(skill.name)] = skill._replace(id=named or skill.id)
        # A swid is passed over when the name is plainly another skill's.
        if named in (skill.id, None):
            by_swid[skill.id] = skill
    return by_name | by_swid


def find_trait(typed: str, traits: Traits) -> str:
    """The key of a typed skill or attribute: one of the figure's own, or else any that the game has."""
    if typed.lower() in traits.skills:
        return typed.lower()
    if known := trait_id(typed):
        return known
    own = {trait.name: key for key, trait in traits.skills.items()}
    options = [Trait(name, 0, id=key) for name, key in own.items()]
    found = matches(typed, options) or matches(typed, [Trait(id.replace("-", " "), 0, id=id) for id in TRAITS])
    if len(found) > 1:
        raise CommandError("ambiguous_name", typed=typed, names=[trait.name.title() for trait in found])
    if not found:
        raise CommandError("unknown_skill", typed=typed, hint=hint(typed, [*own, *TRAITS]))
    return found[0].id
