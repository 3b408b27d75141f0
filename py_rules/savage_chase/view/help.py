"""The answers to `help`."""

from savage_chase.commands import stats
from savage_chase.commands.questions import GUIDES
from savage_chase.commands.registry import COMMANDS
from savage_chase.commands.viewer import Viewer
from savage_chase.view.card_parts import Item, Report
from savage_chase.view.panels import MANEUVERS
from savage_chase.view.words import listed, say

PARAGRAPHS = {
    "dice": ("rolls", "modifiers", "real", "several", "real_damage", "who"),
    "cards": ("order", "extra", "joker", "real"),
    "wounds": ("damage", "limit", "soak", "apply", "other"),
}


def _briefs(gm: bool) -> list[tuple[str, str]]:
    verbs = [verb for verb in dict.fromkeys((*MANEUVERS, "attack", *COMMANDS)) if COMMANDS[verb].gm == gm]
    return [(verb, say(f"help.{verb}.brief")) for verb in verbs]


def _overview(viewer: Viewer) -> Report:
    rows = _briefs(gm=False) + (_briefs(gm=True) if viewer.gm else [])
    topics = say("help.topics", topics=listed(GUIDES))
    return Report([Item(say("help.gm" if viewer.gm else "help.player"))], rows, footer=[topics], news=[topics])


def _command(topic: str) -> Report:
    keys = COMMANDS[topic].keys if topic in COMMANDS else stats.KEYS
    rows = [(say(f"help.{topic}.usage"), say(f"help.{topic}.text"))]
    # `odds` takes those of whichever action it is asked about.
    rows += [(f"{key}=", say(f"help_key.{key}")) for key in (("as",) if topic == "odds" else keys)]
    return Report([Item(say(f"help.{topic}.brief"))], rows)


def help_on(viewer: Viewer, topic: str) -> Report:
    if topic in PARAGRAPHS:
        rows = [(say(f"guide.{topic}.{part}.term"), say(f"guide.{topic}.{part}.text")) for part in PARAGRAPHS[topic]]
        return Report([Item(say(f"guide.{topic}.title"))], rows)
    if topic == "gm":
        verbs = [verb for verb, command in COMMANDS.items() if command.gm]
        rows = [
            (say(f"help.{verb}.usage"), f"{say(f'help.{verb}.brief')}. {say(f'help.{verb}.text')}") for verb in verbs
        ]
        return Report([Item(say("help.for_gm"))], rows)
    return _command(topic) if topic else _overview(viewer)
