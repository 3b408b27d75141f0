"""The only files that the table serves: its own page and the module's zip. Both are looked up by exact name."""

import zipfile
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath

_PAGE = Path(__file__).parent / "page"

# As Express gives them. Anything else, wheels included, is a stream of bytes.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".md": "text/markdown",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


@dataclass(frozen=True)
class File:
    body: bytes
    etag: str


def _file(body: bytes) -> File:
    return File(body, f'"{len(body):x}-{zlib.crc32(body):x}"')


def _is_public(name: str) -> bool:
    return not any(part.startswith(".") for part in name.split("/"))


def page_files() -> dict[str, File]:
    paths = {path.relative_to(_PAGE).as_posix(): path for path in _PAGE.rglob("*") if path.is_file()}
    return {name: _file(path.read_bytes()) for name, path in paths.items() if _is_public(name)}


def module_files(module_zip: Path) -> dict[str, File]:
    return _unpack(module_zip, module_zip.stat().st_mtime_ns)


@lru_cache(maxsize=2)
def _unpack(module_zip: Path, _modified: int) -> dict[str, File]:
    with zipfile.ZipFile(module_zip) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/") and _is_public(name)]
        return {name: _file(archive.read(name)) for name in names}


def content_type(name: str, generation: int) -> str:
    """The type of one of the module's files."""
    kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    if generation >= 14:
        return "text/plain" if kind == "text/html" else kind
    return "application/javascript" if kind == "text/javascript" else kind
