"""Sets of files held in memory, and archives of them that depend on nothing but their contents."""

import gzip
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]

# Not ".gz": some servers send that with a Content-Encoding, and the browser would unpack it before we do.
PACKED = ".gzip"


def read_tree(folder: Path) -> Files:
    """The files under `folder` by relative path, without what Python, editors and the system leave behind."""
    files = {}
    for path in folder.rglob("*"):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in name.parts):
            files[name.as_posix()] = path.read_bytes()
    return dict(sorted(files.items()))


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def zipped(files: Mapping[str, bytes], *, deflate: bool = False) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # Dated 1980.
            entry.create_system = 3  # Unix, on Windows too.
            entry.external_attr = 0o100644 << 16
            if deflate and not name.endswith(PACKED):
                entry.compress_type = zipfile.ZIP_DEFLATED
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def packed(files: Mapping[str, bytes]) -> Files:
    """Each file gzipped for the Worker.

    The browser inflates far faster than Python in wasm does, whether or not the server compresses,
    and gzip's checksum exposes a damaged download without the hashing that plain http lacks.
    """
    result = {}
    for name, content in files.items():
        buffer = io.BytesIO()
        with gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=7, mtime=0) as stream:
            stream.write(content)
        result[name + PACKED] = buffer.getvalue()
    return result
