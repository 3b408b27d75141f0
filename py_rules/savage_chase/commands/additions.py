"""`effect` and `hazard`: what the GM puts on the road."""

from collections.abc import Collection
from functools import partial

from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase, Group
from savage_chase.model.effects import EVERYONE, Hazard
from savage_chase.reading import formulas, values
from savage_chase.reading.arguments import READERS, Arguments, as_name, option_meant
from savage_chase.reading.names import fold, matches
from savage_chase.reading.phrases import CommandError, Phrase, phrase
from savage_chase.rules import effects, hazards

MOST_ADDITIONS = 50


def names(chase: Chase) -> list[str]:
    return list(
        dict.fromkeys(
            [*(effect.name for effect in chase.effects if effect.name), *(each.name for each in chase.hazards)]
        )
    )


def _name(session: Session, args: Arguments, words: list[str]) -> str:
    """In the spelling that it already has, if it is there."""
    chase, name = session.chase, values.name(as_name(words))
    if not name:
        raise args.misuse()
    if chase.over:
        raise CommandError("over")
    if any(fold(thing.name) == fold(name) for thing in Viewer(session, gm=True).nameable):
        raise CommandError("name_taken", name=name)
    if len(chase.hazards) + sum(bool(effect.name) for effect in chase.effects) >= MOST_ADDITIONS:
        raise CommandError("many_additions", limit=MOST_ADDITIONS)
    return next((each for each in names(chase) if fold(each) == fold(name)), name)


def _whom(session: Session, args: Arguments) -> list[tuple[str, Group | Phrase]]:
    """Whom it is on, and what to call them."""
    typed, viewer = args.options.get("for", EVERYONE), Viewer(session, gm=True)
    is_name = any(fold(group.name) == fold(typed) for group in viewer.groups)
    whole = EVERYONE if fold(typed) in (EVERYONE, "everyone") else values.SIDES.get(fold(typed))
    if whole and not is_name:
        return [(whole, phrase(f"whom.{whole}"))]
    groups = [viewer.find(name.strip())[0] for name in ([typed] if is_name else typed.strip(",").split(","))]
    return list({group.id: group for group in groups}.items())


def _is_value(session: Session, key: str, word: str) -> bool:
    if key == "for":
        return word in (*values.SIDES, EVERYONE) or any(fold(group.name) == word for group in session.chase.groups)
    try:
        READERS[key](word)
    except CommandError:
        return False
    return True


def _no_loose_option(session: Session, args: Arguments, keys: Collection[str]) -> None:
    """In `hazard Pit round 3` the last two words are no part of the name."""
    words = [fold(word) for word in args.words[1:]]
    if option := option_meant(words, keys, partial(_is_value, session)):
        raise CommandError("loose_in_name", option=option)


def _plain_modifier(args: Arguments) -> int | None:
    if any(each.sides for each in args.modifiers):
        raise CommandError("plain_modifier")
    return sum(each.value for each in args.modifiers) if args.modifiers else None


def effect(session: Session, args: Arguments) -> None:
    words, value = args.words, _plain_modifier(args)
    if value is None and len(words) > 1:
        if len(words) > 2 and fold(words[-2]) in ("+", "-"):
            words[-2:] = ["".join(words[-2:])]
        at = next((at for at in (-1, 0) if values.is_number(words[at])), None)
        value = None if at is None else values.number(words.pop(at))
    _no_loose_option(session, args, ("for", "to", "rounds", "mod"))
    if not value:
        raise args.misuse()
    name, options = _name(session, args, words), args.options
    rolls, rounds = options.get("to", "maneuvers"), options.get("rounds")
    if rounds == 0:
        raise CommandError("no_rounds")
    for on, whom in _whom(session, args):
        effects.add_named(session.chase, name, value, on, rolls, rounds)
        session.tell("event.effect", name=name, value=value, whom=whom, rolls=rolls, rounds=rounds or 0)


def hazard(session: Session, args: Arguments) -> None:
    chase, options = session.chase, args.options
    on_clubs = len(args.words) > 1 and args.take("clubs")
    if on_clubs and len(args.words) > 1 and fold(args.words[-1]) == "on":
        args.words.pop()
    _no_loose_option(session, args, ("for", "round", "mod", "steps", "damage"))
    name = _name(session, args, args.words)
    round = options.get("round", "clubs" if on_clubs else max(1, chase.round))
    if round != "clubs" and round < max(1, chase.round):
        raise CommandError("hazard_past", round=chase.round)
    terms = options.get("damage", ())
    if any(term.key == "attribute" for term in terms):
        raise CommandError("whose_strength")
    modifier, steps = _plain_modifier(args) or 0, options.get("steps", 1)
    for on, whom in _whom(session, args):
        made = Hazard(chase.new_number(), name, on, None if round == "clubs" else round, modifier, steps, terms)
        hazards.add_hazard(chase, made)
        # Players learn of it when it is upon them.
        session.tell("event.hazard", whom=whom, hazard=describe(made), secret=made.round != chase.round)


def describe(hazard: Hazard) -> Phrase:
    when = phrase("hazard.clubs") if hazard.round is None else phrase("hazard.round", round=hazard.round)
    harm = formulas.damage_text(hazard.damage)
    return phrase("hazard.text", name=hazard.name, when=when, modifier=hazard.modifier, steps=hazard.steps, damage=harm)


def remove_named(session: Session, typed: str) -> bool:
    """End the effects and hazards of that name, if there are any. The beginning of a name loses to a group's."""
    chase = session.chase
    known = names(chase)
    found = [name for name in known if fold(name) == fold(typed)]
    if not found and not matches(typed, Viewer(session, gm=True).nameable):
        found = [name for name in known if fold(name).startswith(fold(typed))]
    if len(found) > 1:
        raise CommandError("ambiguous_name", typed=typed, names=found)
    if found:
        chase.effects = tuple(effect for effect in chase.effects if effect.name != found[0])
        chase.hazards = tuple(hazard for hazard in chase.hazards if hazard.name != found[0])
        session.tell("event.addition_removed", name=found[0], secret=True)
    return bool(found)
