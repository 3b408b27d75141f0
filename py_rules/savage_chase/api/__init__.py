"""The way in: requests and responses, and the save."""

from savage_chase.api.engine import handle
from savage_chase.api.game import Game
from savage_chase.api.messages import Request

__all__ = ["Game", "Request", "handle"]
