"""`apply`: which damage is meant."""

from savage_chase.commands.session import Remark, Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.damage import NO_HARM, Damage, Harm
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.rules import damage


def _hits_meant(session: Session, args: Arguments) -> list[Damage]:
    chase = session.chase
    hits = [hit for hit in chase.waiting if session.controls(chase.group(hit.group))]
    if args.words:
        group = Viewer.of_sender(session).find(as_name(args.words))[0]
        if not session.controls(group):
            raise CommandError("not_yours", name=group.name)
        own = [hit for hit in hits if hit.group == group.id]
        return (damage.pending(chase, group) or own)[:1]
    # An earlier Ram that still blocks somebody comes before a later one that did no harm.
    urgent = [hit for hit in hits if damage.harm(chase, hit) != NO_HARM] or hits
    return [hit for hit in hits if hit.attempt == urgent[-1].attempt]


def apply(session: Session, args: Arguments) -> None:
    chase, hits, entered = session.chase, _hits_meant(session, args), args.options.get("wounds")
    if not hits:
        raise CommandError("no_damage")
    for hit in hits:
        harm = damage.harm(chase, hit)
        if entered is not None:
            # With one group named the GM's figure stands. For both at once it is a ceiling.
            wounds = entered if args.words or harm is None else min(entered, harm.wounds)
            shaken = bool(wounds or (entered and harm and harm.shaken)) and chase.group(hit.group).on != "vehicle"
            harm = Harm(wounds, shaken)
        event = damage.apply(chase, hit, harm)
        if entered is not None:
            event.reason = Remark(
                text=phrase("event.wounds_entered" if args.words else "event.wounds_capped", wounds=entered)
            )
        session.events.append(event)
