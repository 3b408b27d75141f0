"""`savage-chase play`: a chase in the terminal, as the GM."""

import json
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from typing import Any, TextIO

import click

from savage_chase import Game, limits
from savage_chase.reading.lines import is_blank
from savage_chase.view.words import say


def _next_line(lines: TextIO) -> str:
    """Enough of an endless line to have it refused, and never the whole of it in memory."""
    line = rest = lines.readline(limits.PASTE_CHARACTERS + 1)
    while rest and not rest.endswith("\n") and len(line) > limits.PASTE_CHARACTERS:
        rest = lines.readline(limits.PASTE_CHARACTERS)
    return line


def _progress_bar(stack: ExitStack) -> Callable[[float], None]:
    """It appears with the first progress, and only in a terminal."""

    @cache
    def bar() -> Any:
        made = click.progressbar(
            length=100, label=say("forecast.working"), file=sys.stderr, hidden=not sys.stderr.isatty()
        )
        return stack.enter_context(made)

    return lambda fraction: bar().update(round(100 * fraction) - bar().pos)


def play(lines: TextIO, *, seed: int | None, as_json: bool) -> None:
    game, prompts = Game(seed), lines.isatty() and not as_json
    if prompts:
        click.echo(say("terminal.welcome"))
    while True:
        if prompts:
            click.echo(say("terminal.prompt"), nl=False)
        line = _next_line(lines)
        if not line or (prompts and line.strip().lower() in ("quit", "exit")):
            return
        if not is_blank(line):
            with ExitStack() as stack:
                reply = game.run(line, _progress_bar(stack))
            click.echo(json.dumps(reply) if as_json else reply["text"] + "\n")
