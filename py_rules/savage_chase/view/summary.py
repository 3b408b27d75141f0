"""A command's rolls as plain data, for programs and for 3D dice."""

from typing import NotRequired, TypedDict

from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.rules.action import Rolled

MOST_DICE_SHOWN = 40


class DamageSummary(TypedDict):
    dice: int
    total: int


class RollSummary(TypedDict):
    total: int | None
    against: int | None
    success: bool
    raises: NotRequired[int]
    critical: NotRequired[bool]
    hits: NotRequired[int]
    damage: NotRequired[dict[str, DamageSummary]]


class ShownDie(TypedDict):
    sides: int
    face: int
    secret: bool


def rolls_made(session: Session) -> list[Rolled]:
    return [event for event in session.events if isinstance(event, Rolled)]


def roll_summary(viewer: Viewer) -> RollSummary | None:
    """The `roll` of a reply: the last one made."""
    if not (rolls := rolls_made(viewer.session)):
        return None
    rolled, chase = rolls[-1], viewer.session.chase
    roll, (success, raises, against) = rolled.attempt.roll, rolled.outcome
    if not viewer.sees(*rolled.about):
        return RollSummary(total=None, against=None, success=success)
    summary = RollSummary(
        total=roll.total, critical=roll.kept.critical, success=success, raises=raises, against=against
    )
    if rolled.damage:
        summary["damage"] = {
            chase.group(hit.group).name: {"dice": len(hit.dice), "total": hit.total} for hit in rolled.damage
        }
    return summary


def dice_shown(session: Session) -> list[ShownDie]:
    public, shown = Viewer(session), []
    for rolled in rolls_made(session):
        secret = any(roll.group in public.unseen for roll in rolled.attempt.rolls)
        shown += [
            ShownDie(sides=sides, face=face, secret=secret)
            for sides, faces in rolled.thrown
            if sides > 1
            for face in faces
        ]
    return shown[:MOST_DICE_SHOWN]
