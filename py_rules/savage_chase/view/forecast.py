"""A forecast in words, as the set-up window, the chat and the terminal show it."""

from typing import NotRequired, TypedDict

from savage_chase.model.chase import Chase
from savage_chase.rules import head_start
from savage_chase.rules.forecast import Tally
from savage_chase.view.card_parts import Item, Report
from savage_chase.view.words import percent, say

BAR_WIDTH = 20
FAIR_RUNS, FAIR_BAR_RUNS = 100, 30
"""Until then a figure would swing too far to be shown."""


class ForecastBar(TypedDict):
    lead: int
    chance: float
    shown: str
    label: str
    current: bool


class Forecast(TypedDict):
    headline: str
    margin: str
    assumes: str
    done: bool
    progress: float
    problem: NotRequired[str]
    bars: list[ForecastBar]


class ForecastFigures(TypedDict):
    runs: int
    escape: float
    stopped: float
    undecided: float
    rounds: int
    starts: NotRequired[dict[str, float]]


def figures(tally: Tally, starts: dict[int, Tally]) -> ForecastFigures:
    found = ForecastFigures(
        runs=tally.runs,
        escape=tally.share("escape"),
        stopped=tally.share("stopped"),
        undecided=tally.share("undecided"),
        rounds=tally.median_rounds,
    )
    if starts:
        found["starts"] = {str(lead): each.share("escape") for lead, each in starts.items()}
    return found


def _share(chance: float) -> str:
    return percent(chance) if 0 < chance < 1 else f"{chance:.0%}"


def _assumes(chase: Chase) -> str:
    weapons = [weapon for _, figure in chase.figures() for weapon in figure.traits.weapons]
    unarmed = any(weapon.damage is None for weapon in weapons)
    unjudged = [group.name for group in chase.groups if not group.removed and group.body.traits.toughness is None]
    return say("forecast.assumes", rounds=chase.rounds, unarmed=unarmed, unjudged=unjudged)


def worded(chase: Chase, tally: Tally, starts: dict[int, Tally], progress: float) -> Forecast:
    lead, bars, done = head_start.lead(chase), [], progress >= 1
    for steps, each in starts.items():
        enough = done or each.runs >= FAIR_BAR_RUNS
        chance = each.share("escape") if enough else 0
        shown = _share(chance) if enough else "…"
        label = say("forecast.bar", steps=steps, chance=shown)
        bars.append(ForecastBar(lead=steps, chance=chance, shown=shown, label=label, current=steps == lead))
    undecided = _share(tally.share("undecided")) if tally.share("undecided") >= 0.005 else ""
    margin = say("forecast.margin", points=max(1, round(100 * tally.margin)), runs=tally.runs, undecided=undecided)
    headline = say("forecast.headline", chance=_share(tally.share("escape")), rounds=tally.median_rounds)
    fair = done or tally.runs >= FAIR_RUNS
    return Forecast(
        headline=headline if fair else say("forecast.working"),
        margin=margin if fair else "",
        assumes=_assumes(chase),
        done=done,
        progress=progress,
        bars=bars,
    )


def as_report(forecast: Forecast) -> Report:
    """The chart is drawn in text."""
    rows = []
    for bar in forecast["bars"]:
        filled = round(BAR_WIDTH * bar["chance"])
        drawn = "█" * filled + "░" * (BAR_WIDTH - filled)
        rows.append((say("forecast.lead", steps=bar["lead"]), f"{drawn} {bar['shown']}"))
    return Report([Item(f"{forecast['headline']} {forecast['margin']}")], rows, footer=[forecast["assumes"]])
