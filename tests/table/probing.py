"""Ways to ask a seat what the probe module has seen."""

from typing import Any

import pytest

from tests.browser.seats import Seat

both_versions = pytest.mark.parametrize("foundry", [13, 14])


def heard(seat: Seat, hook: str) -> list[list[Any]]:
    return [entry[1:] for entry in seat.js("heard") if entry[0] == hook]


def do(seat: Seat, body: str) -> Any:
    """Run the body of an async function, in which `token(name)` and `actor(name)` find documents."""
    return seat.js(
        f"""async () => {{
          const token = (name) => canvas.scene.tokens.find((each) => each.name === name);
          const actor = (name) => game.actors.find((each) => each.name === name);
          {body}
        }}"""
    )


def refusal(seat: Seat, expression: str) -> str:
    """The message of the error that the expression throws, or nothing."""
    return str(do(seat, f"try {{ await ({expression}); return ''; }} catch (error) {{ return error.message; }}"))
