"""The rules engine of Savage Chase. It does no I/O and knows nothing of the browser."""

from savage_chase.engine import Request, handle
from savage_chase.game import Game

__all__ = ["Game", "Request", "handle"]
