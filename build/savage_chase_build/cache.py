"""Keeps the output of each build stage until its inputs change."""

import hashlib
from collections.abc import Callable

from .archive import Files, read_tree, unzipped, zipped
from .project import CACHE, HERE


def cached(stage: str, inputs: Callable[[], object], make: Callable[[], Files]) -> Files:
    """`make()`, or what it gave when `inputs()` and the build's own code were last the same.

    The caller holds the build lock.
    """
    key = _fingerprint(inputs())
    entry = CACHE / f"{stage}-{key}.zip"
    if entry.exists():
        return unzipped(entry.read_bytes())
    files = make()
    if _fingerprint(inputs()) == key:  # A source saved meanwhile may or may not be in the output.
        for stale in CACHE.glob(f"{stage}-*.zip"):
            stale.unlink()
        partial = CACHE / "partial"
        partial.write_bytes(zipped(files))
        partial.replace(entry)
    return dict(sorted(files.items()))


def _fingerprint(inputs: object) -> str:
    return hashlib.sha256(repr((inputs, read_tree(HERE))).encode()).hexdigest()[:20]
