"""Conditions: what they do, what they keep a figure from doing, and when they end."""

from typing import Literal

from savage_chase.model.chase import SIDES, Chase, Condition, Figure, Group
from savage_chase.model.effects import EVERYONE, Effect, Rolls
from savage_chase.model.events import Event, Refusal
from savage_chase.model.traits import Modifier
from savage_chase.rules import (
    effects,
)

TIMED: dict[Condition, tuple[Rolls, int]] = {"distracted": ("all", -2), "vulnerable": ("attacks_on", 2)}
"""These are effects too, which last until the end of the victim's next turn."""
IMPLIES: dict[Condition, frozenset[Condition]] = {
    "entangled": frozenset({"vulnerable"}),
    "bound": frozenset({"entangled", "distracted", "vulnerable"}),
    "stunned": frozenset({"vulnerable"}),
}


class ConditionEnded(Event):
    figure: Figure
    condition: Condition


class EffectEnded(Event):
    name: str
    group: Group | None


class Stunned(Refusal):
    member: Figure
    how: Literal["untried", "tried"]


class Shaken(Refusal):
    figure: Figure


class StillShaken(Refusal):
    figure: Figure


class HeldFast(Refusal):
    figure: Figure
    how: Literal["bound", "entangled"]


def implied(figure: Figure) -> frozenset[Condition]:
    return frozenset().union(*(IMPLIES[each] for each in figure.conditions if each in IMPLIES))


def implied_modifiers(figure: Figure, rolls: Rolls) -> list[Modifier]:
    """Those that the figure does not have as effects of their own."""
    if not figure.conditions:
        return []
    lacking = implied(figure) - figure.conditions
    return [Modifier(each, value) for each, (touches, value) in TIMED.items() if touches == rolls and each in lacking]


def lift(chase: Chase, figure: Figure, condition: Condition) -> None:
    figure.conditions -= {condition}
    if condition in TIMED:
        effects.remove(chase, [each for each in chase.effects if each.kind == condition and each.on == figure.id])


def give(chase: Chase, group: Group, figure: Figure, condition: Condition, this_turn: bool = False) -> None:
    lift(chase, figure, condition)
    figure.conditions |= {condition}
    if condition in TIMED:
        has_begun = group.turn.acted and not group.turn.holding and not this_turn
        rolls, value = TIMED[condition]
        effects.add(chase, Effect(condition, figure.id, rolls, value, "turn_end", max(1, chase.round) + has_begun))


def expire(chase: Chase) -> list[Event]:
    """Ends the effects whose time is up, and with them the conditions that they time."""
    events: list[Event] = []
    for effect in effects.ended(chase):
        group = effects.bearer(chase, effect)
        if group and effect.kind in TIMED:
            figure = chase.figure(effect.on)[1]
            if figure.in_combat:
                continue
            condition = next(each for each in TIMED if each == effect.kind)
            figure.conditions -= {condition}
            if group.in_chase and condition not in implied(figure):
                events.append(ConditionEnded(figure=figure, condition=condition))
        elif effect.name and (group or effect.on in (*SIDES, EVERYONE)):
            events.append(EffectEnded(name=effect.name, group=group))
        effects.remove(chase, [effect])
    return events


def end_timed(chase: Chase) -> list[Figure]:
    """When the chase ends. Returns those who had any."""
    figures = [figure for _, figure in chase.figures() if figure.conditions & TIMED.keys() and not figure.in_combat]
    for figure in figures:
        for condition in TIMED:
            lift(chase, figure, condition)
    return figures


def having(condition: Condition, group: Group, member: Figure, mount_too: bool = True) -> Figure | None:
    """The member if they have it, else the mount that they steer if it has."""
    if condition in member.conditions:
        return member
    steers = mount_too and group.on == "mount" and member is group.driver
    return group.body if steers and condition in group.body.conditions else None


def shaken(group: Group, member: Figure, mount_too: bool = True) -> Figure | None:
    return having("shaken", group, member, mount_too)


def check_awake(group: Group, member: Figure, mount_too: bool = False) -> None:
    if figure := having("stunned", group, member, mount_too):
        raise Stunned(member=figure, how="tried" if figure.actions.tried_waking else "untried")
    if figure := shaken(group, member, mount_too):
        raise StillShaken(figure=figure) if figure.actions.tried_recovery else Shaken(figure=figure)


def check_able(group: Group, member: Figure, maneuver: bool = False) -> None:
    if not member.conditions and not group.body.conditions:
        return
    check_awake(group, member, mount_too=maneuver)
    if "bound" in member.conditions:
        raise HeldFast(figure=member, how="bound")
    if maneuver and (figure := having("entangled", group, member)):
        raise HeldFast(figure=figure, how="entangled")
