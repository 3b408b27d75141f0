"""The rules engine of Savage Chase. It does no I/O and knows nothing of the browser."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from savage_chase.api import Game, Request, handle

__all__ = ["Game", "Request", "handle"]


def __getattr__(name: str) -> object:
    """Imported on first use, so that the rules can be loaded without the layers above them."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("savage_chase.api"), name)
