"""The usual penalties that the table judges by eye: cover, a called shot and poor light."""

from collections.abc import Iterable, Mapping

from savage_chase.model.traits import Modifier

PENALTIES = {
    "cover": {"light": -2, "medium": -4, "heavy": -6, "near-total": -8},
    "called": {"limb": -2, "hand": -4, "head": -4},
    "light": {"dim": -2, "dark": -4},
}
KEYS = tuple(PENALTIES)


def modifiers(given: Mapping[str, str]) -> list[Modifier]:
    return [Modifier(key, PENALTIES[key][given[key]], given[key]) for key in KEYS if key in given]


def damage(attack: Iterable[Modifier]) -> list[Modifier]:
    """What the modifiers of an attack add to its damage."""
    return [each._replace(value=4) for each in attack if (each.key, each.name) == ("called", "head")]
