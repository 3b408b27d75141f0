"""The effects and hazards that the GM can add with one press, chosen to suit the kind of chase."""

from typing import NamedTuple, TypedDict

from savage_chase.model.chase import ChaseType
from savage_chase.view.shapes import Button
from savage_chase.view.words import say


class ReadyMade(TypedDict):
    """The form adds for whom and when to each command."""

    effect: list[Button]
    hazard: list[Button]


class _Effect(NamedTuple):
    key: str
    value: int
    rolls: str


class _Hazard(NamedTuple):
    key: str
    modifier: int = 0
    steps: int = 1
    damage: str = ""


_DARKNESS, _STORM = _Effect("darkness", -2, "attacks"), _Effect("storm", -1, "all")
_ON_LAND = (_Effect("crowd", -2, "maneuvers"), _DARKNESS, _STORM, _Effect("shortcut", 2, "maneuvers"))
_IN_THE_OPEN = (_Effect("fog", -2, "maneuvers"), _DARKNESS, _STORM, _Effect("wind", 2, "maneuvers"))
_IN_SPACE = (_Effect("nebula", -2, "maneuvers"), _Effect("jamming", -2, "attacks"), _STORM)
_IN_THE_AIR = (_Hazard("canyon", -2, 1, "3d6"), _Hazard("turbulence"), _Hazard("flak", 0, 0, "3d6"))

_SUITED: dict[ChaseType, tuple[tuple[_Effect, ...], tuple[_Hazard, ...]]] = {
    "foot": (_ON_LAND, (_Hazard("gap", -2, 1, "2d6"), _Hazard("wall"), _Hazard("glass", 0, 0, "2d4"))),
    "mounted": (_ON_LAND, (_Hazard("fence", -2, 1, "2d6"), _Hazard("ford"), _Hazard("rough", 0, 0, "2d6"))),
    "vehicle": (_ON_LAND, (_Hazard("roadblock", -2, 1, "2d6"), _Hazard("bend"), _Hazard("debris", 0, 0, "2d6"))),
    "ship": (_IN_THE_OPEN, (_Hazard("reef", -2, 1, "4d6"), _Hazard("squall"), _Hazard("wreckage", 0, 0, "3d6"))),
    "airplane": (_IN_THE_OPEN, _IN_THE_AIR),
    "jet": (_IN_THE_OPEN, _IN_THE_AIR),
    "starship": (_IN_SPACE, (_Hazard("asteroids", -2, 1, "6d6"), _Hazard("gravity"), _Hazard("debris", 0, 0, "4d6"))),
}


def _effect(effect: _Effect) -> Button:
    name, note = say(f"ready.{effect.key}"), say("does.effect", value=effect.value, rolls=effect.rolls)
    return Button(label=name, command=f'effect "{name}" {effect.value:+} to={effect.rolls}', note=note, users=[])


def _hazard(hazard: _Hazard) -> Button:
    key, modifier, steps, damage = hazard
    name, cost = say(f"ready.{key}"), "both" if steps and damage else "steps" if steps else "damage"
    options = f"steps={steps}" + (f" mod={modifier}" if modifier else "") + (f" damage={damage}" if damage else "")
    note = say(f"does.{cost}", modifier=modifier, steps=steps, damage=damage)
    return Button(label=name, command=f'hazard "{name}" {options}', note=note, users=[])


def ready_made(type: ChaseType) -> ReadyMade:
    effects, hazards = _SUITED[type]
    return ReadyMade(effect=list(map(_effect, effects)), hazard=list(map(_hazard, hazards)))
