"""What every action has in common. Each is an intent that can check, plan and settle itself."""

from dataclasses import dataclass
from typing import ClassVar

from savage_chase.model.chase import Chase, Figure, Group, LatestRoll
from savage_chase.model.damage import Damage
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Intent, Outcome, Throw, TraitRoll
from savage_chase.model.traits import Modifier
from savage_chase.rules import conditions, damage, effects, turns
from savage_chase.rules.dice import Dice, Thrown, judge, throw
from savage_chase.rules.positions import gap
from savage_chase.rules.trait_rolls import itemise, maneuvering

MOST_SUPPORT = 4


class Rolled(Event):
    """Dice were thrown for an attempt, and `result` is what came of it."""

    result: Event
    attempt: Attempt
    outcome: Outcome
    damage: list[Damage]
    thrown: list[Thrown]
    fresh: list[TraitRoll]
    """The rolls that were thrown just now."""

    @property
    def about(self) -> list[Group | Figure]:
        return self.result.about


class NotDriver(Refusal):
    member: Figure
    group: Group


class OnceATurn(Refusal):
    group: Group
    action: str


class OwnGroup(Refusal):
    group: Group


class OutOfReach(Refusal):
    target: Group
    action: str
    reach: int
    steps: int


def support_bonus(chase: Chase, group: Group) -> int:
    return min(MOST_SUPPORT, sum(each.value for each in effects.on(chase, group, group.driver, "next_maneuver")))


@dataclass(slots=True)
class Action(Intent):
    name: ClassVar[str]
    maneuver: ClassVar[bool] = True
    """Only the driver maneuvers, and each maneuver once a turn."""
    opposed: ClassVar[bool] = False
    free: ClassVar[bool] = False

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        """Whether it is one of this member's actions at all, allowed just now or not."""
        return not cls.maneuver or member is group.driver

    @classmethod
    def check(cls, chase: Chase, group: Group, member: Figure) -> None:
        if cls.maneuver and member is not group.driver:
            raise NotDriver(member=member, group=group)
        damage.check_none_waits(chase, group)
        turns.check_unfinished(group, member, cls.name)
        conditions.check_able(group, member, mount_too=cls.maneuver)
        if cls.name in group.turn.maneuvers:
            raise OnceATurn(group=group, action=cls.name)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        """The rolls that this would take, or a refusal. It changes nothing."""
        raise NotImplementedError

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        """Make the outcome so."""
        raise NotImplementedError

    def situation(self, member: Figure) -> list[Modifier]:
        return [*itemise("actions", turns.action_penalty(member), member.actions.declared), *self.modifiers]

    def maneuvering(self, chase: Chase, group: Group, *more: Modifier) -> TraitRoll:
        situation = [*more, *itemise("support", support_bonus(chase, group)), *self.situation(group.driver)]
        return maneuvering(chase, group, situation, self.die)

    def attempt(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        """The one gate that commands, buttons, odds and the autopilot all go through."""
        self.check(chase, group, member)
        return self.plan(chase, group, member)

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        turns.begin_acting(chase, group)
        member.actions.used += not self.free
        if self.maneuver:
            group.turn.maneuvers += (self.name,)
            effects.remove(chase, effects.on(chase, group, member, "next_maneuver"))


@dataclass(slots=True)
class Targeted(Action):
    """An action against another group nearby."""

    reach: ClassVar[int]
    """In steps."""
    target: str

    def reached(self, chase: Chase, group: Group) -> Group:
        target = chase.group(self.target)
        if target is group:
            raise OwnGroup(group=group)
        if gap(group, target) > self.reach:
            raise OutOfReach(target=target, action=self.name, reach=self.reach, steps=gap(group, target))
        return target


def throw_for(roll: TraitRoll, dice: Dice, entered: int | None) -> Throw:
    roll.throws.append(throw(dice, roll.sides, roll.wild, entered))
    return roll.throws[-1]


def settle(chase: Chase, attempt: Attempt, fresh: list[TraitRoll], dice: Dice) -> Rolled:
    action, outcome = attempt.intent, judge(attempt)
    assert isinstance(action, Action)
    result = action.settle(chase, attempt, outcome, dice)
    dealt = [hit for hit in chase.waiting if hit.attempt == attempt.number]
    return Rolled(result=result, attempt=attempt, outcome=outcome, damage=dealt, thrown=dice.gather(), fresh=fresh)


def perform(
    chase: Chase, attempt: Attempt, dice: Dice, entered: int | None = None, opposing: int | None = None
) -> Rolled:
    """`entered` and `opposing` are what real dice showed for each side."""
    action = attempt.intent
    assert isinstance(action, Action)
    group, figure = chase.figure(attempt.roll.member)
    action.spend(chase, group, figure)
    attempt.number = chase.new_number()
    throw_for(attempt.roll, dice, entered)
    if attempt.defence:
        throw_for(attempt.defence, dice, opposing)
    chase.latest = LatestRoll(attempt, chase.copy())
    return settle(chase, attempt, attempt.rolls, dice)
