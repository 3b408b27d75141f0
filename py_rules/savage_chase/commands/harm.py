"""`damage`, `soak` and `apply`: which damage is meant, and whose it is."""

from collections.abc import Sequence

from savage_chase.commands.bennies import pay_benny
from savage_chase.commands.intents import planned
from savage_chase.commands.permissions import Acting
from savage_chase.commands.session import Remark, Session
from savage_chase.commands.sheet_sync import sync
from savage_chase.commands.targets import leading_name, targeted
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure
from savage_chase.model.damage import NO_HARM, Damage, Harm
from savage_chase.model.events import Refusal
from savage_chase.model.rolls import Attempt
from savage_chase.model.traits import Modifier
from savage_chase.reading import formulas
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.names import fold
from savage_chase.reading.phrases import CommandError, Phrase, phrase
from savage_chase.rules import damage, weapons
from savage_chase.rules.action import perform
from savage_chase.rules.actions.soak import Soak, soaker


def _target_and_amount(viewer: Viewer, words: list[str]) -> tuple[list[str], list[str]]:
    """In `damage Guard 2 9` the amount is the shortest ending that leaves a name. It may also come first."""
    for length in range(len(words) - 1, 0, -1):
        if leading_name(viewer, words[:length]) == length:
            return words[:length], words[length:]
    if "to" in (folded := [fold(word) for word in words]):
        return words[folded.index("to") + 1 :], words[: folded.index("to")]
    if len(words) > 1 and not formulas.terms(" ".join(words), "damage"):
        return (words[1:], words[:1]) if formulas.terms(words[0], "damage") else (words[:-1], words[-1:])
    return [], words


def damage_(session: Session, args: Arguments) -> None:
    chase, viewer, ap = session.chase, Viewer.of_sender(session), args.options.get("ap")
    name, amount = _target_and_amount(viewer, args.words)
    if not amount or (not name and leading_name(viewer, amount) and not formulas.terms(" ".join(amount), "damage")):
        raise args.misuse()
    terms = formulas.damage(" ".join(amount))
    if not any(map(formulas.is_rolled, terms)):
        terms = (Modifier("total", sum(term.value for term in terms)),)
    unknown = [hit for hit in chase.waiting if not hit.known and chase.group(hit.group).in_chase]
    if unknown and not name:
        wielders = [figure for _, figure in chase.figures() if figure.id == unknown[-1].by]
        terms = tuple(weapons.damage_terms(wielders[0], terms)) if wielders else _dice_only(terms)
        session.events.append(damage.make_known(chase, unknown[-1], terms, ap, session.dice))
        return
    found = viewer.find_in_chase(as_name(name)) if name else targeted(viewer)
    if not found:
        raise CommandError("damage_whom")
    group, figure = found
    session.events.append(
        damage.from_elsewhere(chase, group, figure or group.body, _dice_only(terms), ap or 0, session.dice)
    )


