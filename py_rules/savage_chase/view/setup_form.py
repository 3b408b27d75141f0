"""The set-up window. Each field holds the start of the command that changes it."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from savage_chase.commands import rides
from savage_chase.commands.assumptions import assumptions
from savage_chase.commands.lifecycle import added_maneuvers
from savage_chase.commands.session import Session
from savage_chase.model.chase import Chase, Figure, Group, Side
from savage_chase.model.traits import Die
from savage_chase.reading import values
from savage_chase.rules.head_start import lead, starting_lines
from savage_chase.rules.positions import INCREMENTS
from savage_chase.rules.trait_rolls import maneuvering
from savage_chase.view.sentences import (
    skill_of,
    word,
)
from savage_chase.view.standings import role
from savage_chase.view.words import listed, say


class Field(TypedDict):
    key: str
    label: str
    command: str
    value: str
    assumed: str
    blank: NotRequired[str]
    """What an emptied field sends."""
    options: NotRequired[list[tuple[str, str]]]


class SetupMember(TypedDict):
    name: str
    note: str
    choices: list[tuple[str, str]]


class SetupGroup(TypedDict):
    id: str
    name: str
    img: str
    side: Side
    guessed: str
    late: bool
    fields: list[Field]
    members: list[SetupMember]


class SetupForm(TypedDict):
    fields: list[Field]
    groups: list[SetupGroup]
    options: list[list[Field]]
    """In rows. They are tucked away, with `options_set` to say which are not as usual."""
    options_set: str


LATEST_ARRIVAL = 10


def _field(key: str, command: str, value: object, assumed: str = "") -> Field:
    shown = "" if value is None else str(value)
    return Field(key=key, label=say(f"field.{key}"), command=command, value=shown, assumed=assumed)


def _options(section: str, keys: Iterable[str]) -> list[tuple[str, str]]:
    return [(key, say(f"{section}.{key}")) for key in keys]


def _guess(session: Session, what: str) -> str:
    return say(f"guess.{what.rpartition('.')[2]}") if what in session.state.guessed else ""


def _seat_choices(session: Session, group: Group, member: Figure) -> list[tuple[str, str]]:
    """Whole commands, since each choice is a different one."""
    choices = []
    if member is not group.driver:
        choices.append((f"crew {member.id} driver", say("seat.drive")))
    if len(group.members) > 1 and member.name != group.name:
        choices.append((f"add {member.id} {group.side}", say("seat.alone")))
    if (member.extras or 0) > 1:
        choices.append((f"split {member.id}", say("seat.split")))
    choices += [
        (f"crew {member.id} in={other.id}", say("seat.board", name=other.name))
        for other in session.chase.groups
        if other is not group and (other.ride or session.profile(other, other.driver).sheet.animal)
    ][:8]
    if len(session.link(member).tokens) < 2:
        wildcard = session.profile(group, member).wildcard
        rank = "extra" if wildcard else "wildcard"
        choices.append((f"set {member.id} {rank}", say(f"seat.{rank}")))
    return [*choices, (f"remove {member.id}", say("seat.remove"))] if len(group.members) > 1 else choices


def _member(session: Session, group: Group, member: Figure) -> SetupMember:
    profile = session.profile(group, member)
    rank = (
        say("rank.crowd", n=member.extras)
        if member.extras
        else say("rank.wildcard" if profile.wildcard else "rank.extra")
    )
    return {
        "name": say("rank.stand_in") if member.stand_in else member.name,
        "note": listed(filter(None, (role(group, member), rank))),
        "choices": [
            each for each in _seat_choices(session, group, member) if not (member.stand_in and "crew" in each[0])
        ],
    }


def _start(session: Session, group: Group) -> Field:
    start = _field("at", f"place {group.id} ", group.step, _guess(session, f"{group.id}.at"))
    return start | {"label": say("field.arrives_at")} if group.status == "waiting" else start


def _travel(session: Session, group: Group) -> Field:
    options = _options("on", ("foot", "mount", "vehicle"))
    if left := rides.parked(session, group):
        options[1:] = [(key, say("field.parked", way=way, name=left.ride.name)) for key, way in options[1:]]
    return _field("on", f"set {group.id} on=", group.on) | {"options": options}


def _arrival(group: Group) -> Field:
    rounds = sorted({*range(1, LATEST_ARRIVAL + 1), group.arrives or 1})
    options = [(str(n), say("field.in_round", round=n)) for n in rounds]
    return _field("arrives", f"set {group.id} arrives=", group.arrives or 1) | {"options": options}


def _group(session: Session, group: Group) -> SetupGroup:
    body, roll = session.profile(group, group.body), maneuvering(session.chase, group)
    speed, bonus = body.top_speed, sum(each.value for each in roll.modifiers if each.key == "die")
    missing = {key: word(None, saying) for key, saying in assumptions(session, group).items()}
    runs = group.on != "vehicle" and body.stats.speed is None and not body.sheet.vehicle
    missing.setdefault("pace" if runs else "speed", missing.get("pace") or missing.get("run", ""))

    def stat(key: str, value: object) -> Field:
        return _field(key, f"set {group.id} {key}=", value, missing.get(key, "")) | {"blank": "sheet"}

    fields = [
        _start(session, group),
        _arrival(group),
        _travel(session, group),
        stat("skill", values.trait_text(Die(roll.sides, bonus))) | {"label": skill_of(roll)},
        stat("pace", body.pace) if runs else stat("speed", None if speed is None else values.speed_text(speed)),
        stat("toughness", group.body.traits.toughness),
        stat("size", group.body.traits.size),
        *([stat("handling", body.known("handling") or 0)] if group.on == "vehicle" else []),
    ]
    return {
        "id": group.id,
        "name": group.name,
        "img": session.cast.portrait(session.link(session.face(group))),
        "side": group.side,
        "guessed": _guess(session, f"{group.id}.side"),
        "late": group.status == "waiting",
        "fields": fields,
        "members": [_member(session, group, member) for member in group.members],
    }


def direction_field(session: Session) -> Field:
    track = session.state.track
    chosen = "" if track.route else "map" if track.heading is None else values.COMPASS[track.heading // 45]
    options = [("", say("compass.route"))] if track.route else []
    options += [("map", say("compass.natural")), *_options("compass", values.COMPASS)]
    return _field("direction", "set direction=", chosen) | {"options": options}


def _choice(key: str, value: str, choices: Iterable[str]) -> Field:
    options = [(choice, say(f"option.{key}.{choice}")) for choice in choices]
    return _field(key, f"set {key}=", value) | {"options": options}


def _rule_fields(chase: Chase) -> list[Field]:
    return [
        _field("flee-after", "set flee-after=", chase.flee_after),
        _choice("flee-against", chase.flee_against, ("furthest", "nearest")),
        _field("rounds", "set rounds=", chase.rounds or None) | {"blank": "0"},
        _choice("free-move", "on" if chase.free_move else "off", ("off", "on")),
        _choice("maneuvers", added_maneuvers(chase), ("none", "force", "steady", "both")),
    ]


def setup_form(session: Session) -> SetupForm:
    chase = session.chase
    rules, usual = _rule_fields(chase), _rule_fields(Chase(chase.type, chase.increment))
    unusual = [
        say("option.set", label=each["label"], value=dict(each.get("options", ())).get(each["value"], each["value"]))
        for each in rules
        if each not in usual
    ]
    return {
        "fields": [
            _field("type", "set type=", chase.type, _guess(session, "type"))
            | {"options": _options("type", INCREMENTS)},
            _field("increment", "set increment=", chase.increment) | {"blank": str(INCREMENTS[chase.type])},
            _field("lead", "set lead=", lead(chase) if starting_lines(chase) else None),
        ],
        "groups": [_group(session, group) for group in chase.groups],
        "options": [rules[:3], [*rules[3:], direction_field(session)]],
        "options_set": " · ".join(unusual),
    }
