"""The skills that a chase rolls, under the names that translated worlds give them."""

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
VEHICLE_SKILLS = ("boating", "driving", "piloting")
BY_CHASE_TYPE = {"airplane": "piloting", "jet": "piloting", "starship": "piloting", "ship": "boating"}


def swid_of(name: str) -> str | None:
    return _SWIDS.get(fold(name).strip())
