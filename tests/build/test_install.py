import json
import zipfile
from pathlib import Path

import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix
from platformdirs.windows import Windows

from savage_chase_build.archive import read_tree, write_tree, zipped
from savage_chase_table import install
from savage_chase_table.install import find_modules_folder, install_module

OLD = {"savage-chase/module.json": b"old", "savage-chase/stale.mjs": b"old", "other/module.json": b"theirs"}


@pytest.fixture
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    return tmp_path


@pytest.fixture
def modules(tmp_path: Path) -> Path:
    write_tree(tmp_path / "modules", OLD)
    return tmp_path / "modules"


@pytest.fixture
def module_zip(tmp_path: Path) -> Path:
    (tmp_path / "new.zip").write_bytes(zipped({"module.json": b"new", "python/file": b"contents"}))
    return tmp_path / "new.zip"


@pytest.mark.parametrize(
    ("platform", "system", "usual"),
    [
        ("linux", Unix, ".local/share/FoundryVTT"),
        ("linux", Unix, "FoundryVTT"),
        ("darwin", MacOS, "Library/Application Support/FoundryVTT"),
    ],
)
def test_the_usual_folder_is_found(home: Path, monkeypatch: pytest.MonkeyPatch, platform, system, usual):
    monkeypatch.setattr("sys.platform", platform)
    monkeypatch.setattr("platformdirs.PlatformDirs", system)
    (home / usual / "Data").mkdir(parents=True)
    assert find_modules_folder(None) == home / usual / "Data" / "modules"


def test_the_usual_folder_on_windows_is_the_local_one(tmp_path: Path, monkeypatch: pytest.MonkeyPatch):
    monkeypatch.setattr("platformdirs.PlatformDirs", Windows)
    monkeypatch.setattr("platformdirs.windows.get_win_folder", lambda name: str(tmp_path / name))
    assert install.usual_folders()[0] == tmp_path / "CSIDL_LOCAL_APPDATA" / "FoundryVTT"


def test_moved_data_is_followed(home: Path):
    usual = install.usual_folders()[0]
    write_tree(usual, {"Config/options.json": json.dumps({"dataPath": str(home / "moved")}).encode(), "Data/x": b""})
    (home / "moved" / "Data").mkdir(parents=True)
    assert find_modules_folder(None) == home / "moved" / "Data" / "modules"


def test_with_no_folder_it_says_what_to_type(home: Path, monkeypatch: pytest.MonkeyPatch):
    monkeypatch.setattr(install, "usual_folders", lambda: [home / "FoundryVTT"])
    with pytest.raises(FileNotFoundError, match="savage-chase install DATA_DIR"):
        find_modules_folder(None)


@pytest.mark.parametrize("given", [".", "Data", "Data/modules"])
def test_any_level_of_the_data_folder_may_be_named(tmp_path: Path, given: str):
    (tmp_path / "Data" / "modules").mkdir(parents=True)
    assert find_modules_folder(tmp_path / given) == tmp_path / "Data" / "modules"


def test_a_mistyped_folder_is_not_created(tmp_path: Path):
    with pytest.raises(FileNotFoundError, match="Fundry"):
        find_modules_folder(tmp_path / "Fundry")


def test_only_its_own_folder_is_replaced(modules: Path, module_zip: Path):
    assert install_module(module_zip, modules) == modules / "savage-chase"
    assert read_tree(modules) == {
        "savage-chase/module.json": b"new",
        "savage-chase/python/file": b"contents",
        "other/module.json": b"theirs",
    }
    assert sorted(path.name for path in modules.iterdir()) == ["other", "savage-chase"]


def test_a_linked_folder_is_unlinked_and_not_emptied(tmp_path: Path, module_zip: Path):
    write_tree(tmp_path, {"work/notes": b"mine", "modules/other/module.json": b"theirs"})
    (tmp_path / "modules" / "savage-chase").symlink_to(tmp_path / "work")
    assert not install_module(module_zip, tmp_path / "modules").is_symlink()
    assert read_tree(tmp_path / "work") == {"notes": b"mine"}


def test_a_failure_to_unpack_leaves_the_old_version(modules: Path, module_zip: Path):
    module_zip.write_bytes(module_zip.read_bytes().replace(b"contents", b"CONTENTS"))
    with pytest.raises(zipfile.BadZipFile):
        install_module(module_zip, modules)
    assert read_tree(modules) == OLD
    assert len(list(modules.iterdir())) == 2


@pytest.mark.parametrize("failure", [PermissionError, KeyboardInterrupt])
@pytest.mark.parametrize("moving", ["savage-chase", "new"])
def test_a_failure_to_swap_leaves_the_old_version(modules, module_zip, monkeypatch, moving, failure):
    rename = Path.rename

    def unreliable(source: Path, target: Path) -> Path:
        if source.name == moving:
            raise failure
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", unreliable)
    with pytest.raises(failure):
        install_module(module_zip, modules)
    assert read_tree(modules) == OLD
    assert len(list(modules.iterdir())) == 2
