"""Names the exact field, status or call of `swade` for each change to a sheet."""

from savage_chase.api.messages import SheetWrite
from savage_chase.commands.cast import Cast, Write, value_of
from savage_chase.commands.session import Session

COUNTERS = {"wounds": "system.wounds.value", "bennies": "system.bennies.value"}
POOL = "flags.swade.bennies"
WRECKED = "system.status.isWrecked"
# What an unlinked token and its items bring home from a true-scale scene, with its statuses.
COMES_HOME = [*COUNTERS.values(), "system.fatigue.value", WRECKED, "system.currentShots", "system.quantity"]


def _named(cast: Cast, write: Write, holder: SheetWrite, undoing: bool) -> list[SheetWrite]:
    field, by, sheet = write["field"], write["after"] - write["before"], cast.sheet(write["actor"])
    if field == "shots":
        return [holder | {"item": write["item"], "by": by}]
    if field == "down" and sheet and sheet.vehicle:
        return [holder | {"path": WRECKED, "to": bool(write["after"])}]
    if field not in COUNTERS:
        return [holder | {"status": "incapacitated" if field == "down" else field, "to": bool(write["after"])}]
    path = POOL if write["user"] else COUNTERS[field]
    # A Benny that is given back was never spent or won, and the system's listeners must not hear that it was.
    if field == "wounds" or undoing:
        return [holder | {"path": path, "by": by}]
    one: SheetWrite = holder | {"path": path, "by": 1 if by > 0 else -1, "call": "getBenny" if by > 0 else "spendBenny"}
    return [one.copy() for _ in range(abs(by))]


def _holder(scene: str, token: str | None, actor: str | None, user: str | None, field: str) -> SheetWrite:
    return SheetWrite(id=0, scene=scene, token=token, actor=actor, user=user, field=field)


def sheet_writes(session: Session, scene: str, undoing: bool) -> list[SheetWrite]:
    """Their ids are still to be given."""
    found = []
    for write in session.cast.writes:
        holder = _holder(scene, write["token"], write["actor"], write["user"], write["field"])
        token = session.cast.tokens.get(write["token"] or "")
        if token and token["hidden"]:
            holder["secret"] = True
        found += _named(session.cast, write, holder, undoing)
    return found


def coming_home(cast: Cast, tokens: list[str], scene: str, home: str) -> list[SheetWrite]:
    """A linked token's copy shares its sheet. Any other has had one of its own."""
    linked = {id for id, token in cast.tokens.items() if token["actor"] == token["base"]}
    return [
        _holder(home, id, None, None, "") | {"copy_on": scene, "paths": COMES_HOME} for id in tokens if id not in linked
    ]


def count_as_made(cast: Cast, writes: list[SheetWrite]) -> None:
    """Have the rules see sheets as they will be once these writes, which are saved but not yet made, are made."""
    for write in writes:
        health = cast.health(write["actor"])
        if write["user"]:
            cast.write_pool(write["user"], write["by"])
        elif "item" in write:
            cast.write_shots(write["token"], write["actor"], write["item"], -write["by"])
        elif health and "copy_on" not in write:
            value = write["to"] if "to" in write else max(0, value_of(health, write["field"]) + write["by"])
            cast.write(write["token"], write["actor"], write["field"], value)
    cast.writes = []
