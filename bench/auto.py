"""How `auto` fares against random legal play, in foot, mounted and vehicle chases."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from savage_chase import Game
from savage_chase.api.save import load
from savage_chase.commands.session import Session
from savage_chase.commands.sheet_sync import sync
from savage_chase.model.chase import SIDES, Chase, Figure, Group
from savage_chase.model.events import Refusal
from savage_chase.rules import autopilot, forecast, rounds
from savage_chase.rules.action import Action
from savage_chase.rules.actions import (
    attack,
    board,
    break_free,
    change_position,
    evade,
    flee,
    grab,
    ram,
    recover,
    seize,
    test,
)
from savage_chase.rules.autopilot import Decision, Why
from savage_chase.rules.dice import Dice

from . import casts

TYPES = ("foot", "mounted", "vehicle")
RUNS_OF_A_CAST = 10


def _options(chase: Chase, group: Group) -> Iterator[Action]:
    yield from (recover.Recover(), break_free.BreakFree(), evade.Evade(), flee.Flee(), seize.Seize())
    yield from (change_position.ChangePosition(1), change_position.ChangePosition(-1))
    for foe in chase.foes(group):
        yield from (ram.Ram(foe.id), board.Board(foe.id), attack.Attack(foe.body.id))
        yield from (grab.Grab(foe.driver.id), test.Test(foe.driver.id, "taunt"))
        if group.side == "pursuer" and foe.step != group.step:
            yield change_position.toward(group, foe)


def _at_random(chase: Chase, group: Group, member: Figure, choices: Random) -> Decision:
    """It passes only when nothing is allowed, and never gives up, which flatters random play."""
    options = list(_options(chase, group))
    choices.shuffle(options)
    for action in options:
        try:
            return Decision(member.id, action.attempt(chase, group, member), Why(how="nothing"))
        except Refusal:
            continue
    return Decision(member.id, None, Why(how="nothing"))


def _start(lines: list[str]) -> Chase:
    game = Game()
    game.run("\n".join(lines))
    session = Session(load(game.state).state(), {}, Random(0))
    sync(session)
    return forecast.prepared(session.chase)


def _fate(start: Chase, auto_sides: tuple[str, ...], seed: int) -> str:
    chase, dice, choices = start.copy(), Dice(Random(seed)), Random(-seed)

    def choose(chase: Chase, group: Group) -> Decision:
        return (
            autopilot.decide(chase, group)
            if group.side in auto_sides
            else _at_random(chase, group, group.driver, choices)
        )

    rounds.advance(chase, dice)
    while group := rounds.current(chase):
        autopilot.play_turn(chase, group, dice, choose)
        rounds.advance(chase, dice)
    return forecast.fate(chase)


def fates(type: str, chases: int, seed: int = 0) -> dict[tuple[str, ...], Counter[str]]:
    """By which sides `auto` plays, on the same chases."""
    numbers = range(seed * chases, (seed + 1) * chases)
    starts = {n: _start(casts.set_up(type, n, pursuers=1 + n % 3)) for n in {n // RUNS_OF_A_CAST for n in numbers}}
    return {
        sides: Counter(_fate(starts[n // RUNS_OF_A_CAST], sides, n) for n in numbers)
        for sides in ((), ("pursued",), ("pursuer",), SIDES)
    }


def report(chases: int = 1000, seed: int = 0) -> list[str]:
    lines = [
        f"| In {chases:,} chases | The pursued get away: at random / with `auto` "
        "| The pursuers stop them: at random / with `auto` | `auto` on both sides: away / undecided |",
        "|---|---|---|---|",
    ]
    for type in TYPES:
        found = fates(type, chases, seed)
        cells = [
            (found[()]["escape"], found["pursued",]["escape"]),
            (found[()]["stopped"], found["pursuer",]["stopped"]),
            (found[SIDES]["escape"], found[SIDES]["undecided"]),
        ]
        lines.append(
            f"| {type.title()} | " + " | ".join(f"{a / chases:.1%} / {b / chases:.1%}" for a, b in cells) + " |"
        )
    return lines
