"""js_shim/python/ in real Chromium, with real Pyodide. The page's clock is wound forward in place of waiting."""

import gzip
import threading
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page

from savage_chase_build import wheels
from savage_chase_build.archive import Files, packed, under
from savage_chase_build.module import build_runtime
from tests.browser.seats import HOST_NAME, chromium

from .static_site import Fault, Handler, Site, python_side, serve

WASM = "python/pyodide.asm.wasm.gzip"
OPEN = """async (url) => {
  const {Python, PythonError} = await import(url);
  window.progress = [];
  window.python = new Python((fraction) => progress.push(fraction));
  window.ask = (request) =>
    python.ask(request).catch((e) => ({kind: e instanceof PythonError && e.kind, file: e.file ?? null}));
}"""
CRASHED = {"kind": "crashed", "file": None}


@pytest.fixture(scope="module")
def files() -> Files:
    """The real runtime around an engine that misbehaves on request."""
    engine = {
        "savage_chase/__init__.py": b"",
        "savage_chase/bridge.py": Path(__file__).with_name("faulty_bridge.py").read_bytes(),
        "savage_chase-0.dist-info/METADATA": b"Metadata-Version: 2.4\nName: savage-chase\nVersion: 0\n",
    }
    runtime = {name: data for name, data in build_runtime().items() if "savage_chase" not in name}
    return python_side(runtime | under("python", packed(wheels.wheel("savage_chase-0", engine, wheels.SOURCE_TAG))))


@pytest.fixture
def site(files: Files) -> Iterator[Site]:
    with serve(files) as site:
        yield site


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    with chromium() as browser:
        yield browser


@pytest.fixture
def blank(browser: Browser) -> Iterator[Page]:
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def page(blank: Page, site: Site) -> Page:
    blank.clock.install()
    blank.goto(site.url)
    blank.evaluate(OPEN, "/python.mjs")
    return blank


def ask(page: Page, request: str) -> object:
    return page.evaluate("ask", request)


def ask_past_the_time_limit(page: Page, request: str, *, times: int = 1) -> object:
    page.evaluate("(request) => { window.answer = ask(request); }", request)
    for _ in range(times):
        page.wait_for_function("python.ready")
        page.clock.fast_forward(11_000)
    return page.evaluate("answer")


def test_requests_made_during_start_up_are_answered_in_order_by_one_worker(page: Page, site: Site, files: Files):
    assert page.evaluate("python.ready") is False
    assert site.requested == ["index.html", "python.mjs"]

    answers = page.evaluate("Promise.all([python.start(), ask('K♠'), python.start(), ask('b'), ask('asked')])")

    assert answers == [None, "heard K♠", None, "heard b", "K♠ b asked"]
    assert page.evaluate("python.ready") is True
    assert sorted(site.requested[2:]) == sorted(name for name in files if name.startswith("python/"))
    progress = page.evaluate("progress")
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    assert page.evaluate("python.memory()") > 10_000_000


def test_warming_up_runs_when_idle_and_gives_way_to_requests(page: Page):
    page.evaluate("python.start()")
    page.evaluate("async () => { while (await ask('warm') < 3) await new Promise((go) => setTimeout(go, 100)); }")
    assert ask(page, "a") == "heard a"


def test_a_python_exception_is_not_retried_and_leaves_the_worker_running(page: Page):
    error = page.evaluate("python.ask('raise').catch((error) => [error.kind, error.message])")
    assert error[0] == "fault"
    assert "ValueError: a bug in the rules" in error[1]
    assert ask(page, "asked") == "raise asked"


@pytest.mark.parametrize("mishap", ["close()", "for (;;);"], ids=["dead", "hung"])
def test_a_silent_worker_is_replaced_and_the_request_tried_again(page: Page, mishap: str):
    ask(page, "before")
    page.workers[0].evaluate(f"void (self.postMessage = () => {{ {mishap} }})")
    assert ask_past_the_time_limit(page, "again") == "heard again"
    assert ask(page, "asked") == "again asked"


def test_an_uncaught_error_in_an_idle_worker_is_noticed(page: Page):
    ask(page, "before")
    page.workers[0].evaluate("void setTimeout(() => { throw new Error('lost'); }, 100)")
    page.wait_for_function("!python.ready")
    assert ask(page, "asked") == "asked"


def test_a_request_that_always_hangs_is_tried_twice(page: Page, site: Site):
    assert ask_past_the_time_limit(page, "spin", times=2) == CRASHED
    assert site.requested.count(WASM) == 2
    assert ask(page, "next") == "heard next"


