"""A forecast under way. It works in slices, so that commands can go between them, and changes nothing."""

import time
from collections.abc import Iterator
from random import Random

from savage_chase.api import response
from savage_chase.api.messages import ForecastOrder, ForecastStep, Request
from savage_chase.api.save import load
from savage_chase.commands import progress
from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase
from savage_chase.model.events import Refusal
from savage_chase.reading.phrases import CommandError
from savage_chase.rules import forecast, head_start
from savage_chase.rules.forecast import Forecaster, Tally
from savage_chase.view import forecast as view
from savage_chase.view.sentences import refusal_text
from savage_chase.view.words import speaking

LEADS = range(1, 9)
FIRST_RUNS = 400
"""Enough for ±5 points, which comes before the chart."""


class Forecasting:
    def __init__(self, request: Request, order: ForecastOrder) -> None:
        facts = request.get("facts", {})
        self._language, self._runs = facts.get("language", "en"), order["runs"]
        # Dice of its own, and always the same, so that only a change to the chase changes the answer.
        self._session = Session(None, facts, Random(0))
        self._tally = Tally()
        self._starts = {lead: Tally() for lead in LEADS} if order["starts"] else {}
        self._start: Chase | None = None
        self._work = self._play(request)

    def _play(self, request: Request) -> Iterator[None]:
        session = self._session
        session.maybe_state = load(request.get("state")).state()
        progress.catch_up(session)
        if session.chase.over:
            raise CommandError("over")
        start = self._start = forecast.prepared(session.chase)
        forecaster, shifted = Forecaster(session.dice), {lead: start.copy() for lead in self._starts}
        for lead, chase in shifted.items():
            head_start.set_lead(chase, lead)
        for _ in range(min(FIRST_RUNS, self._runs)):
            yield from forecaster.play(start, self._tally)
        for run in range(self._runs):
            if run >= FIRST_RUNS:
                yield from forecaster.play(start, self._tally)
            for lead, tally in self._starts.items():
                if lead == head_start.lead(start):
                    self._starts[lead] = self._tally
                else:
                    yield from forecaster.play(shifted[lead], tally)

    def _advance(self, seconds: float) -> bool:
        """Whether it is done."""
        end = time.perf_counter() + seconds
        return all(time.perf_counter() < end for _ in self._work)

    def step(self, seconds: float) -> ForecastStep:
        """Work for about so long. The last step also has the reply to the command `forecast`."""
        with speaking(self._language):
            try:
                done = self._advance(seconds)
            except Refusal as refusal:
                problem = refusal_text(Viewer.of_sender(self._session), refusal)
                shown = view.Forecast(
                    headline="", margin="", assumes="", done=True, progress=1, problem=problem, bars=[]
                )
                return {"forecast": shown, "answer": response.refused(self._session, problem)}
            assert self._start
            tallies = [self._tally, *self._starts.values()]
            fraction = 1 if done else min(0.99, sum(each.runs for each in tallies) / self._runs / len(tallies))
            shown = view.worded(self._start, self._tally, self._starts, fraction)
            if not done:
                return {"forecast": shown}
            answer = response.private(self._session, True, view.as_report(shown))
            answer["reply"]["forecast"] = view.figures(self._tally, self._starts)
            return {"forecast": shown, "answer": answer}
