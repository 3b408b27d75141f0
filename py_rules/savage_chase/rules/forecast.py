"""The forecast: a chase played out many times by the autopilot, with the same rules as any other and no Bennies."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from savage_chase.model.chase import Chase, Group
from savage_chase.rules import autopilot, rounds
from savage_chase.rules.autopilot import Decision
from savage_chase.rules.dice import Dice

ROUND_LIMIT = 20
"""For a chase that has none."""
DECISIONS_KEPT = 50_000

Fate = Literal["escape", "stopped", "undecided"]


def fate(chase: Chase) -> Fate:
    """Of a chase that is over. The pursued also get away by outlasting every pursuer."""
    statuses = {group.status for group in chase.groups if group.side == "pursued"}
    if "escaped" in statuses:
        return "escape"
    if chase.out_of_rounds:
        return "undecided"
    return "escape" if "running" in statuses else "stopped"


@dataclass
class Tally:
    runs: int = 0
    fates: Counter[Fate] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)

    def share(self, fate: Fate) -> float:
        return self.fates[fate] / self.runs if self.runs else 0

    @property
    def median_rounds(self) -> int:
        return sorted(self.lengths.elements())[self.runs // 2] if self.runs else 0

    @property
    def margin(self) -> float:
        """Of the share that escape, 19 times in 20. Two runs are added each way, so that it is never 0."""
        share = (self.fates["escape"] + 2) / (self.runs + 4)
        return float(1.96 * (share * (1 - share) / (self.runs + 4)) ** 0.5)


def prepared(chase: Chase) -> Chase:
    """A copy to start each run from. One that is still being set up is started."""
    copy = chase.copy()
    copy.bennies_in_play = copy.jokers_wild = False
    copy.rounds = copy.rounds or ROUND_LIMIT * (1 + copy.round // ROUND_LIMIT)
    for _, figure in copy.figures():
        figure.in_combat = False
    if not copy.round:
        rounds.start(copy)
    return copy


class Forecaster:
    """It keeps the autopilot's decisions, since the same situations come up again and again in runs of one cast."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self._decisions: dict[Hashable, Decision] = {}

    def _decide(self, chase: Chase, group: Group) -> Decision:
        situation = autopilot.situation(chase, group)
        decision = self._decisions.get(situation)
        if decision is None:
            if len(self._decisions) >= DECISIONS_KEPT:
                self._decisions.clear()
            decision = self._decisions[situation] = autopilot.decide(chase, group)
        return decision

    def play(self, start: Chase, tally: Tally) -> Iterator[None]:
        """One run. It yields after each turn, so that the caller can stop for other work."""
        chase, dice = start.copy(), self.dice
        rounds.advance(chase, dice)
        while group := rounds.current(chase):
            autopilot.play_turn(chase, group, dice, self._decide)
            rounds.advance(chase, dice)
            yield
        tally.runs += 1
        tally.fates[fate(chase)] += 1
        tally.lengths[chase.round] += 1
