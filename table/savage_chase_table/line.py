"""One direction of a tab's connection, which may be slow but keeps its order."""

import asyncio
import time
from collections.abc import Callable


class Line:
    def __init__(self, delay: Callable[[], float]) -> None:
        self._delay = delay
        self._queue: asyncio.Queue[tuple[float, str]] = asyncio.Queue()

    def put(self, text: str) -> None:
        self._queue.put_nowait((time.monotonic() + self._delay(), text))

    async def get(self) -> str:
        due, text = await self._queue.get()
        if (wait := due - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        return text
