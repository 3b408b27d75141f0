"""Puts the stages together, and writes the zip and its manifest."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock

from .archive import Files, read_tree, unzipped, zipped
from .bundle import bundle_shim, download_list
from .cache import cached
from .project import CACHE, CARRIED_MODULE, ENGINE, ROOT, SHIM, npm_pins
from .runtime import runtime
from .tools import install_npm_packages

NAMESPACE = "SAVAGECHASE"


def build(out: Path, *, manifest_url: str | None = None, download_url: str | None = None) -> Path:
    """Write `savage-chase.zip` and `module.json` into `out`, and return the path of the zip."""
    files = unzipped(CARRIED_MODULE.read_bytes()) if CARRIED_MODULE.exists() else _from_sources()
    urls = {key: url for key, url in (("manifest", manifest_url), ("download", download_url)) if url}
    files["module.json"] = (json.dumps(json.loads(files["module.json"]) | urls, indent=2) + "\n").encode()

    out.mkdir(parents=True, exist_ok=True)
    module_zip = out / "savage-chase.zip"
    _replace(module_zip, zipped(files, deflate=True))
    _replace(out / "module.json", files["module.json"])
    return module_zip


def build_runtime() -> Files:
    """Only the Python side, for tests and benchmarks that bring their own page."""
    with _lock():
        install_npm_packages()
        return runtime()


def _from_sources() -> Files:
    files = build_runtime()
    downloads = download_list(files)
    with _lock():
        files |= cached("shim", lambda: (npm_pins(), downloads, read_tree(SHIM)), lambda: bundle_shim(downloads))
    paths = sorted((ENGINE / "lang").glob("*.json"))
    catalogues = {f"lang/{path.name}": _shims_part(path, files["main.mjs"].decode()) for path in paths}
    manifest = json.loads((ROOT / "module.json").read_bytes())
    manifest["languages"] = _languages(manifest["languages"], catalogues)
    own = {"module.json": json.dumps(manifest).encode(), "LICENSE": (ROOT / "LICENSE").read_bytes()}
    return files | catalogues | own


def _shims_part(catalogue: Path, shim: str) -> bytes:
    """Every player downloads this, so it has only what the shim names, whole or by its start. The wheel has it all."""
    starts = tuple(re.findall(rf'["`](?:{NAMESPACE}\.)?(\w+\.[\w.-]*)', shim))

    def kept(section: dict[str, Any], path: str) -> dict[str, Any]:
        part = {key: kept(inner, f"{path}{key}.") for key, inner in section.items() if isinstance(inner, dict)}
        sentences = {key: text for key, text in section.items() if key not in part}
        named = {key: text for key, text in sentences.items() if not path or f"{path}{key}".startswith(starts)}
        return named | {key: inner for key, inner in part.items() if inner}

    whole = json.loads(catalogue.read_bytes()).get(NAMESPACE, {})
    return json.dumps({NAMESPACE: kept(whole, "")}, ensure_ascii=False, separators=(",", ":")).encode()


def _languages(named: list[dict[str, str]], catalogues: Files) -> list[dict[str, str]]:
    """An entry for each catalogue. One that module.json does not name goes by its code."""
    by_path = {path: {"lang": Path(path).stem, "name": Path(path).stem, "path": path} for path in catalogues}
    return list((by_path | {entry["path"]: entry for entry in named}).values())


def _lock() -> FileLock:
    """Builds in one checkout take turns, and the later ones find the cache filled."""
    CACHE.mkdir(parents=True, exist_ok=True)
    return FileLock(CACHE / "lock")


def _replace(path: Path, content: bytes) -> None:
    """Whoever reads `path` meanwhile gets the old file or the new one, whole."""
    with TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
        partial = Path(scratch, path.name)
        partial.write_bytes(content)
        partial.replace(path)
