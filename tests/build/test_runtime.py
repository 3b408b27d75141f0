"""The module leaves out part of the standard library. These run what it ships under Node: nothing may be missed."""

import gzip
import json
import subprocess
from pathlib import Path

import pytest

from savage_chase_build import stdlib
from savage_chase_build.archive import PACKED, under, write_tree
from savage_chase_build.module import build_runtime
from savage_chase_build.project import ROOT
from savage_chase_build.runtime import lock_file
from savage_chase_build.tools import find, install_python_packages

TOOLS = [
    f"pytest=={pytest.__version__}",
    "hypothesis==6.140.0",  # Later ones have a compiled core, which Pyodide cannot load.
    "iniconfig==2.3.1",
    "packaging==26.4",
    "pluggy==1.7.0",
    "pygments==2.21.1",
    "sortedcontainers==2.4.0",
]


@pytest.fixture(scope="module")
def prepared(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("runtime")
    for name, data in build_runtime().items():
        if name.endswith(PACKED):
            place = name.replace("python/", "wheels/") if ".whl" in name else name
            write_tree(folder, {place.removesuffix(PACKED): gzip.decompress(data)})
    (folder / "lock.json").write_text(json.dumps(lock_file()))
    left_out = {path: source for path, source in stdlib.stock_sources().items() if not stdlib.is_shipped(path)}
    write_tree(folder, under("left_out", left_out))
    install_python_packages(TOOLS, folder / "tools")
    return folder


def run_inside(prepared: Path, *task: str) -> subprocess.CompletedProcess[str]:
    command = [find("node"), Path(__file__).with_name("runtime.mjs"), prepared, ROOT, *task]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", check=False)


def test_every_shipped_module_can_be_imported(prepared: Path):
    done = run_inside(prepared, "import_everything")
    assert done.returncode == 0, done.stdout


def test_a_plain_chase_compiles_no_methods_and_builds_no_dice(prepared: Path):
    dataclasses, cattrs, *left = map(int, run_inside(prepared, "count_precomputed").stdout.split())
    assert (dataclasses > 30, cattrs > 10, left) == (True, True, [0, 0])


def test_the_engines_worked_examples_pass(prepared: Path):
    """The long seeded runs take minutes here, and CPython has run them."""
    long_runs = [
        f"--ignore=/checkout/tests/engine/test_{name}.py" for name in ("properties", "secrecy", "auto", "buttons")
    ]
    done = run_inside(prepared, "run_pytest", "/checkout/tests/engine", *long_runs)
    assert done.returncode == 0, done.stdout


def test_a_module_that_pytest_has_loaded_still_counts_as_missed(prepared: Path):
    (prepared / "test_masking.py").write_text(
        "import argparse\n"
        "def test_engine_swallows_the_failure():\n"
        "    exec('try: import argparse\\nexcept ImportError: pass', {'__name__': 'savage_chase.rare'})\n"
    )
    done = run_inside(prepared, "run_pytest", "/prepared/test_masking.py")
    assert "1 passed" in done.stdout
    assert "Left out: savage_chase.rare needs argparse" in done.stdout
    assert done.returncode == 1
