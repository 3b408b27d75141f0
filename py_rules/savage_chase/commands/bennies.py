"""`benny` and `recover benny`: what is meant, and who pays."""

from dataclasses import replace

from savage_chase.commands import acting
from savage_chase.commands.permissions import named_member, need_trust, own_members, whose_turn
from savage_chase.commands.session import Remark, Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.model.events import Event
from savage_chase.model.rolls import Attempt, TraitRoll
from savage_chase.model.traits import Modifier
from savage_chase.reading import formulas
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.names import fold
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.rules import action_cards, bennies, conditions, rounds
from savage_chase.rules.actions import recover


def check_benny(session: Session, group: Group, figure: Figure) -> None:
    """Whether anybody could pay: they themselves, or for the GM's characters a GM."""
    member = group.member_for(figure)
    if member.bennies == 0 and session.owners(member):
        raise CommandError("no_benny", name=member)
    if member.bennies == 0 and not any(session.cast.pools.values()):
        raise CommandError("no_gm_benny", name=member)


def payers(session: Session, group: Group, figure: Figure) -> list[str]:
    """The players who could. One who only owns the vehicle cannot spend the GM's Bennies."""
    return [] if group.member_for(figure).bennies == 0 else session.controllers(group, figure)


def pay_benny(session: Session, group: Group, figure: Figure) -> Remark:
    """Their own, or for the GM's characters one of the GM's. Without a sheet the table keeps count."""
    member, pools = group.member_for(figure), session.cast.pools
    if member.bennies is None:
        return Remark(text=phrase("benny.uncounted", name=member), group=group)
    if member.bennies:
        member.bennies -= 1
        return Remark(text=phrase("benny.own", name=member, left=member.bennies), group=group)
    if not session.sender["gm"]:
        raise CommandError("no_benny", name=member)
    check_benny(session, group, figure)
    user = session.sender["id"]
    session.cast.write_pool(user if pools.get(user) else max(pools, key=pools.__getitem__), -1)
    return Remark(text=phrase("benny.pool"), group=group)


def _roll_meant(session: Session, attempt: Attempt, args: Arguments) -> TraitRoll:
    rolls = [roll for roll in attempt.rolls if session.controls(*session.chase.figure(roll.member))]
    if typed := as_name(args.words) or args.options.get("as"):
        group, named = Viewer.of_sender(session).find(typed)
        meant = [figure.id for figure in ([named] if named else group.figures)]
        rolls = [roll for roll in rolls if roll.member in meant]
    elif "vs" in args.options:
        rolls = [roll for roll in rolls if roll is attempt.defence]
    if not rolls:
        raise CommandError("no_roll")
    return rolls[0]


def _for_roll(session: Session, args: Arguments) -> list[Event]:
    chase = session.chase
    if chase.latest is None:
        raise CommandError("no_roll")
    if "roll" in args.options and "vs" in args.options:
        raise CommandError("clash", one="roll=", other="vs=")
    attempt = chase.latest.attempt
    roll = _roll_meant(session, attempt, args)
    bennies.check_reroll(roll)
    paid = pay_benny(session, *chase.figure(roll.member))
    if "damage" in args.options:
        _new_damage(attempt, args)
    events = bennies.reroll(chase, roll, session.dice, args.options.get("vs") or args.options.get("roll", ()))
    events[0].reason = paid
    return events


def _entered_total(args: Arguments) -> tuple[Modifier, ...]:
    terms = args.options.get("damage", ())
    if any(map(formulas.is_rolled, terms)):
        raise CommandError("benny_total")
    return (Modifier("total", sum(term.value for term in terms)),) if terms else ()


def _new_damage(attempt: Attempt, args: Arguments) -> None:
    """What real dice gave for the damage of the new result."""
    if not attempt.threat:
        raise CommandError("no_weapon_damage")
    attempt.threat = replace(attempt.threat, terms=_entered_total(args), on_raise=(), known=True)


def _for_damage(session: Session, args: Arguments) -> list[Event]:
    chase = session.chase
    if args.words and "damage" not in args.options and formulas.terms(" ".join(args.words), "damage"):
        args.options["damage"], args.words = formulas.damage(" ".join(args.words)), []
        need_trust(session, args)
    args.no_words()
    hits = [hit for hit in bennies.rerollable(chase) if session.controls(*chase.figure(hit.by))]
    hits = [hit for hit in hits if hit.id == args.options.get("hit", hit.id)]
    if not hits:
        raise CommandError("no_weapon_damage")
    entered = _entered_total(args) or ((Modifier("total", args.result("roll") or 0),) if "roll" in args.options else ())
    if not entered and not hits[0].dice:
        raise CommandError("benny_total")
    paid = pay_benny(session, *chase.figure(hits[0].by))
    event = bennies.reroll_damage(chase, hits[0], session.dice, entered)
    event.reason = paid
    return [event]


def _for_card(session: Session, args: Arguments) -> list[Event]:
    viewer, now = Viewer.of_sender(session), whose_turn(session)
    action_cards.check_draw(session.chase)
    if typed := as_name(args.words) or args.options.get("as"):
        group, figure = viewer.find_in_chase(typed)
        members = [member for member in own_members(session, group) if figure in (None, member, group.ride)]
    else:
        own = [group for group in viewer.groups if group.in_chase and session.controls(group)]
        if len(own) > 1:
            raise CommandError("which_own", names=own, verb="benny card", first=own[0].name)
        group = own[0] if own else now
        members = own_members(session, group)
    if not members:
        raise CommandError("not_yours", name=group)
    paid = pay_benny(session, group, members[0])
    event = action_cards.draw_another(session.chase, group, session.dice)
    event.reason = paid
    return [event]


def benny(session: Session, args: Arguments) -> None:
    buys = {"damage": _for_damage, "card": _for_card}.get(fold(args.words[0]) if args.words else "")
    if buys:
        del args.words[0]
    session.events += (buys or _for_roll)(session, args)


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