def test_a_request_that_always_kills_python_does_not_take_the_next_with_it(page: Page, site: Site):
    assert page.evaluate("Promise.all([ask('abort'), ask('next')])") == [CRASHED, "heard next"]
    assert site.requested.count(WASM) == 3


def test_each_missing_file_is_named_and_a_retry_works(page: Page, site: Site, files: Files):
    for path in (name for name in files if name.startswith("python/")):
        del site.files[path]
        assert ask(page, "a") == {"kind": "download", "file": path.removeprefix("python/")}
        assert page.evaluate("python.ready") is False
        site.files[path] = files[path]
    assert ask(page, "a") == "heard a"


def cut_off(handler: Handler, body: bytes) -> None:
    handler.begin(len(body))
    handler.wfile.write(body[: len(body) // 2])
    handler.close_connection = True


BAD_BODIES: dict[str, Fault] = {
    "server error": lambda handler, body: handler.send(body, status=500),
    "cut off": cut_off,
    "truncated": lambda handler, body: handler.send(body[:-1]),
    "empty": lambda handler, body: handler.send(b""),
    "login page": lambda handler, body: handler.send(b"<!doctype html><h1>Sign in</h1>"),
    "one bit wrong": lambda handler, body: handler.send(body[:500] + bytes([body[500] ^ 1]) + body[501:]),
    "shorter version": lambda handler, body: handler.send(gzip.compress(gzip.decompress(body)[:-1], 1)),
    "longer version": lambda handler, body: handler.send(gzip.compress(gzip.decompress(body) + b" ", 1)),
}


@pytest.mark.parametrize("part", ["worker", ".wasm", "stdlib", "savage_chase"])
def test_a_bad_body_is_named_and_a_retry_works(page: Page, site: Site, files: Files, part: str):
    (path,) = (name for name in files if part in name)
    for name, fault in BAD_BODIES.items():
        site.faults[path] = fault
        assert ask(page, "a") == {"kind": "download", "file": path.removeprefix("python/")}, name
    assert ask(page, "a") == "heard a"


class Drip:
    """Sends the body a part at a time, each when the test allows."""

    def __init__(self, parts: int) -> None:
        self.parts = parts
        self.allowed = threading.Semaphore(0)

    def __call__(self, handler: Handler, body: bytes) -> None:
        handler.begin(len(body))
        size = len(body) // self.parts + 1
        for start in range(0, len(body), size):
            self.allowed.acquire(timeout=60)
            handler.wfile.write(body[start : start + size])


def wait_for_quiet(page: Page) -> int:
    """The number of progress reports, once everything that the server has sent has been reported."""
    page.wait_for_function("progress.length")
    count = 0
    while count != (count := page.evaluate("progress.length")):
        page.wait_for_timeout(1000)
    return count


def test_a_slow_download_is_not_a_hang(page: Page, site: Site):
    drip = site.faults[WASM] = Drip(parts=3)
    page.evaluate("() => { window.answer = ask('a'); }")
    for _ in range(drip.parts):
        reports = wait_for_quiet(page)
        page.clock.fast_forward(20_000)
        drip.allowed.release()
        page.wait_for_function("(reports) => progress.length > reports", arg=reports)
    assert page.evaluate("answer") == "heard a"
    assert site.requested.count(WASM) == 1


def test_a_stalled_download_is_named_and_a_retry_works(page: Page, site: Site):
    drip = site.faults[WASM] = Drip(parts=1)
    page.evaluate("() => { window.answer = ask('a'); }")
    wait_for_quiet(page)
    page.clock.fast_forward(31_000)
    assert page.evaluate("answer") == {"kind": "download", "file": "pyodide.asm.wasm.gzip"}
    drip.allowed.release()
    assert ask(page, "a") == "heard a"


def test_it_runs_from_a_second_origin_under_a_prefix_on_plain_http(blank: Page, files: Files):
    requested: list[str] = []
    blank.context.on("request", lambda request: requested.append(request.url))
    with serve({}) as game, serve(under("vtt/modules/savage-chase", files)) as assets:
        folder = f"http://{HOST_NAME}:{assets.server_port}/vtt/modules/savage-chase/"
        blank.goto(f"http://{HOST_NAME}:{game.server_port}/")
        blank.evaluate(OPEN, f"{folder}python.mjs")
        assert ask(blank, "secure") == "False"
    assert folder + WASM in requested
    assert [url for url in requested[1:] if not url.startswith((folder, "blob:"))] == []
