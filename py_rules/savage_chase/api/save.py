"""The saved form: one JSON string with the chase, its undo history and what was last done."""

import base64
import json
import zlib
from dataclasses import dataclass, field
from typing import Any, TypedDict

from savage_chase import limits
from savage_chase.api import format_1
from savage_chase.api.messages import Owed
from savage_chase.api.stored import from_data, to_data
from savage_chase.commands.cast import Write
from savage_chase.commands.state import State
from savage_chase.reading.phrases import CommandError

FORMAT = 2
SENDERS_REMEMBERED = 40


class Step(TypedDict):
    """One command that `undo` can take back."""

    serial: int
    label: Any
    """A phrase, or nothing for a step that cannot be taken back."""
    public: bool
    writes: list[Write]
    chase: str
    """The chase before it, compressed against the chase after it. Most of the two is the same."""


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _pack(text: str, against: str) -> str:
    packer = zlib.compressobj(zdict=against.encode())
    return base64.b64encode(packer.compress(text.encode()) + packer.flush()).decode()


def _unpack(packed: str, against: str) -> str:
    return zlib.decompressobj(zdict=against.encode()).decompress(base64.b64decode(packed)).decode()


def _upgraded(chase_text: str, log: dict[str, Any]) -> "Save":
    """Each undo step is packed against the next, so the whole chain is unpacked, converted and packed again."""

    def convert(text: str) -> str:
        return compact(to_data(from_data(format_1.upgrade(json.loads(text)))))

    save = Save(convert(chase_text), **log)
    old, new = chase_text, save.chase_text
    for step in reversed(save.steps):
        old, later = _unpack(step["chase"], old), new
        new = convert(old)
        step["chase"] = _pack(new, later)
    return save


@dataclass
class Save:
    """What is kept around the chase, and outlives it."""

    chase_text: str = "null"
    serial: int = 0
    """Counts the commands that changed something."""
    turned: int = 0
    """The serial at which the turn last passed."""
    seen: dict[str, list[int]] = field(default_factory=dict)
    """For each sender's tab: the number and line of its last request, and the serial that gave."""
    steps: list[Step] = field(default_factory=list)
    owed: Owed = field(default_factory=lambda: Owed(serial=0, cards=[], writes=[], homeward=[], undone=None))
    """What the last command asked of the table, in case its tab closed halfway."""

    def remember(self, sender: str, number: int, line: int) -> None:
        self.seen.pop(sender, None)
        self.seen[sender] = [number, line, self.serial]
        self.seen = dict(list(self.seen.items())[-SENDERS_REMEMBERED:])

    def push(self, state: State | None, label: Any, public: bool, writes: list[Write]) -> None:
        text = compact(to_data(state))
        step = Step(serial=self.serial, label=label, public=public, writes=writes, chase=_pack(self.chase_text, text))
        self.steps = [*self.steps, step][-limits.UNDO_DEPTH :]
        self.chase_text = text

    def amend(self, state: State | None) -> None:
        """Keep a change that is no command, such as a token being hidden."""
        text = compact(to_data(state))
        if self.steps and text != self.chase_text:
            self.steps[-1]["chase"] = _pack(_unpack(self.steps[-1]["chase"], self.chase_text), text)
        self.chase_text = text

    def pop(self) -> tuple[State | None, Step]:
        step = self.steps.pop()
        self.chase_text = _unpack(step["chase"], self.chase_text)
        return from_data(json.loads(self.chase_text)), step

    def dump(self) -> str:
        log = compact({key: value for key, value in vars(self).items() if key != "chase_text"})
        check = zlib.crc32((self.chase_text + log).encode())
        return f'{{"format":{FORMAT},"check":{check},"chase":{self.chase_text},"log":{log}}}'


def load(text: object) -> tuple[Save, State | None]:
    """The checksum stands for every check of the contents: what passes it is what `dump` wrote."""
    if text is None:
        return Save(), None
    try:
        data = json.loads(text)  # type: ignore[arg-type]  # Anything may lie in a flag; TypeError is caught.
        if data["format"] > FORMAT:
            raise CommandError("newer_save", found=data["format"], known=FORMAT)
        chase_text = compact(data["chase"])
        if (
            data["format"] not in (1, FORMAT)
            or zlib.crc32((chase_text + compact(data["log"])).encode()) != data["check"]
        ):
            raise CommandError("damaged_save")
        if data["format"] == 1:
            save = _upgraded(chase_text, data["log"])
            return save, from_data(json.loads(save.chase_text))
        return Save(chase_text, **data["log"]), from_data(data["chase"])
    except (ValueError, TypeError, KeyError, RecursionError):
        raise CommandError("damaged_save") from None
