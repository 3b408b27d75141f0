"""A chase's state as plain JSON data. Fields at their default are left out."""

from functools import cache
from typing import Any

from cattrs import Converter, override
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from savage_chase.commands.state import State
from savage_chase.model.chase import Figure, Group
from savage_chase.model.rolls import Intent
from savage_chase.model.traits import Modifier
from savage_chase.reading.phrases import Phrase
from savage_chase.rules.action import Action
from savage_chase.rules.actions import ACTIONS, OUT_OF_TURN

_converter = Converter(
    omit_if_default=True, detailed_validation=False, unstruct_collection_overrides={frozenset: sorted}
)


@cache
def _intent_hooks(name: str) -> tuple[Any, Any]:
    action = (ACTIONS | OUT_OF_TURN)[name]
    return make_dict_unstructure_fn(action, _converter, True), make_dict_structure_fn(action, _converter)


def _modifier_data(modifier: Modifier) -> list[Any]:
    data = list(modifier)
    while len(data) > 2 and not data[-1]:
        data.pop()
    return data


def _modifier(data: list[Any], _: object) -> Modifier:
    return Modifier(*data)._replace(numbers=tuple(data[3]) if len(data) > 3 else ())


def _intent_data(action: Action) -> dict[str, Any]:
    return {"action": action.name, **_intent_hooks(action.name)[0](action)}


def _intent(data: dict[str, Any], _: object) -> Action:
    action: Action = _intent_hooks(data["action"])[1](data)
    return action


# Else a float field that holds an int would be written one way, and after loading another.
_converter.register_unstructure_hook(float, float)
_converter.register_unstructure_hook(Modifier, _modifier_data)
_converter.register_structure_hook(Modifier, _modifier)
_converter.register_unstructure_hook(Intent, _intent_data)
_converter.register_structure_hook(Intent, _intent)
# Traits are read afresh from sheets and typed stats.
_unsaved = override(omit=True)
_converter.register_unstructure_hook(Figure, make_dict_unstructure_fn(Figure, _converter, True, traits=_unsaved))
_converter.register_structure_hook(Figure, make_dict_structure_fn(Figure, _converter, traits=_unsaved))
_converter.register_unstructure_hook(Group, make_dict_unstructure_fn(Group, _converter, True, left_behind=_unsaved))


def to_data(state: State | None) -> Any:
    return _converter.unstructure(state)


def from_data(data: Any) -> State | None:
    return None if data is None else _converter.structure(data, State)


def phrase_data(value: Any) -> Any:
    """Groups and figures are kept by name, since they may be gone when it is next said."""
    if isinstance(value, Phrase):
        return {"key": value.key, "values": {name: phrase_data(each) for name, each in value.values.items()}}
    if isinstance(value, list):
        return [phrase_data(each) for each in value]
    return value.name if isinstance(value, Group | Figure) else value


def phrase_from(data: Any) -> Any:
    if isinstance(data, dict):
        return Phrase(data["key"], {name: phrase_from(each) for name, each in data["values"].items()})
    return [phrase_from(each) for each in data] if isinstance(data, list) else data