def _dice_only(terms: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    if any(term.key == "attribute" for term in terms):
        raise CommandError("whose_strength")
    return terms


def siblings(hits: Sequence[Damage], hit: Damage) -> list[Damage]:
    """The hits of one attack on one victim share an Apply button."""
    return [each for each in hits if (each.attempt, each.figure) == (hit.attempt, hit.figure)]


def takers(session: Session, hit: Damage) -> list[str]:
    """The players who decide: whoever was hit, and for a vehicle or mount anybody aboard."""
    group, figure = damage.victim(session.chase, hit)
    return session.controllers(group, None if figure is group.ride else figure)


def _hits_meant(session: Session, args: Arguments) -> list[Damage]:
    """Oldest first."""
    chase, viewer = session.chase, Viewer.of_sender(session)
    hits, soaking = [hit for hit in chase.waiting if hit.known], args.verb == "soak"
    own = [hit for hit in hits if session.sender["gm"] or session.sender["id"] in takers(session, hit)]
    if typed := as_name(args.words) or args.options.get("as"):
        group, figure = viewer.find(typed)
        if not session.controls(group):
            raise CommandError("not_yours", name=group.name)
        named = [hit for hit in own if hit.group == group.id]
        own = [
            hit
            for hit in named
            if not figure or hit.figure == figure.id or (soaking and soaker(chase, hit)[1] is figure)
        ]
    if "hit" in args.options:
        pressed = next((hit for hit in own if hit.id == args.options["hit"]), None)
        if pressed is None:
            raise CommandError("settled")
        return siblings(own, pressed) if args.verb == "apply" else [pressed]
    return own


def _wounds_for_each(session: Session, hits: list[Damage], entered: int, named: bool) -> list[int | None]:
    """For a victim who is named, the GM's figure is all that they take. Otherwise it is a ceiling for each hit."""
    chase = session.chase
    harms = [damage.harm(chase, hit) for hit in hits]
    if not named:
        return [entered if harm is None or harm.wounds > entered or not entered else None for harm in harms]
    harmful = [hit for hit, harm in zip(hits, harms, strict=True) if harm != NO_HARM] or hits[-1:]
    victims = list({hit.figure: damage.victim(chase, hit)[1] for hit in harmful}.values())
    if entered and len(victims) > 1:
        raise CommandError("wounds_whose", names=victims, first=victims[-1], wounds=entered)
    return [entered if hit is harmful[-1] else 0 for hit in hits]


def apply(session: Session, args: Arguments) -> None:
    chase, hits, entered = session.chase, _hits_meant(session, args), args.options.get("wounds")
    if not hits:
        raise CommandError("no_damage")
    named = bool(args.words) or "hit" in args.options
    given = [None] * len(hits) if entered is None else _wounds_for_each(session, hits, entered, named)
    events = [damage.apply(chase, hit, wounds) for hit, wounds in zip(hits, given, strict=True)]
    if entered is not None:
        for event in events:
            event.reason = Remark(
                text=phrase("event.wounds_entered" if named else "event.wounds_capped", wounds=entered)
            )
    # Of several hits on one victim, those that came to nothing need no line of their own.
    harmed = [event.foe for event in events if event.harm != NO_HARM]
    last = {id(event.foe): event for event in events}
    session.events += [
        each for each in events if each.harm != NO_HARM or (each.foe not in harmed and last[id(each.foe)] is each)
    ]


def harm_phrase(harm: Harm, fallen: int = 0, downfall: damage.Downfall | None = None) -> Phrase:
    if downfall:
        return phrase(f"harm.{downfall}", wounds=harm.wounds)
    if fallen:
        return phrase("harm.fallen", extras=fallen)
    if harm.wounds:
        return phrase("harm.both" if harm.shaken else "harm.wounds", wounds=harm.wounds)
    return phrase("harm.shaken" if harm.shaken else "harm.none")


def settle(session: Session, figures: Sequence[Figure] | None = None) -> None:
    """Before they, or else everybody, leave the chase. Damage that cannot be judged is named to the GM."""
    chase = session.chase
    for hit in chase.waiting:
        if figures is not None and damage.victim(chase, hit)[1] not in figures:
            continue
        harm = damage.harm(chase, hit)
        if harm is None:
            session.note("note.unsettled", name=chase.group(hit.group).name, total=hit.total)
            damage.drop(chase, hit)
        elif harm != NO_HARM:
            event = damage.apply(chase, hit)
            # They will be gone when this is told, so their secrecy is settled here.
            secret = not Viewer(session).sees(event.foe)
            taken = harm_phrase(event.harm, event.fallen, event.downfall)
            session.tell("event.still_waited", name=event.foe.name, harm=taken, secret=secret)
    sync(session)


def soak_attempt(viewer: Viewer, hit: Damage, args: Arguments) -> Attempt:
    group, member = soaker(viewer.session.chase, hit)
    return planned(Acting(viewer, group, member), Soak(hit.id), args)


def soak(session: Session, args: Arguments) -> None:
    """Against the damage that has waited longest, of that which can be Soaked."""
    chase, viewer = session.chase, Viewer.of_sender(session)
    hits = [hit for hit in _hits_meant(session, args) if session.controls(*soaker(chase, hit))]
    refusals: list[Refusal] = []
    for hit in sorted(hits, key=lambda hit: damage.harm(chase, hit) == NO_HARM):
        try:
            attempt = soak_attempt(viewer, hit, args)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        paid = pay_benny(session, *soaker(chase, hit))
        event = perform(chase, attempt, session.dice, args.options.get("roll", ()))
        event.reason = paid
        session.events.append(event)
        return
    raise refusals[0] if refusals else CommandError("no_damage")
