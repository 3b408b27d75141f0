"""The chat cards that one command posts."""

from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.view import render
from savage_chase.view.card_parts import Report
from savage_chase.view.report import report
from savage_chase.view.shapes import (
    ChatCard,
)


def chat_cards(session: Session, new_round: bool) -> tuple[Report, Report, list[ChatCard]]:
    """The public report, the GM's, and the chat cards: one for all, and one for whatever only the GM may know."""
    public = Viewer(session)
    everyone = report(public, new_round)
    full = report(Viewer(session, gm=True), new_round)
    rest = Report(
        [item for item in full.items if item not in everyone.items],
        footer=full.footer if full.footer != everyone.footer and public.unseen else [],
        notes=full.notes,
    )
    found = [ChatCard(html=render.as_html(told), secret=told is rest) for told in (everyone, rest)]
    return everyone, full, [card for card in found if card["html"]]
