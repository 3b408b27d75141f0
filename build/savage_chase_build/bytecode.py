"""Compiles Python sources with Pyodide's own interpreter, since bytecode is tied to a Python version."""

from pathlib import Path
from tempfile import TemporaryDirectory

from .archive import Files, under, unzipped, write_tree, zipped
from .project import HERE
from .tools import run


def compiled(sources: Files, *, optimize: int = 0, stdlib: bytes | None = None) -> Files:
    """The same files with each `.py` replaced by a `.pyc`. A `stdlib` that is already compiled starts faster."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "sources.zip").write_bytes(zipped(sources))
        if stdlib is not None:
            (scratch / "stdlib.zip").write_bytes(stdlib)
        run("compile the Python sources", "node", HERE / "bytecode.mjs", scratch, str(optimize))
        return unzipped((scratch / "compiled.zip").read_bytes())


def precomputed(wheels: Files, stdlib: bytes) -> bytes:
    """What js_shim/python/precomputed.py records of one run of the engine."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        write_tree(scratch, under("wheels", wheels) | {"stdlib.zip": stdlib})
        run("start the engine", "node", HERE / "precompute.mjs", scratch)
        return (scratch / "code.bin").read_bytes()
