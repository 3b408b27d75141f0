"""The saved form: one JSON string with the chase, its undo history and what was last done."""

import base64
import json
import zlib
from dataclasses import dataclass, field
from typing import Any, TypedDict

from cattrs import Converter

from savage_chase import limits
from savage_chase.state.chase import Chase
from savage_chase.words import Refusal

FORMAT = 1
SENDERS_REMEMBERED = 40

_converter = Converter(omit_if_default=True, detailed_validation=False)
# Else a float field that holds an int would be written one way, and after loading another.
_converter.register_unstructure_hook(float, float)


class Write(TypedDict):
    """A change to one value of a sheet, or with `user` to the GM's pool of Bennies."""

    token: str | None
    actor: str | None
    user: str | None
    field: str
    before: int
    after: int


class Step(TypedDict):
    """One command that `undo` can take back."""

    serial: int
    label: str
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


def _chase(data: object) -> Chase | None:
    return None if data is None else _converter.structure(data, Chase)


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
    owed: dict[str, Any] = field(default_factory=dict)
    """What the last command asked of the table, in case its tab closed halfway."""

    def remember(self, sender: str, number: int, line: int) -> None:
        self.seen.pop(sender, None)
        self.seen[sender] = [number, line, self.serial]
        self.seen = dict(list(self.seen.items())[-SENDERS_REMEMBERED:])

    def push(self, chase: Chase | None, label: str, public: bool, writes: list[Write]) -> None:
        text = compact(_converter.unstructure(chase))
        step = Step(serial=self.serial, label=label, public=public, writes=writes, chase=_pack(self.chase_text, text))
        self.steps = [*self.steps, step][-limits.UNDO_DEPTH :]
        self.chase_text = text

    def amend(self, chase: Chase | None) -> None:
        """Keep a change that is no command, such as a token being hidden."""
        text = compact(_converter.unstructure(chase))
        if self.steps and text != self.chase_text:
            self.steps[-1]["chase"] = _pack(_unpack(self.steps[-1]["chase"], self.chase_text), text)
        self.chase_text = text

    def pop(self) -> tuple[Chase | None, Step]:
        step = self.steps.pop()
        self.chase_text = _unpack(step["chase"], self.chase_text)
        return _chase(json.loads(self.chase_text)), step

    def dump(self) -> str:
        log = compact({key: value for key, value in vars(self).items() if key != "chase_text"})
        check = zlib.crc32((self.chase_text + log).encode())
        return f'{{"format":{FORMAT},"check":{check},"chase":{self.chase_text},"log":{log}}}'


def load(text: object) -> tuple[Save, Chase | None]:
    """The checksum stands for every check of the contents: what passes it is what `dump` wrote."""
    if text is None:
        return Save(), None
    try:
        data = json.loads(text)  # type: ignore[arg-type]  # Anything may lie in a flag; TypeError is caught.
        if data["format"] > FORMAT:
            raise Refusal("newer_save", found=data["format"], known=FORMAT)
        chase_text = compact(data["chase"])
        if data["format"] != FORMAT or zlib.crc32((chase_text + compact(data["log"])).encode()) != data["check"]:
            raise Refusal("damaged_save")
        return Save(chase_text, **data["log"]), _chase(data["chase"])
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Refusal("damaged_save") from None
