"""The skills that a chase rolls, under the names that translated worlds give them."""

from collections.abc import Iterable

from savage_chase.model.traits import Trait
from savage_chase.reading.names import fold

_NAMES = {
    "athletics": "Athletik Athlétisme Atletismo Atletica Атлетизм Атлетика 运动",
    "boating": "Seefahrt Navigation Navegar Navigare Судноплавство Судовождение 驾船",
    "driving": "Fahren Conduite Conducir Dirigir Guidare Водіння Вождение 驾驶",
    "piloting": "Pilot Pilotage Pilotar Pilotare Пілотування Пилотирование 航空",
    "riding": "Reiten Équitation Cabalgar Cavalgar Cavalcare Їздецтво 骑乘",
    "shooting": "Schießen Tir Disparar Atirar Sparare Стрільба Стрельба 射击",
    "fighting": "Kämpfen Combat Pelear Lutar Combattere Драка 格斗",
}
_SWIDS = {fold(name): swid for swid, names in _NAMES.items() for name in (swid, *names.split())}

KNOWN = tuple(_NAMES)


def swid_of(name: str) -> str | None:
    return _SWIDS.get(fold(name).strip())


def by_key(skills: Iterable[Trait]) -> dict[str, Trait]:
    """By swid, and failing that by name. Of several, the best counts."""
    ranked = sorted(skills, key=lambda skill: (skill.sides, sum(each.value for each in skill.modifiers)))
    by_name, by_swid = {}, {}
    for skill in ranked:
        named = swid_of(skill.name)
        by_name[skill.name.lower()] = by_name[named or fold(skill.name)] = skill._replace(id=named or skill.id)
        # A swid is passed over when the name is plainly another skill's.
        if named in (skill.id, None):
            by_swid[skill.id] = skill
    return by_name | by_swid
