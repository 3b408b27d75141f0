"""What the browser tests share: the demo's car chase, and ways to look at it."""

import json

import pytest

from savage_chase.api.packing import unpack

from .seats import Seat, Table

both_versions = pytest.mark.parametrize("foundry", [13, 14])

CAR_CHASE = "new vehicle\nadd Interceptor pursuer\nadd Bulldog pursuer at=-1\nadd Kingfisher pursued\nstart"
STEP = 250
"""Pixels, on the demo's map."""


def run(seat: Seat, script: str) -> dict:
    reply = seat.run(script.replace("; ", "\n"))
    assert reply["ok"], reply["text"]
    return reply


def car_chase(table: Table, *players: str, cards: str = "3C 2C KS") -> list[Seat]:
    """The GM and the players. By default the Kingfisher acts first, then the Interceptor."""
    seats = [table.seat(user) for user in ("gm", *players)]
    run(seats[0], f"{CAR_CHASE}\ndeal {cards}")
    agree(*seats)
    return seats


def latest_save(flags: dict) -> dict:
    saves = flags.get("savage-chase", {}).get("saves", {})
    return saves[max(saves)] if saves else {}


def flag(seat: Seat, key: str) -> str:
    """The scene's `state` as the engine is given it, or its `view` as JSON."""
    parts = latest_save(seat.js("canvas.scene._source.flags"))
    if key == "view":
        return json.dumps(unpack(parts["view"], parts["view_base"]))
    return json.dumps({name: part for name, part in parts.items() if part and name != "view"}, sort_keys=True)


def serial(seat: Seat) -> int:
    return json.loads(flag(seat, "view"))["serial"]


def positions(seat: Seat) -> dict[str, int]:
    return {group["name"]: group["position"] for group in seat.view()["groups"] if group["status"] == "running"}


def is_spaced(seat: Seat, step: float = STEP) -> bool:
    centres = seat.centres()
    origins = [centres[name][0] - position * step for name, position in positions(seat).items() if name in centres]
    return max(origins) - min(origins) <= 1


def agree(*seats: Seat) -> None:
    """Wait until all have the same save and the same tokens."""
    seats[0].until(lambda: len({json.dumps([flag(seat, "state"), seat.centres()]) for seat in seats}) == 1)
    for seat in seats:
        drawn(seat)


def drawn(seat: Seat) -> None:
    """Wait until the window, if open, shows the latest save."""
    behind = '#savage-chase [data-serial]:not([data-serial="{}"])'
    seat.until(lambda: not seat.page.locator(behind.format(serial(seat))).count())


def said(seat: Seat, text: str) -> int:
    """How many chat cards hold the text."""
    return sum(text in card for card in seat.chat())


def rolled(seat: Seat, roller: str) -> int:
    """How many rolls in chat are by "Mara Quill, Driving" or the like, which a card shows only when it is opened."""
    return sum(roller in each for each in seat.cards.locator(".sc-roller").all_text_contents())


def typed(seat: Seat, text: str) -> str:
    """Type a command, and return the cards that it brings."""
    before = seat.js("game.messages.contents.map((message) => message.id)")
    seat.type(text)
    fresh = """before => [...document.querySelectorAll('#chat-log > .chat-message')]
      .filter((card) => card.checkVisibility() && !before.includes(card.dataset.messageId))
      .map((card) => card.innerText).join('\\n')"""
    return seat.until(lambda: seat.js(fresh, before))


def warned(seat: Seat, text: str) -> bool:
    return seat.until(lambda: any(text in each for each in seat.notifications()))


def window(seat: Seat):
    return seat.page.locator("#savage-chase")


def button(seat: Seat, name):
    return window(seat).get_by_role("button", name=name).first


def sheet(seat: Seat, token: str, path: str):
    script = "([id, path]) => foundry.utils.getProperty(canvas.scene.tokens.get(id).actor.system, path)"
    return seat.js(script, [seat.token(token)["_id"], path])


def change_token(seat: Seat, token: str, **changes) -> None:
    script = "async ([id, changes]) => void (await canvas.scene.tokens.get(id).update(changes))"
    seat.js(script, [seat.token(token)["_id"], changes])


def markers(seat: Seat) -> list[str]:
    return seat.js("canvas.scene.drawings.map((each) => each.getFlag('savage-chase', 'key')).filter(Boolean)")
