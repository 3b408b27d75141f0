"""The saved form: the chase, its undo history and what was last done. docs/saving.md describes it."""

import base64
import json
import zlib
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from savage_chase.api import format_1
from savage_chase.api.history import History, Step
from savage_chase.api.messages import Owed, Published, Saved
from savage_chase.api.packing import compact, difference, pack_on, patched, unpack
from savage_chase.api.stored import from_data, to_data
from savage_chase.commands.state import State
from savage_chase.reading.phrases import CommandError

FORMAT = 2
TABS_REMEMBERED = 20


class Heard(NamedTuple):
    """A tab's last command that changed something."""

    number: int
    lines: int
    """How many of its lines have been run."""
    serial: int
    checksum: int
    """Of its text, by which a second click is told from another button."""


def nothing_owed() -> Owed:
    return Owed(mark="", chat=[], writes=[], homeward=[], verdicts={})


def _data(state: State | None) -> Any:
    """The chase that a Benny returns to is nearly the present one, so only the difference is kept."""
    data = json.loads(compact(to_data(state)))
    if data and (latest := data["chase"].pop("latest", None)):
        data["latest"] = latest | {"before": difference(data["chase"], latest["before"])}
    return data


def _state(data: Any) -> State | None:
    if data and (latest := data.get("latest")):
        latest = latest | {"before": patched(data["chase"], latest["before"])}
        data = data | {"chase": data["chase"] | {"latest": latest}}
    return from_data(data)


@dataclass
class Save:
    """What is kept around the chase, and outlives it."""

    data: Any = None
    serial: int = 0
    """Counts the commands that changed something."""
    turned: int = 0
    """The serial at which the turn last passed."""
    heard: dict[str, list[int]] = field(default_factory=dict)
    """By "user:tab", the latest last."""
    owed: Owed = field(default_factory=nothing_owed)
    """What the last command asked of the table, in case its tab closed halfway."""
    marks: list[str] = field(default_factory=list)
    """Of the latest saves that had chat cards."""
    last_write: int = 0
    scene: str = ""
    """The scene that it was saved in. Found in any other, it is a copy."""
    copied: int = 0
    """The serial at which it was last copied."""
    stands_for: dict[str, str] = field(default_factory=dict)
    """For a scene that it knew before it was copied, the copy."""
    history: History = field(default_factory=History)
    head_base: str = ""
    view_base: str = ""

    def state(self) -> State | None:
        """A fresh copy, so that a refused command can simply drop it."""
        return _state(self.data)

    def last_heard(self, tab: str) -> Heard:
        return Heard(*self.heard.get(tab, (-1, 0, 0, 0)))

    def remember(self, tab: str, heard: Heard) -> None:
        self.heard.pop(tab, None)
        self.heard = dict([*self.heard.items(), (tab, list(heard))][-TABS_REMEMBERED:])

    def push(self, state: State | None, step: Step) -> None:
        data = _data(state)
        self.history.push(step | {"patch": difference(data, self.data)})
        self.data = data

    def amend(self, state: State | None) -> None:
        """Keep a change that is no command, such as a token being hidden."""
        data = _data(state)
        if self.history and data != self.data:
            step = self.history.pop()
            step["patch"] = difference(data, patched(self.data, step["patch"]))
            self.history.push(step)
        self.data = data

    def pop(self) -> Step:
        step = self.history.pop()
        self.data = patched(self.data, step["patch"])
        return step

    def dump(self) -> str:
        head = {each.name: getattr(self, each.name) for each in fields(self) if not each.name.endswith("_base")}
        head["history"] = [self.history.first, len(self.history), _checksum(self.history)]
        packed, self.head_base = pack_on(head, self.head_base)
        bases = {"head_base": self.head_base, "view_base": self.view_base}
        return compact({"format": FORMAT, "head": packed, **bases, **self.history.parts()})

    def with_view(self, published: Published) -> Saved:
        view, self.view_base = pack_on(published, self.view_base)
        return Saved(state=self.dump(), view=view)


def published_in(saved: Saved) -> Published:
    """As each browser reads it."""
    published: Published = unpack(saved["view"], json.loads(saved["state"]).get("view_base", ""))
    return published


def _checksum(history: History) -> int:
    return zlib.crc32("".join(history.packed).encode())


def _from_format_2(parts: dict[str, Any]) -> Save:
    if not parts.get("head") and not any(part for name, part in parts.items() if name != "format"):
        return Save()
    bases = {name: parts.get(name, "") for name in ("head_base", "view_base")}
    head = unpack(parts["head"], bases["head_base"])
    first, count, checksum = head["history"]
    history = History.from_parts(parts, first, count)
    if _checksum(history) != checksum:
        raise ValueError
    return Save(**head | bases | {"history": history})


def _from_format_1(saved: dict[str, Any]) -> Save:
    """Each step was deflated against the next. What was owed is dropped: a copy of the scene would owe it too."""
    text, log = compact(saved["chase"]), saved["log"]
    if zlib.crc32((text + compact(log)).encode()) != saved["check"]:
        raise ValueError
    texts = [text]
    for step in reversed(log["steps"]):
        texts.insert(
            0, zlib.decompressobj(zdict=texts[0].encode()).decompress(base64.b64decode(step["chase"])).decode()
        )
    oldest, *states = (from_data(format_1.upgrade(json.loads(each))) for each in texts)
    save = Save(_data(oldest), serial=log["serial"], turned=log["turned"])
    for step, state in zip(log["steps"], states, strict=True):
        save.push(state, Step(serial=step["serial"], label=step["label"], public=step["public"], writes=step["writes"]))
    return save


def load(text: object) -> Save:
    """The checksums stand for every check of the contents: what passes them is what `dump` wrote."""
    if text is None:
        return Save()
    try:
        parts = json.loads(text)  # type: ignore[arg-type]  # Anything may lie in a flag; TypeError is caught.
        if parts["format"] > FORMAT:
            raise CommandError("newer_save", found=parts["format"], known=FORMAT)
        return {1: _from_format_1, 2: _from_format_2}[parts["format"]](parts)
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error):
        raise CommandError("damaged_save") from None
