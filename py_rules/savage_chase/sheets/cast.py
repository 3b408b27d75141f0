"""The tokens and sheets as they are right now, with the changes that this command makes to them."""

from dataclasses import replace
from typing import Any

from savage_chase import limits
from savage_chase.facts import Facts
from savage_chase.reading.lines import tidy
from savage_chase.sheets.sheet import Sheet
from savage_chase.sheets.swade import read_sheet
from savage_chase.state.chase import Figure
from savage_chase.state.save import Write
from savage_chase.words import say


def printable(name: str) -> str:
    return tidy(name)[: limits.NAME_CHARACTERS].strip() or say("nameless")


class Cast:
    def __init__(self, facts: Facts) -> None:
        self.tokens = facts.get("tokens", {})
        self.actors = facts.get("actors", {})
        self.writes: list[Write] = []
        self._sheets: dict[str | None, Sheet | None] = {None: None}

    def sheet(self, actor: str | None) -> Sheet | None:
        if actor not in self._sheets:
            text = self.actors[actor]["sheet"] if actor in self.actors else None
            self._sheets[actor] = read_sheet(text) if text else None
        return self._sheets[actor]

    def token_sheet(self, token: str) -> Sheet | None:
        return self.sheet(self.tokens[token]["actor"])

    def is_down(self, token: str) -> bool:
        sheet = self.token_sheet(token)
        return bool(sheet and sheet.down)

    def present(self, figure: Figure) -> list[str]:
        """Its tokens that are still on the scene. A crowd leaves its fallen behind."""
        tokens = [token for token in figure.tokens if token in self.tokens]
        return [token for token in tokens if not self.is_down(token)] or tokens if figure.crowd else tokens

    def source(self, figure: Figure) -> tuple[str | None, str | None]:
        """The token and actor that hold its sheet. With its token deleted, that is the world's actor."""
        tokens = self.present(figure)
        return (tokens[0], self.tokens[tokens[0]]["actor"]) if tokens else (None, figure.actor)

    def portrait(self, figure: Figure) -> str:
        token, actor = self.source(figure)
        return self.tokens[token]["img"] if token else self.actors[actor]["img"] if actor in self.actors else ""

    def write(self, token: str | None, actor: str | None, field: str, value: int) -> None:
        sheet = self.sheet(actor)
        if sheet and (before := int(getattr(sheet, field))) != value:
            self.writes.append(Write(token=token, actor=actor, user=None, field=field, before=before, after=value))
            change: dict[str, Any] = {field: value}
            self._sheets[actor] = replace(sheet, **change)
