"""What every action has in common. A new maneuver is a subclass of `Action`."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from savage_chase.play import Event, Play
from savage_chase.reading.orders import Order
from savage_chase.rules import damage, dice, turns
from savage_chase.rules.modifiers import itemise, maneuvering, several_actions, support_bonus
from savage_chase.sight import Sight
from savage_chase.state.chase import Figure, Group
from savage_chase.state.rolls import Attempt, Modifier, Throw, TraitRoll
from savage_chase.words import Refusal, say


class Doer(NamedTuple):
    """Who would act, and through whose eyes their targets are picked."""

    play: Play
    sight: Sight
    group: Group
    member: Figure

    @property
    def name(self) -> str:
        return self.sight.name(self.group, self.member)

    def situation(self, order: Order) -> list[Modifier]:
        return [*several_actions(self.member), *itemise("entered", order.options.get("mod", 0))]

    def maneuvering(self, order: Order, *more: Modifier) -> TraitRoll:
        situation = [*more, *itemise("support", support_bonus(self.group)), *self.situation(order)]
        return maneuvering(self.play, self.group, situation, order.options.get("skill"))

    def check_damage(self) -> None:
        if damage.pending(self.play, self.group):
            raise Refusal("damage_pending", name=self.group.name)

    def check_unfinished(self, action: "Action | None" = None) -> None:
        if self.member.finished:
            others = (self._replace(member=each) for each in self.sight.members(self.group) if not each.finished)
            waiting = min(others, key=lambda other: bool(action and not action.suits(other)), default=None)
            key = "advice.waiting" if waiting and action and not action.suits(waiting) else "advice.act_as"
            advice = say(key, name=waiting.name) if waiting else ""
            raise Refusal("down" if self.member.down else "no_action_left", name=self.name, advice=advice)

    def shaken(self, mount_too: bool = True) -> Figure | None:
        """The member if Shaken, else the mount that they steer if it is."""
        group = self.group
        mounts = [group.body] if mount_too and group.on == "mount" and self.member is group.driver else []
        return next((each for each in (self.member, *mounts) if self.play.profile(group, each).shaken), None)

    def check_steady(self, mount_too: bool = False) -> None:
        if self.play.profile(self.group, self.member).sheet.stunned:
            raise Refusal("stunned", name=self.name)
        if figure := self.shaken(mount_too):
            raise Refusal("still_shaken" if figure.tried_recovery else "shaken", name=self.name_of(figure))

    def name_of(self, figure: Figure) -> str:
        is_mount = figure is self.group.ride and figure.name == self.group.driver.name
        return say("mount_of", name=figure.name) if is_mount else self.sight.name(self.group, figure)


class Choice(NamedTuple):
    """One way to take an action, as a button offers it."""

    label: str
    words: tuple[str, ...] = ()


class Action(ABC):
    name: ClassVar[str]
    keys: ClassVar[tuple[str, ...]] = ("mod", "as", "roll", "skill")
    maneuver: ClassVar[bool] = True
    """Only the driver maneuvers, and each maneuver once a turn."""
    free: ClassVar[bool] = False

    @abstractmethod
    def plan(self, doer: Doer, order: Order) -> Attempt:
        """The roll that this would take, or a refusal. It changes nothing."""

    @abstractmethod
    def settle(self, play: Play, attempt: Attempt, outcome: dice.Outcome) -> Event:
        """Make the outcome so. A Benny calls this again, and the new outcome replaces the old."""

    def choices(self, doer: Doer) -> list[Choice]:
        """The buttons for this member, the default first."""
        return [Choice(say(f"action.{self.name}"))] if self.suits(doer) else []

    def suits(self, doer: Doer) -> bool:
        return not self.maneuver or doer.member is doer.group.driver

    def check(self, doer: Doer) -> None:
        if self.maneuver and doer.member is not doer.group.driver:
            raise Refusal("not_driver", name=doer.name, group=doer.group.name)
        doer.check_damage()
        doer.check_unfinished(self)
        doer.check_steady(mount_too=self.maneuver)
        if self.name in doer.group.maneuvers:
            raise Refusal("once_a_turn", name=doer.group.name, action=say(f"action.{self.name}"))

    def attempt(self, doer: Doer, order: Order) -> Attempt:
        """The one gate that commands, buttons, odds and `auto` all go through."""
        self.check(doer)
        return self.plan(doer, order)

    def spend(self, doer: Doer) -> None:
        turns.begin_acting(doer.play.chase, doer.group)
        doer.member.used += not self.free
        if self.maneuver:
            doer.group.maneuvers.append(self.name)
            doer.group.support = []

    def perform(self, doer: Doer, order: Order) -> None:
        play, attempt = doer.play, self.attempt(doer, order)
        self.spend(doer)
        attempt.round, attempt.serial = play.chase.round, play.serial
        for roll, key in zip(attempt.rolls, ("roll", "vs"), strict=False):
            throw_for(play, attempt, roll, order.options.get(key))
        play.chase.latest = attempt
        self.resolve(play, attempt)

    def resolve(self, play: Play, attempt: Attempt) -> None:
        event = self.settle(play, attempt, dice.outcome(attempt))
        event.attempt = attempt
        play.events.append(event)


def throw_for(play: Play, attempt: Attempt, roll: TraitRoll, entered: int | None) -> Throw:
    throw = dice.throw(play.dice, roll.sides, roll.wild, entered)
    roll.throws.append(throw)
    groups = [play.chase.group(each.group) for each in attempt.rolls]
    confirm = [throw.confirm] if throw.confirm else []
    play.thrown += [(groups, roll.sides, throw.trait), (groups, roll.wild, throw.wild), (groups, 6, confirm)]
    if throw.critical:
        play.notes.append(say("note.critical", name=play.chase.figure(roll.member)[1].name))
    return throw
