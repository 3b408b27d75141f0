"""Writes the shim's declarations from the engine's TypedDicts: `npm run declare`."""

import ast
import inspect
import json
import textwrap
from itertools import pairwise
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from savage_chase.api import messages

from .project import SHIM

FILE = SHIM / "engine.d.ts"
HEADING = "// Generated from savage_chase/api/messages.py by `npm run declare`. Do not edit.\n"
# The browser or Foundry has a global of each of these names, so ours become EngineScene and so on.
TAKEN = {"Actor", "Card", "Combat", "Die", "Item", "Option", "Range", "Report", "Request", "Response", "Roll", "Scene"}
TAKEN |= {"Selection", "Setting", "Settings", "Token", "User"}
PLAIN: dict[object, str] = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
PLAIN |= {Any: "any", object: "unknown"}


def _field_notes(shape: type) -> dict[str, str]:
    """Python does not keep the string under a field."""
    body = ast.parse(textwrap.dedent(inspect.getsource(shape))).body[0]
    assert isinstance(body, ast.ClassDef)
    return {
        ast.unparse(field.target): str(note.value.value)
        for field, note in pairwise(body.body)
        if isinstance(field, ast.AnnAssign) and isinstance(note, ast.Expr) and isinstance(note.value, ast.Constant)
    }


def _comment(note: str | None, indent: str = "") -> str:
    return f"{indent}/** {' '.join(note.split())} */\n" if note else ""


class Declarations:
    def __init__(self) -> None:
        self.shapes: dict[str, type] = {}
        self.texts: dict[str, str] = {}

    def name(self, hint: Any) -> str:
        """The TypeScript for a type. Each TypedDict met on the way is declared."""
        origin, arguments = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            return self._declare(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.name, arguments)))
        if origin is list or (origin is tuple and arguments[-1] is ...):
            element = self.name(arguments[0])
            return f"({element})[]" if "|" in element else f"{element}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.name, arguments))}]"
        if origin is dict:
            return f"Record<string, {self.name(arguments[1])}>"
        if hint not in PLAIN:
            raise TypeError(f"{hint} cannot cross to the shim as JSON.")
        return PLAIN[hint]

    def _declare(self, shape: Any) -> str:
        name = "Engine" * (shape.__name__ in TAKEN) + str(shape.__name__)
        if name in self.shapes:
            if self.shapes[name] is not shape:
                raise TypeError(f"{shape.__module__} and {self.shapes[name].__module__} both have a {name}.")
            return name
        self.shapes[name], notes = shape, _field_notes(shape)
        fields = [
            f"{_comment(notes.get(key), '  ')}  {key}{'?' * (key in shape.__optional_keys__)}: {self.name(hint)};\n"
            for key, hint in get_type_hints(shape).items()
        ]
        self.texts[name] = f"{_comment(shape.__doc__)}interface {name} {{\n{''.join(fields)}}}\n"
        return name


def declarations() -> str:
    found = Declarations()
    for shape in filter(is_typeddict, vars(messages).values()):
        found.name(shape)
    return "\n".join([HEADING, *(text for _, text in sorted(found.texts.items()))])


if __name__ == "__main__":
    FILE.write_text(declarations(), "utf-8", newline="\n")
