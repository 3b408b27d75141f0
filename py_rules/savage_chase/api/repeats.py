"""Tells a request that has been run before, and a click that was meant for a chase that is gone."""

import zlib

from savage_chase.api.batch import Batch
from savage_chase.api.save import Heard
from savage_chase.reading.phrases import CommandError


def _tab(batch: Batch) -> str:
    return f"{batch.sender}:{batch.request.get('tab')}"


def _checksum(batch: Batch) -> int:
    """Every drag counts as the same, since a second one starts from a place that the first has left."""
    return zlib.crc32(ascii(batch.request.get("text", "")).encode())


def lines_done(batch: Batch, lines: int) -> int:
    heard, number = batch.save.last_heard(_tab(batch)), batch.request.get("number", 0)
    return lines if number < heard.number else heard.lines if number == heard.number else 0


def remember(batch: Batch, lines: int) -> None:
    if "tab" in batch.request:
        heard = Heard(batch.request.get("number", 0), lines, batch.save.serial, _checksum(batch))
        batch.save.remember(_tab(batch), heard)


def check_fresh(batch: Batch, exact: bool) -> None:
    """Different clicks made on one view queue up, for as long as the turn lasts. The same click twice counts once."""
    save = batch.save
    stamp = batch.request.get("stamp", save.serial)
    own = [save.last_heard(tab) for tab in save.heard if tab.startswith(f"{batch.sender}:")]
    twice = any(heard.serial > stamp and heard.checksum == _checksum(batch) for heard in own)
    if twice or stamp < (save.serial if exact else save.turned):
        raise CommandError("stale")
