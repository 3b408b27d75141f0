"""The shim's declarations, which are made from the engine's types."""

from typing import Literal, NotRequired, TypedDict

import pytest

from savage_chase_build.declarations import FILE, Declarations, declarations


def test_the_declarations_are_those_of_the_engines_types():
    assert FILE.read_text("utf-8") == declarations(), "Run `npm run declare`."


class Scene(TypedDict):
    """A map."""

    sides: list[Literal["left", "right"]]
    corner: NotRequired[tuple[int, float] | None]
    """In pixels."""
    within: dict[str, "Scene"]


def test_a_type_keeps_its_shape_and_its_notes():
    found = Declarations()
    assert found.name(list[Scene]) == "EngineScene[]"
    assert found.texts["EngineScene"].splitlines() == [
        "/** A map. */",
        "interface EngineScene {",
        '  sides: ("left" | "right")[];',
        "  /** In pixels. */",
        "  corner?: [number, number] | null;",
        "  within: Record<string, EngineScene>;",
        "}",
    ]
    with pytest.raises(TypeError, match="cannot cross"):
        found.name(set[str])
