"""Pressing the tracker's buttons."""

from .chases import button, drawn, serial
from .seats import Seat


def click(seat: Seat, name: str) -> None:
    """Press a button, and wait for its command to be saved."""
    drawn(seat)
    before = serial(seat)
    button(seat, name).click()
    seat.until(lambda: serial(seat) > before)
    drawn(seat)


def from_the_menu(seat: Seat, name: str) -> None:
    drawn(seat)
    button(seat, "More actions").click()
    click(seat, name)
