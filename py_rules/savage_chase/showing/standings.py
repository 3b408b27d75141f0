"""The state of the chase as one viewer sees it: the `chase` of every reply, and the tracker's picture."""

from typing import Any

from savage_chase.actions import flee
from savage_chase.play import Play
from savage_chase.rules import cards, damage, turns
from savage_chase.rules.modifiers import support_bonus
from savage_chase.rules.positions import gap
from savage_chase.sight import Sight
from savage_chase.state.chase import Chase, Figure, Group
from savage_chase.words import count, listed, say, signed


def card_face(card: str) -> str:
    return say(f"card.{card}") if cards.is_joker(card) else card[:-1] + cards.SUITS[card[-1]]


def role(group: Group, member: Figure) -> str:
    if group.on == "foot":
        return ""
    return say(
        "role.passenger" if member is not group.driver else "role.rider" if group.on == "mount" else "role.driver"
    )


def cast_of(chase: Chase | None) -> dict[str, list[str]]:
    """The tokens and actors whose facts a command needs."""
    figures = [figure for _, figure in chase.figures()] if chase else []
    return {
        "tokens": [token for figure in figures for token in figure.tokens],
        "actors": list(dict.fromkeys(figure.actor for figure in figures if figure.actor)),
    }


def gap_sentence(sight: Sight, group: Group | None = None) -> str:
    """From a group to its nearest foe, or else the smallest gap of all."""
    running = [each for each in sight.groups if each.running]
    if group is None or group not in running:
        zero = sight.zero()
        group = next((each for each in running if each.side == "pursuer" and each.step == zero), None)
    foes = sight.foes(group) if group else []
    if not group or not foes:
        return ""
    front, rear = sorted((group, foes[0]), key=lambda each: (-each.step, each.side != "pursued"))
    steps = gap(front, rear)
    inches = steps * sight.play.chase.increment
    key = "status.gap" if steps else "status.no_gap"
    return say(key, front=front.name, rear=rear.name, steps=count("step", steps), inches=inches)


def next_sentence(sight: Sight) -> str:
    chase = sight.play.chase
    now = turns.current(chase)
    if now is None:
        return turns.ending(chase, sight.groups) if chase.over else ""
    if not sight.sees(now):
        return say("status.gm_turn")
    members = sight.members(now)
    waiting = listed(sight.name(now, member) for member in members if not member.finished)
    key = "status.next_crew" if len(members) > 1 and waiting else "status.next"
    key = "status.still" if now.id == chase.active and now.acted and waiting else key
    return say(key, name=now.name, card=card_face(now.card), waiting=waiting)


def _flee_sentence(sight: Sight) -> str:
    chase = sight.play.chase
    if not chase.under_way:
        return ""
    parts = []
    for group in sight.groups:
        if group.running and group.side == "pursued" and sight.sees(foe := flee.opponent(chase, group)):
            parts.append(f"{group.name} {signed(flee.penalty(gap(group, foe)))}")
    opens = say("status.flee_open") if flee.is_open(chase) else say("status.flee_opens", round=chase.flee_after + 1)
    return (
        say("status.flee_penalty", opens=opens, which=say(f"flee_foe.{chase.flee_against}"), penalties=listed(parts))
        if parts
        else opens
    )


def _marks(sight: Sight, group: Group) -> list[dict[str, str]]:
    """What is in force on a group. `short` fits a badge, and `text` says when it ends."""
    play, marks = sight.play, []

    def mark(kind: str, **values: object) -> None:
        short, text = (say(f"mark.{kind}.{form}", **values) for form in ("short", "text"))
        marks.append({"kind": kind, "short": short, "text": text})

    if cards.is_joker(group.card):
        mark("joker")
    if group.evade_cost:
        mark("evade" if group.evade_guard else "failed_evade", penalty=signed(group.evade_cost))
    if support_bonus(group):
        mark("support", bonus=signed(support_bonus(group)))
    for blow in damage.pending(play, group):
        harm = damage.harm(play, blow)
        mark("damage", total=blow.total, harm=harm.text if harm else say("harm.unknown"))
    for figure in (figure for figure in group.figures if sight.sees(figure)):
        profile = play.profile(group, figure)
        if profile.shaken:
            mark("shaken", name="" if figure.name == group.name else f" ({figure.name})")
        if figure is group.body and profile.wounds:
            mark("wounds", wounds=count("wound", profile.wounds), most=profile.max_wounds)
        if figure.crowd and figure is group.driver:
            unseen = sum(play.cast.tokens[id]["hidden"] for id in play.cast.present(figure)) * (not sight.gm)
            mark("crowd", n=max(1, profile.standing - unseen))
    if sight.gm and group.face.hidden:
        mark("hidden")
    return marks


def _state(group: Group, now: Group | None) -> str:
    if not group.running:
        return group.status
    return "turn" if group is now else "holding" if group.holding else "done" if group.done else ""


def _title(play: Play) -> str:
    chase = play.chase
    key = "status.setup" if not chase.round else "status.round_of" if chase.rounds else "status.round"
    return say(key, round=chase.round, rounds=chase.rounds, inches=chase.increment)


def standings(sight: Sight) -> dict[str, Any] | None:
    if not sight.has_chase:
        return None
    play, chase = sight.play, sight.play.chase
    now, zero = turns.current(chase), sight.zero()
    ranked = sorted(turns.in_card_order(sight.groups), key=lambda group: not group.running)
    order = {group.id: place for place, group in enumerate(ranked)}
    groups = []
    for group in sight.groups:
        state = _state(group, now)
        groups.append(
            {
                "id": group.id,
                "name": group.name,
                "side": group.side,
                "position": group.step - zero,
                "inches": (group.step - zero) * chase.increment,
                "status": group.status,
                "cards": group.hand if group.running else [],
                "card": (group.card or None) if group.running else None,
                "order": order[group.id],
                "phase": state,
                "state": say(f"state.{state}") if state else "",
                "img": play.cast.portrait(group.face),
                "marks": _marks(sight, group) if group.running else [],
            }
        )
    return {
        "round": chase.round,
        "turn": now.name if now and sight.sees(now) else None,
        "over": chase.over,
        "increment": chase.increment,
        "groups": groups,
        "title": _title(play),
        "gap": gap_sentence(sight),
        "flee": _flee_sentence(sight),
        "next": next_sentence(sight),
    }
