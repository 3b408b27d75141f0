"""The catalogue of everything said to a person, and the error that carries a refusal."""

import json
import pkgutil
from collections.abc import Iterable, Iterator
from typing import Any


def _entries(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _entries(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


CATALOGUE = dict(_entries(json.loads(pkgutil.get_data("savage_chase", "lang/en.json") or b"")["SAVAGECHASE"]))


def say(key: str, /, **values: object) -> str:
    return CATALOGUE[key].format_map(values)


def count(unit: str, number: int) -> str:
    return say(f"count.{unit}.{'one' if number == 1 else 'many'}", n=number)


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def listed(items: Iterable[str]) -> str:
    return ", ".join(items)


class Refusal(Exception):
    """A command that cannot be carried out. It says why, and nothing changes."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.text = say(f"no.{key}", **values)
        self.brief = CATALOGUE[f"no.{key}"].split(". ")[0].split(": “")[0].format_map(values).rstrip(".")
        """The cause without the advice."""
        super().__init__(self.text)
