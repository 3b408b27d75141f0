"""Switches with which a test makes the server misbehave. They may be set from any thread."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from .builders import user_id

_ANYTHING = "<anything>"
_CONNECTION = "<connection>"


@dataclass
class Fault:
    effect: Literal["reject", "drop", "mute", "hold", "fail"]
    subject: str
    action: str | None = None
    user: str | None = None
    count: float = math.inf
    hits: int = 0
    skip: int = 0
    """So many requests pass first."""
    _held: list[tuple[asyncio.AbstractEventLoop, Callable[[], None]]] = field(default_factory=list)

    def is_for(self, user: str) -> bool:
        return self.user is None or user_id(self.user) == user

    def keep(self, carry_on: Callable[[], None]) -> None:
        self._held.append((asyncio.get_running_loop(), carry_on))

    def release(self) -> None:
        """Switch off, and let whatever was held through in its order."""
        if self._held:
            # On the server's own thread, so that nothing newer slips in between.
            self._held[0][0].call_soon_threadsafe(self._let_through)
        else:
            self.count = 0

    def _let_through(self) -> None:
        self.count = 0
        while self._held:
            self._held.pop(0)[1]()


class Faults:
    """A kind is a document's name ("Scene", "Token", "ChatMessage"), or "socket" for a module's own messages."""

    def __init__(self) -> None:
        self._faults: list[Fault] = []
        self._round_trips: dict[str, float] = {}

    def reject(self, kind: str, action: str | None = None, *, user: str | None = None, count: float = 1) -> Fault:
        """Answer with an error."""
        return self._add(Fault("reject", kind, action, user, count))

    def drop(self, kind: str, action: str | None = None, *, user: str | None = None, count: float = math.inf) -> Fault:
        """Neither write nor answer."""
        return self._add(Fault("drop", kind, action, user, count))

    def mute(self, kind: str, action: str | None = None, *, user: str | None = None, count: float = 1) -> Fault:
        """Write, and tell everyone but the tab that asked."""
        return self._add(Fault("mute", kind, action, user, count))

    def hold(self, kind: str, action: str | None = None, *, user: str | None = None, count: float = math.inf) -> Fault:
        """Wait for `release`."""
        return self._add(Fault("hold", kind, action, user, count))

    def stall(self, user: str) -> Fault:
        """Hold all that this user sends. They still hear the others."""
        return self.hold(_ANYTHING, user=user)

    def refuse_connections(self, user: str) -> Fault:
        return self._add(Fault("fail", _CONNECTION, user=user))

    def latency(self, user: str, milliseconds: float) -> None:
        """Put the user so far from the server, there and back."""
        self._round_trips[user_id(user)] = milliseconds / 1000

    def one_way(self, user: str) -> float:
        """Seconds."""
        return self._round_trips.get(user, 0) / 2

    def fail_file(self, ending: str, *, count: float = math.inf) -> Fault:
        """Answer 503 for the module's files whose path ends so."""
        return self._add(Fault("fail", ending, count=count))

    def clear(self) -> None:
        for fault in self._faults:
            fault.release()
        self._round_trips.clear()

    def for_request(self, kind: str, action: str, user: str) -> Fault | None:
        return self._hit(
            lambda fault: (
                fault.effect != "fail"
                and fault.subject in (kind, _ANYTHING)
                and fault.action in (None, action)
                and fault.is_for(user)
            )
        )

    def for_connection(self, user: str) -> Fault | None:
        return self._hit(lambda fault: fault.subject == _CONNECTION and fault.is_for(user))

    def for_file(self, path: str) -> Fault | None:
        return self._hit(lambda fault: fault.effect == "fail" and path.endswith(fault.subject))

    def _add(self, fault: Fault) -> Fault:
        self._faults.append(fault)
        return fault

    def _hit(self, matches: Callable[[Fault], bool]) -> Fault | None:
        for fault in self._faults:
            if fault.hits < fault.count and matches(fault):
                if fault.skip:
                    fault.skip -= 1
                    continue
                fault.hits += 1
                return fault
        return None
