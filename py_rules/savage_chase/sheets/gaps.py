"""Names every value that was assumed or could not be read, so that none is guessed in silence."""

from savage_chase.play import Play
from savage_chase.rules.modifiers import maneuver_skill
from savage_chase.sheets.profile import skill_name
from savage_chase.state.chase import Group
from savage_chase.words import listed, say

_EXAMPLES = {"skill": "d8", "speed": "90mph", "pace": "6", "run": "d6", "toughness": "10", "size": "2", "parry": "6"}


def _skill_gap(play: Play, group: Group) -> str:
    body, driver = play.profile(group, group.body), play.profile(group, group.driver)
    if driver.stats.skill:
        return ""
    if group.driver.stand_in and body.has_sheet and body.is_vehicle:
        return "no_driver"
    if not driver.has_sheet:
        return "skill"
    if not driver.sheet.skill(maneuver_skill(play, group)):
        return "unskilled"
    unnamed = body.is_vehicle and body.has_sheet and not (body.sheet.maneuver_skill or driver.stats.uses)
    return "no_skill_named" if unnamed else ""


def gaps(play: Play, group: Group) -> dict[str, str]:
    """For each stat in doubt, what was done about it."""
    body, type = play.profile(group, group.body), play.chase.type
    found = {"skill": _skill_gap(play, group)}
    if body.top_speed(type) is None:
        found["speed" if body.is_vehicle else "pace"] = "speed"
    elif body.stats.speed is None and body.pace(type) is not None and body.running is None:
        found["run"] = "run"
    if body.known("toughness") is None:
        found["toughness"] = "vehicle_toughness" if body.is_vehicle else "toughness"
    if body.known("size") is None:
        found["size"] = "size"
    if body.known("parry") is None and not (body.is_vehicle and body.has_sheet):
        found["parry"] = "parry"
    skill = skill_name(maneuver_skill(play, group))
    return {stat: say(f"gap.{key}", skill=skill, driver=group.driver.name) for stat, key in found.items() if key}


def tell_gaps(play: Play, group: Group) -> None:
    new = {stat: gap for stat, gap in gaps(play, group).items() if play.is_news(group.id + gap)}
    if new:
        example = " ".join(f"{stat}={_EXAMPLES[stat]}" for stat in new)
        play.notes.append(say("gap.note", name=group.name, gaps="; ".join(new.values()), example=example))
    for member in group.members:
        if unread := play.profile(group, member).sheet.unread:
            play.note(say("gap.unread", name=member.name, modifiers=listed(unread)))
