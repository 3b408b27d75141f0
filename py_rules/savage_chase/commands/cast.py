"""The tokens and sheets as they are right now, with the changes that this command makes to them."""

from dataclasses import replace
from typing import NotRequired, TypedDict, cast

from savage_chase import limits
from savage_chase.commands.facts import Facts
from savage_chase.commands.state import Link
from savage_chase.model.chase import Condition
from savage_chase.reading.lines import tidy
from savage_chase.sheets.sheet import Health, Sheet
from savage_chase.sheets.swade import read_sheet

NAMELESS = "?"
_ON_A_VEHICLE = ("wounds", "down", "distracted", "vulnerable")


class Write(TypedDict):
    """A change to one value of a sheet, or with `user` to the GM's pool of Bennies."""

    token: str | None
    actor: str | None
    user: str | None
    field: str
    """"wounds", "bennies", "down", "shots" or a condition."""
    before: int
    after: int
    item: NotRequired[str]
    """The weapon whose shots these are."""


def printable(name: str) -> str:
    return tidy(name)[: limits.NAME_CHARACTERS].strip() or NAMELESS


def value_of(health: Health, field: str) -> int:
    return int(getattr(health, field) if field in Health._fields else field in health.conditions)


def _with(health: Health, field: str, value: int) -> Health:
    if field == "wounds":
        return health._replace(wounds=value)
    if field == "bennies":
        return health._replace(bennies=value)
    if field == "down":
        return health._replace(down=bool(value))
    condition = {cast(Condition, field)}
    return health._replace(conditions=health.conditions | condition if value else health.conditions - condition)


class Cast:
    def __init__(self, facts: Facts) -> None:
        self.tokens = dict(facts.get("tokens", {}))
        self.actors = facts.get("actors", {})
        self.pools = dict(facts.get("pools", {}))
        self.writes: list[Write] = []
        self._changed: dict[str | None, Health] = {}
        self._fired: dict[str | None, Sheet] = {}

    def sheet(self, actor: str | None) -> Sheet | None:
        if actor in self._fired:
            return self._fired[actor]
        text = self.actors[actor]["sheet"] if actor in self.actors else None
        return read_sheet(text) if text else None

    def health(self, actor: str | None) -> Health | None:
        sheet = self.sheet(actor)
        return self._changed.get(actor, sheet.health) if sheet else None

    def token_sheet(self, token: str) -> Sheet | None:
        return self.sheet(self.tokens[token]["actor"])

    def is_down(self, token: str) -> bool:
        health = self.health(self.tokens[token]["actor"])
        return bool(health and health.down)

    def extras_lost(self, token: str) -> int:
        """To the Wounds on the sheet of a token in a crowd, beyond those that an Extra can take."""
        sheet, health = self.token_sheet(token), self.health(self.tokens[token]["actor"])
        return max(0, health.wounds - (sheet.max_wounds or 0)) if sheet and health else 0

    def present(self, link: Link) -> list[str]:
        """Its tokens that are still on the scene. A crowd leaves its fallen behind."""
        tokens = [token for token in link.tokens if token in self.tokens]
        standing = (
            [token for token in tokens if not (self.is_down(token) or self.extras_lost(token))] if link.crowd else []
        )
        return standing or tokens

    def source(self, link: Link) -> tuple[str | None, str | None]:
        """The token and actor that hold its sheet. With its token deleted, that is the world's actor."""
        tokens = self.present(link)
        return (tokens[0], self.tokens[tokens[0]]["actor"]) if tokens else (None, link.actor)

    def portrait(self, link: Link) -> str:
        token, actor = self.source(link)
        return self.tokens[token]["img"] if token else self.actors[actor]["img"] if actor in self.actors else ""

    def write(self, token: str | None, actor: str | None, field: str, value: int) -> None:
        sheet, health = self.sheet(actor), self.health(actor)
        if sheet and sheet.vehicle and field not in _ON_A_VEHICLE:
            return  # It may be ridden as a mount, but its sheet has no place for being Shaken.
        if health and (before := value_of(health, field)) != value:
            self.writes.append(Write(token=token, actor=actor, user=None, field=field, before=before, after=value))
            self._changed[actor] = _with(health, field, value)

    def write_pool(self, user: str, change: int) -> None:
        before = self.pools.get(user, 0)
        self.pools[user] = before + change
        self.writes.append(
            Write(token=None, actor=None, user=user, field="bennies", before=before, after=before + change)
        )

    def write_shots(self, token: str | None, actor: str | None, weapon_id: str, count: int) -> None:
        """Spend so many, or with a negative count give them back. Nothing, unless the weapon's shots are counted."""
        sheet = self.sheet(actor)
        weapon = next((each for each in sheet.weapons if each.id == weapon_id), None) if sheet else None
        if not sheet or not weapon or weapon.shots is None or not count:
            return
        before, after = weapon.shots, max(0, weapon.shots - count)
        self.writes.append(
            Write(token=token, actor=actor, user=None, field="shots", before=before, after=after, item=weapon_id)
        )
        weapons = tuple(replace(each, shots=after) if each.id == weapon_id else each for each in sheet.weapons)
        self._fired[actor] = replace(sheet, weapons=weapons)
