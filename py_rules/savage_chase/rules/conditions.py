"""Conditions, and what they keep a figure from doing."""

from savage_chase.model.chase import Condition, Figure, Group
from savage_chase.model.events import Refusal


class Stunned(Refusal):
    member: Figure


class Shaken(Refusal):
    figure: Figure


class StillShaken(Refusal):
    figure: Figure


def give(figure: Figure, condition: Condition) -> None:
    figure.conditions |= {condition}


def lift(figure: Figure, condition: Condition) -> None:
    figure.conditions -= {condition}


def shaken(group: Group, member: Figure, mount_too: bool = True) -> Figure | None:
    """The member if Shaken, else the mount that they steer if it is."""
    if "shaken" in member.conditions:
        return member
    steers = mount_too and group.on == "mount" and member is group.driver
    return group.body if steers and "shaken" in group.body.conditions else None


def check_able(group: Group, member: Figure, mount_too: bool = False) -> None:
    if "stunned" in member.conditions:
        raise Stunned(member=member)
    if figure := shaken(group, member, mount_too):
        raise StillShaken(figure=figure) if figure.actions.tried_recovery else Shaken(figure=figure)
