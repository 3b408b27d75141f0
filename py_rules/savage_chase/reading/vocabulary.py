"""The game's skills, attributes and Edges, under the names that people and translated worlds give them."""

from collections.abc import Container

from savage_chase.reading.names import squash

_ATTRIBUTES = {
    "agility": "agi, Geschicklichkeit, Agilité, Agilidad, Agilidade, Agilità, Ловкость",
    "smarts": "sma, Verstand, Intellect, Astucia, Intelligenza, Смекалка",
    "spirit": "spi, Willenskraft, Âme, Espíritu, Espírito, Spirito, Характер",
    "strength": "str, Stärke, Force, Fuerza, Força, Forza, Сила",
    "vigor": "vig, Vigour, Konstitution, Vigueur, Vigore, Выносливость",
}
_CHASE_SKILLS = {
    "athletics": "Throwing, Athletik, Athlétisme, Atletismo, Atletisme, Atletica, Атлетизм, Атлетика, 运动",
    "boating": "Seefahrt, Navigation, Navegar, Navigare, Żeglowanie, Судноплавство, Судовождение, 驾船",
    "driving": "Fahren, Conduite, Conducir, Conduir, Dirigir, Guidare, Prowadzenie, Водіння, Вождение, 驾驶",
    "piloting": "Pilot, Pilotage, Pilotar, Pilotare, Pilotowanie, Пілотування, Пилотирование, 航空",
    "riding": "Reiten, Équitation, Cabalgar, Cavalgar, Cavalcar, Cavalcare, Jeździectwo, Їздецтво, Верховая езда, 骑乘",
    "shooting": "Schießen, Tir, Disparar, Atirar, Sparare, Strzelanie, Стрільба, Стрельба, 射击",
    "fighting": "Kämpfen, Combat, Pelear, Pelea, Lluitar, Lutar, Luta, Combattere, Walka, Драка, 格斗",
}
_OTHER_SKILLS = (
    *("academics", "battle", "common-knowledge", "electronics", "faith", "focus", "gambling"),
    *("hacking", "healing", "intimidation", "language", "notice", "occult", "performance"),
    *("persuasion", "psionics", "repair", "research", "science", "spellcasting", "stealth"),
    *("survival", "taunt", "thievery", "weird-science"),
)
_EDGES = {
    "ace": "Ass, Ass am Steuer, As, Asso, Ас",
    "combat-acrobat": "Kampfakrobat, Acróbata marcial, Acrobate de combat, Acrobata de combate",
    "dodge": "Ausweichen, Esquiva, Esquive, Schivare, Увёртливость",
    "free-runner": "Parkour, Parkourläufer, Паркур",
    "hardy": "Zäh, Robusto, Robuste",
    "hesitant": "Zögerlich, Dubitativo, Hesitante, Esitante",
    "improved-level-headed": "Imp. Level Headed, Level Headed (Imp), Level Headed (Improved), Sehr kühler Kopf",
    "level-headed": "Kühler Kopf, Temple, Tête froide, Sangue freddo, Хладнокровие",
    "quick": "Schnell, Rápido, Vif",
    "rock-and-roll": "Rock and Roll!, Rock 'n' Roll, Rock 'n' Roll!, Rock & Roll, Rock & Roll!",
    "steady-hands": "Ruhige Hände, Manos firmes, Mãos firmes, Mains sûres, Poigne ferme, Mano ferma, Твёрдая рука",
}


def _by_name(names: dict[str, str]) -> dict[str, str]:
    return {squash(name): id for id, others in names.items() for name in (id, *others.split(",")) if name}


SKILLS = (*_CHASE_SKILLS, *_OTHER_SKILLS)
ARCANE_SKILLS = ("spellcasting", "faith", "psionics", "focus", "weird-science")
TRAITS = (*_ATTRIBUTES, *SKILLS)
EDGES = tuple(_EDGES)
"""Those that make a difference to a chase."""

_TRAIT_IDS = _by_name(_ATTRIBUTES | _CHASE_SKILLS | dict.fromkeys(_OTHER_SKILLS, ""))
_EDGE_IDS = _by_name(_EDGES)


def trait_id(name: str) -> str | None:
    """Of a skill or an attribute. A formula's `@agi` is Agility too."""
    return _TRAIT_IDS.get(squash(name).removeprefix("@"))


def edge_id(name: str) -> str | None:
    return _EDGE_IDS.get(squash(name))


def arcane_skill(skills: Container[str]) -> str:
    """Empty for somebody with no powers."""
    return next((key for key in ARCANE_SKILLS if key in skills), "")
