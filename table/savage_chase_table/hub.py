"""The open tabs: what each may ask, and who hears of it."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .data import Data, NotOfferedError, RefusedError, find, random_id
from .faults import Faults
from .line import Line
from .sanitise import CONST
from .store import Store
from .writes import Write, apply, is_gm


@dataclass(eq=False)
class Tab:
    user: str
    # One line for each tab keeps its messages in order, and a slow tab holds up nobody else.
    outbox: Line

    def send(self, message: Data) -> None:
        self.outbox.put(json.dumps(message))


class Hub:
    def __init__(self, store: Store, manifest: Data, faults: Faults, log: list[Write] | None) -> None:
        self._store = store
        self._manifest = manifest
        self._faults = faults
        self._log = log
        self._tabs: list[Tab] = []
        self._script_runner: Tab | None = None
        self._session = random_id()

    def join(self, tab: Tab, generation: int | None, module_url: str) -> None:
        if generation and generation != self._store.world["generation"]:
            self._store.switch(generation)
            self._reload_all()
        self._seat(tab)
        seat = {"user": tab.user, "online": self._online(), "manifest": self._manifest, "moduleUrl": module_url}
        tab.send({"type": "welcome", "world": self._store.world, "session": self._session, "constants": CONST, **seat})

    def rejoin(self, tab: Tab, session: str) -> None:
        """As with socket.io, whatever the tab missed while it was away is not sent again."""
        if session == self._session:
            self._seat(tab)
        else:
            tab.send({"type": "reload"})

    def _seat(self, tab: Tab) -> None:
        if tab.user not in self._online():
            self._tell(self._tabs, {"type": "presence", "user": tab.user, "active": True})
        self._tabs.append(tab)

    def leave(self, tab: Tab) -> None:
        if tab not in self._tabs:
            return
        self._tabs.remove(tab)
        if tab.user not in self._online():
            self._tell(self._tabs, {"type": "presence", "user": tab.user, "active": False})

    def receive(self, tab: Tab, request: Data) -> None:
        if tab not in self._tabs:
            return
        kind = "socket" if request.get("type") == "emit" else str(request.get("kind"))
        fault = self._faults.for_request(kind, str(request.get("action")), tab.user)
        if fault is None:
            self._answer(tab, request)
        elif fault.effect == "mute":
            self._answer(tab, request | {"muted": True})
        elif fault.effect == "hold":
            fault.keep(lambda: self._answer(tab, request))
        elif fault.effect == "reject":
            tab.send({"type": "error", "reply": request.get("id"), "message": "The server rejected the write."})

    def _answer(self, tab: Tab, request: Data) -> None:
        handlers: dict[str, Callable[[Tab, Data], None]] = {
            "write": self._write,
            "emit": self._emit,
            "targets": self._targets,
            "claimScript": self._claim_script,
            "scriptDone": self._script_done,
            "reset": self._reset,
        }
        error = {"type": "error", "reply": request.get("id")}
        try:
            handlers[request["type"]](tab, request)
        except RefusedError as refusal:
            tab.send(error | {"message": str(refusal), "notOffered": isinstance(refusal, NotOfferedError)})
        except (LookupError, TypeError, ValueError, AttributeError):
            tab.send(error | {"message": "The request is malformed.", "notOffered": True})

    def _write(self, tab: Tab, request: Data) -> None:
        write = Write(tab.user, *(request[key] for key in ("action", "kind", "parent", "data", "options")))
        message = {"type": "write", **vars(write), "data": apply(self._store.world, write)}
        self._store.changed()
        if self._log is not None:
            self._log.append(write)
        if not request.get("muted"):
            tab.send(message | {"reply": request.get("id")})
        self._tell(self._others(tab), message)

    def _emit(self, tab: Tab, request: Data) -> None:
        # Foundry relays nothing for a module whose manifest does not ask for a socket.
        if not self._manifest.get("socket") or request["event"] != f"module.{self._manifest['id']}":
            return
        recipients = request.get("recipients")
        tabs = [other for other in self._others(tab) if recipients is None or other.user in recipients]
        self._tell(tabs, {"type": "emit", "event": request["event"], "payload": request["payload"], "user": tab.user})

    def _targets(self, tab: Tab, request: Data) -> None:
        self._tell(self._others(tab), {"type": "targets", "user": tab.user, "tokens": list(request["tokens"])})

    def _claim_script(self, tab: Tab, request: Data) -> None:
        """One GM's tab runs the world's script. If that tab closes first, the next one to open gets it."""
        self._require_gm(tab)
        free = self._script_runner not in self._tabs
        if free:
            self._script_runner = tab
        tab.send({"type": "script", "reply": request["id"], "script": self._store.world["script"] if free else None})

    def _script_done(self, tab: Tab, _request: Data) -> None:
        self._require_gm(tab)
        self._store.world["script"] = None
        self._store.changed()

    def _reset(self, tab: Tab, _request: Data) -> None:
        self._require_gm(tab)
        self._store.reset()
        self._reload_all()

    def _reload_all(self) -> None:
        self._tell(self._tabs, {"type": "reload"})
        # Their copies are of a world that has gone, so nothing more is taken from them.
        self._tabs = []
        self._session = random_id()

    def _require_gm(self, tab: Tab) -> None:
        if not is_gm(find(self._store.world["users"], tab.user)):
            raise RefusedError("Only a GM may do that.")

    def _online(self) -> list[str]:
        return sorted({tab.user for tab in self._tabs})

    def _others(self, tab: Tab) -> list[Tab]:
        return [other for other in self._tabs if other is not tab]

    @staticmethod
    def _tell(tabs: Iterable[Tab], message: Data) -> None:
        text = json.dumps(message)
        for tab in tabs:
            tab.outbox.put(text)
