"""The view that is saved beside the state, from which every browser draws without asking Python."""

from typing import Any

from savage_chase.facts import Token
from savage_chase.play import Play
from savage_chase.showing import buttons
from savage_chase.showing.setup_form import direction_field, setup_form
from savage_chase.showing.sheet_attacks import sheet_attacks
from savage_chase.showing.standings import cast_of, standings
from savage_chase.sight import Sight


def _view(sight: Sight) -> dict[str, Any]:
    play = sight.play
    view: dict[str, Any] = {"chase": standings(sight)}
    if not sight.has_chase:
        return view
    if not play.chase.round:
        return view | {"setup": setup_form(play)}
    view |= {"turn": buttons.turn_panel(sight), "offers": buttons.offers(sight), "hands": buttons.hands(sight)}
    if play.chase.under_way:
        running = [group for group in sight.groups if group.running]
        figures = [figure for group in running for figure in group.figures if sight.sees(figure)]
        view |= {
            "attacks": sheet_attacks(sight),
            "direction": direction_field(play),
            "tokens": [id for figure in figures for id in play.cast.present(figure)],
            "players": list(dict.fromkeys(user for group in running for user in play.controllers(group))),
        }
    return view


def publish(play: Play) -> dict[str, Any]:
    """One view for `all`. While anything is hidden, also one for the `gm` and one for each owner of it."""
    chase, public, gm = play.maybe_chase, Sight(play), Sight(play, gm=True)
    secrets = [(group, figure) for group, figure in chase.figures() if not public.sees(figure)] if chase else []
    if not chase or (chase.round and not secrets and not any(token["hidden"] for token in _crowds(play))):
        views = {"all": _view(gm)}
    else:
        views = {"all": _view(public), "gm": _view(gm)}
        for user in {user for group, _ in secrets for user in play.controllers(group)} if chase.round else ():
            views[user] = _view(Sight(play, user=user))
    return {
        "serial": play.save.serial,
        "undo": bool(play.save.steps),
        "cast": cast_of(chase),
        "views": dict(sorted(views.items())),
    }


def _crowds(play: Play) -> list[Token]:
    """A crowd can be partly hidden, and then its number differs by viewer."""
    crowds = (figure for _, figure in play.chase.figures() if figure.crowd)
    return [play.cast.tokens[id] for figure in crowds for id in play.cast.present(figure)]
