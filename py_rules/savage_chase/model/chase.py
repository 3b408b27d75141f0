"""The chase itself."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from savage_chase.model.copying import copied
from savage_chase.model.damage import Damage
from savage_chase.model.effects import Effect, Hazard
from savage_chase.model.rolls import Attempt
from savage_chase.model.traits import ASSUMED, Traits

ChaseType = Literal["foot", "mounted", "vehicle", "airplane", "ship", "jet", "starship"]
Side = Literal["pursuer", "pursued"]
Travel = Literal["foot", "mount", "vehicle"]
Status = Literal["running", "escaped", "out", "caught", "waiting"]
Condition = Literal["bound", "distracted", "entangled", "shaken", "stunned", "vulnerable"]

SIDES: tuple[Side, Side] = ("pursuer", "pursued")


@dataclass(slots=True)
class Actions:
    """What a member has done this turn."""

    declared: int = 1
    used: int = 0
    passed: bool = False
    tried_recovery: bool = False
    tried_waking: bool = False
    """The roll to stop being Stunned."""
    may_move: bool = False
    """A free Change Position is still to come."""


@dataclass(slots=True)
class Figure:
    """A member of a group, or the vehicle or mount that carries it."""

    id: str
    name: str
    traits: Traits = field(default=ASSUMED, compare=False, repr=False)
    stand_in: bool = False
    """The nameless driver of a vehicle or mount that was given none."""
    extras: int | None = None
    """How many are left, if this is a crowd."""
    wounds: int = 0
    conditions: frozenset[Condition] = frozenset()
    down: bool = False
    """Incapacitated or wrecked."""
    bennies: int | None = None
    """None if nobody counts them."""
    held_by: str = ""
    """The member who has grabbed them."""
    allegiance: Literal["player", "hostile", ""] = ""
    in_combat: bool = False
    """A Combat beside the chase ends their conditions."""
    fired: tuple[tuple[str, int], ...] = ()
    """For each weapon, the shots used since its traits were read."""
    actions: Actions = field(default_factory=Actions)

    @property
    def finished(self) -> bool:
        actions = self.actions
        return self.down or actions.passed or (actions.used >= actions.declared and not actions.may_move)

    def copy(self) -> "Figure":
        copy = copied(self)
        copy.actions = copied(self.actions)
        return copy


@dataclass(slots=True)
class Turn:
    """A group's place in this round."""

    hand: tuple[str, ...] = ()
    card: str = ""
    acted: bool = False
    holding: bool = False
    done: bool = False
    maneuvers: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    """The maneuvers that do not go with those used."""
    avoided: tuple[int, ...] = ()
    """The hazards that it has met."""


@dataclass(slots=True)
class Group:
    """Those who move and act together."""

    id: str
    name: str
    side: Side
    step: int
    """Absolute along the track. Only what is shown counts from the closest pursuer."""
    on: Travel
    members: list[Figure]
    """The driver comes first."""
    ride: Figure | None = None
    status: Status = "running"
    removed: bool = False
    aboard: str = ""
    """The group that it has boarded."""
    arrives: int = 0
    """The round that it waits for. Until then `step` counts from the closest pursuer."""
    attacked_round: int = 0
    jolted: bool = False
    """Damage has reached its vehicle's Toughness, and the driver has yet to roll for control."""
    turn: Turn = field(default_factory=Turn)
    left_behind: Figure | None = field(default=None, compare=False, repr=False)
    """The ride that it has just leapt from. It is not saved: only this command's earlier events can name it."""

    @property
    def driver(self) -> Figure:
        return self.members[0]

    @property
    def body(self) -> Figure:
        """What is rammed or shot at: the vehicle, the mount or the runner."""
        return self.ride or self.members[0]

    @property
    def figures(self) -> list[Figure]:
        return [self.ride, *self.members] if self.ride else self.members

    @property
    def in_chase(self) -> bool:
        return self.status == "running"

    @property
    def finished(self) -> bool:
        for member in self.members:  # noqa: SIM110  # A forecast asks after every action, and `all` is slower.
            if not member.finished:
                return False
        return True

    def member_for(self, figure: Figure | None) -> Figure:
        """The driver acts for the group as a whole, and for its vehicle or mount."""
        return self.driver if figure is None or figure is self.ride else figure

    def copy(self) -> "Group":
        copy = copied(self)
        copy.members, copy.turn = [member.copy() for member in self.members], copied(self.turn)
        copy.ride = self.ride.copy() if self.ride else None
        return copy


@dataclass(slots=True)
class LatestRoll:
    """The roll that a Benny can still change."""

    attempt: Attempt
    before: "Chase"
    """The chase after the action was spent, and before its outcome."""


@dataclass(slots=True)
class Chase:
    type: ChaseType
    increment: int
    flee_after: int = 3
    flee_against: Literal["furthest", "nearest"] = "furthest"
    rounds: int = 0
    """The round limit, or 0."""
    free_move: bool = False
    maneuvers: tuple[str, ...] = ()
    """The optional ones that are in play."""
    wound_cap: bool = False
    jokers_wild: bool = False
    bennies_in_play: bool = True
    groups: list[Group] = field(default_factory=list)
    round: int = 0
    """0 during set-up."""
    out_of_rounds: bool = False
    active: str = ""
    """The group in the middle of its turn, if any."""
    discards: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    jokers_paid: int = 0
    """The last round for which Joker's Wild has been settled."""
    waiting: tuple[Damage, ...] = ()
    """Oldest first."""
    latest: LatestRoll | None = None
    last_id: int = 0
    last_number: int = 0

    def new_id(self) -> str:
        """For a group or a figure."""
        self.last_id += 1
        return f"#{self.last_id}"

    def new_number(self) -> int:
        """For a roll, or for something that waits."""
        self.last_number += 1
        return self.last_number

    @property
    def in_chase(self) -> list[Group]:
        return [group for group in self.groups if group.status == "running"]

    @property
    def over(self) -> bool:
        if self.out_of_rounds or not self.round:
            return self.out_of_rounds
        side = None
        for group in self.groups:
            if group.status == "running":
                if side and side != group.side:
                    return False
                side = group.side
        return True

    @property
    def under_way(self) -> bool:
        return self.round > 0 and not self.over

    def foes(self, group: Group) -> list[Group]:
        return [other for other in self.groups if other.side != group.side and other.status == "running"]

    def figures(self) -> Iterator[tuple[Group, Figure]]:
        return ((group, figure) for group in self.groups for figure in group.figures)

    def group(self, id: str) -> Group:
        for group in self.groups:
            if group.id == id:
                return group
        raise KeyError(id)

    def figure(self, id: str) -> tuple[Group, Figure]:
        for group in self.groups:
            for figure in group.members:
                if figure.id == id:
                    return group, figure
            for ride in (group.ride, group.left_behind):
                if ride and ride.id == id:
                    return group, ride
        raise KeyError(id)

    def copy(self) -> "Chase":
        """With no roll open to a Benny."""
        copy = copied(self)
        copy.groups, copy.latest = [group.copy() for group in self.groups], None
        return copy
