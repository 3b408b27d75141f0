"""`uv run python -m bench`: every figure in docs/speed.md, as Markdown."""

import tempfile
from pathlib import Path

import click

from savage_chase_build import build
from savage_chase_table.data import Data
from tests.browser.seats import Table, chromium

from . import auto, far, features, forecast, play, startup, tracker
from .stage import Row

PLAY = {
    "first": play.first_command,
    "player": play.players_command,
    "far": far.measure,
    "long": play.long_chase,
    "many": play.many_groups,
    "tracker": tracker.measure,
}
PARTS = ("start", *PLAY, "forecast", "features", "auto")


def _print(rows: list[Row]) -> None:
    for measure, result, target, met in rows:
        click.echo(f"| {measure} | {result} | {target} | {'yes' if met else 'NO'} |")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--runs", default=3, type=click.IntRange(3), help="The fewest samples behind a median.")
@click.option("--seed", default=1, help="Another seed gives other casts.")
def main(parts: tuple[str, ...], runs: int, seed: int) -> None:
    """Measure the named parts, or all. Run it on an idle machine."""
    parts = parts or PARTS
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        module = build(Path(folder))

        def open_table(world: Data) -> Table:
            return Table(browser, module, world=world, record=False)

        click.echo("| Measure | Result | Target | Met |\n|---|---|---|---|")
        if "start" in parts:
            _print(startup.measure(browser, module, 3 * runs))
        for name in [name for name in PLAY if name in parts]:
            _print(PLAY[name](open_table, seed, runs))
        if "forecast" in parts:
            _print(forecast.measure(browser, module, seed, runs))
        if "features" in parts:
            click.echo("\n" + "\n".join(features.report(open_table, seed)))
    if "auto" in parts:
        click.echo("\n" + "\n".join(auto.report()))


main()
