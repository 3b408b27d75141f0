"""Puts the built module into a Foundry data folder."""

import json
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

MODULE_ID = "savage-chase"


def usual_folders() -> list[Path]:
    """Where Foundry keeps its user data unless told otherwise, likeliest first."""
    folders = [platformdirs.user_data_path("FoundryVTT", appauthor=False)]
    if sys.platform == "linux":
        folders += [Path.home() / ".local/share/FoundryVTT", Path.home() / "FoundryVTT", Path("/local/FoundryVTT")]
    return list(dict.fromkeys(folders))


def find_modules_folder(given: Path | None) -> Path:
    """`Data/modules` in the usual place, or in `given`, which may also be `Data` or `modules` itself."""
    if given is None:
        for folder in map(_configured, usual_folders()):
            if (folder / "Data").is_dir():
                return folder / "Data" / "modules"
        raise FileNotFoundError(
            f"no Foundry data folder at {usual_folders()[0]}. Name yours: savage-chase install DATA_DIR"
        )
    given = given.expanduser().absolute()
    if not given.is_dir():
        raise FileNotFoundError(f"there is no folder {given}")
    if given.name == "modules":
        return given
    # Ask for the exact name: on Windows and macOS a folder called "data" would also match.
    if "Data" not in {child.name for child in given.iterdir()} and (
        given.name == "Data" or (given / "modules").is_dir()
    ):
        return given / "modules"
    return given / "Data" / "modules"


def install_module(module_zip: Path, modules: Path) -> Path:
    """Replace this module's folder in `modules` and return it. On a failure the old version stays whole."""
    modules.mkdir(parents=True, exist_ok=True)
    target = modules / MODULE_ID
    # Beside the target, so that each move is a rename within one file system.
    with TemporaryDirectory(dir=modules, prefix=f".{MODULE_ID}-", ignore_cleanup_errors=True) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        with zipfile.ZipFile(module_zip) as archive:
            archive.extractall(new)
        try:
            if target.exists() or target.is_symlink():
                target.rename(old)
            new.rename(target)
        except BaseException:  # Ctrl-C too.
            if new.exists() and (old.exists() or old.is_symlink()):
                old.rename(target)
            raise
    return target


def _configured(folder: Path) -> Path:
    """Someone who moves their data leaves a pointer to it in the usual folder."""
    try:
        return Path(folder, json.loads((folder / "Config" / "options.json").read_bytes())["dataPath"])
    except (OSError, ValueError, LookupError, TypeError):
        return folder
