"""Every command, with who may give it and when. Help is drawn from this table."""

from collections.abc import Callable
from typing import NamedTuple

from savage_chase.commands import (
    acting,
    additions,
    bennies,
    changing,
    ending,
    harm,
    joining,
    lifecycle,
    permissions,
    questions,
    route,
    sheet_rolls,
    stats,
)
from savage_chase.commands.intents import keys_of
from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.reading.arguments import (
    Arguments,
    option_meant,
    parse,
)
from savage_chase.reading.names import matches
from savage_chase.reading.phrases import CommandError
from savage_chase.reading.verbs import help_topic, split_verb
from savage_chase.rules.actions import ACTIONS


class Command(NamedTuple):
    run: Callable[[Session, Arguments], None]
    keys: tuple[str, ...] = ()
    gm: bool = False
    asks: bool = False
    """It changes nothing."""
    under_way: bool = False
    """It needs a chase that has started and is not over."""
    alters: bool = False
    """The GM changes the chase, which closes the window for Bennies."""
    exact: bool = False
    """Its button means the very state that was on show, not just this turn."""
    anchored: bool = False
    """Its button names what it is for, and holds for as long as that is there."""


def _help(session: Session, args: Arguments) -> None:
    topic = help_topic(" ".join(args.words), [*COMMANDS, *questions.GUIDES]) if args.words else ""
    session.question = questions.AskedHelp(topic=topic)


COMMANDS: dict[str, Command] = {
    **{name: Command(acting.take_action, keys_of(action), under_way=True) for name, action in ACTIONS.items()},
    "actions": Command(acting.actions, ("as",), under_way=True),
    "card": Command(acting.card, under_way=True),
    "hold": Command(acting.hold_, ("as",), under_way=True),
    "act": Command(acting.act, ("as",), under_way=True),
    "pass": Command(acting.pass_, ("as",), under_way=True),
    "next": Command(acting.next_, ("as",), under_way=True),
    "attacked": Command(sheet_rolls.attacked, sheet_rolls.KEYS, under_way=True),
    "rolled": Command(sheet_rolls.rolled, ("as",), under_way=True),
    "benny": Command(bennies.benny, ("as", "roll", "vs", "damage", "hit"), exact=True),
    "recover": Command(bennies.recover_, keys_of(ACTIONS["recover"]), under_way=True),
    "soak": Command(harm.soak, ("as", "mod", "why", "roll", "skill", "hit"), anchored=True),
    "apply": Command(harm.apply, ("wounds", "hit"), anchored=True),
    "status": Command(questions.status, asks=True),
    "odds": Command(questions.odds, questions.ODDS_KEYS, asks=True),
    "range": Command(questions.range_, asks=True),
    "help": Command(_help, asks=True),
    "new": Command(lifecycle.new, lifecycle.SETTINGS, gm=True),
    "add": Command(joining.add, ("at", "on", "side", "arrives", *stats.KEYS), gm=True, alters=True),
    "crew": Command(joining.crew, ("in", *stats.KEYS), gm=True, alters=True),
    "split": Command(joining.split, gm=True, alters=True),
    "start": Command(lifecycle.start, gm=True),
    "auto": Command(acting.auto, gm=True, under_way=True),
    "deal": Command(lifecycle.deal, gm=True, under_way=True),
    "damage": Command(harm.damage_, ("ap",), gm=True, under_way=True),
    "effect": Command(additions.effect, ("for", "to", "rounds", "mod"), gm=True, alters=True),
    "hazard": Command(additions.hazard, ("for", "round", "mod", "steps", "damage"), gm=True, alters=True),
    "place": Command(changing.place, ("at",), gm=True, alters=True),
    "set": Command(changing.set_, (*changing.CHASE_KEYS, *changing.GROUP_KEYS), gm=True),
    "swap": Command(changing.swap, gm=True, alters=True),
    "remove": Command(joining.remove, gm=True, alters=True),
    "route": Command(route.route, gm=True),
    "scene": Command(lifecycle.scene, gm=True, under_way=True),
    "undo": Command(lifecycle.undo, gm=True, exact=True),
    "end": Command(ending.end, gm=True),
    "forecast": Command(questions.forecast, ("runs",), gm=True, asks=True),
    "doctor": Command(questions.doctor, gm=True, asks=True),
}


def read(session: Session, line: str) -> tuple[Command, Arguments]:
    """The command in a line, if this sender may give it now."""
    viewer = Viewer.of_sender(session)
    verb, rest = split_verb(line or ("status" if viewer.has_chase else "help"), COMMANDS)
    command = COMMANDS[verb]
    if command.gm and not session.sender["gm"]:
        raise CommandError("gm_only", verb=verb)
    if not command.gm and not command.asks:
        viewer.need_chase()
    args = parse(verb, rest, command.keys, lambda text: bool(matches(text, viewer.nameable)))
    permissions.need_trust(session, args)
    if command.under_way:
        permissions.whose_turn(session)
    return command, args


def run(session: Session, command: Command, args: Arguments, line: str) -> None:
    if command.alters:
        session.chase.latest = None
    try:
        command.run(session, args)
    except CommandError as refusal:
        loose = refusal.kind in ("extra_words", "unknown_word", "unknown_name", "unknown_weapon")
        if loose and (option := option_meant(line.split()[1:], command.keys)):
            raise CommandError("loose_option", option=option) from None
        raise
