"""The half of test_runtime.py that runs inside the shipped Pyodide. Each task returns an exit status."""

import builtins
import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

SPARE = Path("/prepared/left_out")
SHIPPED = {"savage_chase", "attr", "attrs", "cattrs", "icepool", "typing_extensions"}


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


LEFT_OUT = {module_name(path.relative_to(SPARE).as_posix()): path for path in SPARE.rglob("*.py")}
missed: set[str] = set()


def import_everything() -> int:
    """No shipped module may need one that is left out just to be imported."""
    for archive in [*Path("/lib").glob("python*.zip"), *Path("/prepared/wheels").iterdir()]:
        for path in zipfile.ZipFile(archive).namelist():
            if not path.endswith(".pyc"):
                continue
            try:
                importlib.import_module(module_name(path))
            except ImportError as error:  # Stock Pyodide too has modules that it cannot import.
                if error.name in LEFT_OUT:
                    missed.add(f"{module_name(path)} needs {error.name}")
    return report()


def count_precomputed() -> int:
    """How many methods were compiled ahead for each library; how many a chase compiled; whether it needed icepool."""
    import precomputed

    from savage_chase import Game

    Game(1).run("new foot\nadd A pursuer\nadd B pursued\nstart\nmove\nundo")
    ahead, _ = marshal.loads(Path("/prepared/python/precomputed.bin").read_bytes())
    counts = [sum(word in source for source in ahead) for word in ("__init__", "unstructure_")]
    print(*counts, len(precomputed.code) - len(ahead), int("icepool" in sys.modules))
    return 0


def run_pytest(*arguments: str) -> int:
    """pytest and hypothesis may use the modules that are left out. Shipped code may not, even once they are loaded."""
    sys.meta_path.insert(0, SpareFinder())
    sys.path.append("/prepared/tools")
    builtins.__import__ = guarded_import
    importlib.import_module = guarded_import_module
    import pytest

    status = pytest.main(
        ["-q", "-o", "addopts=", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler", *arguments]
    )
    return report() or int(status)


class SpareFinder:
    def find_spec(self, name, path=None, target=None):
        return importlib.util.spec_from_file_location(name, LEFT_OUT[name]) if name in LEFT_OUT else None


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0, real=builtins.__import__):
    absolute = importlib.util.resolve_name("." * level + name, globals["__package__"]) if level else name
    for candidate in (absolute, *(f"{absolute}.{member}" for member in fromlist or ())):
        check(candidate)
    return real(name, globals, locals, fromlist, level)


def guarded_import_module(name, package=None, real=importlib.import_module):
    check(importlib.util.resolve_name(name, package))
    return real(name, package)


def check(name: str) -> None:
    """Blame the nearest caller outside the standard library, which imports on behalf of others."""
    if name not in LEFT_OUT:
        return
    frame = sys._getframe()
    while frame:
        caller = frame.f_globals.get("__name__", "__main__")
        package = caller.partition(".")[0]
        if package in SHIPPED:
            missed.add(f"{caller} needs {name}")
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        if package != "__main__" and package not in sys.stdlib_module_names:
            return
        frame = frame.f_back


def report() -> int:
    for line in sorted(missed):
        print(f"Left out: {line}")
    return int(bool(missed))
