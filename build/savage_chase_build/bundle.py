"""Bundles the JavaScript and the styles with esbuild."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from .archive import PACKED, Files, read_tree
from .project import HERE
from .tools import run

# Each is the name in the module, and the source.
SHIM_ENTRIES = {"main": "js_shim/main.mjs", "chase": "js_shim/styles/chase.css"}


def download_list(module: Files) -> list[dict[str, object]]:
    """What the Worker needs, with the size of each once unpacked (the last field of a gzip file)."""
    return [
        {"name": name.removeprefix("python/").removesuffix(PACKED), "size": int.from_bytes(data[-4:], "little")}
        for name, data in sorted(module.items())
        if name.startswith("python/")
    ]


def bundle_shim(downloads: list[dict[str, object]], entries: dict[str, str] = SHIM_ENTRIES) -> Files:
    # Foundry derives hook names from class names, so minifying must keep them.
    return _esbuild(entries, {"PYTHON_FILES": downloads}, minify=True, keepNames=True, sourcemap=True)


def bundle_worker(lock: object) -> Files:
    # Not minified: it runs from a Blob, where no source map can be found.
    return _esbuild({"worker": "js_shim/python/worker.mjs"}, {"PYODIDE_LOCK": lock}, external=["node:*", "ws"])


def _esbuild(entries: dict[str, str], constants: dict[str, object], **options: object) -> Files:
    with TemporaryDirectory() as folder:
        define = {name: json.dumps(value) for name, value in constants.items()}
        request = json.dumps({"entryPoints": entries, "define": define, **options})
        run("bundle the JavaScript", "node", HERE / "bundle.mjs", folder, stdin=request)
        return read_tree(Path(folder))
