"""The server from outside, with no browser."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar
from urllib.request import ProxyHandler, build_opener

import aiohttp
import pytest
from yarl import URL

from savage_chase_table.demo import demo_world
from savage_chase_table.migrate import migrate
from savage_chase_table.server import Options, Server, serve
from savage_chase_table.store import UnusableWorldError

T = TypeVar("T")
MODULE = "modules/savage-chase/"


def run(work: Coroutine[Any, Any, T]) -> T:
    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, work).result()


@asynccontextmanager
async def running(module_zip: Path, **options: Any) -> AsyncIterator[tuple[Server, aiohttp.ClientSession]]:
    server = Server(module_zip, demo_world(), Options(**options))
    await server.start()
    try:
        async with aiohttp.ClientSession() as client:
            yield server, client
    finally:
        await server.stop()


def get(module_zip: Path, path: str, headers: dict[str, str] | None = None, **options: Any) -> tuple[int, str]:
    async def ask() -> tuple[int, str]:
        async with (
            running(module_zip, **options) as (server, client),
            client.get(URL(server.url + path, encoded=True), headers=headers) as response,
        ):
            return response.status, response.content_type

    return run(ask())


@pytest.mark.parametrize(
    ("foundry", "name", "kind"),
    [
        (13, "probe.mjs", "application/javascript"),
        (14, "probe.mjs", "text/javascript"),
        (13, "help.html", "text/html"),
        (14, "help.html", "text/plain"),
        (14, "engine.wasm", "application/wasm"),
        (14, "rules.whl", "application/octet-stream"),
    ],
)
def test_content_types_are_those_of_express(module_zip: Path, foundry: int, name: str, kind: str) -> None:
    assert get(module_zip, MODULE + name, foundry=foundry) == (200, kind)


@pytest.mark.parametrize("path", [MODULE + ".secret", "table/../server.py", "table/%2e%2e/server.py", "table/api"])
def test_nothing_else_is_served(module_zip: Path, path: str) -> None:
    assert get(module_zip, path)[0] == 404


@pytest.mark.parametrize("path", ["", "socket", MODULE + "probe.mjs"])
@pytest.mark.parametrize("headers", [{"Host": "other.test"}, {"Origin": "http://other.test"}, {"Origin": "null"}])
def test_other_hosts_and_origins_are_refused(module_zip: Path, path: str, headers: dict[str, str]) -> None:
    assert get(module_zip, path, headers)[0] == 403


def test_malformed_requests_leave_the_line_open_and_the_world_unchanged(module_zip: Path) -> None:
    async def play() -> None:
        async with running(module_zip) as (server, client), client.ws_connect(server.url + "socket") as line:
            before = (await line.receive_json())["world"]
            for text in ("{", "[]", '{"type": "write", "id": NaN}', '{"type": "write", "id": 7, "data": 3}'):
                await line.send_str(text)
            answer = await line.receive_json()
            assert (answer["type"], answer["reply"]) == ("error", 7)
            assert server.store.world == before

    run(play())


def test_the_world_is_kept_in_the_data_folder(module_zip: Path, tmp_path: Path) -> None:
    async def play() -> list[str]:
        async with running(module_zip, data=tmp_path) as (server, client):
            line = await client.ws_connect(server.url + "socket")
            await line.receive_json()
            write = {"action": "create", "kind": "ChatMessage", "parent": None, "options": {}}
            await line.send_json({"type": "write", "id": 1, "data": [{"content": "kept"}], **write})
            await line.receive_json()
        async with running(module_zip, data=tmp_path, foundry=13) as (server, _):
            return [message["content"] for message in server.store.world["messages"]]

    assert run(play()) == ["kept"]
    assert {path.name for path in tmp_path.iterdir()} - {"world.lock"} == {"world.json"}


def test_a_second_table_on_one_data_folder_is_refused(module_zip: Path, tmp_path: Path) -> None:
    async def play() -> None:
        async with running(module_zip, data=tmp_path):
            with pytest.raises(UnusableWorldError, match="Another practice table"):
                Server(module_zip, demo_world(), Options(data=tmp_path))

    run(play())


@pytest.mark.parametrize("content", ["{", "[]", json.dumps({"generation": 14})])
def test_a_damaged_world_is_named_and_left_alone(module_zip: Path, tmp_path: Path, content: str) -> None:
    (tmp_path / "world.json").write_text(content)
    with pytest.raises(UnusableWorldError, match=r"world\.json"):
        serve(module_zip, port=0, data=tmp_path, open_browser=False)
    assert (tmp_path / "world.json").read_text() == content


def test_switching_version_and_back_loses_nothing() -> None:
    world = migrate(demo_world(), 13)
    newer = migrate(world, 14)
    assert newer["scenes"][0]["levels"][0]["background"]["src"] == world["scenes"][0]["background"]["src"]
    assert newer["scenes"][0]["tokens"][0]["level"] == "defaultLevel0000"
    assert migrate(newer, 13) == world


def serving(module_zip: Path, port: int) -> subprocess.Popen[str]:
    script = (
        "import pathlib, sys; from savage_chase_table.server import serve; "
        "serve(pathlib.Path(sys.argv[1]), port=int(sys.argv[2]), data=None, open_browser=False)"
    )
    command = [sys.executable, "-c", script, str(module_zip), str(port)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def test_serve_prints_its_address_and_stops_quietly(module_zip: Path) -> None:
    with serving(module_zip, 0) as process:
        try:
            assert process.stdout
            address = next(word for word in process.stdout.readline().split() if word.startswith("http://127.0.0.1:"))
            with build_opener(ProxyHandler({})).open(address) as page:
                assert b"practice table" in page.read()
        finally:
            process.send_signal(signal.SIGTERM)
        assert (process.communicate(timeout=10)[0], process.returncode) == ("", 0)


def test_a_busy_port_is_an_os_error(module_zip: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as taken, serving(module_zip, taken.getsockname()[1]) as process:
        assert process.communicate(timeout=30)[0].splitlines()[-1].startswith("OSError")
