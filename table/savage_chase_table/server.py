"""The practice table's loopback server."""

import asyncio
import contextlib
import json
import os
import signal
import socket
import webbrowser
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from .builders import user_id
from .data import Data
from .demo import demo_world
from .faults import Faults
from .files import File, content_type, module_files, page_files
from .hub import Hub, Tab
from .line import Line
from .store import Store
from .writes import Write

_LOOPBACK = "127.0.0.1"
# The default of socket.io, which Foundry uses.
_MESSAGE_LIMIT = 1_000_000
_CLOSED = "closed"


@dataclass(frozen=True)
class Options:
    port: int = 0
    foundry: int = 14
    data: Path | None = None
    prefix: str = ""
    """A route prefix, such as "vtt"."""
    asset_origin: bool = False
    """Serve the module from a second port, as The Forge serves it from a second host."""
    host_name: str | None = None
    """A further name that the browser maps to loopback, which makes the page a non-secure context."""
    record: bool = False
    """Keep the logs of writes and files, which grow without limit."""


@dataclass(frozen=True)
class Served:
    agent: str
    path: str
    status: int
    size: int


class Server:
    def __init__(self, module_zip: Path, world: Data, options: Options) -> None:
        self.options = options
        self.faults = Faults()
        self.writes: list[Write] = []
        self.served: list[Served] = []
        self.store = Store(world, options.foundry, options.data)
        self._page = page_files()
        self._module = module_files(module_zip)
        self._manifest = json.loads(self._module["module.json"].body)
        self._hub = Hub(self.store, self._manifest, self.faults, self.writes if options.record else None)
        self._root = f"/{options.prefix.strip('/')}/".replace("//", "/")
        self._names = [name for name in (options.host_name, _LOOPBACK, "localhost") if name]
        self._ports: list[int] = []
        self._runners: list[web.AppRunner] = []
        self._sockets: dict[web.WebSocketResponse, str] = {}

    @property
    def url(self) -> str:
        return f"http://{self._names[0]}:{self._ports[0]}{self._root}"

    @property
    def _module_path(self) -> str:
        if self.options.asset_origin:
            return f"/bazaar/modules/{self._manifest['id']}/{self._manifest['version']}/"
        return f"{self._root}modules/{self._manifest['id']}/"

    async def start(self) -> None:
        page = [
            web.get(self._root, self._page_file),
            web.get(self._root + "table/{name:.+}", self._page_file),
            web.get(self._root + "socket", self._socket),
        ]
        module = [web.get(self._module_path + "{name:.+}", self._module_file)]
        if self.options.asset_origin:
            await self._listen(page, self.options.port)
            await self._listen(module, 0)
        else:
            await self._listen(page + module, self.options.port)

    async def stop(self) -> None:
        await asyncio.gather(*(each.close() for each in list(self._sockets)))
        for runner in self._runners:
            await runner.cleanup()
        await self.store.close()

    async def disconnect(self, user: str) -> None:
        """Break this user's connections. Their tabs try again, and keep what they have to send until then."""
        await asyncio.gather(*(each.close() for each, seated in list(self._sockets.items()) if seated == user_id(user)))

    async def _listen(self, routes: list[web.RouteDef], port: int) -> None:
        listener = socket.create_server((_LOOPBACK, port))
        self._ports.append(listener.getsockname()[1])
        app = web.Application(middlewares=[self._guard])
        app.add_routes(routes)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        self._runners.append(runner)
        await runner.setup()
        await web.SockSite(runner, listener).start()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Any web page can reach loopback, directly or by pointing its own name at it, so both headers are checked."""
        hosts = {f"{name}:{port}".removesuffix(":80") for name in self._names for port in self._ports}
        origins = {None, *(f"http://{host}" for host in hosts)}
        if request.headers.get("Host") not in hosts or request.headers.get("Origin") not in origins:
            raise web.HTTPForbidden(text="The practice table answers only its own page.")
        return await handler(request)

    async def _page_file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        response = self._send(request, self._page.get(name), content_type(name, 13))
        response.headers["X-Frame-Options"] = "DENY"
        return response

    async def _module_file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if self.faults.for_file(name):
            response = web.Response(status=503)
        else:
            response = self._send(request, self._module.get(name), content_type(name, self.store.world["generation"]))
        if self.options.asset_origin:
            response.headers["Access-Control-Allow-Origin"] = "*"
        if self.options.record:
            size = len(self._module[name].body) if response.status == 200 else 0
            self.served.append(Served(request.headers.get("User-Agent", ""), name, response.status, size))
        return response

    @staticmethod
    def _send(request: web.Request, file: File | None, kind: str) -> web.Response:
        if file is None:
            return web.Response(status=404)
        headers = {"ETag": file.etag, "Cache-Control": "public, max-age=0"}
        if request.headers.get("If-None-Match") == file.etag:
            return web.Response(status=304, headers=headers)
        charset = "utf-8" if kind.startswith("text/") else None
        return web.Response(body=file.body, content_type=kind, charset=charset, headers=headers)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        user = user_id(request.query.get("user", "gm"))
        if not any(each["_id"] == user for each in self.store.world["users"]):
            raise web.HTTPNotFound(text="There is no such seat.")
        if self.faults.for_connection(user):
            raise web.HTTPServiceUnavailable
        connection = web.WebSocketResponse(max_msg_size=_MESSAGE_LIMIT, compress=False, timeout=1)
        await connection.prepare(request)
        self._sockets[connection] = user
        delay = partial(self.faults.one_way, user)
        tab, inbox = Tab(user, Line(delay)), Line(delay)
        sender, receiver = asyncio.create_task(_drain(tab, connection)), asyncio.create_task(self._receive(tab, inbox))
        try:
            self._join(tab, request)
            async for message in connection:
                if message.type is WSMsgType.TEXT:
                    inbox.put(message.data)
        finally:
            del self._sockets[connection]
            sender.cancel()
            inbox.put(_CLOSED)
            await asyncio.shield(receiver)
        return connection

    def _join(self, tab: Tab, request: web.Request) -> None:
        if session := request.query.get("session"):
            self._hub.rejoin(tab, session)
        else:
            assets = f"http://{request.url.host}:{self._ports[-1]}"
            self._hub.join(tab, {"13": 13, "14": 14}.get(request.query.get("foundry", "")), assets + self._module_path)

    async def _receive(self, tab: Tab, inbox: Line) -> None:
        """What a tab sent before it closed still arrives."""
        while (text := await inbox.get()) != _CLOSED:
            if asked := _parse(text):
                self._hub.receive(tab, asked)
        self._hub.leave(tab)


def _parse(text: str) -> Data | None:
    def refuse(constant: str) -> None:
        # Python would store NaN, and then no browser could read the world.
        raise ValueError(constant)

    try:
        value = json.loads(text, parse_constant=refuse)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


async def _drain(tab: Tab, connection: web.WebSocketResponse) -> None:
    with contextlib.suppress(ConnectionError):
        while True:
            await connection.send_str(await tab.outbox.get())


def serve(module_zip: Path, *, port: int, data: Path | None, open_browser: bool, foundry: int = 14) -> None:
    """Serve the demo world until interrupted. A busy port raises OSError, and a bad folder UnusableWorldError."""
    server = Server(module_zip, demo_world(), Options(port=port, foundry=foundry, data=data))

    async def run() -> None:
        stopped = asyncio.Event()
        if os.name == "posix":
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        try:
            await server.start()
            print(f"The practice table is at {server.url} (Ctrl+C stops it)", flush=True)
            if open_browser:
                asyncio.get_running_loop().run_in_executor(None, webbrowser.open, server.url)
            await stopped.wait()
        finally:
            await server.stop()

    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(run())
