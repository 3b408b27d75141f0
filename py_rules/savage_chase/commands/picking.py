"""Which tokens or figure `add` and `crew` mean, from the name typed and the selection."""

from savage_chase.commands import roster
from savage_chase.commands.cast import printable
from savage_chase.commands.grouping import Grouping
from savage_chase.commands.session import Session
from savage_chase.model.chase import Figure, Group
from savage_chase.reading.names import fold
from savage_chase.reading.phrases import CommandError


def tokens_for(session: Session, grouping: Grouping, name: str) -> list[str]:
    """The selected tokens, else the token of that name. A selection left on by accident loses to an exact name."""
    selected = grouping.free(session.facts.get("selected", []))
    free = {id: fold(printable(session.cast.tokens[id]["name"])) for id in grouping.free(list(session.cast.tokens))}
    named = [id for id, token_name in free.items() if token_name == fold(name)]
    if named and not set(named) & set(selected):
        return named[:1]
    if selected:
        return selected
    if not name:
        raise CommandError("already_in" if session.facts.get("selected") else "add_whom")
    begun = {token_name: id for id, token_name in reversed(free.items()) if token_name.startswith(fold(name) + " ")}
    if len(begun) > 1:
        raise CommandError("ambiguous_token", typed=name, names=sorted(begun)[:12])
    if not begun and fold(name) in roster.names_in_use(session.chase):
        raise CommandError("name_taken", name=name)
    return list(begun.values())


def own_name(session: Session, name: str, tokens: list[str]) -> str:
    """The first words of a token's name stand for the whole of it."""
    whole = printable(session.cast.tokens[tokens[0]]["name"]) if tokens else ""
    unfinished = fold(whole).startswith(fold(name)) and len(whole) > len(name)
    return "" if unfinished and tokens[0] not in session.facts.get("selected", []) else name


def existing(session: Session, name: str) -> tuple[Group, Figure] | None:
    for group, figure in session.chase.figures():
        if not group.removed and figure is not group.ride and (name == figure.id or fold(name) == fold(figure.name)):
            return group, figure
    return None
