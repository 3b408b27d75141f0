"""The part of Python's standard library that the module ships."""

from .archive import Files, unzipped
from .project import NODE_MODULES

# Large or numerous, and of no use to a rules engine. tests/build/test_runtime.py proves that none is missed.
LEFT_OUT = frozenset(
    """
    __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity argparse bdb cProfile cmd code compileall
    concurrent.futures.interpreter concurrent.futures.process concurrent.interpreters configparser ctypes
    doctest filecmp fileinput ftplib getopt getpass http imaplib logging.config logging.handlers mailbox
    modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty pyclbr pydoc
    pyodide.console rlcompleter shelve smtplib socketserver sqlite3 tabnanny this timeit tomllib trace tty
    unittest urllib.request urllib.robotparser wave webbrowser wsgiref xml xmlrpc zipapp zoneinfo
    asyncio.tools asyncio.windows_events asyncio.windows_utils email.mime json.tool
    """.split()  # noqa: SIM905
)
ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "idna", "latin_1", "punycode", "raw_unicode", "unicode", "utf_")


def stock_sources() -> Files:
    return unzipped((NODE_MODULES / "pyodide" / "python_stdlib.zip").read_bytes())


def is_shipped(path: str) -> bool:
    parts = path.removesuffix(".py").split("/")
    if not path.endswith(".py") or parts[-1] == "__main__":
        return False
    if parts[0] == "encodings":
        return parts[1].startswith(ENCODINGS)
    return not any(".".join(parts[: depth + 1]) in LEFT_OUT for depth in range(len(parts)))


def shipped_sources() -> Files:
    return {path: source for path, source in stock_sources().items() if is_shipped(path)}
