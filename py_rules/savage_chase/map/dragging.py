"""Turns a dragged token into the command that it stands for."""

from savage_chase.commands import permissions
from savage_chase.commands.facts import Drop, centre, covers
from savage_chase.commands.intents import attempt_for
from savage_chase.commands.permissions import Acting
from savage_chase.commands.session import Session
from savage_chase.commands.targets import in_reach
from savage_chase.commands.viewer import Viewer
from savage_chase.map.formation import tokens_of
from savage_chase.map.path import Path
from savage_chase.map.scale import ruler
from savage_chase.model.chase import Group
from savage_chase.reading.arguments import Arguments
from savage_chase.reading.phrases import CommandError
from savage_chase.rules.actions.change_position import ChangePosition
from savage_chase.rules.actions.ram import Ram
from savage_chase.view import buttons
from savage_chase.view.shapes import Button
from savage_chase.view.words import say


class RamOffered(Exception):
    """A token was dropped on a foe in reach, which may mean either Ram or Change Position."""

    def __init__(self, text: str, choices: list[Button]) -> None:
        super().__init__(text)
        self.text, self.choices = text, choices


def _offer_ram(who: Acting, point: complex) -> None:
    session = who.viewer.session
    tokens = session.cast.tokens
    for foe in in_reach(who, Ram):
        shown = tokens_of(session, foe)
        if any(covers(tokens[id], point) and (who.viewer.gm or not tokens[id]["hidden"]) for id in shown):
            attempt_for(who, Ram, Arguments("ram", [foe.id]))
            choices = [
                buttons.action_button(who, Ram, say("button.aimed", action=say("action.ram"), name=foe), (foe.id,)),
                buttons.action_button(who, ChangePosition, say("button.close_in", name=foe), (foe.id,)),
            ]
            raise RamOffered(say("drag.ram", name=foe.name), [choice for choice in choices if "why" not in choice])


def _dragged(session: Session, viewer: Viewer, drops: list[Drop]) -> tuple[Group, Drop]:
    owners = {
        id: group
        for group in viewer.groups
        if group.in_chase
        for each in group.figures
        for id in session.link(each).tokens
    }
    found = {owners[drop["token"]].id: drop for drop in drops if drop["token"] in owners.keys() & session.cast.tokens}
    if len(found) != 1:
        raise CommandError("drag_one")
    id, drop = found.popitem()
    return session.chase.group(id), drop


def command_for(session: Session, drops: list[Drop]) -> str:
    chase, viewer = session.chase, Viewer.of_sender(session)
    now = permissions.whose_turn(session)
    group, drop = _dragged(session, viewer, drops)
    if not session.controls(group):
        raise CommandError("not_yours", name=group.name)
    if group is not now and not viewer.gm:
        raise permissions.not_your_turn(now)
    assert session.scene
    token, path = session.cast.tokens[drop["token"]], Path(session.state.track.line, ruler(session.scene))
    shift = complex(drop["x"] - token["x"], drop["y"] - token["y"])
    if group is now and not session.controls(group, group.driver):
        raise CommandError("not_driver", member=permissions.own_members(session, group)[0], group=group)
    if group is now:
        _offer_ram(Acting(viewer, group, group.driver), centre(token) + shift)
    along = session.state.track.origin + group.step * session.state.track.spacing
    steps = round((path.nearest(path.at(along)[0] + shift) - along) / session.state.track.spacing)
    if not steps:
        raise CommandError("short_drag", inches=chase.increment)
    if group is not now:
        return f"place {group.id} {group.step + steps - viewer.zero()}"
    return f"move {'ahead' if steps > 0 else 'back'} {abs(steps)} as={group.driver.id}"
