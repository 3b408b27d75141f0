"""The undo steps. Each stays packed until it is needed, and keeps its place in the save until it is dropped."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict

from savage_chase import limits
from savage_chase.api.packing import Patch, pack, unpack
from savage_chase.commands.cast import Write

# Only steps that each end a very large chase come near this.
MOST_CHARACTERS = 120_000


class Step(TypedDict):
    """One command that `undo` can take back."""

    serial: int
    label: Any
    """A phrase, or nothing for a step that cannot be taken back."""
    public: bool
    about: NotRequired[list[str]]
    """The figures that the label gives away. Format 1 did not say."""
    writes: list[Write]
    roll: NotRequired[int]
    """The number of the last attempt that it rolled or rerolled."""
    replaced: NotRequired[int]
    """The serial of the command whose roll this rerolled."""
    patch: NotRequired[Patch]
    """From the chase after it to the chase before."""
    scene: NotRequired[str]
    """Where the chase was before, if this moved it."""


def _part_name(number: int) -> str:
    return f"undo{number % limits.UNDO_DEPTH}"


@dataclass
class History:
    first: int = 0
    """How many steps have been dropped from its start."""
    packed: list[str] = field(default_factory=list)

    @classmethod
    def from_parts(cls, parts: dict[str, str], first: int, count: int) -> "History":
        return cls(first, [parts[_part_name(number)] for number in range(first, first + count)])

    def parts(self) -> dict[str, str]:
        return {_part_name(number): packed for number, packed in enumerate(self.packed, self.first)}

    def __len__(self) -> int:
        return len(self.packed)

    def push(self, step: Step) -> None:
        self.packed.append(pack(step))
        while len(self) > limits.UNDO_DEPTH or (len(self) > 1 and sum(map(len, self.packed)) > MOST_CHARACTERS):
            del self.packed[0]
            self.first += 1

    def latest_first(self) -> Iterator[Step]:
        return map(unpack, reversed(self.packed))

    def pop(self) -> Step:
        step: Step = unpack(self.packed.pop())
        return step
