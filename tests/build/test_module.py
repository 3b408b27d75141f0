"""What `build` writes, and when it reuses earlier work."""

import gzip
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from importlib.metadata import version
from pathlib import Path

import pytest

from savage_chase_build import build
from savage_chase_build.archive import Files, unzipped
from savage_chase_build.project import SHIM

from .checkouts import copy_checkout, run_in


@pytest.fixture(scope="module")
def module_zip(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return build(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def module(module_zip: Path) -> Files:
    return unzipped(module_zip.read_bytes())


def test_the_manifest_names_only_what_is_there_and_claims_nothing(module: Files, module_zip: Path):
    assert module_zip.with_name("module.json").read_bytes() == module["module.json"]
    manifest = json.loads(module["module.json"])
    named = [*manifest["esmodules"], *manifest["styles"], manifest["languages"][0]["path"], manifest["license"]]
    assert set(named) <= set(module)
    assert (manifest["id"], manifest["socket"], manifest["compatibility"]) == ("savage-chase", True, {"minimum": "13"})
    assert b"http" not in module["module.json"]


def test_one_version_throughout(module: Files):
    number = json.loads(module["module.json"])["version"]
    assert version("savage-chase") == number
    wheel = unzipped(gzip.decompress(module[f"python/savage_chase-{number}-cp314-none-any.whl.gzip"]))
    assert f"\nVersion: {number}\n" in wheel[f"savage_chase-{number}.dist-info/METADATA"].decode()
    assert {name.partition("/")[0] for name in wheel} == {"savage_chase", f"savage_chase-{number}.dist-info"}


def test_urls_reach_both_manifests(tmp_path: Path):
    urls = {"manifest": "https://example.org/module.json", "download": "https://example.org/1.zip"}
    inside = unzipped(build(tmp_path, manifest_url=urls["manifest"], download_url=urls["download"]).read_bytes())
    assert json.loads(inside["module.json"]).items() >= urls.items()
    assert (tmp_path / "module.json").read_bytes() == inside["module.json"]


def test_downloads_stay_within_their_budgets(module: Files):
    player = sum(len(module[name]) for name in ("main.mjs", "chase.css", "lang/en.json"))
    assert player < 150_000
    assert player + sum(len(data) for name, data in module.items() if name.startswith("python/")) < 13_400_000


def test_the_browsers_catalogue_has_every_sentence_that_the_shim_says(module: Files):
    shipped = json.loads(module["lang/en.json"])["SAVAGECHASE"]
    source = "".join(path.read_text("utf-8") for path in SHIM.rglob("*.mjs"))
    said = set(re.findall(r'\bsay\(\s*["`](\w+(?:\.\w+)*)[."`]', source))
    assert {"ui.title", "fault.part", "done"} <= said
    assert [key for key in said if not reduce(lambda part, name: part.get(name, {}), key.split("."), shipped)] == []


def test_everything_bundled_has_a_notice(module: Files):
    notices = module["NOTICES.txt"].decode()
    wheels = [name.removeprefix("python/").partition("-cp")[0] for name in module if ".whl" in name]
    sources = json.loads(module["main.mjs.map"])["sources"]
    from_npm = [source.split("/")[1] for source in sources if source.startswith("node_modules/")]
    expected = [*wheels, *from_npm, "Pyodide", "CPython", "Emscripten", "zlib", "libffi"]
    assert [name for name in expected if f"=\n{name}" not in notices and "savage_chase" not in name] == []
    assert "Mozilla Public License Version 2.0" in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in notices


def test_a_fresh_clone_builds_the_same_bytes_and_then_redoes_only_what_changed(tmp_path: Path, module_zip: Path):
    clone = copy_checkout(tmp_path / "another place é")

    def rebuild(out: str = "dist") -> bytes:
        done = run_in(clone, "build", "--out", out)
        assert done.returncode == 0, done.stderr
        return (clone / out / "savage-chase.zip").read_bytes()

    def stages_redone_after_editing(path: str, line: str) -> set[str]:
        before = set((clone / ".cache" / "build").glob("*.zip"))
        with (clone / path).open("a") as source:
            source.write(line)
        rebuild()
        return {entry.name.partition("-")[0] for entry in set((clone / ".cache" / "build").glob("*.zip")) - before}

    with ThreadPoolExecutor() as pool:
        assert [built == module_zip.read_bytes() for built in pool.map(rebuild, ["dist", "dist", "b"])] == [True] * 3
    assert stages_redone_after_editing("js_shim/main.mjs", "console.log('edited');\n") == {"shim"}
    assert b"edited" in unzipped(rebuild())["main.mjs"]
    assert stages_redone_after_editing("py_rules/savage_chase/bridge.py", "EDITED = 1\n") == {"engine", "shim"}
    assert run_in(clone, "build", PATH="").returncode == 0  # With nothing changed, no program is run.

    (clone / "py_rules/savage_chase/lang/pt-BR.json").write_text('{"SAVAGECHASE": {"ui": {"title": "Caça"}}}', "utf-8")
    module = unzipped(rebuild())
    listed = {entry["lang"]: entry["path"] for entry in json.loads(module["module.json"])["languages"]}
    assert listed == {"en": "lang/en.json", "pt-BR": "lang/pt-BR.json"}
    assert json.loads(module["lang/pt-BR.json"])["SAVAGECHASE"]["ui"] == {"title": "Caça"}

    (clone / "py_rules/savage_chase/broken.py").write_text("def\n")
    failed = run_in(clone, "build")
    assert failed.returncode == 1
    assert "savage_chase/broken.py" in failed.stderr


@pytest.mark.parametrize(("present", "missing"), [([], "Node.js"), (["node"], "npm")])
def test_a_missing_prerequisite_is_named_in_one_line(tmp_path: Path, present: list[str], missing: str):
    for program in present:
        (tmp_path / program).symlink_to(str(shutil.which(program)))
    done = run_in(copy_checkout(tmp_path / "clone"), "build", PATH=str(tmp_path))
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert f"needs {missing}" in line
