"""How `auto` fares against random legal play. The pursued win by escaping before the round limit."""

from random import Random
from typing import Any, cast

from savage_chase import handle
from savage_chase.api.save import published_in

ROUNDS = 8


def _set_up(dice: Random) -> list[str]:
    def stats() -> str:
        arms = dice.choice(["", f"range=12/24/48 shooting=d{dice.choice((6, 8))}"])
        body = f"speed={dice.randrange(60, 140, 10)} toughness={dice.randint(9, 16)} size={dice.randint(2, 6)}"
        return f"skill=d{dice.choice((6, 8, 10))} handling={dice.randint(-1, 1)} {body} {arms}"

    pursuers = [f"add Hunter{n} pursuer at={-n} {stats()}" for n in range(dice.randint(1, 2))]
    return [f"new vehicle rounds={ROUNDS}", *pursuers, f"add Quarry pursued at={dice.randint(1, 4)} {stats()}", "start"]


def _random_command(view: dict[str, Any], dice: Random) -> str:
    """Any action that a button allows. It passes only when there is none, which flatters random play."""
    if owed := [offer for offer in view["offers"] if offer["command"].startswith("apply")]:
        return str(owed[0]["command"])
    actions = [button for member in view["turn"]["members"] for button in member["actions"] if "why" not in button]
    return str(dice.choice(actions)["command"]) if actions else "next"


def escapes(seed: int, auto_side: str | None) -> bool:
    dice, choices = Random(seed), Random(-seed)
    saved = handle({"text": "\n".join(_set_up(dice))}, dice)["save"]
    while not (view := cast(Any, published_in(saved))["views"]["all"])["chase"]["over"]:
        side = "pursued" if view["chase"]["turn"] == "Quarry" else "pursuer"
        line = "auto" if side == auto_side else _random_command(view, choices)
        saved = handle({"state": saved["state"], "text": line}, dice)["save"]
    return bool(view["chase"]["groups"][-1]["status"] == "escaped")


def escape_rates(chases: int) -> dict[str | None, float]:
    """By which side `auto` plays, on the same chases."""
    return {side: sum(escapes(seed, side) for seed in range(chases)) / chases for side in (None, "pursued", "pursuer")}


def report(chases: int = 1000) -> list[str]:
    rates = escape_rates(chases)
    return [
        f"| Wins in {chases:,} chases | Playing at random | With `auto` |",
        "|---|---|---|",
        f"| The pursued | {rates[None]:.1%} | {rates['pursued']:.1%} |",
        f"| The pursuers | {1 - rates[None]:.1%} | {1 - rates['pursuer']:.1%} |",
    ]
