"""Whom an action's words name, or whom it means when they name nobody."""

from collections.abc import Sequence

from savage_chase.commands.permissions import Acting
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.reading.arguments import LONGEST_VALUE, as_name
from savage_chase.reading.names import matches
from savage_chase.reading.phrases import CommandError
from savage_chase.rules.action import AimedAtOne, Targeted
from savage_chase.rules.positions import gap


def leading_name(viewer: Viewer, words: Sequence[str]) -> int:
    """How many of the first words name somebody: the longest run that does."""
    lengths = range(min(len(words), LONGEST_VALUE), 0, -1)
    return next((length for length in lengths if matches(as_name(words[:length]), viewer.nameable)), 0)


def targeted(viewer: Viewer) -> tuple[Group, Figure] | None:
    """The one figure of the chase that the sender has targeted on the map."""
    session = viewer.session
    tokens = set(session.facts.get("targets", ()))
    figures = (
        [(group, figure) for group in viewer.groups if group.in_chase for figure in group.figures] if tokens else []
    )
    found = [
        (group, figure) for group, figure in figures if viewer.sees(figure) and tokens & set(session.tokens(figure))
    ]
    if len(found) > 1:
        raise CommandError("several_targets", names=[figure for _, figure in found])
    return found[0] if found else None


def person_meant(group: Group, figure: Figure | None) -> Figure:
    """What is done to a person and aimed at a group, or at its vehicle, is done to the driver."""
    return figure if figure and not figure.traits.vehicle else group.driver


def in_reach(acting: Acting, action: type[Targeted | AimedAtOne]) -> list[Group]:
    foes = acting.viewer.foes(acting.group)
    return foes if action.reach is None else [foe for foe in foes if gap(acting.group, foe) <= action.reach]


def foe_meant(acting: Acting, words: Sequence[str], action: type[Targeted | AimedAtOne]) -> tuple[Group, Figure | None]:
    """The one named; else the sender's target; else the nearest foe, who must be the only one if reach is short."""
    viewer, group, _ = acting
    if words:
        return viewer.find_in_chase(as_name(words))
    # A view that is published is nobody's in particular.
    if viewer.is_sender and (found := targeted(viewer)) and found[0] is not group:
        return found
    near = in_reach(acting, action)
    if (
        aboard := [foe for foe in near if foe.id == group.aboard or foe.aboard == group.id]
        if issubclass(action, AimedAtOne)
        else []
    ):
        return aboard[0], aboard[0].driver
    near = [foe for foe in near if not foe.aboard] or near
    if action.reach is not None and len(near) > 1:
        raise CommandError("which_foe", names=near, verb=action.name, first=near[0].name)
    if foes := near or viewer.foes(group):
        return foes[0], None
    raise CommandError("no_foe")
