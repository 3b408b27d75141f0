"""Runs the outside programs that a build needs: Node, npm and uv."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from .project import BROWSER_PYTHON, NODE_MODULES, ROOT, npm_pins

TITLES = {"node": "Node.js (node)", "npm": "npm", "uv": "uv"}


class BuildError(Exception):
    """The module cannot be built. The message is one line; `output` is what the failing program printed."""

    def __init__(self, message: str, output: str = "") -> None:
        super().__init__(message)
        self.output = output
        if output:
            self.add_note(output)


def find(program: str) -> str:
    # `uv run` names its own executable, which need not be on PATH.
    path = shutil.which(os.environ.get("UV", "uv") if program == "uv" else program)
    if path is None:
        raise BuildError(f"Building the module needs {TITLES[program]}, which is not on PATH.")
    return path


def run(purpose: str, program: str, *arguments: str | Path, stdin: str = "") -> None:
    command = [find(program), *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, input=stdin, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"Could not {purpose}: {program} exited with status {done.returncode}.", done.stderr.strip())


def install_npm_packages() -> None:
    """Run npm unless the pinned packages are already there."""
    if all(_installed_version(name) == version for name, version in npm_pins().items()):
        return
    find("node")  # Without Node, npm's own failure would name the wrong thing.
    # The linters and Foundry's types are most of the download. Keep them only for someone who has them.
    omit = [] if _installed_version("eslint") else ["--omit=dev"]
    run("install the npm packages", "npm", "ci", "--no-audit", "--no-fund", *omit)


def install_python_packages(pins: list[str], target: Path) -> None:
    """Unpack pure-Python packages from PyPI into `target`, without their dependencies."""
    options = ["--no-deps", "--only-binary=:all:", f"--python-version={BROWSER_PYTHON}", "--link-mode=copy"]
    place = ["--python", sys.executable, "--target", str(target)]
    run(f"download {', '.join(pins)}", "uv", "pip", "install", *options, *place, *pins)


def _installed_version(name: str) -> str | None:
    description = NODE_MODULES / name / "package.json"
    return json.loads(description.read_bytes())["version"] if description.exists() else None
