"""Copies of the work tree, as a fresh clone would have it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from savage_chase_build.project import ROOT


def copy_checkout(target: Path) -> Path:
    """Everything that git does not ignore, uncommitted work included."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)
    return target


def run_in(checkout: Path, *arguments: str, **environment: str) -> subprocess.CompletedProcess[str]:
    """Run that checkout's `savage-chase`, with this environment's libraries."""
    sources = os.pathsep.join(str(checkout / folder) for folder in ("build", "py_rules", "table"))
    return subprocess.run(
        [sys.executable, "-c", "from savage_chase_table.cli import main; main()", *arguments],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": sources, **environment},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
