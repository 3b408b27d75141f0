"""The view that is saved beside the state, from which every browser draws without asking Python."""

from typing import NotRequired, TypedDict

from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.view import buttons, panels
from savage_chase.view.offers import offers
from savage_chase.view.prepared import Prepared, prepared
from savage_chase.view.ready_made import ReadyMade, ready_made
from savage_chase.view.setup_form import Field, SetupForm, direction_field, setup_form
from savage_chase.view.shapes import (
    Button,
    Standings,
    TurnPanel,
)
from savage_chase.view.sheet_attacks import SheetAttacks, sheet_attacks
from savage_chase.view.standings import standings


class View(TypedDict):
    chase: Standings | None
    setup: NotRequired[SetupForm]
    turn: NotRequired[TurnPanel | None]
    offers: NotRequired[list[Button]]
    hands: NotRequired[dict[str, list[Button]]]
    attacks: NotRequired[SheetAttacks | None]
    direction: NotRequired[Field]
    prepared: NotRequired[list[Prepared]]
    ready: NotRequired[ReadyMade]
    tokens: NotRequired[list[str]]
    """Those whose drags are commands."""


def _view(viewer: Viewer) -> View:
    session = viewer.session
    view = View(chase=standings(viewer))
    if not viewer.has_chase:
        return view
    if not session.chase.over:
        view["ready"] = ready_made(session.chase.type)
    if not session.chase.round:
        view["setup"] = setup_form(session)
        return view
    view["turn"], view["offers"], view["hands"] = (
        panels.turn_panel(viewer),
        offers(viewer),
        buttons.hands(viewer),
    )
    if session.chase.under_way:
        groups = [group for group in viewer.groups if group.in_chase]
        figures = [figure for group in groups for figure in group.figures if viewer.sees(figure)]
        view["attacks"], view["direction"] = sheet_attacks(viewer), direction_field(session)
        view["tokens"] = [id for figure in figures for id in session.tokens(figure)]
    return view


def _part_of_a_crowd_is_hidden(session: Session) -> bool:
    crowds = (figure for _, figure in session.chase.figures() if figure.extras)
    return any(session.cast.tokens[id]["hidden"] for figure in crowds for id in session.tokens(figure))


def _by_viewer(session: Session) -> dict[str, View]:
    """One view for `all`. While anything is hidden, also one for the `gm` and one for each owner of it."""
    chase, public, gm = session.maybe_chase, Viewer(session), Viewer(session, gm=True)
    if not chase or (chase.round and not public.unseen and not _part_of_a_crowd_is_hidden(session)):
        return {"all": _view(gm)}
    secretive = [group for group, figure in chase.figures() if not public.sees(figure)] if chase.round else []
    owners = sorted({user for group in secretive for user in session.controllers(group)})
    return {"all": _view(public), "gm": _view(gm)} | {user: _view(Viewer(session, user=user)) for user in owners}


def views(session: Session) -> dict[str, View]:
    found = _by_viewer(session)
    if session.maybe_chase and (listed := prepared(session.chase)):
        found["gm"] = found.get("gm", found["all"]) | {"prepared": listed}
    return found
