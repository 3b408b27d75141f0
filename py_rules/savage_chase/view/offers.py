"""The buttons that do not wait for a turn. A chat card finds its own by their `key`."""

from functools import partial

from savage_chase.commands.bennies import check_benny, payers
from savage_chase.commands.harm import siblings, soak_attempt, takers
from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.damage import NO_HARM, Damage
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt
from savage_chase.reading.arguments import Arguments
from savage_chase.rules import action_cards, bennies, damage, dice, hold, rounds
from savage_chase.rules.action import Rolled
from savage_chase.rules.actions.soak import OnlyAces, Soak, soaker
from savage_chase.rules.damage import DiceThrown
from savage_chase.view.buttons import barred, checked
from savage_chase.view.sentences import harm_text, refusal_cause
from savage_chase.view.shapes import Button
from savage_chase.view.words import say


def _key(session: Session, *parts: object) -> str:
    return "-".join(map(str, (*parts, session.state.opened)))


def _paid(viewer: Viewer, group: Group, figure: Figure, label: str, command: str, key: str) -> list[Button]:
    """A button that costs a Benny is there only while there is one to spend."""
    try:
        check_benny(viewer.session, group, figure)
    except Refusal:
        return []
    return [Button(label=label, command=command, key=key, users=payers(viewer.session, group, figure))]


def _rerolls(viewer: Viewer, attempt: Attempt) -> list[Button]:
    """The key changes with each reroll, so only the newest card's button is live."""
    session, found = viewer.session, []
    # A hidden group's miss goes unnoticed.
    if attempt.roll.group in viewer.unseen and not dice.judge(attempt).success:
        return []
    throws = sum(len(roll.throws) for roll in attempt.rolls)
    figures = {figure.id: (group, figure) for group, figure in session.chase.figures()}
    for roll in attempt.rolls:
        group, member = figures[roll.member]
        if viewer.sees(group) and (member is group.driver or viewer.sees(member)) and not roll.kept.critical:
            label, key = (
                say("button.benny", name=viewer.name(member)),
                _key(session, "benny", attempt.number, throws, roll.member),
            )
            found += _paid(viewer, group, member, label, f"benny {member.id}", key)
    return found


def _damage_reroll(viewer: Viewer, hit: Damage) -> list[Button]:
    session = viewer.session
    group, member = session.chase.figure(hit.by)
    if not hit.dice or not viewer.sees(group, member, *damage.victim(session.chase, hit)):
        return []
    key = _key(session, "damage", hit.id, len(hit.dropped))
    return _paid(viewer, group, member, say("button.benny_damage"), f"benny damage hit={hit.id}", key)


def _soak(viewer: Viewer, hit: Damage, name: str, apart: bool) -> list[Button]:
    try:
        soak_attempt(viewer, hit, Arguments("soak"))
    except Refusal:
        return []
    key = _key(viewer.session, "hit", hit.id)
    label = say("button.soak_total" if apart else "button.soak", name=name, total=hit.total)
    return _paid(viewer, *soaker(viewer.session.chase, hit), label, f"soak hit={hit.id}", key)


def _lacks_ace(viewer: Viewer, hit: Damage) -> OnlyAces | None:
    try:
        soak_attempt(viewer, hit, Arguments("soak"))
    except Refusal as refusal:
        return refusal if isinstance(refusal, OnlyAces) else None
    return None


def barred_soak(viewer: Viewer, group: Group) -> list[Button]:
    """For the menu, to say why a vehicle's damage has no Soak."""
    for hit in damage.pending(viewer.session.chase, group) if viewer.session.controls(group, group.driver) else ():
        if refusal := _lacks_ace(viewer, hit):
            return [barred(viewer, Button(label=say("ui.soak"), command=f"soak hit={hit.id}"), refusal)]
    return []


def _for_hits(viewer: Viewer, hits: list[Damage], apart: bool) -> list[Button]:
    """The harmful hits of one roll on one victim: an Apply for them all, and a Soak for the first that can have one.

    `apart` gives the totals, to tell them from the buttons of another roll on that victim.
    """
    session, first = viewer.session, hits[0]
    group, figure = damage.victim(session.chase, first)
    if not viewer.sees(group) or (figure is not group.body and not viewer.sees(figure)):
        return []
    name, key = damage.as_named(group, figure).name, _key(session, "hit", first.id)
    if damage.harm(session.chase, first) is None:
        return [
            Button(
                label=say("button.wounds", name=name, n=n),
                command=f"apply hit={first.id} wounds={n}",
                key=key,
                users=[],
            )
            for n in range(4)
        ]
    label = say("button.apply_total" if apart else "button.apply", name=name, total=[hit.total for hit in hits])
    apply = Button(label=label, command=f"apply hit={first.id}", key=key, users=takers(session, first))
    soak = next(filter(None, (_soak(viewer, hit, name, apart) for hit in hits)), [])
    # Out of turn there is no menu to say it in.
    if not soak and (refusal := _lacks_ace(viewer, first)):
        apply["working"] = refusal_cause(viewer, refusal)
    return [apply, *soak]


