"""A practice table running in a thread, and browsers seated at it. Nothing here needs pytest."""

import asyncio
import copy
import os
import shutil
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

from playwright.sync_api import Browser, ConsoleMessage, Locator, sync_playwright

from savage_chase_table.data import Data
from savage_chase_table.demo import demo_world
from savage_chase_table.faults import Fault
from savage_chase_table.server import Options, Served, Server

T = TypeVar("T")
Point = tuple[float, float]

HOST_NAME = "table.test"
"""The browser maps this name to loopback. As a table's `host_name`, it makes the page a non-secure context."""

_PATIENCE = 30
# Python seeds its dice from the Worker's `crypto`, and no init script runs in a Worker.
_SEED_DICE = f"""URL.createObjectURL = ((create) => (blob) => {{
  const seeded = 'crypto.getRandomValues = (bytes) => bytes.fill({int(os.environ.get("SAVAGE_CHASE_DICE", "1"))});';
  return create(blob.type === 'text/javascript' ? new Blob([seeded, blob], {{ type: blob.type }}) : blob);
}})(URL.createObjectURL)"""
_running: list[Browser] = []


class MissingChromiumError(Exception):
    pass


@contextmanager
def chromium() -> Iterator[Browser]:
    """A process can run only one Playwright, so a nested use gets the same browser."""
    if _running:
        yield _running[0]
        return
    named = os.environ.get("SAVAGE_CHASE_CHROMIUM")
    # The headless shell takes a quarter less work for each seat.
    names = [named] if named else ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise MissingChromiumError("Chromium was not found: put it on PATH, or set SAVAGE_CHASE_CHROMIUM to it.")
    with sync_playwright() as playwright, ExitStack() as stack:
        arguments = [f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1", "--no-proxy-server"]
        _running.append(stack.enter_context(playwright.chromium.launch(executable_path=path, args=arguments)))
        stack.callback(_running.clear)
        yield _running[0]


class Table:
    """Further keywords are the server's `Options`. The default world is the demo, with its chase not started."""

    def __init__(
        self, browser: Browser, module_zip: Path, foundry: int = 14, world: Data | None = None, **options: Any
    ) -> None:
        self.browser = browser
        self.server = Server(
            module_zip, world or demo_world(started=False), Options(foundry=foundry, **({"record": True} | options))
        )
        self.faults = self.server.faults
        self.writes = self.server.writes
        self.errors: list[str] = []
        """Uncaught errors, and uses of anything that the table does not offer, from every seat."""
        self._seats: list[Seat] = []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._on_server(self.server.start())
        self.url = self.server.url

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def seat(self, user: str = "gm", *, welcome: bool = False, script: str = "", **context: Any) -> "Seat":
        """A new browser context, once its world is ready. `script` runs before the page. The rest is for Playwright."""
        seat = Seat(self, user, welcome=welcome, **context)
        self._seats.append(seat)
        seat.context.add_init_script(script or ";")
        seat.page.goto(f"{self.url}?user={user}")
        seat.wait_until_ready()
        return seat

    def served(self, user: str) -> list[Served]:
        """The module's files that this user's browsers have asked for, their Workers included."""
        return [each for each in self.server.served if each.agent.endswith(f" seat/{user}")]

    def world(self) -> Data:
        """A copy of what the server holds now."""

        async def snapshot() -> Data:
            return copy.deepcopy(self.server.store.world)

        return self._on_server(snapshot())

    def cut(self, user: str) -> Fault:
        """Break the user's connections, and keep their tabs from reconnecting until `release`."""
        fault = self.faults.refuse_connections(user)
        self._on_server(self.server.disconnect(user))
        return fault

    def take_errors(self) -> list[str]:
        """For a test that expects errors: those taken no longer fail it."""
        taken = self.errors[:]
        self.errors.clear()
        return taken

    def close(self) -> None:
        if self._loop.is_closed():
            return
        for seat in self._seats:
            seat.close()
        self._on_server(self.server.stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _on_server(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(_PATIENCE)


class Seat:
    """One tab. A token is given by its id, by its name, or as "Guard#2" for the second of that name."""

    def __init__(self, table: Table, user: str, *, welcome: bool, **context: Any) -> None:
        self.user = user
        self._table = table
        # Cookies do not reach a second origin, so the server's log tells seats apart by this.
        agent = f"Mozilla/5.0 Chrome/{table.browser.version} seat/{user}"
        defaults: Data = {"viewport": {"width": 1366, "height": 768}, "user_agent": agent}
        self.context = table.browser.new_context(**(defaults | context))
        self.context.set_default_timeout(_PATIENCE * 1000)
        self.context.add_init_script(_SEED_DICE)
        if not welcome:
            self.context.add_init_script("if (origin !== 'null') localStorage.setItem('welcomed', 'yes')")
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: table.errors.append(f"{user}: {error.stack or error.message}"))
        self.page.on("console", self._on_console)

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error" and "[not offered]" in message.text:
            self._table.errors.append(f"{self.user}: {message.text}")

    def wait_until_ready(self) -> None:
        self.page.locator("body[data-ready]").wait_for()

    def reload(self) -> None:
        self.page.reload()
        self.wait_until_ready()

    def close(self) -> None:
        self.context.close()

    def js(self, script: str, argument: object = None) -> Any:
        """Return plain data from it: documents are strict, and Playwright would pry."""
        return self.page.evaluate(script, argument)

    def until(self, condition: Callable[[], T], timeout: float = _PATIENCE) -> T:
        """Wait for the condition to give something true, and return that."""
        deadline = time.monotonic() + timeout
        while not (result := condition()):
            if time.monotonic() > deadline:
                seen = f"chat {self.chat()[-3:]}, notifications {self.notifications()}, errors {self._table.errors}"
                raise TimeoutError(f"{self.user} waited {timeout} s, and has {seen}")
            self.page.wait_for_timeout(20)
        return result

    def type(self, text: str) -> None:
        """Put the text into the chat box, as a paste does, and press Enter."""
        self.page.locator("#chat-message").focus()
        self.page.keyboard.insert_text(text)
        self.page.keyboard.press("Enter")

    def run(self, text: str) -> Any:
        return self.js("text => game.modules.get('savage-chase').api.run(text)", text)

    def view(self) -> Any:
        return self.js("game.modules.get('savage-chase').api.view()")

    @property
    def cards(self) -> Locator:
        """The chat cards that this user is shown, oldest first."""
        return self.page.locator("#chat-log > .chat-message:visible")

    def chat(self) -> list[str]:
        return self.cards.locator(".message-content").all_inner_texts()

    def notifications(self) -> list[str]:
        return self.page.locator("#notifications > li").all_text_contents()

    def tokens(self) -> dict[str, Data]:
        """The source of each token in the viewed scene, with its `centre`, by name."""
        sources = self.js(
            """canvas.scene.tokens.map((token) => {
              const [{ x, y }, { width, height }] = [token._source, token.getSize()];
              return { ...token.toObject(), centre: [x + width / 2, y + height / 2] };
            })"""
        )
        named: dict[str, Data] = {}
        for index, source in enumerate(sources):
            place = sum(other["name"] == source["name"] for other in sources[: index + 1])
            named[source["name"] if place == 1 else f"{source['name']}#{place}"] = source
        return named

    def token(self, which: str) -> Data:
        tokens = self.tokens()
        return ({each["_id"]: each for each in tokens.values()} | tokens)[which.removesuffix("#1")]

    def centres(self) -> dict[str, Point]:
        return {name: (source["centre"][0], source["centre"][1]) for name, source in self.tokens().items()}

    def centre(self, which: str) -> Point:
        x, y = self.token(which)["centre"]
        return x, y

    def select(self, *tokens: str) -> None:
        self.page.locator("#map").focus()
        self.page.keyboard.press("Escape")
        self.page.keyboard.down("Shift")
        for which in tokens:
            self.page.mouse.click(*self._reach(which))
        self.page.keyboard.up("Shift")

    def target(self, *tokens: str) -> None:
        """Toggle each as a target, keeping those that there are."""
        self.page.locator("#map").focus()
        for which in tokens:
            self.page.mouse.move(*self._reach(which))
            self.page.keyboard.press("Shift+T")

    def drag(self, which: str, across: float = 0, down: float = 0, *, onto: str | None = None) -> None:
        """Drag by so many cells, or onto another token. Whatever is selected along with it goes too."""
        x, y = self._reach(which)
        size = self.js("canvas.scene.grid.size")
        across, down = across * size, down * size
        if onto:
            across, down = (end - start for start, end in zip(self.centre(which), self.centre(onto), strict=True))
        zoom = self.js("import('./table/ui/camera.mjs').then(({ camera }) => camera.zoom)")
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        # A detour, so that even a short drag on a large map is not taken for a click.
        self.page.mouse.move(x + 8, y + 8)
        self.page.mouse.move(x + across * zoom, y + down * zoom)
        self.page.mouse.up()

    def open_sheet(self, which: str) -> Locator:
        self.page.mouse.dblclick(*self._reach(which))
        return self.page.locator(".actor-sheet").last

    def on_screen(self, x: float, y: float) -> Point:
        """Where a point of the scene is in the window."""
        script = """async ([x, y]) => {
          const { camera } = await import('./table/ui/camera.mjs');
          const { left, top } = document.getElementById('board').getBoundingClientRect();
          return [left + x * camera.zoom, top + y * camera.zoom];
        }"""
        left, top = self.js(script, [x, y])
        return left, top

    def _reach(self, which: str) -> Point:
        """A point at which the mouse meets the token. It waits out a slide, and pans clear of windows."""
        point = self.js(_REACH, self.token(which)["_id"])
        if point is None:
            raise LookupError(f"{self.user} cannot reach {which} with the mouse: it is hidden or wholly covered.")
        return point[0], point[1]


_REACH = """async (id) => {
  const token = document.getElementById(`token-${id}`);
  if (!token) return null;
  await Promise.allSettled(document.getElementById('tokens').getAnimations({ subtree: true }).map((a) => a.finished));
  const { pan } = await import('./table/ui/camera.mjs');
  const parts = [0.5, 0.2, 0.8, 0.05, 0.95];
  const spots = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return parts.flatMap((y) => parts.map((x) => [left + x * width, top + y * height]));
  };
  const free = () => spots(token).find((spot) => document.elementFromPoint(...spot) === token);
  for (const [x, y] of spots(document.getElementById('map')).reverse()) {
    if (free()) break;
    pan(x - spots(token)[0][0], y - spots(token)[0][1]);
  }
  return free() ?? null;
}"""
