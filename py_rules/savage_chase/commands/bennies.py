"""`benny` and `recover benny`: whose roll is meant, and who pays."""

from savage_chase.commands import acting
from savage_chase.commands.permissions import named_member, own_members
from savage_chase.commands.session import Remark, Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.model.rolls import Attempt, TraitRoll
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.rules import bennies, conditions, rounds
from savage_chase.rules.actions import recover


def pay_benny(session: Session, group: Group, figure: Figure) -> Remark:
    """Their own, or for the GM's characters one of the GM's. Without a sheet the table keeps count."""
    member, user = group.member_for(figure), session.sender["id"]
    if member.bennies is None:
        return Remark(text=phrase("benny.uncounted", name=member), group=group)
    if member.bennies:
        member.bennies -= 1
        return Remark(text=phrase("benny.own", name=member, left=member.bennies), group=group)
    if session.owners(member) or not session.sender["gm"]:
        raise CommandError("no_benny", name=member)
    if not session.cast.pools.get(user):
        raise CommandError("no_gm_benny", name=member)
    session.cast.write_pool(user, -1)
    return Remark(text=phrase("benny.pool"), group=group)


def _roll_meant(session: Session, attempt: Attempt, args: Arguments) -> TraitRoll:
    rolls = [roll for roll in attempt.rolls if session.controls(*session.chase.figure(roll.member))]
    if typed := as_name(args.words) or args.options.get("as"):
        group, named = Viewer.of_sender(session).find(typed)
        rolls = [roll for roll in rolls if roll.group == group.id and (not named or named.id == roll.member)]
    elif "vs" in args.options:
        rolls = [roll for roll in rolls if roll is attempt.defence]
    if not rolls:
        raise CommandError("no_roll")
    return rolls[0]


def benny(session: Session, args: Arguments) -> None:
    chase = session.chase
    if chase.latest is None:
        raise CommandError("no_roll")
    if "roll" in args.options and "vs" in args.options:
        raise CommandError("clash", one="roll=", other="vs=")
    roll = _roll_meant(session, chase.latest.attempt, args)
    bennies.check_reroll(roll)
    paid = pay_benny(session, *chase.figure(roll.member))
    event = bennies.reroll(chase, roll, session.dice, args.result("vs" if "vs" in args.options else "roll"))
    event.reason = paid
    session.events.append(event)


def recover_(session: Session, args: Arguments) -> None:
    """A Benny may end Shaken at any time; the free roll needs the member's turn."""
    if not args.take("benny"):
        acting.take_action(session, args)
        return
    viewer = Viewer.of_sender(session)
    if typed := as_name(args.words) or args.options.get("as"):
        members = [named_member(viewer, typed)]
    else:
        now = rounds.current(session.chase)
        groups = sorted((group for group in viewer.groups if group.in_chase), key=lambda group: group is not now)
        members = [(group, member) for group in groups for member in own_members(session, group)]
    shaken = [(group, figure) for group, member in members if (figure := conditions.shaken(group, member))]
    if not shaken:
        raise CommandError("nobody_shaken")
    group, figure = shaken[0]
    paid = pay_benny(session, group, figure)
    event = recover.with_a_benny(session.chase, figure)
    event.reason = paid
    session.events.append(event)
