"""The wheels that the module ships: fetched or written as source, then rebuilt around their bytecode."""

import base64
import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory

from .archive import Files, read_tree, under, zipped
from .project import BROWSER_PYTHON, ENGINE, python_pins, version
from .tools import install_python_packages

LIBRARIES = ("attrs", "cattrs", "typing-extensions", "icepool")
UNUSED = ("cattr/", "cattrs/preconf/")
SOURCE_TAG = "py3-none-any"
BYTECODE_TAG = f"cp{BROWSER_PYTHON.replace('.', '')}-none-any"


def library_sources(*more_pins: str) -> dict[str, Files]:
    """The files of each library, by the `name-version` that its wheel's name begins with."""
    with TemporaryDirectory() as target:
        install_python_packages([*python_pins(*LIBRARIES), *more_pins], Path(target))
        installed = read_tree(Path(target))
    libraries = {}
    for record in (name for name in installed if name.endswith(".dist-info/RECORD")):
        names = [line.partition(",")[0] for line in installed[record].decode().splitlines()]
        libraries[record.removesuffix(".dist-info/RECORD")] = {
            name: installed[name] for name in sorted(names) if not name.endswith(("/INSTALLER", "/REQUESTED"))
        }
    return libraries


def engine_sources() -> dict[str, Files]:
    """The engine alone, in the shape of `library_sources`. The project's own wheel also has the host tools."""
    stem = f"savage_chase-{version()}"
    metadata = f"Metadata-Version: 2.4\nName: savage-chase\nVersion: {version()}\nLicense-Expression: MIT\n"
    return {stem: under("savage_chase", read_tree(ENGINE)) | {f"{stem}.dist-info/METADATA": metadata.encode()}}


def is_needed(name: str) -> bool:
    """Licences are not: they ship in NOTICES.txt."""
    if ".dist-info/" in name:
        return name.endswith(".dist-info/METADATA")
    return not name.endswith((".pyi", "/py.typed")) and not name.startswith(UNUSED)


def wheel(stem: str, files: Files, tag: str, *, deflate: bool = False) -> Files:
    """One wheel, by its file name."""
    description = f"Wheel-Version: 1.0\nGenerator: savage-chase\nRoot-Is-Purelib: true\nTag: {tag}\n"
    record = f"{stem}.dist-info/RECORD"
    files = files | {f"{stem}.dist-info/WHEEL": description.encode()}
    rows = [f"{name},sha256={_digest(files[name])},{len(files[name])}\n" for name in sorted(files) if name != record]
    files[record] = "".join([*rows, f"{record},,\n"]).encode()
    return {f"{stem}-{tag}.whl": zipped(files, deflate=deflate)}


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
