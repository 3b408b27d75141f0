"""Things to be said, held as a key of the catalogue and its values until the view words them."""

from typing import Any, NamedTuple

from savage_chase.model.events import Refusal


class Phrase(NamedTuple):
    key: str
    values: dict[str, Any]


def phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(key, values)


class CommandError(Refusal):
    """A command that cannot be read, or that its sender may not give. Its sentence is `no.KIND`."""

    def __init__(self, kind: str, /, **values: object) -> None:
        super().__init__(**values)
        self.kind = kind
