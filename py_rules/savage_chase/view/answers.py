"""The answers to `status`, `odds`, `range` and `help`."""

from savage_chase.commands.permissions import Acting
from savage_chase.commands.questions import AskedAttempt, AskedHelp, AskedOdds, AskedRange, AskedStatus
from savage_chase.commands.session import Question
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.rules.actions import ACTIONS
from savage_chase.rules.positions import gap
from savage_chase.view import panels, pickers, standings
from savage_chase.view.card_parts import Item, Report
from savage_chase.view.help import help_on
from savage_chase.view.shapes import Button, Details
from savage_chase.view.words import card_face, say

Answer = tuple[Report, Details]


def _status(viewer: Viewer) -> Report:
    chase = standings.standings(viewer)
    assert chase
    rows = []
    for group in sorted(chase["groups"], key=lambda group: group["order"]):
        parts = [say(f"side.{group['side']}"), say("status.position", n=group["position"])]
        parts += [card_face(group["card"])] if group["card"] else []
        spare = [card_face(card) for card in group["cards"] if card != group["card"]]
        parts += [say("status.spare", cards=spare)] if spare else []
        parts += [text for text in (group["state"], *(mark["text"] for mark in group["marks"])) if text]
        name = say("status.mounted", rider=group["rider"], name=group["name"]) if group["rider"] else group["name"]
        rows.append((name, " · ".join(parts)))
    lines = [chase["title"] + ".", chase["gap"], chase["flee"], chase["next"]]
    return Report([Item(" ".join(filter(None, lines)))], rows)


def _odds_row(term: str, button: Button) -> tuple[str, str]:
    if "shown" not in button:
        return term, button.get("why") or button["working"]
    key = "status.odds_to_wound" if "wounds" in button else "status.odds"
    return term, say(key, success=button["shown"][0], raised=button["shown"][1], wounds=button.get("wounds"))


def _odds(viewer: Viewer, group: Group, member: Figure | None) -> Answer:
    """For one member, all that they can do. For a crew, the usual actions of each."""
    menu = panels.menu(Acting(viewer, group, member or group.driver))
    if member or len(group.members) == 1:
        rows = [_odds_row(button["label"], button) for button in menu["actions"]]
    else:
        rows = [
            _odds_row(f"{viewer.name(each)}: {button['label']}", button)
            for each in viewer.members(group)
            for button in panels.large_buttons(Acting(viewer, group, each))
            if button["command"]
        ]
    told = Report([Item(say("status.odds_for", name=viewer.name(member) if member else group))], rows)
    open_maneuvers = (button for button in menu["actions"] if "odds" in button and ACTIONS[button["verb"]].maneuver)
    return told, Details(menu=menu, odds={button["verb"]: button["odds"][0] for button in open_maneuvers})


def _attempt(asked: AskedAttempt) -> Answer:
    form = pickers.form(asked.who, asked.action, asked.args)
    button = form["button"]
    working = button["working"] if "odds" in button else ""
    told = Report([Item(": ".join(_odds_row(button["label"], button)), working)])
    return told, Details(form=form, odds={button["verb"]: button["odds"][0]} if "odds" in button else {})


def _range(viewer: Viewer, origin: Group) -> Report:
    rows = []
    for other in sorted(viewer.groups, key=lambda group: gap(origin, group)):
        if other is not origin and other.in_chase:
            steps = gap(origin, other)
            key = "status.level" if not steps else "status.ahead" if other.step > origin.step else "status.behind"
            rows.append((other.name, say(key, steps=steps, inches=steps * viewer.session.chase.increment)))
    return Report([Item(say("status.range_from", name=origin))], rows)


def answer(viewer: Viewer, question: Question) -> Answer:
    match question:
        case AskedOdds(group=group, member=member):
            return _odds(viewer, group, member)
        case AskedAttempt():
            return _attempt(question)
        case AskedRange(origin=origin):
            return _range(viewer, origin), Details()
        case AskedHelp(topic=topic):
            return help_on(viewer, topic), Details()
    assert isinstance(question, AskedStatus)
    return _status(viewer), Details()
