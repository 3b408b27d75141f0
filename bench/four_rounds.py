"""Prints the chat cards of some four-round gunfights. It runs on the first release's engine as well as on this one."""

import json
import sys
from random import Random
from typing import Any

from savage_chase import handle

ROUNDS = 4


def _set_up(rolls_damage: bool) -> list[str]:
    """The demo's cast."""

    def gun(reach: str, damage: str) -> str:
        return f"range={reach} " + (f"damage={damage}" if rolls_damage else "")

    return [
        "new vehicle",
        "add Interceptor pursuer skill=d8 speed=120 handling=0 toughness=12 size=4",
        f"crew Rook in=Interceptor extra skill=d4 shooting=d6 {gun('15/30/60', '2d8')}",
        "add Bulldog pursuer extra skill=d6 speed=90 handling=0 toughness=14 size=5",
        "add Kingfisher pursued skill=d8 speed=120 handling=1 toughness=11 size=4",
        f"crew Teo in=Kingfisher skill=d4 shooting=d8 {gun('24/48/96', '2d10')}",
    ]


def cards(seed: int, rolls_damage: bool) -> list[dict[str, Any]] | None:
    """From `start` on. None if the chase ends early, and so would leave less chat."""
    dice, state = Random(seed), None
    posted: list[dict[str, Any]] = []

    def send(text: str) -> Any:
        nonlocal state
        response: Any = handle({"state": state, "text": text}, dice)
        if "save" in response:
            state = response["save"]["state"]
            posted.extend(response["owed"].get("chat") or response["owed"].get("cards") or [])
        return response["reply"]

    for line in _set_up(rolls_damage):
        assert send(line)["ok"], line
    posted.clear()
    chase = send("start")["chase"]
    while chase["round"] <= ROUNDS:
        if any(group["status"] != "running" for group in chase["groups"]):
            return None
        if chase["turn"] != "Kingfisher":
            chase = send("auto")["chase"]
            continue
        if any(mark["kind"] == "damage" for mark in chase["groups"][-1]["marks"]):
            send("apply Kingfisher")
        for action in ("attack as=Teo", "move"):
            reply = send(action)
            chase = (reply if reply["ok"] else send("pass as=Teo" if "Teo" in action else "next"))["chase"]
    return posted


if __name__ == "__main__":
    first, chases, rolls_damage = map(int, sys.argv[1:])
    played = (cards(seed, bool(rolls_damage)) for seed in range(first, first + 20 * chases))
    print(json.dumps([each for _, each in zip(range(chases), filter(None, played), strict=False)]))
