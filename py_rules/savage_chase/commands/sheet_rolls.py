"""`attacked` and `rolled`, for rolls made on a sheet; and what the chase adds to such an attack."""

from dataclasses import replace
from itertools import chain
from typing import Literal, NamedTuple

from savage_chase import limits
from savage_chase.commands.permissions import named_member, who_acts
from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Refusal
from savage_chase.model.traits import Modifier, Weapon
from savage_chase.reading import values
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.phrases import CommandError, Phrase, phrase
from savage_chase.rules import rounds, weapons
from savage_chase.rules.actions.attack import Attack

KEYS = ("as", "weapon", "used", "by")

Kind = Literal["range", "actions", "chase", "sheets"]
"""Where a modifier comes from. Better Rolls and SWADE Tools work out those of "sheets" themselves."""

_IN_EVERY_ROLL = {"die", "wounds", "fatigue", "ignored", "distracted", "unskilled", "no_driver"}
_KINDS: dict[str, Kind] = {
    "range": "range",
    "actions": "actions",
    **dict.fromkeys(("scale", "vulnerable", "edge", "min_strength"), "sheets"),
}
_UNBOUNDED = (limits.NUMBER**2,)


class Added(NamedTuple):
    """What the tracker's button would add to an attack, beyond what a sheet puts into any roll with that weapon."""

    modifiers: list[tuple[Modifier, Kind]]
    need: int


def sheet_weapons(group: Group, member: Figure) -> dict[str, Weapon]:
    """By the id of the item."""
    arms = [*weapons.arms(group, member), *weapons.attack_powers(member)]
    # Of a weapon's several loads, the one that reaches furthest comes last.
    return {each.id: each for each in sorted(arms, key=lambda each: len(each.range or ())) if each.id != "typed"}


def added(chase: Chase, group: Group, member: Figure, weapon: Weapon, foe: Figure) -> Added:
    """It asks the attack itself, so there is no second copy of its rules. One that is out of reach is refused."""
    # A flamethrower's cone is no range, and must not keep it from being fired.
    ranged = weapon if weapon.range is not None else replace(weapon, range=_UNBOUNDED)
    roll, need = Attack(foe.id).to_hit(chase, group, member, ranged)
    own = dict(member.traits.modifiers)
    # Only later versions of the system add these, so they are given like the target's.
    from_sheets = {*own.pop("attackRanged", ()), *own.pop("attackMelee", ()), *chain(*foe.traits.modifiers.values())}
    trait = member.traits.skills.get(roll.skill.lower())
    modifiers = [each for each in roll.modifiers if each.key not in _IN_EVERY_ROLL]
    for each in chain(weapon.modifiers, trait.modifiers if trait else (), *own.values()):
        if each in modifiers:
            modifiers.remove(each)
    if weapon.range is None:
        modifiers = [each._replace(key="unread_range") if each.key == "range" else each for each in modifiers]
    kinds = [_KINDS.get(each.key, "sheets" if each in from_sheets else "chase") for each in modifiers]
    return Added(list(zip(modifiers, kinds, strict=True)), need)


def _itemised(modifier: Modifier) -> Phrase:
    numbers = {str(index): number for index, number in enumerate(modifier.numbers)}
    label = phrase(f"mod.{modifier.key}", name=modifier.name, **numbers)
    return phrase("sheet.modifier", label=label, value=modifier.value)


def _correct(session: Session, member: Figure, foe: Figure, right: Added, used: int, by: str) -> None:
    """Say how the roll's modifiers differ from those that it should have had."""
    listed = [each for each, kind in right.modifiers if not each.sides and (by == "swade" or kind != "sheets")]
    change = sum(each.value for each in listed) - used
    # SWADE Tools puts the map's range on the number to beat, so even a right total can be misjudged.
    if change or by == "swade-tools":
        modifiers = [_itemised(each) for each in listed] or phrase("nothing")
        session.tell(f"sheet.correct.{by}", name=member, foe=foe, change=change, modifiers=modifiers, need=right.need)


def _may_act(chase: Chase, group: Group, member: Figure) -> bool:
    try:
        Attack.check(chase, group, member)
    except Refusal:
        return False
    return group is rounds.current(chase)


def _count(session: Session, group: Group, member: Figure, foes: Group | None) -> None:
    if foes:
        foes.attacked_round = session.chase.round
    Attack("").spend(session.chase, group, member)
    session.tell("event.attacks", name=member)


def _already_rolled(session: Session, args: Arguments) -> None:
    """Everyone has seen the roll, so everyone is told if it does not count."""
    viewer, chase, options = Viewer.of_sender(session), session.chase, args.options
    group, member = named_member(viewer, options.get("as", ""))
    weapon = sheet_weapons(group, member).get(options.get("weapon", ""))
    if weapon is None:
        raise CommandError("not_on_sheet")
    weapon = weapons.swung(weapon) if args.take("melee") and weapon.also_melee else weapon
    if args.words:
        foes, named = viewer.find_in_chase(as_name(args.words))
    elif nearest := viewer.foes(group):
        foes, named = nearest[0], None
    else:
        raise CommandError("no_foe")
    foe = named or foes.body
    try:
        right = added(chase, group, member, weapon, foe)
    except Refusal:
        session.tell("sheet.out_of_reach", name=member, foe=foe)
        return
    if _may_act(chase, group, member):
        _count(session, group, member, foes)
    else:
        session.tell("sheet.uncounted", name=member)
    _correct(session, member, foe, right, options.get("used", 0), options["by"])


def attacked(session: Session, args: Arguments) -> None:
    """The shim gives `by=`, with the weapon and the sum of the chase's modifiers that the roll `used=`."""
    if "by" in args.options:
        _already_rolled(session, args)
        return
    viewer, group, member = who_acts(session, args, Attack)
    Attack.check(session.chase, group, member)
    _count(session, group, member, viewer.find(as_name(args.words))[0] if args.words else None)


def rolled(session: Session, args: Arguments) -> None:
    """Count a skill or a power that was rolled elsewhere. It takes an action, as an attack does."""
    _, group, member = who_acts(session, args, Attack)
    name = values.name(as_name(args.words))
    Attack.check(session.chase, group, member)
    Attack("").spend(session.chase, group, member)
    session.tell("sheet.used" if name else "sheet.acted", name=member, what=name)
