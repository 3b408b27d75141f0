"""What the rules give back. Each kind of event and refusal is a class, beside the rule that makes it."""

import re
from typing import Any, dataclass_transform

from savage_chase.model.chase import Figure, Group


@dataclass_transform(kw_only_default=True)
class Record:
    """Typed fields, like a dataclass. There are over a hundred, and real dataclasses would slow start-up."""

    kind: str
    """The name of the class, as in `gap_held`."""

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def __init__(self, **fields: Any) -> None:
        self.__dict__ = fields

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.__dict__})"

    @property
    def about(self) -> list[Group | Figure]:
        """Whom it concerns, the one who acts first."""
        return [value for value in self.__dict__.values() if isinstance(value, Group | Figure)]


class Event(Record):
    """Something that happened."""

    reason: Record | None = None


class Refusal(Record, Exception):
    """Why something cannot be done. Nothing has changed."""
