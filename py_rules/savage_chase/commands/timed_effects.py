"""Counts the rounds of the effects on sheets, such as powers, which the game system counts only in a Combat."""

from savage_chase.commands.session import Session
from savage_chase.model.chase import Figure, Group

_TOLD = 0


def _watch(session: Session, group: Group, figure: Figure) -> None:
    link, round = session.link(figure), session.chase.round
    effects = session.profile(group, figure).sheet.timed
    # The round in which an effect is first seen counts as its first.
    link.timed = {effect.id: link.timed.get(effect.id, round) for effect in effects}
    if figure.in_combat:
        return
    for effect in effects:
        if link.timed[effect.id] != _TOLD and round >= link.timed[effect.id] + effect.rounds:
            link.timed[effect.id] = _TOLD
            secret = not session.owners(figure)
            session.tell("sheet.rounds_up", secret=secret, name=figure, effect=effect.name, rounds=effect.rounds)


def watch_timed_effects(session: Session) -> None:
    """Says once that an effect's rounds are up. Its owner may maintain it, so it is left on the sheet."""
    if session.chase.under_way:
        for group in session.chase.in_chase:
            for figure in group.figures:
                _watch(session, group, figure)
