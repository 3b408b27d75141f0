"""The answers to `status`, `odds`, `range` and `help`."""

from savage_chase.commands import stats
from savage_chase.commands.permissions import Acting
from savage_chase.commands.questions import AskedHelp, AskedOdds, AskedRange, AskedStatus
from savage_chase.commands.registry import COMMANDS
from savage_chase.commands.session import Question
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Group
from savage_chase.rules.positions import gap
from savage_chase.view import buttons, standings
from savage_chase.view.card_parts import Item, Report
from savage_chase.view.words import card_face, listed, say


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
        rows.append((group["name"], " · ".join(parts)))
    lines = [chase["title"] + ".", chase["gap"], chase["flee"], chase["next"]]
    return Report([Item(" ".join(filter(None, lines)))], rows)


def chances(viewer: Viewer, group: Group) -> dict[str, float]:
    """For each maneuver that is open, the chance of the way that it is taken by default."""
    found: dict[str, float] = {}
    for button in buttons.action_buttons(Acting(viewer, group, group.driver)):
        if button["maneuver"] and "odds" in button:
            found.setdefault(button["verb"], button["odds"][0])
    return found


def _odds(viewer: Viewer, group: Group) -> Report:
    rows = []
    for member in viewer.members(group):
        for button in buttons.action_buttons(Acting(viewer, group, member)):
            term = button["label"] if len(group.members) == 1 else f"{viewer.name(member)}: {button['label']}"
            if "odds" in button:
                rows.append((term, say("status.odds", success=button["shown"][0], raised=button["shown"][1])))
            else:
                rows.append((term, button.get("why") or say("status.no_odds")))
    return Report([Item(say("status.odds_for", name=group))], rows)


def _range(viewer: Viewer, origin: Group) -> Report:
    rows = []
    for other in sorted(viewer.groups, key=lambda group: gap(origin, group)):
        if other is not origin and other.in_chase:
            steps = gap(origin, other)
            key = "status.level" if not steps else "status.ahead" if other.step > origin.step else "status.behind"
            rows.append((other.name, say(key, steps=steps, inches=steps * viewer.session.chase.increment)))
    return Report([Item(say("status.range_from", name=origin))], rows)


def _help(viewer: Viewer, topic: str) -> Report:
    if topic:
        keys = COMMANDS[topic].keys if topic in COMMANDS else stats.KEYS
        rows = [(say(f"help.{topic}.usage"), say(f"help.{topic}.text"))]
        rows += [(f"{key}=", say(f"help_key.{key}")) for key in keys]
        return Report([Item(say(f"help.{topic}.brief"))], rows)
    verbs = [verb for verb, command in COMMANDS.items() if not command.gm]
    rows = [(verb, say(f"help.{verb}.brief")) for verb in verbs]
    if viewer.gm:
        rows.append((say("help.for_gm"), listed(verb for verb in COMMANDS if verb not in verbs)))
    return Report([Item(say("help.gm" if viewer.gm else "help.player"))], rows)


def answer(viewer: Viewer, question: Question) -> Report:
    match question:
        case AskedOdds(group=group):
            return _odds(viewer, group)
        case AskedRange(origin=origin):
            return _range(viewer, origin)
        case AskedHelp(topic=topic):
            return _help(viewer, topic)
    assert isinstance(question, AskedStatus)
    return _status(viewer)
