"""`status`, `odds` and `range`: questions, which change nothing."""

from savage_chase.commands import acting
from savage_chase.play import Answer, Play
from savage_chase.reading.orders import Order, phrase
from savage_chase.rules import turns
from savage_chase.rules.odds import percent
from savage_chase.rules.positions import gap
from savage_chase.showing import buttons, standings
from savage_chase.sight import Sight
from savage_chase.words import Refusal, count, listed, plain, say


def status(play: Play, order: Order) -> None:
    order.no_words()
    sight = Sight.of_sender(play).need_chase()
    chase = standings.standings(sight)
    assert chase
    rows = []
    for group in sorted(chase["groups"], key=lambda group: group["order"]):
        parts = [say(f"side.{group['side']}"), say("status.position", n=plain(group["position"]))]
        parts += [standings.card_face(group["card"])] if group["card"] else []
        spare = [standings.card_face(card) for card in group["cards"] if card != group["card"]]
        parts += [say("status.spare", cards=listed(spare))] if spare else []
        parts += [text for text in (group["state"], *(mark["text"] for mark in group["marks"])) if text]
        rows.append((group["name"], " · ".join(parts)))
    lines = [chase["title"] + ".", chase["gap"], chase["flee"], chase["next"]]
    play.answer = Answer(" ".join(filter(None, lines)), rows)
    play.opens_window = True


def odds(play: Play, order: Order) -> None:
    order.no_words()
    sight, group = Sight.of_sender(play).need_chase(), acting.whose_turn(play)
    if not sight.sees(group):
        raise Refusal("wait_for_gm")
    rows = []
    chances: dict[str, float] = {}
    for member in sight.members(group):
        for button in buttons.action_buttons(sight, group, member):
            label = button["label"] if len(group.members) == 1 else f"{sight.name(group, member)}: {button['label']}"
            if "odds" in button:
                success, raised = button["odds"]
                rows.append((label, say("status.odds", success=percent(success), raised=percent(raised))))
                if button["maneuver"]:
                    chances.setdefault(button["verb"], success)
            else:
                rows.append((label, button.get("why") or say("status.no_odds")))
    play.answer = Answer(say("status.odds_for", name=group.name), rows, {"odds": chances})


def range_(play: Play, order: Order) -> None:
    """From the group named, else from the sender's own, else from the one whose turn it is."""
    sight, now = Sight.of_sender(play).need_chase(), turns.current(play.chase)
    groups = sorted((group for group in sight.groups if group.running), key=lambda group: group is not now)
    groups = [group for group in groups if play.controls(group)] or groups
    if not order.words and not groups:
        raise Refusal("no_foe")
    origin = sight.find(phrase(order.words))[0] if order.words else groups[0]
    rows = []
    for other in sorted(sight.groups, key=lambda group: gap(origin, group)):
        if other is not origin and other.running:
            steps = gap(origin, other)
            key = "status.level" if not steps else "status.ahead" if other.step > origin.step else "status.behind"
            rows.append((other.name, say(key, steps=count("step", steps), inches=steps * play.chase.increment)))
    play.answer = Answer(say("status.range_from", name=origin.name), rows)
