"""A command's rolls as plain data, for programs and for 3D dice."""

from typing import NotRequired, TypedDict

from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase
from savage_chase.model.damage import Damage
from savage_chase.rules import damage
from savage_chase.rules.action import Rolled
from savage_chase.rules.actions.attack import Attack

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


def _damage(chase: Chase, hits: list[Damage]) -> dict[str, DamageSummary]:
    """Of several hits on one victim, the last."""
    known = (hit for hit in hits if hit.known)
    return {
        damage.as_named(*damage.victim(chase, hit)).name: {"dice": len(hit.dice), "total": hit.total} for hit in known
    }


def _of_attempt(viewer: Viewer, rolled: Rolled) -> RollSummary:
    roll, outcome = rolled.attempt.roll, rolled.outcome
    if not viewer.sees(*rolled.about):
        return RollSummary(total=None, against=None, success=outcome.success)
    summary = RollSummary(
        total=roll.total,
        critical=roll.kept.critical,
        success=outcome.success,
        raises=outcome.raises,
        against=outcome.against,
    )
    if isinstance(rolled.attempt.intent, Attack):
        summary["hits"] = len(outcome.hits)
    return summary


def roll_summary(viewer: Viewer) -> RollSummary | None:
    """The `roll` of a reply: the last one made. Damage by itself counts as a success."""
    event = next((each for each in reversed(viewer.session.events) if isinstance(each, damage.DiceThrown)), None)
    if event is None:
        return None
    seen = viewer.sees(*event.about)
    if isinstance(event, Rolled):
        summary = _of_attempt(viewer, event)
    else:
        summary = RollSummary(total=event.damage[-1].total if seen else None, against=None, success=True)
    if seen and (dealt := _damage(viewer.session.chase, event.damage)):
        summary["damage"] = dealt
    return summary


def dice_shown(session: Session) -> list[ShownDie]:
    public, shown = Viewer(session), []
    for event in session.events:
        if isinstance(event, damage.DiceThrown):
            secret = not public.sees(*event.about)
            faces = [(sides, face) for sides, faces in event.thrown if sides > 1 for face in faces]
            shown += [ShownDie(sides=sides, face=face, secret=secret) for sides, face in faces]
    return shown[:MOST_DICE_SHOWN]
