"""What every action has in common. Each is an intent that can check, plan and settle itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from savage_chase.model.chase import Chase, Figure, Group, LatestRoll
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Intent, Outcome, Throw, TraitRoll
from savage_chase.model.traits import Modifier
from savage_chase.rules import (
    conditions,
    damage,
    effects,
    turns,
)
from savage_chase.rules.dice import Dice, judge, throw
from savage_chase.rules.positions import gap
from savage_chase.rules.support_bonus import support_bonus, support_given
from savage_chase.rules.trait_rolls import itemise, maneuvering, trait_roll

NO_ROLL = Outcome(True, 0, None)


class Rolled(damage.DiceThrown):
    """Dice were thrown for an attempt, and `result` is what came of it."""

    result: Event
    attempt: Attempt
    outcome: Outcome
    fresh: list[TraitRoll]
    """The rolls that were thrown just now."""

    @property
    def about(self) -> list[Group | Figure]:
        return self.result.about


class NotDriver(Refusal):
    member: Figure
    group: Group


class NotInPlay(Refusal):
    action: str


class OnceATurn(Refusal):
    group: Group
    action: str


class NotTogether(Refusal):
    group: Group
    action: str


class BeingCarried(Refusal):
    member: Figure


class OwnGroup(Refusal):
    group: Group


class AlreadyDown(Refusal):
    target: Figure


class OutOfReach(Refusal):
    target: Group
    how: Literal["level", "near"]
    action: str
    reach: int
    steps: int


class TooManyDice(Refusal):
    dice: int


@dataclass(slots=True)
class Action(Intent):
    name: ClassVar[str]
    maneuver: ClassVar[bool] = True
    """Only the driver maneuvers, and each maneuver once a turn."""
    opposed: ClassVar[bool] = False
    free: ClassVar[bool] = False
    """It uses no action."""
    any_time: ClassVar[bool] = False
    """It need not wait for its group's turn."""
    optional: ClassVar[bool] = False
    """It is in play only if the GM says so."""
    excludes: ClassVar[tuple[str, ...]] = ()
    """Maneuvers that cannot be used in the same turn."""

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        """Whether it is one of this member's actions at all, allowed just now or not."""
        if cls.optional and cls.name not in chase.maneuvers:
            return False
        return not cls.maneuver or (member is group.driver and not group.aboard)

    @classmethod
    def is_free(cls, chase: Chase) -> bool:
        return cls.free

    @classmethod
    def check_role(cls, chase: Chase, group: Group, member: Figure) -> None:
        if cls.optional and cls.name not in chase.maneuvers:
            raise NotInPlay(action=cls.name)
        if cls.maneuver and member is not group.driver:
            raise NotDriver(member=member, group=group)
        if cls.maneuver and group.aboard and not cls.suits(chase, group, member):
            raise BeingCarried(member=member)

    @classmethod
    def check(cls, chase: Chase, group: Group, member: Figure) -> None:
        cls.check_role(chase, group, member)
        turns.check_way_is_clear(chase, group)
        if not cls.free or member.down:
            turns.check_unfinished(group, member, cls.name, costs_one=not cls.is_free(chase))
        conditions.check_able(group, member, cls.maneuver)
        if cls.name in group.turn.maneuvers:
            raise OnceATurn(group=group, action=cls.name)
        if cls.name in group.turn.barred or any(other in group.turn.maneuvers for other in cls.excludes):
            raise NotTogether(group=group, action=cls.name)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        """The rolls that this would take, or a refusal. It changes nothing."""
        return Attempt(self, TraitRoll(group.id, member.id, "", 0, 0, []))

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        """Make the outcome so."""
        raise NotImplementedError

    def situation(self, chase: Chase, group: Group, member: Figure) -> list[Modifier]:
        """What any action's roll gets."""
        penalty = 0 if self.is_free(chase) else turns.action_penalty(member)
        return [
            *itemise("support", support_bonus(chase, group, member, self.maneuver)),
            *itemise("actions", penalty, member.actions.declared),
            *self.modifiers,
        ]

    def trait_roll(self, chase: Chase, group: Group, member: Figure, skill: str, *more: Modifier) -> TraitRoll:
        return trait_roll(chase, group, member, skill, [*more, *self.situation(chase, group, member)], self.die)

    def maneuvering(self, chase: Chase, group: Group, *more: Modifier) -> TraitRoll:
        return maneuvering(chase, group, [*more, *self.situation(chase, group, group.driver)], self.die)

    def attempt(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        """The one gate that commands, buttons, odds and the autopilot all go through."""
        self.check(chase, group, member)
        return self.plan(chase, group, member)

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        """What it costs, whatever the outcome."""
        turns.begin_acting(chase, group)
        member.actions.used += not self.is_free(chase)
        if self.maneuver:
            group.turn.maneuvers += (self.name,)
            group.turn.barred += self.excludes
        if chase.effects and not self.free:
            effects.remove(chase, support_given(chase, group, member, self.maneuver))


def _check_reach(action: str, reach: int, group: Group, target: Group) -> None:
    if target is group:
        raise OwnGroup(group=group)
    if gap(group, target) > reach:
        raise OutOfReach(
            target=target, how="near" if reach else "level", action=action, reach=reach, steps=gap(group, target)
        )


@dataclass(slots=True)
class Targeted(Action):
    """An action against another group nearby."""

    reach: ClassVar[int]
    """In steps."""
    target: str

    def reached(self, chase: Chase, group: Group) -> Group:
        target = chase.group(self.target)
        # A boarder is reached through what carries them.
        target = chase.group(target.aboard) if target.aboard else target
        _check_reach(self.name, self.reach, group, target)
        return target


@dataclass(slots=True)
class AimedAtOne(Action):
    """An action against one figure of another group."""

    maneuver = False
    reach: ClassVar[int | None] = None
    target: str

    def reached(self, chase: Chase, group: Group) -> tuple[Group, Figure]:
        foes, foe = chase.figure(self.target)
        _check_reach(self.name, gap(group, foes) if self.reach is None else self.reach, group, foes)
        if foe.down:
            raise AlreadyDown(target=foe)
        return foes, foe


def throw_for(roll: TraitRoll, dice: Dice, entered: Sequence[int] = (), bonuses: Sequence[Modifier] = ()) -> Throw:
    if len(entered) > roll.count:
        raise TooManyDice(dice=roll.count)
    roll.throws.append(throw(dice, roll, entered, bonuses))
    return roll.throws[-1]


def settle(chase: Chase, attempt: Attempt, fresh: list[TraitRoll], dice: Dice) -> Rolled:
    action, outcome = attempt.intent, judge(attempt)
    assert isinstance(action, Action)
    result = action.settle(chase, attempt, outcome, dice)
    dealt = [hit for hit in chase.waiting if hit.attempt == attempt.number] if attempt.damage else []
    return Rolled(result=result, attempt=attempt, outcome=outcome, damage=dealt, thrown=dice.gather(), fresh=fresh)


def perform(
    chase: Chase, attempt: Attempt, dice: Dice, entered: Sequence[int] = (), opposing: Sequence[int] = ()
) -> Event:
    """`entered` and `opposing` are what real dice showed for each side."""
    action = attempt.intent
    assert isinstance(action, Action)
    group, figure = chase.figure(attempt.roll.member)
    action.spend(chase, group, figure)
    if attempt.automatic:
        return action.settle(chase, attempt, NO_ROLL, dice)
    attempt = attempt.numbered(chase.new_number())
    throw_for(attempt.roll, dice, entered)
    if attempt.defence:
        throw_for(attempt.defence, dice, opposing)
    if chase.bennies_in_play:
        chase.latest = LatestRoll(attempt, chase.copy())
    return settle(chase, attempt, attempt.rolls, dice)
