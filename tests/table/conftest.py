"""The table is tested with a probe module of its own, so that it owes nothing to what the real one does."""

import shutil
from pathlib import Path

import pytest

from tests.browser.conftest import browser, open_table

__all__ = ["browser", "open_table"]


@pytest.fixture(scope="session")
def module_zip(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("probe")
    files = shutil.copytree(Path(__file__).parent / "probe", folder / "files")
    for name in ("engine.wasm", "rules.whl", "help.html", ".secret"):
        (files / name).write_text(name)
    return Path(shutil.make_archive(str(folder / "probe"), "zip", files))
