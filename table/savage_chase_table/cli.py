"""The `savage-chase` command. Each subcommand imports what it needs, so that `play` starts fast."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import click

DEFAULT_PORT = 30080
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="savage-chase", prog_name="savage-chase")
def main() -> None:
    """Savage Worlds chases for Foundry VTT."""


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True, metavar="N")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@click.option("--data", type=FOLDER, metavar="DIR", help="Keep the world in this folder.")
@click.option("--foundry", type=click.Choice([13, 14]), default=14, show_default=True, help="The version to imitate.")
def table(port: int, no_open: bool, data: Path | None, foundry: int) -> None:
    """Serve the practice table on this machine, with a chase ready to play."""
    from .server import serve
    from .store import UnusableWorldError

    try:
        with _temporary_module() as module_zip, _as_one_line("Cannot serve the table"):
            serve(module_zip, port=port, data=data, open_browser=not no_open, foundry=foundry)
    except UnusableWorldError as error:
        raise click.ClickException(str(error)) from error


def _web_address(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url is not None and not url.startswith(("https://", "http://")):
        raise click.BadParameter("it must begin with https:// or http://")
    return url


@main.command()
@click.option("--out", type=FOLDER, default="dist", show_default=True, metavar="DIR", help="Where to write.")
@click.option("--base-url", callback=_web_address, metavar="URL", help="The folder where both files will be hosted.")
@click.option("--manifest-url", callback=_web_address, metavar="URL", help="Where the latest module.json will be.")
@click.option("--download-url", callback=_web_address, metavar="URL", help="Where this version's zip will be.")
def build(out: Path, base_url: str | None, manifest_url: str | None, download_url: str | None) -> None:
    """Write savage-chase.zip and module.json."""
    if base_url:
        manifest_url = manifest_url or f"{base_url.rstrip('/')}/module.json"
        download_url = download_url or f"{base_url.rstrip('/')}/savage-chase.zip"
    module_zip = _build(out, manifest_url, download_url)
    click.echo(f"Wrote {module_zip} and {out / 'module.json'}")


@main.command()
@click.argument("data_dir", type=FOLDER, required=False)
def install(data_dir: Path | None) -> None:
    """Put the module into a Foundry data folder: DATA_DIR, or the usual one."""
    from .install import find_modules_folder, install_module

    with _as_one_line("Cannot install"):
        modules = find_modules_folder(data_dir)
        with _temporary_module() as module_zip:
            folder = install_module(module_zip, modules)
    click.echo(f"Installed in {folder}. Restart Foundry, then enable Savage Chase under Manage Modules.")


@main.command()
@click.option("--seed", type=int, metavar="N", help="Make the dice and cards repeatable.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each command.")
@click.argument("file", type=click.File("rb"), default="-")
def play(seed: int | None, as_json: bool, file: BinaryIO) -> None:
    """Play in the terminal as the GM, with commands from FILE or the keyboard."""
    from .play import play as play_lines

    if isinstance(sys.stdout, io.TextIOWrapper):  # A redirected Windows console could not print a suit or a name.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        play_lines(io.TextIOWrapper(file, encoding="utf-8-sig"), seed=seed, as_json=as_json)
    except UnicodeDecodeError as error:
        raise click.ClickException("The commands are not UTF-8 text. Save them as UTF-8 and try again.") from error


def _build(out: Path, manifest_url: str | None = None, download_url: str | None = None) -> Path:
    import savage_chase_build

    try:
        with _as_one_line("Cannot build"):
            return savage_chase_build.build(out, manifest_url=manifest_url, download_url=download_url)
    except savage_chase_build.BuildError as error:
        if error.output:
            click.echo(error.output, err=True)
        raise click.ClickException(str(error)) from error


@contextmanager
def _temporary_module() -> Iterator[Path]:
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="savage-chase-") as folder:
        yield _build(Path(folder))


@contextmanager
def _as_one_line(attempt: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = f"{error.strerror}: {error.filename}" if error.filename else error.strerror or str(error)
        raise click.ClickException(f"{attempt}: {reason}") from error