def _waiting_note(chase: Chase, hits: list[Damage]) -> str:
    """What the tracker says beside their buttons once a later result has taken their place."""
    victim = damage.as_named(*damage.victim(chase, hits[0]))
    harms = [harm_text(chase, hit) for hit in hits]
    return say("button.waiting", total=[hit.total for hit in hits], name=victim, harm=harms)


def _for_damage(viewer: Viewer) -> list[Button]:
    chase, found = viewer.session.chase, list[Button]()
    harmful = [hit for hit in chase.waiting if damage.harm(chase, hit) != NO_HARM]
    now = rounds.current(chase) if harmful else None
    # The damage that holds up the turn comes first.
    for hit in sorted(harmful, key=lambda hit: not now or hit.group != now.id):
        if (together := siblings(harmful, hit))[0] is hit:
            apart = sum(each.figure == hit.figure for each in harmful) > len(together)
            note = _waiting_note(chase, together)
            found += [button | {"note": note} for button in _for_hits(viewer, together, apart)]
    for hit in bennies.rerollable(chase)[:1]:
        found += _damage_reroll(viewer, hit)
    return found


def _for_group(viewer: Viewer, group: Group) -> list[Button]:
    session, chase, found = viewer.session, viewer.session.chase, []
    if group.jolted and group.on == "vehicle":
        command = f"roll maneuvering free as={group.driver.id}"
        found.append(
            Button(
                label=say("button.control", name=group),
                note=say("button.jolted", name=group),
                command=command,
                key=_key(session, "control", group.id),
                users=[],
            )
        )
    if group.turn.holding and group is not rounds.current(chase):
        button = Button(
            label=say("button.act", name=viewer.who(group)), command=f"act {group.id}", users=session.controllers(group)
        )
        found.append(checked(viewer, button, partial(hold.check_cut_in, chase, group)))
    return found


def _for_cards(viewer: Viewer) -> list[Button]:
    """For each member with a Benny on their sheet, and for the driver of a group that the GM pays for."""
    try:
        action_cards.check_draw(viewer.session.chase)
    except Refusal:
        return []
    found = []
    for group in (group for group in viewer.groups if group.in_chase):
        members = [member for member in viewer.members(group) if member.bennies and viewer.session.owners(member)]
        for member in members or [group.driver]:
            label = say("button.benny_card", name=viewer.name(member) if members else viewer.who(group))
            found += _paid(viewer, group, member, label, f"benny card {member.id}", "")
    return [button | {"minor": True} for button in found]


def offers(viewer: Viewer) -> list[Button]:
    chase = viewer.session.chase
    found = (_rerolls(viewer, chase.latest.attempt) if chase.latest else []) + _for_damage(viewer)
    if not chase.under_way:
        return found
    for group in viewer.groups:
        found += _for_group(viewer, group) if group.in_chase else []
    return found + _for_cards(viewer)


def on_card(viewer: Viewer, event: Event) -> list[str]:
    """The keys of the buttons that belong with an event."""
    if not isinstance(event, DiceThrown):
        return []
    session, chase = viewer.session, viewer.session.chase
    keys, ids = [], {hit.id for hit in event.damage}
    if isinstance(event, Rolled) and chase.latest and event.attempt is chase.latest.attempt:
        keys += [button["key"] for button in _rerolls(viewer, event.attempt)]
    if isinstance(event, Rolled) and isinstance(event.attempt.intent, Soak):
        ids.add(event.attempt.intent.hit)
    for hit in (hit for hit in chase.waiting if hit.id in ids and hit.group not in viewer.unseen):
        keys += [_key(session, "hit", each.id) for each in siblings(chase.waiting, hit)]
        keys += [_key(session, "damage", hit.id, len(hit.dropped))] if hit.source == "attack" else []
        keys += [_key(session, "control", hit.group)] if damage.jolts(chase, hit) else []
    return list(dict.fromkeys(keys))
