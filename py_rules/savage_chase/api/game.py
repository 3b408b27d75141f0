"""A chase kept in memory, for the terminal and for Python programs."""

from collections.abc import Callable
from random import Random
from typing import Any

from savage_chase.api.engine import handle
from savage_chase.api.forecasting import Forecasting
from savage_chase.api.messages import ForecastOrder, Request, Response

PROGRESS_SECONDS = 0.1


class Game:
    """Plays as the GM, with no map. `state` is the saved chase, and may be stored and handed back."""

    def __init__(self, seed: int | None = None, state: str | None = None) -> None:
        self.dice = Random(seed)
        self.state = state

    def _forecast(self, order: ForecastOrder, on_progress: Callable[[float], None] | None) -> Response:
        forecasting = Forecasting({"state": self.state}, order)
        while "answer" not in (step := forecasting.step(PROGRESS_SECONDS)):
            if on_progress:
                on_progress(step["forecast"]["progress"])
        return step["answer"]

    def run(self, text: str, on_progress: Callable[[float], None] | None = None) -> dict[str, Any]:
        """The reply to a command. For several lines it is the last reply, with the text of them all.

        A forecast tells `on_progress` how far it has come, from 0 to 1.
        """
        request: Request = {"text": text}
        texts = []
        while True:
            response = handle({**request, "state": self.state}, self.dice)
            if "save" in response:
                self.state = response["save"]["state"]
            if "forecast" in response:
                response |= self._forecast(response["forecast"], on_progress)
            texts.append(response["reply"]["text"])
            if not response.get("next_line"):
                return {**response["reply"], "text": "\n".join(texts)}
            request["line"] = response["next_line"]
