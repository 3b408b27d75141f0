"""Builds the module's `python/` folder: everything that only a GM's browser downloads."""

import gzip
import json
from pathlib import PurePosixPath

from . import stdlib, wheels
from .archive import PACKED, Files, packed, read_tree, under, zipped
from .bundle import bundle_worker
from .bytecode import compiled, precomputed
from .cache import cached
from .notices import notices
from .project import NODE_MODULES, SHIM, npm_pins, python_pins

PYODIDE = NODE_MODULES / "pyodide"
STDLIB = "python_stdlib.zip"


def runtime() -> Files:
    """The `python/` folder, and the notices of what is in it."""
    base = cached("pyodide", lambda: (npm_pins(), _boot_sources()), _pyodide)
    libraries = cached("libraries", lambda: (npm_pins(), python_pins(*wheels.LIBRARIES)), lambda: _libraries(base))
    engine = cached("engine", _engine_inputs, lambda: _engine(base, libraries))
    worker = cached("worker", lambda: (npm_pins(), read_tree(SHIM / "python")), _worker)
    return base | libraries | engine | worker


def lock_file() -> dict[str, object]:
    """Pyodide's, without its list of packages, since none is shipped."""
    return {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}


def _boot_sources() -> Files:
    return {name: source for name, source in read_tree(SHIM / "python").items() if name.endswith(".py")}


def _pyodide() -> Files:
    files = {name: (PYODIDE / name).read_bytes() for name in ("pyodide.asm.mjs", "pyodide.asm.wasm")}
    files[STDLIB] = zipped(compiled(stdlib.shipped_sources() | _boot_sources(), optimize=2))
    return under("python", packed(files))


def _libraries(base: Files) -> Files:
    sources = wheels.library_sources()
    return _compiled_wheels(sources, base) | {"NOTICES.txt": notices(sources).encode()}


def _engine_inputs() -> object:
    return npm_pins(), python_pins(*wheels.LIBRARIES), _boot_sources(), wheels.engine_sources()


def _engine(base: Files, libraries: Files) -> Files:
    engine = _compiled_wheels(wheels.engine_sources(), base)
    archives = {name: data for name, data in (libraries | engine).items() if name.endswith(PACKED)}
    plain = {PurePosixPath(name).stem: gzip.decompress(data) for name, data in archives.items()}
    return engine | under("python", packed({"precomputed.bin": precomputed(plain, _stdlib(base))}))


def _stdlib(base: Files) -> bytes:
    return gzip.decompress(base[f"python/{STDLIB}{PACKED}"])


def _compiled_wheels(sources: dict[str, Files], base: Files) -> Files:
    needed = {name: data for files in sources.values() for name, data in files.items() if wheels.is_needed(name)}
    # Not optimised: the engine keeps its assertions, and a dataclass with no docstring is slow to make one.
    bytecode = compiled(needed, stdlib=_stdlib(base))
    result: Files = {}
    for stem, files in sources.items():
        own = {name: data for name, data in bytecode.items() if name in files or name.removesuffix("c") in files}
        result |= wheels.wheel(stem, own, wheels.BYTECODE_TAG)
    return under("python", packed(result))


def _worker() -> Files:
    return under("python", packed(bundle_worker(lock_file())))
