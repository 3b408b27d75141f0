"""Typed chases drawn from a seed, so that nothing is tuned to one cast."""

from random import Random


def _die(dice: Random) -> str:
    return f"d{dice.choice((6, 8, 10))}"


def _gun(dice: Random, damage: bool) -> str:
    harm = dice.choice(("2d6", "2d6+1", "2d8", "3d6"))
    gun = f"range=12/24/48 shooting={_die(dice)}" + f" damage={harm}" * damage
    return dice.choice(("", gun))


def _stats(type: str, dice: Random, damage: bool) -> str:
    if type == "vehicle":
        body = f"speed={dice.randrange(60, 140, 10)} toughness={dice.randint(9, 16)} size={dice.randint(2, 6)}"
        body += f" handling={dice.randint(-1, 1)}"
    elif type == "mounted":
        body = f"pace={dice.choice((10, 12))} run=d8 toughness={dice.randint(8, 10)} size=3"
    else:
        body = f"pace={dice.choice((6, 6, 8))} toughness={dice.randint(5, 7)}"
    return f"skill={_die(dice)} {body} {_gun(dice, damage)}"


def set_up(type: str, seed: int, *, pursuers: int = 2, damage: bool = True) -> list[str]:
    """Up to 20 rounds. Without `damage`, the first release can read it too."""
    dice = Random(seed)
    hunters = [f"add Hunter{n} pursuer at={-n} {_stats(type, dice, damage)}" for n in range(pursuers)]
    quarry = f"add Quarry pursued at={dice.randint(1, 4)} {_stats(type, dice, damage)}"
    return [f"new {type} rounds=20", *hunters, quarry]
