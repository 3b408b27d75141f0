"""Field types: each has a starting value, and cleans or refuses what it is given."""

import copy
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .data import Data, NotOfferedError, RefusedError, merge, random_id
from .sanitise import sanitise


@dataclass(frozen=True)
class Field:
    initial: Callable[[], Any]
    clean: Callable[[Any, str], Any]


Schema = dict[str, "Field | Schema"]


def clean(schema: Schema, data: object, path: str, *, partial: bool = False) -> Data:
    """The data as it will be stored. A partial result holds only the keys given, as an update does."""
    if not isinstance(data, dict):
        raise RefusedError(f"{path} must be an object.")
    if unknown := data.keys() - schema.keys():
        raise NotOfferedError(f"{path}.{min(unknown)} is not a field that the practice table offers.")
    cleaned: Data = {}
    for key, field in schema.items():
        if partial and key not in data:
            continue
        if isinstance(field, dict):
            cleaned[key] = clean(field, data.get(key, {}), f"{path}.{key}", partial=partial)
        else:
            cleaned[key] = field.clean(data[key] if key in data else field.initial(), f"{path}.{key}")
    return cleaned if partial else merge({}, cleaned)


def _checked(initial: object, wanted: str, test: Callable[[Any], object]) -> Field:
    def check(value: Any, path: str) -> Any:
        if not test(value):
            raise RefusedError(f"{path} must be {wanted}.")
        return value

    return Field(lambda: copy.deepcopy(initial), check)


def number(initial: float | None, low: float = -math.inf, high: float = math.inf, *, integer: bool = False) -> Field:
    def check(value: Any, path: str) -> float | None:
        if value is None and initial is None:
            return None
        if isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
            raise RefusedError(f"{path} must be a finite number.")
        # Foundry rounds an integer field instead of refusing it, and JavaScript rounds halves up.
        result: float = math.floor(value + 0.5) if integer else value
        if not low <= result <= high:
            raise RefusedError(f"{path} must be from {low} to {high}.")
        return result

    return Field(lambda: initial, check)


def angle() -> Field:
    return Field(lambda: 0, lambda value, path: number(0).clean(value, path) % 360)


def boolean(initial: bool = False) -> Field:
    return _checked(initial, "true or false", lambda value: isinstance(value, bool))


def text(initial: str | None = "") -> Field:
    return _checked(initial, "text", lambda value: isinstance(value, str) or (value is None and initial is None))


def name() -> Field:
    return _checked("", "text that is not blank", lambda value: isinstance(value, str) and value.strip())


def html() -> Field:
    return Field(str, lambda value, path: sanitise(text().clean(value, path)))


def choice(initial: object, *others: object) -> Field:
    allowed = (initial, *others)
    return _checked(initial, f"one of {allowed}", lambda value: value in allowed)


def _matching(initial: str, wanted: str, pattern: str) -> Field:
    return _checked(initial, wanted, lambda value: isinstance(value, str) and re.fullmatch(pattern, value))


def colour(initial: str) -> Field:
    return _matching(initial, "a colour such as #12ab9f", r"#[0-9a-fA-F]{6}")


def document_id() -> Field:
    return Field(random_id, _matching("", "an id of 16 letters and digits", r"[A-Za-z0-9]{16}").clean)


def free() -> Field:
    return _checked({}, "an object", lambda value: isinstance(value, dict))


def array(element: Field | Schema) -> Field:
    def check(value: Any, path: str) -> list[Any]:
        if not isinstance(value, list):
            raise RefusedError(f"{path} must be an array.")
        if isinstance(element, dict):
            return [clean(element, each, path) for each in value]
        return [element.clean(each, path) for each in value]

    return Field(list, check)
