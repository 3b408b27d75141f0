"""Support: a passenger's roll helps the driver's next maneuver this turn."""

from dataclasses import dataclass, replace
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.effects import Effect
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules import effects
from savage_chase.rules.action import Action
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import maneuver_skill, trait_roll


class Supported(Event):
    member: Figure
    group: Group
    how: Literal["helps", "hinders", "fails"]
    bonus: int
    late: bool

    @property
    def about(self) -> list[Group | Figure]:
        return [self.member]


class DriverSupports(Refusal):
    member: Figure
    group: Group


@dataclass(slots=True)
class Support(Action):
    name = "support"
    maneuver = False
    skill: str = ""
    """By default the maneuvering skill."""

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return member is not group.driver

    @classmethod
    def check(cls, chase: Chase, group: Group, member: Figure) -> None:
        super(Support, cls).check(chase, group, member)
        if member is group.driver:
            raise DriverSupports(member=member, group=group)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        usual = maneuver_skill(chase, group)
        skill = self.skill or usual
        die = self.die or (member.traits.maneuver_die if skill == usual else None)
        return Attempt(replace(self, skill=skill), trait_roll(chase, group, member, skill, self.situation(member), die))

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group, member = chase.figure(attempt.roll.member)
        bonus = -2 if attempt.roll.kept.critical else outcome.success + (outcome.raises > 0)
        effects.add(chase, Effect("support", group.id, "next_maneuver", bonus, "turn_end", chase.round))
        late = bool(bonus and group.driver.finished)
        return Supported(
            member=member,
            group=group,
            how="helps" if bonus > 0 else "hinders" if bonus else "fails",
            bonus=bonus,
            late=late,
        )
