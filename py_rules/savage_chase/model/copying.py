"""Shallow copies of dataclasses with slots. A forecast makes thousands, and `replace` takes far longer."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _fields_of(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*kind.__slots__)


def copied(original: T) -> T:
    kind: Any = type(original)
    copy: T = kind(*_fields_of(kind)(original))
    return copy
