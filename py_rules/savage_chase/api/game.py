"""A chase kept in memory, for the terminal and for Python programs."""

from random import Random
from typing import Any

from savage_chase.api.engine import handle
from savage_chase.api.messages import Request


class Game:
    """Plays as the GM, with no map. `state` is the saved chase, and may be stored and handed back."""

    def __init__(self, seed: int | None = None, state: str | None = None) -> None:
        self.dice = Random(seed)
        self.state = state

    def run(self, text: str) -> dict[str, Any]:
        """The reply to a command. For several lines it is the last reply, with the text of them all."""
        request: Request = {"text": text}
        texts = []
        while True:
            response = handle({**request, "state": self.state}, self.dice)
            if "save" in response:
                self.state = response["save"]["state"]
            texts.append(response["reply"]["text"])
            if not response.get("next_line"):
                return {**response["reply"], "text": "\n".join(texts)}
            request["line"] = response["next_line"]
