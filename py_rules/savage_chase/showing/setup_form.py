"""The set-up window. Each field holds the start of the command that changes it."""

from typing import Any

from savage_chase.play import Play
from savage_chase.reading import values
from savage_chase.rules.modifiers import maneuvering
from savage_chase.sheets.gaps import gaps
from savage_chase.showing.standings import role
from savage_chase.state.chase import INCREMENTS, Figure, Group
from savage_chase.words import listed, say

Field = dict[str, Any]


def _field(key: str, command: str, value: object, assumed: str = "", **more: object) -> Field:
    shown = "" if value is None else str(value)
    return {"key": key, "label": say(f"field.{key}"), "command": command, "value": shown, "assumed": assumed, **more}


def _options(section: str, keys: Any) -> list[list[str]]:
    return [[key, say(f"{section}.{key}")] for key in keys]


def _guess(play: Play, what: str) -> str:
    return say(f"guess.{what.rpartition('.')[2]}") if what in play.chase.guessed else ""


def _seat_choices(play: Play, group: Group, member: Figure) -> list[list[str]]:
    """Whole commands, since each choice is a different one."""
    choices = []
    if member is not group.driver:
        choices.append([f"crew {member.id} driver", say("seat.drive")])
    if len(group.members) > 1 and member.name != group.name:
        choices.append([f"add {member.id} {group.side}", say("seat.alone")])
    if member.crowd > 1:
        choices.append([f"split {member.id}", say("seat.split")])
    choices += [
        [f"crew {member.id} in={other.id}", say("seat.board", name=other.name)]
        for other in play.chase.groups
        if other is not group and (other.ride or play.profile(other, other.driver).sheet.animal)
    ][:8]
    if len(member.tokens) < 2:
        wildcard = play.profile(group, member).wildcard
        rank = "extra" if wildcard else "wildcard"
        choices.append([f"set {member.id} {rank}", say(f"seat.{rank}")])
    return [*choices, [f"remove {member.id}", say("seat.remove")]] if len(group.members) > 1 else choices


def _member(play: Play, group: Group, member: Figure) -> dict[str, Any]:
    profile = play.profile(group, member)
    rank = (
        say("rank.crowd", n=member.crowd)
        if member.crowd
        else say("rank.wildcard" if profile.wildcard else "rank.extra")
    )
    return {
        "name": say("rank.stand_in") if member.stand_in else member.name,
        "note": listed(filter(None, (role(group, member), rank))),
        "choices": [each for each in _seat_choices(play, group, member) if not (member.stand_in and "crew" in each[0])],
    }


def _group(play: Play, group: Group) -> dict[str, Any]:
    body, missing, roll = play.profile(group, group.body), gaps(play, group), maneuvering(play, group)
    speed = body.top_speed(play.chase.type)
    bonus = sum(each.value for each in roll.modifiers if each.label == roll.skill)

    missing.setdefault("speed", missing.get("pace") or missing.get("run", ""))

    def stat(key: str, value: object, **more: object) -> Field:
        return _field(key, f"set {group.id} {key}=", value, missing.get(key, ""), blank="sheet", **more)

    fields = [
        _field("at", f"place {group.id} ", group.step, _guess(play, f"{group.id}.at")),
        _field("on", f"set {group.id} on=", group.on, options=_options("on", ("foot", "mount", "vehicle"))),
        stat("skill", values.trait_text([roll.sides, bonus]), label=roll.skill),
        stat("speed", None if speed is None else values.speed_text(speed)),
        stat("toughness", body.toughness),
        stat("size", body.size),
        *([stat("handling", body.known("handling") or 0)] if group.on == "vehicle" else []),
    ]
    return {
        "id": group.id,
        "name": group.name,
        "img": play.cast.portrait(group.face),
        "side": group.side,
        "guessed": _guess(play, f"{group.id}.side"),
        "fields": fields,
        "members": [_member(play, group, member) for member in group.members],
    }


def direction_field(play: Play) -> Field:
    track = play.chase.track
    chosen = "" if track.route or track.heading is None else values.COMPASS[track.heading // 45]
    unset = [["", say("compass.route" if track.route else "compass.natural")]] if not chosen else []
    return _field("direction", "set direction=", chosen, options=unset + _options("compass", values.COMPASS))


def setup_form(play: Play) -> dict[str, Any]:
    chase = play.chase
    return {
        "fields": [
            _field("type", "set type=", chase.type, _guess(play, "type"), options=_options("type", INCREMENTS)),
            _field("increment", "set increment=", chase.increment),
            _field("flee-after", "set flee-after=", chase.flee_after),
            _field("rounds", "set rounds=", chase.rounds or None, blank="0"),
            direction_field(play),
        ],
        "groups": [_group(play, group) for group in chase.groups],
    }
