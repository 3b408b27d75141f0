"""The state of the chase as one viewer sees it: the `chase` of every reply, and the tracker's picture."""

from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.rules import action_cards, rounds
from savage_chase.rules.actions import flee
from savage_chase.rules.positions import gap
from savage_chase.view.marks import ending, health, marks
from savage_chase.view.shapes import (
    Standing,
    Standings,
)
from savage_chase.view.words import card_face, listed, say, signed


def role(group: Group, member: Figure) -> str:
    if group.on == "foot":
        return ""
    return say(
        "role.passenger" if member is not group.driver else "role.rider" if group.on == "mount" else "role.driver"
    )


def gap_sentence(viewer: Viewer, group: Group | None = None) -> str:
    """From a group to its nearest foe, or else the smallest gap of all."""
    present = [each for each in viewer.groups if each.in_chase]
    if group is None or group not in present:
        zero = viewer.zero()
        group = next((each for each in present if each.side == "pursuer" and each.step == zero), None)
    foes = viewer.foes(group) if group else []
    if not group or not foes:
        return ""
    front, rear = sorted((group, foes[0]), key=lambda each: (-each.step, each.side != "pursued"))
    steps = gap(front, rear)
    inches = steps * viewer.session.chase.increment
    key = "status.gap" if steps else "status.no_gap"
    return say(key, front=viewer.who(front), rear=viewer.who(rear), steps=steps, inches=inches)


def next_sentence(viewer: Viewer) -> str:
    chase = viewer.session.chase
    now = rounds.current(chase)
    if now is None:
        return ending(chase, viewer.groups) if chase.over else ""
    if not viewer.sees(now):
        return say("status.gm_turn")
    members = viewer.members(now)
    waiting = listed(viewer.name(member) for member in members if not member.finished)
    key = "status.next_crew" if len(members) > 1 and waiting else "status.next"
    key = "status.still" if now.id == chase.active and now.turn.acted and waiting else key
    return say(key, name=viewer.who(now), card=card_face(now.turn.card), waiting=waiting)


def _flee_sentence(viewer: Viewer) -> str:
    chase = viewer.session.chase
    if not chase.under_way:
        return ""
    parts = []
    for group in viewer.groups:
        if group.in_chase and group.side == "pursued" and viewer.sees_all_foes(group):
            parts.append(f"{viewer.who(group)} {signed(flee.penalty(gap(group, flee.opponent(chase, group))))}")
    opens = say("status.flee_open") if flee.is_open(chase) else say("status.flee_opens", round=chase.flee_after + 1)
    return (
        say("status.flee_penalty", opens=opens, which=say(f"flee_foe.{chase.flee_against}"), penalties=listed(parts))
        if parts
        else opens
    )


def _state(group: Group, now: Group | None) -> str:
    if not group.in_chase:
        return group.status
    return "turn" if group is now else "holding" if group.turn.holding else "done" if group.turn.done else ""


def _title(session: Session) -> str:
    chase = session.chase
    key = "status.setup" if not chase.round else "status.round_of" if chase.rounds else "status.round"
    return say(key, round=chase.round, rounds=chase.rounds, inches=chase.increment)


def standings(viewer: Viewer) -> Standings | None:
    if not viewer.has_chase:
        return None
    session, chase = viewer.session, viewer.session.chase
    now, zero = rounds.current(chase), viewer.zero()
    ranked = sorted(action_cards.in_card_order(viewer.groups), key=lambda group: not group.in_chase)
    order = {group.id: place for place, group in enumerate(ranked)}
    groups: list[Standing] = []
    for group in viewer.groups:
        state, position = _state(group, now), group.step - (0 if group.status == "waiting" else zero)
        groups.append(
            {
                "id": group.id,
                "name": group.name,
                "rider": rider if (rider := viewer.who(group)) != group.name else None,
                "side": group.side,
                "position": position,
                "inches": position * chase.increment,
                "status": group.status,
                "cards": list(group.turn.hand) if group.in_chase else [],
                "card": (group.turn.card or None) if group.in_chase else None,
                "order": order[group.id],
                "phase": state,
                "state": say(f"state.{rounds.why_out(group) if state == 'out' else state}") if state else "",
                "img": session.cast.portrait(session.link(session.face(group))),
                "marks": marks(viewer, group) if group.in_chase else [],
                **health(viewer, group),
            }
        )
    return {
        "round": chase.round,
        "turn": now.name if now and viewer.sees(now) else None,
        "over": chase.over,
        "increment": chase.increment,
        "groups": groups,
        "title": _title(session),
        "heading": say("status.heading_of" if chase.rounds else "status.heading", n=chase.round, rounds=chase.rounds),
        "gap": gap_sentence(viewer),
        "flee": _flee_sentence(viewer),
        "next": next_sentence(viewer),
    }
