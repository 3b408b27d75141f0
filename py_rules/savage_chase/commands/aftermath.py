"""`benny`, `recover benny` and `apply`: what can follow a roll."""

from savage_chase.actions import ACTIONS
from savage_chase.actions.action import Doer, throw_for
from savage_chase.commands import acting
from savage_chase.play import Play
from savage_chase.reading.orders import Order, phrase
from savage_chase.rules import damage, turns
from savage_chase.sight import Sight
from savage_chase.state.chase import Figure, Group
from savage_chase.state.rolls import Attempt, Blow, TraitRoll
from savage_chase.state.save import Write
from savage_chase.words import Refusal, count, say


def _spend_benny(play: Play, sight: Sight, group: Group, member: Figure) -> str:
    """From the sheet, or for the GM's own characters from the GM's pool. Without a sheet the table keeps count."""
    member = group.member_for(member)
    profile, name = play.profile(group, member), sight.name(group, member)
    if not profile.has_sheet:
        return say("benny.uncounted", name=name)
    left = profile.sheet.bennies - 1
    if left >= 0 and profile.writable:
        profile.write("bennies", left)
        return say("benny.own", name=name, left=left)
    user = play.sender["id"]
    pool = play.facts.get("pools", {}).get(user, 0)
    if play.owners(group, member) or not play.sender["gm"]:
        raise Refusal("no_benny", name=name)
    if not pool:
        raise Refusal("no_gm_benny", name=name)
    play.cast.writes.append(Write(token=None, actor=None, user=user, field="bennies", before=pool, after=pool - 1))
    return say("benny.pool")


def _roll_to_redo(play: Play, sight: Sight, attempt: Attempt, order: Order) -> TraitRoll:
    rolls = [roll for roll in attempt.rolls if play.controls(*play.chase.figure(roll.member))]
    if typed := phrase(order.words) or order.options.get("as"):
        group, named = sight.find(typed)
        rolls = [roll for roll in rolls if roll.group == group.id and (not named or named.id == roll.member)]
    elif "vs" in order.options:
        rolls = [roll for roll in rolls if roll is attempt.defence]
    if not rolls:
        raise Refusal("no_roll")
    return rolls[0]


def benny(play: Play, order: Order) -> None:
    attempt, sight = play.chase.latest, Sight.of_sender(play)
    if attempt is None:
        raise Refusal("no_roll")
    if "roll" in order.options and "vs" in order.options:
        raise Refusal("clash", one="roll=", other="vs=")
    roll = _roll_to_redo(play, sight, attempt, order)
    if roll.kept.critical:
        raise Refusal("critical_stands")
    group, member = play.chase.figure(roll.member)
    paid = _spend_benny(play, Sight(play), group, member)
    throw = throw_for(play, attempt, roll, order.options.get("roll", order.options.get("vs")))
    throw.bonuses = list(play.profile(group, member).sheet.modifiers.get("bennyTrait", ()))
    ACTIONS[attempt.action].resolve(play, attempt)
    play.events[-1].reason, play.events[-1].payer = paid, group


def recover(play: Play, order: Order) -> None:
    """A Benny may end Shaken at any time; the free roll needs the member's turn."""
    if not order.take("benny"):
        acting.act_out(play, order)
        return
    sight = Sight.of_sender(play)
    if typed := phrase(order.words) or order.options.get("as"):
        figures = [acting.named_member(play, sight, typed)]
    else:
        now = turns.current(play.chase)
        groups = sorted(sight.groups, key=lambda group: group is not now)
        figures = [(group, member) for group in groups if group.running for member in acting.own_members(play, group)]
    shaken = [(group, figure) for group, member in figures if (figure := Doer(play, sight, group, member).shaken())]
    if not shaken:
        raise Refusal("nobody_shaken")
    group, member = shaken[0]
    paid = _spend_benny(play, Sight(play), group, member)
    play.profile(group, member).set_shaken(False)
    if play.chase.latest and play.chase.latest.action == "recover" and play.chase.latest.roll.member == member.id:
        play.chase.latest = None
    play.tell(say("event.recovers", name=member.name), member)
    play.events[-1].reason = paid


def _blows_to_apply(play: Play, order: Order) -> list[Blow]:
    chase = play.chase
    blows = [blow for blow in chase.blows if play.controls(chase.group(blow.group))]
    if order.words:
        group = Sight.of_sender(play).find(phrase(order.words))[0]
        if not play.controls(group):
            raise Refusal("not_yours", name=group.name)
        own = [blow for blow in blows if blow.group == group.id]
        return (damage.pending(play, group) or own)[:1]
    # An earlier Ram that still blocks somebody comes before a later one that did no harm.
    urgent = [blow for blow in blows if damage.harm(play, blow) != damage.NO_HARM] or blows
    return [blow for blow in blows if blow.ram == urgent[-1].ram]


def apply(play: Play, order: Order) -> None:
    chase, blows, entered = play.chase, _blows_to_apply(play, order), order.options.get("wounds")
    if not blows:
        raise Refusal("no_damage")
    for blow in blows:
        group, harm = chase.group(blow.group), damage.harm(play, blow)
        if entered is not None:
            # With one group named the GM's figure stands. For both at once it is a ceiling.
            wounds = entered if order.words or harm is None else min(entered, harm.wounds)
            shaken = bool(wounds or (entered and harm and harm.shaken)) and group.on != "vehicle"
            harm = damage.Harm(wounds, shaken)
        if harm is None:
            raise Refusal("unknown_toughness", name=group.name, total=blow.total)
        fallen = damage.inflict(play, group, harm)
        chase.blows.remove(blow)
        text = say("harm.fallen", extras=count("extra", fallen)) if fallen else harm.text
        play.tell(say("event.harmed", name=group.name, harm=text), group)
        if entered is not None:
            play.events[-1].reason = say(
                "event.wounds_entered" if order.words else "event.wounds_capped", wounds=count("wound", entered)
            )
    chase.latest = None
