"""Fixtures for tests that play at the practice table."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser

from savage_chase_build import build
from savage_chase_table.data import Data

from .seats import MissingChromiumError, Table, chromium

OpenTable = Callable[..., Table]


# Not for the whole session: tests in other folders start a Playwright of their own, and only one can run at a time.
@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    with ExitStack() as stack:
        try:
            started = stack.enter_context(chromium())
        except MissingChromiumError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        yield started


@pytest.fixture(scope="session")
def module_zip(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return build(tmp_path_factory.mktemp("module"))


@pytest.fixture
def open_table(browser: Browser, module_zip: Path) -> Iterator[OpenTable]:
    """Starts tables. An uncaught error in a page, or a use of what the table does not offer, fails the test."""
    tables: list[Table] = []

    def start(foundry: int = 14, world: Data | None = None, **options: Any) -> Table:
        tables.append(Table(browser, module_zip, foundry, world, **options))
        return tables[-1]

    yield start
    for table in tables:
        table.close()
    if errors := [error for table in tables for error in table.errors]:
        pytest.fail("\n\n".join(errors), pytrace=False)
