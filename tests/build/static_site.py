"""A loopback server for files held in memory. The Worker is tested on it."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from savage_chase_build.archive import Files
from savage_chase_build.bundle import bundle_shim, download_list
from savage_chase_build.module import build_runtime

BLANK_PAGE = b"<!doctype html><title>Blank</title><link rel=icon href=data:,>"
TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm", ".html": "text/html"}

Fault = Callable[["Handler", bytes], None]


def python_side(runtime: Files | None = None) -> Files:
    """The module's `python/` folder, with `python.mjs` bundled beside it as the module's entry would be."""
    files = runtime or build_runtime()
    return files | bundle_shim(download_list(files), {"python": "js_shim/python/python.mjs"})


class Site(ThreadingHTTPServer):
    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {"index.html": BLANK_PAGE, **files}
        self.faults: dict[str, Fault] = {}  # Each answers the next request for its path, in place of the file.
        self.requested: list[str] = []
        self.url = f"http://127.0.0.1:{self.server_port}/"


class Handler(BaseHTTPRequestHandler):
    server: Site
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        name = self.path.removeprefix("/") or "index.html"
        self.server.requested.append(name)
        self.content_type = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        if name in self.server.files:
            self.server.faults.pop(name, Handler.send)(self, self.server.files[name])
        else:
            self.send(b"", status=404)

    def begin(self, length: int, status: int = 200) -> None:
        self.send_response(status)
        self.send_header("Content-Type", self.content_type)
        self.send_header("Content-Length", str(length))
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()

    def send(self, body: bytes, status: int = 200) -> None:
        self.begin(len(body), status)
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # A terminated Worker drops its downloads.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serve(files: Mapping[str, bytes]) -> Iterator[Site]:
    with Site(files) as site:
        threading.Thread(target=site.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()
