"""Soak: for a Benny, a Vigor roll cancels one Wound for a success and one for each raise."""

from dataclasses import dataclass, replace
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.damage import NO_HARM, Damage
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome
from savage_chase.rules import damage
from savage_chase.rules.action import Action
from savage_chase.rules.dice import Dice
from savage_chase.rules.trait_rolls import maneuver_skill, trait_roll


class Soaked(Event):
    figure: Figure
    how: Literal["all", "some", "none"]
    wounds: int
    left: int


class NothingToSoak(Refusal):
    figure: Figure


class SoakedAlready(Refusal):
    figure: Figure


class OnlyAces(Refusal):
    group: Group


def soaker(chase: Chase, hit: Damage) -> tuple[Group, Figure]:
    """Whoever was hit, or for a vehicle its driver."""
    group, figure = damage.victim(chase, hit)
    return group, group.driver if figure.traits.vehicle else figure


@dataclass(slots=True)
class Soak(Action):
    name = "soak"
    maneuver = False
    free = True
    any_time = True
    hit: int

    @classmethod
    def check(cls, chase: Chase, group: Group, member: Figure) -> None:
        """Nothing stands in its way."""

    def _damage(self, chase: Chase) -> Damage:
        return next(hit for hit in chase.waiting if hit.id == self.hit)

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        hit = self._damage(chase)
        figure, harm = damage.victim(chase, hit)[1], damage.harm(chase, hit)
        if hit.soaked is not None:
            raise SoakedAlready(figure=figure)
        if figure.traits.vehicle and "ace" not in member.traits.edges:
            raise OnlyAces(group=group)
        if harm is None:
            raise damage.UnknownToughness(group=group, total=hit.total)
        if not harm.wounds:
            raise NothingToSoak(figure=figure)
        if figure.traits.vehicle:
            die = self.die or member.traits.maneuver_die
            return Attempt(self, trait_roll(chase, group, member, maneuver_skill(chase, group), self.modifiers, die))
        situation = [*member.traits.modifiers.get("soak", ()), *self.modifiers]
        return Attempt(self, trait_roll(chase, group, member, "vigor", situation, self.die))

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        """It is no part of anybody's turn."""

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        hit = self._damage(chase)
        figure, before = damage.victim(chase, hit)[1], damage.harm(chase, hit) or NO_HARM
        hit = damage.amend(chase, replace(hit, soaked=outcome.success + outcome.raises))
        left = (damage.harm(chase, hit) or NO_HARM).wounds
        if left:
            return Soaked(
                figure=figure, how="some" if left < before.wounds else "none", wounds=before.wounds - left, left=left
            )
        damage.take_soaked(chase, figure)
        return Soaked(figure=figure, how="all", wounds=before.wounds, left=0)
