"""Turns a dragged token into the command that it stands for."""

from savage_chase.actions import ACTIONS, ram
from savage_chase.actions.action import Doer
from savage_chase.commands import acting
from savage_chase.facts import Drop, centre, covers
from savage_chase.placing.formation import tokens_of
from savage_chase.placing.path import Path
from savage_chase.play import Play
from savage_chase.reading.orders import Order
from savage_chase.showing import buttons
from savage_chase.sight import Sight
from savage_chase.state.chase import Group
from savage_chase.words import Refusal, say


class RamOffered(Exception):
    """A token was dropped on a foe in reach, which may mean either Ram or Change Position."""

    def __init__(self, text: str, choices: list[buttons.Button]) -> None:
        super().__init__(text)
        self.text, self.choices = text, choices


def _offer_ram(doer: Doer, point: complex) -> None:
    tokens = doer.play.cast.tokens
    for foe in ram.in_reach(doer):
        shown = tokens_of(doer.play, foe)
        if any(covers(tokens[id], point) and (doer.sight.gm or not tokens[id]["hidden"]) for id in shown):
            ACTIONS["ram"].attempt(doer, Order("ram", [foe.id]))
            choices = [
                buttons.action_button(doer, ACTIONS[verb], say(label, name=foe.name), (foe.id,))
                for verb, label in (("ram", "button.ram"), ("move", "button.close_in"))
            ]
            raise RamOffered(say("drag.ram", name=foe.name), [choice for choice in choices if "why" not in choice])


def _dragged(play: Play, sight: Sight, drops: list[Drop]) -> tuple[Group, Drop]:
    owners = {id: group for group in sight.groups if group.running for each in group.figures for id in each.tokens}
    found = {owners[drop["token"]].id: drop for drop in drops if drop["token"] in owners.keys() & play.cast.tokens}
    if len(found) != 1:
        raise Refusal("drag_one")
    id, drop = found.popitem()
    return play.chase.group(id), drop


def command_for(play: Play, drops: list[Drop]) -> str:
    chase, sight = play.chase, Sight.of_sender(play)
    now = acting.whose_turn(play)
    group, drop = _dragged(play, sight, drops)
    if not play.controls(group):
        raise Refusal("not_yours", name=group.name)
    if group is not now and not sight.gm:
        raise acting.not_your_turn(sight, now)
    token, path = play.cast.tokens[drop["token"]], Path(chase.track.line)
    shift = complex(drop["x"] - token["x"], drop["y"] - token["y"])
    if group is now and not play.controls(group, group.driver):
        raise Refusal("not_driver", name=sight.name(group, acting.own_members(play, group)[0]), group=group.name)
    if group is now:
        _offer_ram(Doer(play, sight, group, group.driver), centre(token) + shift)
    along = chase.track.origin + group.step * chase.track.spacing
    steps = round((path.nearest(path.at(along)[0] + shift) - along) / chase.track.spacing)
    if not steps:
        raise Refusal("short_drag", inches=chase.increment)
    if group is not now:
        return f"place {group.id} {group.step + steps - sight.zero()}"
    return f"move {'ahead' if steps > 0 else 'back'} {abs(steps)} as={group.driver.id}"
