from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, sync_playwright

from bench.static_site import launch_chromium


@pytest.fixture(scope="module")
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        yield browser
