"""Where the sources are, and the versions that they pin."""

import json
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Present only in an installed wheel, which has none of the paths below.
CARRIED_MODULE = HERE / "module.zip"

ROOT = HERE.parents[1]
ENGINE = ROOT / "py_rules" / "savage_chase"
SHIM = ROOT / "js_shim"
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / ".cache" / "build"

# The version inside the pinned Pyodide.
BROWSER_PYTHON = "3.14"


def version() -> str:
    """The one version number, which pyproject.toml also reads from module.json."""
    return str(json.loads((ROOT / "module.json").read_bytes())["version"])


def python_pins(*names: str) -> list[str]:
    """`name==version` for each name, so that the browser runs the versions that the host's tests ran."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pins = project["project"]["dependencies"]
    by_name = {pin.partition("==")[0]: pin for pin in pins}
    return [by_name[name] for name in names]


def npm_pins() -> dict[str, str]:
    """The npm packages that a build needs, with their versions."""
    return dict(json.loads((ROOT / "package.json").read_bytes())["dependencies"])
