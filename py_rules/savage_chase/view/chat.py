"""The chat card that one command posts."""

from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.view import render
from savage_chase.view.card_parts import Report
from savage_chase.view.report import report
from savage_chase.view.shapes import ChatCard


def chat_cards(session: Session, new_round: bool) -> tuple[Report, Report, list[ChatCard]]:
    """The public report, the GM's, and at most one chat card, of which a GM may be shown a fuller form."""
    everyone, full = report(Viewer(session), new_round), report(Viewer(session, gm=True), new_round)
    public = render.as_html(everyone)
    whole = public if full == everyone else render.as_html(full)
    card = ChatCard(html=public or whole, secret=not public)
    if public and whole != public:
        card["gm"] = whole
    return everyone, full, [card] if card["html"] else []
