"""Installed outside the checkout, where there are no sources and no Node, the command still works."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from savage_chase_build import build
from savage_chase_build.archive import read_tree, unzipped
from savage_chase_build.tools import find

from .checkouts import copy_checkout


def run(*command: str | Path, **options) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def as_wheel(clone: Path, out: Path) -> str:
    run(find("uv"), "build", "--out-dir", out, cwd=clone)  # By way of the sdist, which checks that too.
    return str(next(out.glob("*.whl")))


def as_git_url(clone: Path, out: Path) -> str:
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Test", cwd=clone)
    return f"git+{clone.rename(out).as_uri()}"


@pytest.fixture(scope="module", params=[as_wheel, as_git_url])
def command(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("installed")
    source = request.param(copy_checkout(folder / "clone"), folder / "source")
    run(find("uv"), "venv", "--python", sys.executable, folder / "venv", cwd=folder)
    # No cache, so that uv's clone of a throwaway repository is thrown away too.
    run(find("uv"), "pip", "install", "--no-cache", "--python", folder / "venv", source, cwd=folder)
    for name in ("clone", "source"):
        shutil.rmtree(folder / name, ignore_errors=True)
    return folder / "venv" / "bin" / "savage-chase"


@pytest.fixture
def elsewhere(tmp_path: Path) -> dict[str, object]:
    return {"cwd": tmp_path, "env": {**os.environ, "PATH": "", "PYTHONPATH": ""}}


def test_play(command: Path, elsewhere: dict):
    reply = json.loads(run(command, "play", "--json", input="new vehicle\n", **elsewhere))
    assert reply["ok"] is True


def test_install(command: Path, elsewhere: dict, tmp_path: Path):
    run(command, "install", tmp_path, **elsewhere)
    assert read_tree(tmp_path / "Data/modules/savage-chase") == unzipped(build(tmp_path / "dist").read_bytes())


def test_table(command: Path, elsewhere: dict):
    arguments = [command, "table", "--no-open", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, encoding="utf-8", **elsewhere) as table:
        try:
            url = next(found[0] for line in table.stdout if (found := re.search(r"http://[\w.]+:\d+", line)))
            fetch = build_opener(ProxyHandler({})).open
            with fetch(f"{url}/?user=gm") as page, fetch(f"{url}/modules/savage-chase/main.mjs") as entry:
                assert b"<script" in page.read()
                assert b"savage-chase" in entry.read()
        finally:
            table.terminate()
