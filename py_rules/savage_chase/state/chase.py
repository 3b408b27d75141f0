"""The chase itself. Each command works on a fresh copy, so a refusal just drops the copy."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from savage_chase.state.rolls import Attempt, Blow

INCREMENTS = {"foot": 5, "mounted": 5, "vehicle": 5, "airplane": 25, "ship": 25, "jet": 50, "starship": 50}
STARTS = {"pursuer": 0, "pursued": 3}


@dataclass
class Stats:
    """What the GM typed. Each overrides the sheet. A trait is [sides, bonus]."""

    skill: list[int] | None = None
    spirit: list[int] | None = None
    shooting: list[int] | None = None
    fighting: list[int] | None = None
    uses: str | None = None
    wildcard: bool | None = None
    edges: list[str] | None = None
    range: list[int] | None = None
    speed: str | None = None
    """An exact fraction of mph."""
    pace: int | None = None
    run: list[int] | None = None
    handling: int | None = None
    toughness: int | None = None
    size: int | None = None
    parry: int | None = None


@dataclass
class Figure:
    """A member of a group, or the vehicle or mount that carries it."""

    id: str
    name: str
    tokens: list[str] = field(default_factory=list)
    actor: str | None = None
    linked: bool = False
    stats: Stats = field(default_factory=Stats)
    crowd: int = 0
    """How many Extras act as this one member, or 0 for an individual."""
    stand_in: bool = False
    """The nameless driver of a vehicle or mount that was given none."""
    hidden: bool = False
    down: bool = False
    # Harm that no sheet holds.
    wounds: int = 0
    shaken: bool = False
    # This turn.
    actions: int = 1
    used: int = 0
    passed: bool = False
    tried_recovery: bool = False

    @property
    def finished(self) -> bool:
        return self.down or self.passed or self.used >= self.actions


@dataclass
class Group:
    """Those who move and act together."""

    id: str
    name: str
    side: str
    step: int
    """Absolute along the track. Only what is shown counts from the closest pursuer."""
    on: str
    members: list[Figure]
    """The driver comes first."""
    ride: Figure | None = None
    status: str = "running"
    removed: bool = False
    hand: list[str] = field(default_factory=list)
    card: str = ""
    evade_round: int = 0
    evade_guard: int = 0
    evade_cost: int = 0
    attacked_round: int = 0
    # This round.
    acted: bool = False
    holding: bool = False
    done: bool = False
    maneuvers: list[str] = field(default_factory=list)
    support: list[int] = field(default_factory=list)

    @property
    def driver(self) -> Figure:
        return self.members[0]

    @property
    def body(self) -> Figure:
        """What is rammed or shot at: the vehicle, the mount or the runner."""
        return self.ride or self.driver

    @property
    def figures(self) -> list[Figure]:
        return [self.ride, *self.members] if self.ride else self.members

    @property
    def face(self) -> Figure:
        """The figure whose token stands for the group. If it is hidden, so is the group."""
        shown = [figure for figure in self.figures if figure.tokens] or [self.body]
        return next((figure for figure in shown if figure.name == self.name), shown[0])

    def member_for(self, figure: Figure | None) -> Figure:
        """The driver acts for the group as a whole, and for its vehicle or mount."""
        return self.driver if figure is None or figure is self.ride else figure

    @property
    def public_name(self) -> str:
        """What to call it once it has lost the figure that it was named for."""
        return next((member for member in self.members if not member.hidden), self.driver).name

    @property
    def running(self) -> bool:
        return self.status == "running"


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
class Chase:
    """Everything that `undo` restores."""

    type: str
    increment: int
    flee_after: int = 3
    flee_against: str = "furthest"
    rounds: int = 0
    groups: list[Group] = field(default_factory=list)
    round: int = 0
    """0 during set-up."""
    out_of_rounds: bool = False
    active: str = ""
    """The group in the middle of its turn, if any."""
    discards: list[str] = field(default_factory=list)
    latest: Attempt | None = None
    """The roll that a Benny can still change."""
    blows: list[Blow] = field(default_factory=list)
    track: Track = field(default_factory=Track)
    homes: dict[str, Home] = field(default_factory=dict)
    seats: dict[str, list[float]] = field(default_factory=dict)
    """For a token that stands on its vehicle: the offset from the vehicle's centre, before rotation."""
    told: list[int] = field(default_factory=list)
    """Checksums of the notes that the GM has had, so that each is given once."""
    guessed: list[str] = field(default_factory=list)
    """Set-up choices that the GM has yet to change, as "type" or "#3.side"."""
    last_id: int = 0

    def new_id(self) -> str:
        self.last_id += 1
        return f"#{self.last_id}"

    @property
    def running(self) -> list[Group]:
        return [group for group in self.groups if group.status == "running"]

    @property
    def over(self) -> bool:
        return self.round > 0 and (self.out_of_rounds or len({group.side for group in self.running}) < 2)

    @property
    def under_way(self) -> bool:
        return self.round > 0 and not self.over

    def foes(self, group: Group) -> list[Group]:
        return [other for other in self.groups if other.side != group.side and other.status == "running"]

    def figures(self) -> Iterator[tuple[Group, Figure]]:
        return ((group, figure) for group in self.groups for figure in group.figures)

    def group(self, id: str) -> Group:
        return next(group for group in self.groups if group.id == id)

    def figure(self, id: str) -> tuple[Group, Figure]:
        return next(pair for pair in self.figures() if pair[1].id == id)
