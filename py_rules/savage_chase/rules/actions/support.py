"""Support: a trait roll gives an ally +1, +2 with a raise, or −2 on a Critical Failure."""

from dataclasses import dataclass, replace
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.effects import Effect
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules import (
    effects,
)
from savage_chase.rules.action import Action
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import maneuver_skill


class Supported(Event):
    member: Figure
    ally: Figure
    how: Literal["helps", "hinders", "fails"]
    bonus: int
    what: Literal["next_maneuver", "next_action"]
    late: bool


class SupportWhom(Refusal):
    member: Figure


class NoAlly(Refusal):
    figure: Figure


@dataclass(slots=True)
class Support(Action):
    name = "support"
    maneuver = False
    skill: str = ""
    """By default the maneuvering skill."""
    ally: str = ""
    """It is for their next action. With none, it is for the own driver's next maneuver."""

    @classmethod
    def suits(cls, chase: Chase, group: Group, member: Figure) -> bool:
        return len(group.members) > 1 or any(
            other.side == group.side and other is not group for other in chase.in_chase
        )

    def _ally(self, chase: Chase, group: Group) -> tuple[Group, Figure]:
        return chase.figure(self.ally) if self.ally else (group, group.driver)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        allies, ally = self._ally(chase, group)
        if ally is member:
            raise SupportWhom(member=member)
        if allies.side != group.side or ally.down:
            raise NoAlly(figure=ally)
        usual = maneuver_skill(chase, group)
        skill = self.skill or usual
        support = replace(self, skill=skill, die=self.die or (member.traits.maneuver_die if skill == usual else None))
        return Attempt(support, support.trait_roll(chase, group, member, skill))

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        group, member = chase.figure(attempt.roll.member)
        allies, ally = self._ally(chase, group)
        bonus = -2 if attempt.roll.kept.critical else outcome.success + (outcome.raises > 0)
        late = ally.finished or allies.turn.done
        what: Literal["next_maneuver", "next_action"] = "next_action" if self.ally else "next_maneuver"
        if bonus:
            effects.add(chase, Effect("support", self.ally or group.id, what, bonus, "turn_end", chase.round + late))
        return Supported(
            member=member,
            ally=ally,
            how="helps" if bonus > 0 else "hinders" if bonus else "fails",
            bonus=bonus,
            what=what,
            late=late,
        )
