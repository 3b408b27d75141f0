"""The buttons that do not wait for a turn."""

from functools import partial

from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.damage import Damage
from savage_chase.model.rolls import Attempt
from savage_chase.rules import damage, dice, hold, rounds
from savage_chase.rules.action import Rolled
from savage_chase.view.buttons import checked
from savage_chase.view.shapes import (
    Button,
)
from savage_chase.view.words import say


def bennies(viewer: Viewer, attempt: Attempt) -> list[Button]:
    """The key changes with each reroll, so only the newest card's button is live."""
    session, found = viewer.session, []
    throws = sum(len(roll.throws) for roll in attempt.rolls)
    for roll in attempt.rolls:
        group, member = session.chase.figure(roll.member)
        if viewer.sees(group) and not roll.kept.critical:
            text = say("button.benny", name=viewer.name(member))
            key = f"benny-{session.state.opened}-{attempt.number}-{throws}-{roll.member}"
            found.append(
                Button(label=text, command=f"benny {group.id}", key=key, users=session.controllers(group, member))
            )
    return found


def apply_button(session: Session, hit: Damage) -> Button:
    group, key = session.chase.group(hit.group), f"apply-{session.state.opened}-{hit.id}"
    return Button(
        label=say("button.apply", name=group), command=f"apply {group.id}", key=key, users=session.controllers(group)
    )


def offers(viewer: Viewer) -> list[Button]:
    """What can be done out of turn: a Benny, Apply, and coming off Hold."""
    session, chase = viewer.session, viewer.session.chase
    attempt = chase.latest.attempt if chase.latest else None
    # A hidden group's miss goes unnoticed.
    noticed = attempt and (attempt.roll.group not in viewer.unseen or dice.judge(attempt).success)
    found = bennies(viewer, attempt) if attempt and noticed else []
    for group in viewer.groups:
        for hit in damage.pending(chase, group):
            found.append(apply_button(session, hit))
            for wounds in range(4) if damage.harm(chase, hit) is None else ():
                text = say("button.wounds", name=group, n=wounds)
                found.append(Button(label=text, command=f"apply {group.id} wounds={wounds}", users=[]))
        if group.turn.holding and group.in_chase and chase.under_way and group is not rounds.current(chase):
            button = Button(
                label=say("button.act", name=group), command=f"act {group.id}", users=session.controllers(group)
            )
            found.append(checked(viewer, button, partial(hold.check_cut_in, chase, group)))
    return found


def on_card(viewer: Viewer, rolled: Rolled) -> list[tuple[str, str]]:
    session, latest = viewer.session, viewer.session.chase.latest
    found = bennies(viewer, rolled.attempt) if latest and rolled.attempt is latest.attempt else []
    harmful = [hit for hit in rolled.damage if not hit.harmless and hit.group not in viewer.unseen]
    found += [apply_button(session, hit) for hit in harmful]
    return [(button["key"], button["label"]) for button in found]
