"""Attack: the roll to hit. Weapon damage is left to the game system."""

from dataclasses import replace

from savage_chase.actions.action import Action, Choice, Doer
from savage_chase.play import Event, Play
from savage_chase.reading.names import find, fold, hint, matches
from savage_chase.reading.orders import LONGEST_VALUE, Order, phrase
from savage_chase.rules import aim
from savage_chase.rules.dice import Outcome
from savage_chase.rules.modifiers import itemise, trait_roll
from savage_chase.rules.positions import gap
from savage_chase.sheets.sheet import Weapon
from savage_chase.sheets.skills import swid_of
from savage_chase.state.chase import Figure, Group
from savage_chase.state.rolls import Attempt, Modifier
from savage_chase.words import Refusal, count, listed, plain, say

TARGETS_OFFERED = 3


def _arms(doer: Doer) -> list[Weapon]:
    """A member's own weapons, then their vehicle's."""
    play, _, group, member = doer
    mounted = play.profile(group, group.body).weapons if group.on == "vehicle" else ()
    return [*play.profile(group, member).weapons, *mounted]


def _read(doer: Doer, words: list[str]) -> tuple[Group, Figure, Weapon | None]:
    """The target is the longest run of words that names one; the rest names the weapon."""
    arms = list({weapon.name: weapon for weapon in reversed(_arms(doer))}.values())
    nameable = doer.sight.nameable if len(words) > 1 or (words and arms) else ()
    length = next((n for n in range(min(len(words), LONGEST_VALUE), 0, -1) if matches(phrase(words[:n]), nameable)), 0)
    if words and not length and not matches(phrase(words), arms):
        length = len(words)
    rest = words[length:]
    rest = rest[1:] if len(rest) > 1 and rest[0].lower() == "with" else rest
    if rest and not matches(phrase(rest), arms):
        choices = [*(weapon.name for weapon in arms), "melee"]
        raise Refusal("unknown_weapon", typed=phrase(rest), hint=hint(phrase(rest), choices), choices=listed(choices))
    weapon = find(phrase(rest), arms) if rest else None
    if length:
        group, figure = doer.sight.find_running(phrase(words[:length]))
        return group, figure or group.body, weapon
    if foes := doer.sight.foes(doer.group):
        return foes[0], foes[0].body, weapon
    raise Refusal("no_foe")


def _best_weapon(doer: Doer, inches: int) -> Weapon:
    arms = _arms(doer)
    usable = [weapon for weapon in arms if weapon.range is not None]
    if not usable:
        if arms:
            raise Refusal("unread_range", weapon=arms[0].name)
        raise Refusal("no_weapon", name=doer.name)

    def merit(weapon: Weapon) -> tuple[bool, bool, int, int]:
        band = aim.range_band(weapon.range or (0,), inches)
        return band is not None, weapon.equipped, band[1] + weapon.bonus if band else 0, max(weapon.range or (0,))

    return max(usable, key=merit)


def _weapon(doer: Doer, named: Weapon | None, bands: list[int] | None, inches: int) -> Weapon:
    if bands is None:
        return named or _best_weapon(doer, inches)
    if not bands and not named:
        named = next((weapon for weapon in _arms(doer) if weapon.range == () or weapon.also_melee), None)
    if not named:
        return Weapon("", "", tuple(bands))
    return replace(named, range=tuple(bands), skill=named.skill if bands or not named.range else "fighting")


def _reach(doer: Doer, weapon: Weapon, target: Group) -> list[Modifier]:
    steps = gap(doer.group, target)
    inches = steps * doer.play.chase.increment
    if weapon.range is None:
        raise Refusal("unread_range", weapon=weapon.name)
    if not weapon.range:
        if steps > aim.MELEE_STEPS:
            raise Refusal("melee_too_far", name=target.name, steps=count("step", steps))
        return []
    band = aim.range_band(weapon.range, inches)
    if band is None:
        raise Refusal("out_of_range", name=target.name, inches=inches, long=weapon.range[-1])
    label = say("mod.range", band=say(f"band.{band[0]}"), inches=inches)
    return [Modifier(label, band[1]), *aim.unstable_platform(doer.play, doer.group, doer.member)]


class Attack(Action):
    name = "attack"
    keys = (*Action.keys, "range")
    maneuver = False

    def choices(self, doer: Doer) -> list[Choice]:
        foes = doer.sight.foes(doer.group)[:TARGETS_OFFERED] if _arms(doer) else []
        return [Choice(say("button.attack", name=foe.name), (foe.id,)) for foe in foes] or super().choices(doer)

    def plan(self, doer: Doer, order: Order) -> Attempt:
        play, _, group, member = doer
        # "Melee" may also be part of a name.
        melee = "melee" in map(fold, order.words) and not matches(phrase(order.words), doer.sight.nameable)
        if melee:
            order.take("melee")
        if melee and order.options.get("range"):
            raise Refusal("twice", key="range")
        target, figure, named = _read(doer, order.words)
        if target is group:
            raise Refusal("own_group", name=group.name)
        inches = gap(group, target) * play.chase.increment
        weapon = _weapon(doer, named, [] if melee else order.options.get("range"), inches)
        own, theirs, body = play.profile(group, member), play.profile(target, figure), play.profile(group, group.body)
        on_vehicle = body.is_vehicle and any(each.id == weapon.id for each in body.weapons)
        size = body.size if on_vehicle and all(each.id != weapon.id for each in own.weapons) else own.size
        kind = "Ranged" if weapon.range else "Melee"
        situation = [
            *_reach(doer, weapon, target),
            *aim.target_evade(target),
            *aim.own_evade(play, group),
            *itemise("scale", aim.scale(theirs.size) - aim.scale(size), own=plain(size), theirs=plain(theirs.size)),
            *itemise("vulnerable", 2 * theirs.sheet.vulnerable),
            *itemise("weapon", weapon.bonus, name=weapon.name),
            *(each for key in ("attack", f"attack{kind}") for each in own.sheet.modifiers.get(key, ())),
            *(each for key in ("targetAttack", f"targetAttack{kind}") for each in theirs.sheet.modifiers.get(key, ())),
            *doer.situation(order),
        ]
        skill = swid_of(weapon.skill) or weapon.skill or ("shooting" if weapon.range else "fighting")
        typed = {"shooting": member.stats.shooting, "fighting": member.stats.fighting}.get(skill)
        roll = trait_roll(play, group, member, skill, order.options.get("skill") or typed, situation)
        need = 4 if weapon.range else theirs.parry
        return Attempt(self.name, roll, need=need, target=figure.id, weapon=weapon.name if weapon.id != "typed" else "")

    def settle(self, play: Play, attempt: Attempt, outcome: Outcome) -> Event:
        member = play.chase.figure(attempt.roll.member)[1]
        group, figure = play.chase.figure(attempt.target)
        group.attacked_round = attempt.round
        weapon = say("event.with", weapon=attempt.weapon) if attempt.weapon else ""
        key = "event.hits_hard" if outcome.raises else "event.hits" if outcome.success else "event.misses"
        target = group if figure is group.body else figure
        text = say(key, name=member.name, foe=target.name, weapon=weapon)
        return Event(text, [member, target], [say("event.attacks", name=member.name)])
