"""The modifiers for attacks rolled from a character sheet, in a browser that has no Python."""

from collections.abc import Iterable
from typing import TypedDict

from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.model.traits import Modifier
from savage_chase.rules import effects, rounds
from savage_chase.rules.actions import attack
from savage_chase.rules.trait_rolls import joker
from savage_chase.view.sentences import (
    label,
)
from savage_chase.view.words import say

Pair = tuple[str, int]


class AttackFigure(TypedDict):
    id: str
    tokens: list[str]
    actor: str
    ride: bool
    reach: dict[str, list[int]]
    """For each weapon, the most steps that each range band reaches."""
    ranged: list[Pair]
    always: list[Pair]


class AttackGroup(TypedDict):
    step: int
    now: bool
    own: list[Pair]
    joker: list[Pair]
    against: list[Pair]
    figures: list[AttackFigure]


class SheetAttacks(TypedDict):
    bands: list[Pair]
    melee: int
    groups: list[AttackGroup]


def _pairs(modifiers: Iterable[Modifier]) -> list[Pair]:
    return [(label(modifier), modifier.value) for modifier in modifiers]


def _figure(session: Session, group: Group, figure: Figure) -> AttackFigure:
    increment, weapons, rides = session.chase.increment, figure.traits.weapons, figure is group.ride
    return AttackFigure(
        id=figure.id,
        tokens=session.link(figure).tokens,
        actor=figure.traits.identity,
        ride=rides,
        reach={weapon.id: [inches // increment for inches in weapon.range] for weapon in weapons if weapon.range},
        ranged=[] if rides else _pairs(attack.unstable_platform(group, figure)),
        always=_pairs(attack.Attack("").situation(figure)),
    )


def sheet_attacks(viewer: Viewer) -> SheetAttacks | None:
    session, chase = viewer.session, viewer.session.chase
    zero, now = viewer.zero(), rounds.current(chase)
    if not any(actor["sheet"] for actor in session.cast.actors.values()):
        return None
    groups = [
        AttackGroup(
            step=group.step - zero,
            now=group is now,
            own=_pairs(Modifier(each.kind, each.value) for each in effects.on(chase, group, group.driver, "attacks")),
            joker=_pairs(joker(group)),
            against=_pairs(
                Modifier(each.kind, each.value) for each in effects.on(chase, group, group.body, "attacks_on")
            ),
            figures=[_figure(session, group, figure) for figure in group.figures if viewer.sees(figure)],
        )
        for group in viewer.groups
        if group.in_chase
    ]
    bands = [(say("mod.chase_range", band=say(f"band.{name}")), value) for name, value in attack.RANGE_BANDS]
    return SheetAttacks(bands=bands, melee=0, groups=groups)
