"""The world, in memory and optionally in a folder."""

import asyncio
import json
import logging
import os
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from .data import Data, RefusedError
from .migrate import migrate

# Writes come in bursts, and one save covers the burst.
_SAVE_AFTER = 0.5


class UnusableWorldError(Exception):
    """The saved world cannot be read, or another table has it open. It is left as it is."""


class Store:
    def __init__(self, fresh: Data, generation: int, folder: Path | None) -> None:
        self._fresh = fresh
        self._file = folder / "world.json" if folder else None
        self._dirty = False
        self._saving: asyncio.Task[None] | None = None
        self._lock = _lock(folder) if folder else None
        self.world = _load(self._file, generation) if self._file and self._file.exists() else migrate(fresh, generation)

    def reset(self) -> None:
        self.world = migrate(self._fresh, self.world["generation"])
        self.changed()

    def switch(self, generation: int) -> None:
        self.world = migrate(self.world, generation)
        self.changed()

    def changed(self) -> None:
        self._dirty = True
        if self._file and (self._saving is None or self._saving.done()):
            self._saving = asyncio.create_task(self._save(self._file))

    async def close(self) -> None:
        if self._saving:
            await self._saving
        if self._lock:
            self._lock.release()

    async def _save(self, file: Path) -> None:
        while self._dirty:
            await asyncio.sleep(_SAVE_AFTER)
            self._dirty = False
            try:
                await asyncio.to_thread(_replace, file, json.dumps(self.world))
            except OSError as error:
                logging.getLogger(__name__).error("The world was not saved: %s", error)


def _lock(folder: Path) -> BaseFileLock:
    """The system frees it when the program ends, however it ends."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "world.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise UnusableWorldError(
            f"Another practice table is using {folder}. Stop it, or name another folder."
        ) from None
    return lock


def _load(file: Path, generation: int) -> Data:
    try:
        return migrate(json.loads(file.read_text(encoding="utf-8")), generation)
    except (ValueError, LookupError, TypeError, AttributeError, RefusedError) as error:
        raise UnusableWorldError(f"{file} is not a practice table's world. Move it away to start afresh.") from error


def _replace(file: Path, content: str) -> None:
    draft = file.with_suffix(".draft")
    with draft.open("w", encoding="utf-8") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)
