"""A chase as it stands at the table: the rules' own chase, and what ties it to tokens, sheets and the map."""

from dataclasses import dataclass, field

from savage_chase.model.chase import Chase, Figure
from savage_chase.rules.positions import STARTS
from savage_chase.sheets.stats import Stats


@dataclass
class Link:
    """Where a figure's token and numbers come from."""

    tokens: list[str] = field(default_factory=list)
    actor: str | None = None
    linked: bool = False
    hidden: bool = False
    stats: Stats = field(default_factory=Stats)
    crowd: int | None = None
    """How many Extras act as this one member, with any who are down on their own sheets."""
    timed: dict[str, int] = field(default_factory=dict)
    """For each effect with a duration on its sheet, the round in which it began, or 0 once its end has been told."""
    empty_seat: bool = False
    """A stand-in that only keeps the place of a driver who left."""


@dataclass
class Parked:
    """A vehicle or mount that its group has left, kept for when they take it again."""

    ride: Figure
    link: Link


@dataclass
class Track:
    """How steps lie on one scene, in pixels."""

    heading: int | None = None
    """The direction that the GM picked, in degrees clockwise from east."""
    route: list[list[int]] = field(default_factory=list)
    frame: list[float] = field(default_factory=list)
    """The map and scale that the rest was worked out for."""
    line: list[list[float]] = field(default_factory=list)
    origin: float = 0
    spacing: float = 0
    spots: dict[str, list[float]] = field(default_factory=dict)
    """For each group, the step and lane where it was last put."""


@dataclass
class Home:
    """Where a token stood before the chase moved it."""

    scene: str
    x: float
    y: float
    rotation: float


@dataclass
class Altered:
    """What the chase has done to tokens besides moving them, so that it can be put back."""

    crew: list[str] = field(default_factory=list)
    """Those that it hid along with their vehicle."""
    waiting: dict[str, bool] = field(default_factory=dict)
    """Those of reinforcements, and whether each was visible before."""
    turned: dict[str, float] = field(default_factory=dict)
    """Those that it turns to face the way, and how each faced before."""

    def hides(self, token: str) -> bool:
        return token in self.waiting or token in self.crew


@dataclass
class State:
    """Everything that `undo` restores."""

    chase: Chase
    opened: int = 0
    """The serial of the command that made it, which tells its buttons from those of an earlier chase."""
    links: dict[str, Link] = field(default_factory=dict)
    """By the id of the figure."""
    track: Track = field(default_factory=Track)
    homes: dict[str, Home] = field(default_factory=dict)
    altered: Altered = field(default_factory=Altered)
    seats: dict[str, list[float]] = field(default_factory=dict)
    """For a token that stands on its vehicle: the offset from the vehicle's centre, before rotation."""
    told: list[int] = field(default_factory=list)
    """Checksums of the notes that the GM has had, so that each is given once."""
    ended_on_sheet: bool = False
    """It is over because of a change made by hand on a sheet, and not by a command."""
    guessed: list[str] = field(default_factory=list)
    """Set-up choices that the GM has yet to change, as "type", "#3.side" or "#3.foot.vehicle"."""
    chosen: list[str] = field(default_factory=list)
    """What the GM has set, and a change of type must leave alone: "increment" or "#3.on"."""
    mirror: int = sum(STARTS.values())
    """The sum of the two sides' starting lines when a group last changed sides."""
    parked: dict[str, Parked] = field(default_factory=dict)
    """By the id of the group."""
    finished: "State | None" = None
    """During set-up, the chase before this one. It comes back if set-up is cancelled."""


def cast_of(state: State | None) -> dict[str, list[str]]:
    """The tokens and actors whose facts a command needs."""
    if not state:
        return {"tokens": [], "actors": []}
    links = [state.links[figure.id] for _, figure in state.chase.figures()]
    # Tokens that the chase has left behind are still in the way of the others.
    tokens = [*(token for link in links for token in link.tokens), *state.homes, *state.altered.waiting]
    return {
        "tokens": list(dict.fromkeys(tokens)),
        "actors": list(dict.fromkeys(link.actor for link in links if link.actor)),
    }
