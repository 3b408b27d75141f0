"""Names every value that was assumed or could not be read, so that none is guessed in silence."""

from savage_chase.commands.session import Session
from savage_chase.model.chase import Group
from savage_chase.reading.phrases import Phrase, phrase
from savage_chase.reading.vocabulary import EDGES
from savage_chase.rules.trait_rolls import maneuver_skill

_EXAMPLES = {"skill": "d8", "speed": "90mph", "pace": "6", "run": "d6", "toughness": "10", "size": "2", "parry": "6"}


def _about_skill(session: Session, group: Group) -> str:
    body, driver = session.profile(group, group.body), session.profile(group, group.driver)
    if driver.stats.skill:
        return ""
    if driver.vacant:
        return "no_driver"
    if maneuver_skill(session.chase, group).lower() not in group.driver.traits.skills:
        return "unskilled" if driver.has_sheet else "skill"
    unnamed = body.is_vehicle and body.has_sheet and not (body.sheet.maneuver_skill or driver.stats.uses)
    return "no_skill_named" if unnamed else ""


def assumptions(session: Session, group: Group) -> dict[str, Phrase]:
    """For each stat in doubt, what was done about it."""
    body = session.profile(group, group.body)
    found = {"skill": _about_skill(session, group)}
    if body.top_speed is None and not group.aboard:
        found["speed" if body.is_vehicle else "pace"] = "speed"
    elif body.stats.speed is None and body.pace is not None and body.running is None:
        found["run"] = "run"
    if body.known("toughness") is None:
        found["toughness"] = "vehicle_toughness" if body.is_vehicle else "toughness"
    if body.known("size") is None:
        found["size"] = "size"
    if body.known("parry") is None and not body.is_vehicle:
        found["parry"] = "parry"
    sayings = {stat: phrase(f"gap.{key}") for stat, key in found.items() if key}
    if "skill" in sayings:
        sayings["skill"].values["skill"] = maneuver_skill(session.chase, group)
    if found["skill"] == "unskilled":
        sayings["skill"].values["driver"] = group.driver.name
    return sayings


def _identity(saying: Phrase) -> object:
    return saying.key if saying.key == "gap.no_driver" else saying


def tell_assumptions(session: Session, group: Group) -> None:
    found = assumptions(session, group)
    new = {stat: saying for stat, saying in found.items() if session.is_news((group.id, _identity(saying)))}
    if new:
        example = " ".join(f"{stat}={_EXAMPLES[stat]}" for stat in new)
        session.note("gap.note", name=group.name, gaps=list(new.values()), example=example)
    for figure in group.figures:
        profile = session.profile(group, figure)
        for doubt in profile.sheet.doubts:
            session.note_once(
                f"doubt.{doubt.kind}", who=figure.name, name=doubt.name, written=doubt.written, taken=doubt.taken
            )
        if idle := [edge for edge in profile.stats.edges or () if edge not in EDGES]:
            session.note_once("gap.idle_edges", name=figure.name, edges=idle)
