"""Every command, with who may give it and when. Help is drawn from this table."""

from collections.abc import Callable
from typing import NamedTuple

from savage_chase.actions import ACTIONS
from savage_chase.commands import acting, aftermath, asking, auto, changing, joining, running, stats
from savage_chase.placing import new_scene
from savage_chase.play import Answer, Play
from savage_chase.reading.names import matches
from savage_chase.reading.orders import Order, option_meant, parse, split_verb
from savage_chase.sight import Sight
from savage_chase.words import Refusal, listed, say


class Command(NamedTuple):
    run: Callable[[Play, Order], None]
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


def _help(play: Play, order: Order) -> None:
    if order.words:
        verb = split_verb(" ".join(order.words), [*COMMANDS, "stats"])[0]
        keys = COMMANDS[verb].keys if verb in COMMANDS else stats.KEYS
        rows = [(say(f"help.{verb}.usage"), say(f"help.{verb}.text"))]
        play.answer = Answer(say(f"help.{verb}.brief"), rows + [(f"{key}=", say(f"help_key.{key}")) for key in keys])
        return
    verbs = [verb for verb, command in COMMANDS.items() if not command.gm]
    rows = [(verb, say(f"help.{verb}.brief")) for verb in verbs]
    if play.sender["gm"]:
        rows.append((say("help.for_gm"), listed(verb for verb in COMMANDS if verb not in verbs)))
    play.answer = Answer(say("help.gm" if play.sender["gm"] else "help.player"), rows)


COMMANDS: dict[str, Command] = {
    **{
        name: Command(acting.act_out, action.keys, under_way=True)
        for name, action in ACTIONS.items()
        if not action.free
    },
    "actions": Command(acting.actions, ("as",), under_way=True),
    "card": Command(acting.card, under_way=True),
    "hold": Command(acting.hold, ("as",), under_way=True),
    "act": Command(acting.act, ("as",), under_way=True),
    "pass": Command(acting.pass_, ("as",), under_way=True),
    "next": Command(acting.next_, ("as",), under_way=True),
    "attacked": Command(acting.attacked, ("as",), under_way=True),
    "benny": Command(aftermath.benny, ("as", "roll", "vs"), exact=True),
    "recover": Command(aftermath.recover, ACTIONS["recover"].keys, under_way=True),
    "apply": Command(aftermath.apply, ("wounds",)),
    "status": Command(asking.status, asks=True),
    "odds": Command(asking.odds, asks=True),
    "range": Command(asking.range_, asks=True),
    "help": Command(_help, asks=True),
    "new": Command(running.new, running.SETTINGS, gm=True),
    "add": Command(joining.add, ("at", "on", "side", *stats.KEYS), gm=True, alters=True),
    "crew": Command(joining.crew, ("in", *stats.KEYS), gm=True, alters=True),
    "split": Command(joining.split, gm=True, alters=True),
    "start": Command(running.start, gm=True),
    "auto": Command(auto.auto, gm=True, under_way=True),
    "deal": Command(running.deal, gm=True, under_way=True),
    "place": Command(changing.place, ("at",), gm=True, alters=True),
    "set": Command(changing.set_, (*changing.CHASE_KEYS, *changing.GROUP_KEYS), gm=True),
    "swap": Command(changing.swap, gm=True, alters=True),
    "remove": Command(joining.remove, gm=True, alters=True),
    "route": Command(changing.route, gm=True),
    "scene": Command(new_scene.scene, gm=True, under_way=True),
    "undo": Command(running.undo, gm=True, exact=True),
    "end": Command(running.end, gm=True),
    "doctor": Command(running.doctor, gm=True, asks=True),
}


def read(play: Play, line: str) -> tuple[Command, Order]:
    """The command in a line, if this sender may give it now."""
    sight = Sight.of_sender(play)
    verb, rest = split_verb(line or ("status" if sight.has_chase else "help"), COMMANDS)
    command = COMMANDS[verb]
    if command.gm and not play.sender["gm"]:
        raise Refusal("gm_only", verb=verb)
    if not command.gm and not command.asks:
        sight.need_chase()
    order = parse(verb, rest, command.keys, lambda text: bool(matches(text, sight.nameable)))
    acting.need_trust(play, order)
    if command.under_way:
        acting.whose_turn(play)
    return command, order


def run(play: Play, command: Command, order: Order, line: str) -> None:
    try:
        command.run(play, order)
    except Refusal as refusal:
        loose = refusal.key in ("extra_words", "unknown_word", "unknown_name", "unknown_weapon")
        if loose and (option := option_meant(line.partition(" ")[2], command.keys)):
            raise Refusal("loose_option", option=option) from None
        raise
