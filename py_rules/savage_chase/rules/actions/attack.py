"""Attack: the roll to hit, and the damage that each hit rolls at once."""

from dataclasses import dataclass, replace
from typing import Literal

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.damage import Damage, Threat
from savage_chase.model.events import Event, Refusal
from savage_chase.model.rolls import Attempt, Outcome, TraitRoll
from savage_chase.model.traits import Modifier, Weapon
from savage_chase.rules import (
    boarding,
    conditions,
    cover_and_light,
    damage,
    effects,
    grabs,
    weapons,
)
from savage_chase.rules.action import Action, AimedAtOne
from savage_chase.rules.dice import Dice
from savage_chase.rules.odds import odds, wound_chance
from savage_chase.rules.positions import gap
from savage_chase.rules.size import scale
from savage_chase.rules.trait_rolls import itemise, joker

_DODGES = (("dodge", -2, True), ("combat-acrobat", -1, False))
"""Edges of the target: the penalty, and whether it is only for ranged attacks."""


class Attacked(Event):
    member: Figure
    foe: Group | Figure
    how: Literal["raise", "success", "several", "failure"]
    weapon: str
    hits: int
    unknown: bool
    """It hit, but its damage is not known."""
    doubt: str
    """What the sheet has for that, if anything."""


class NoWeapon(Refusal):
    member: Figure
    how: Literal["at_all", "but_powers"]
    powers: list[str]


def _no_weapon(member: Figure) -> NoWeapon:
    powers = [power.name for power in weapons.attack_powers(member)]
    return NoWeapon(member=member, how="but_powers" if powers else "at_all", powers=powers)


def exposure(chase: Chase, group: Group, member: Figure, foes: Group, foe: Figure) -> list[Modifier]:
    """Evade on either side, a Vulnerable target and the like. Grabs get these too."""
    found = effects.modifiers(chase, foes, foe, "attacks_on") + effects.modifiers(chase, group, member, "attacks")
    if boarding.together(group, foes):
        found = [each for each in found if each.key not in ("target_evade", "own_evade")]
    elif foes.aboard:
        carrier = chase.group(foes.aboard)
        found += [
            Modifier(each.kind, each.value)
            for each in chase.effects
            if each.on == carrier.id and each.kind == "target_evade"
        ]
    return found + conditions.implied_modifiers(foe, "attacks_on")


def _own_modifiers(member: Figure, foe: Figure, ranged: bool) -> list[Modifier]:
    kind = "Ranged" if ranged else "Melee"
    own, theirs = member.traits.modifiers, foe.traits.modifiers
    dodges = [(edge, value) for edge, value, only_ranged in _DODGES if ranged or not only_ranged]
    return [
        *(Modifier("edge", value, edge) for edge, value in dodges if edge in foe.traits.edges),
        *own.get("attack", ()),
        *own.get(f"attack{kind}", ()),
        *theirs.get("targetAttack", ()),
        *theirs.get(f"targetAttack{kind}", ()),
    ]


@dataclass(slots=True)
class Attack(AimedAtOne):
    name = "attack"
    weapon: Weapon | None = None
    """By default the one most likely to do harm."""
    rof: int = 1
    damage: tuple[Modifier, ...] | None = None
    """In place of the weapon's. With no dice in it, it is a final total."""
    ap: int | None = None

    def _threat(self, group: Group, member: Figure, weapon: Weapon, foe: Figure) -> Threat:
        own = member.traits.modifiers
        ap = weapon.ap + sum(each.value for each in own.get("ap", ()) if not each.sides) if self.ap is None else self.ap
        terms = weapons.damage_terms(member, self.damage or weapon.damage or ())
        if self.damage and not any(term.sides for term in terms):
            return Threat(foe.id, (Modifier("total", sum(term.value for term in terms)),), ap=ap)
        terms += [*own.get("damage", ()), *foe.traits.modifiers.get("targetDamage", ()), *joker(group)]
        terms += cover_and_light.damage(self.modifiers)
        count, sides = weapon.raise_dice
        on_raise = (Modifier("raise", count, sides=sides),) if count else ()
        return Threat(foe.id, tuple(terms), on_raise, ap, known=bool(self.damage or weapon.damage))

    def to_hit(self, chase: Chase, group: Group, member: Figure, weapon: Weapon) -> tuple[TraitRoll, int]:
        """The roll, and what it needs. One made on a sheet gets the same."""
        foes, foe = self.reached(chase, group)
        size, together = weapons.owner(group, member, weapon).traits.size, boarding.together(group, foes)
        situation = [
            *weapons.range_penalty(chase, group, weapon, foes),
            *weapons.handling(group, member, weapon, self.rof),
            *exposure(chase, group, member, foes, foe),
            *itemise("scale", 0 if together else scale(foe.traits.size) - scale(size), size, foe.traits.size),
            *weapon.modifiers,
            *_own_modifiers(member, foe, bool(weapon.range)),
        ]
        spared = [effect.cancels for effect in effects.on(chase, group, member, "attacks")]
        skill = weapon.skill or ("shooting" if weapon.range else "fighting")
        roll = self.trait_roll(chase, group, member, skill, *[each for each in situation if each.key not in spared])
        roll.count = self.rof
        if member.extras and not weapon.mounted:
            roll.count, roll.wild = self.rof * member.extras, 0
        need = 4 if weapon.range and not together and not grabs.are_grappling(member, foe) else foe.traits.parry
        return roll, need

    def _with(self, chase: Chase, group: Group, member: Figure, weapon: Weapon) -> Attempt:
        foe = self.reached(chase, group)[1]
        weapons.check_use(group, member, weapon, self.rof)
        roll, need = self.to_hit(chase, group, member, weapon)
        return Attempt(replace(self, weapon=weapon), roll, need=need, threat=self._threat(group, member, weapon, foe))

    def _ways(self, chase: Chase, group: Group, member: Figure) -> list[Weapon]:
        """Nothing is thrown while there is something to swing, and no gun is turned on its own deck."""
        arms, foes = weapons.arms(group, member), chase.figure(self.target)[0]
        if gap(group, foes):
            return arms
        arms = [each for each in arms if not (each.mounted and boarding.together(group, foes))]
        in_hand = [weapons.swung(each) if each.also_melee else each for each in arms]
        can_swing = any(each.range == () for each in in_hand)
        return [each for each in in_hand if not (can_swing and weapons.is_thrown(each))]

    def plan(self, chase: Chase, group: Group, member: Figure) -> Attempt:
        if self.weapon:
            return self._with(chase, group, member, self.weapon)
        self.reached(chase, group)
        attempts, refusals = [], []
        # If none will do, the reason given is that of the one in hand that reaches furthest.
        for weapon in sorted(
            self._ways(chase, group, member),
            key=lambda each: (each.equipped, each.range is not None, each.range),
            reverse=True,
        ):
            try:
                attempts.append((weapon.equipped, self._with(chase, group, member, weapon)))
            except Refusal as refusal:
                refusals.append(refusal)
        if not attempts:
            unread = [each for each in refusals if isinstance(each, weapons.UnreadRange)]
            raise (unread or refusals or [_no_weapon(member)])[0]
        if len(attempts) > 1:
            attempts.sort(key=lambda pair: (pair[0], wound_chance(chase, pair[1]) or 0, odds(pair[1])), reverse=True)
        return attempts[0][1]

    def spend(self, chase: Chase, group: Group, member: Figure) -> None:
        Action.spend(self, chase, group, member)
        if self.weapon and (shots := weapons.shots_needed(self.weapon, self.rof)):
            weapons.owner(group, member, self.weapon).fired += ((self.weapon.id, shots),)

    def _roll_damage(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> list[Damage]:
        threat, (foes, foe) = attempt.threat or Threat(self.target, (), known=False), chase.figure(self.target)
        found = []
        for raises in outcome.hits:
            terms = threat.terms + threat.on_raise if raises else threat.terms
            hit = damage.new_hit(chase, attempt.number, foes, foe, terms)
            hit.source, hit.by, hit.ap, hit.known = "attack", attempt.roll.member, threat.ap, threat.known
            hit.dice = damage.roll_dice(terms, dice) if threat.known else ()
            found.append(hit)
        return found

    def settle(self, chase: Chase, attempt: Attempt, outcome: Outcome, dice: Dice) -> Event:
        foes, foe = chase.figure(self.target)
        foes.attacked_round = chase.round
        attempt.damage = attempt.damage or self._roll_damage(chase, attempt, outcome, dice)
        damage.deal(chase, attempt.damage)
        count = len(outcome.hits)
        return Attacked(
            member=chase.figure(attempt.roll.member)[1],
            foe=damage.as_named(foes, foe),
            how="several" if count > 1 else "raise" if outcome.raises else "success" if count else "failure",
            weapon=self.weapon.name if self.weapon else "",
            hits=count,
            unknown=any(not hit.known for hit in attempt.damage),
            doubt=self.weapon.doubt if self.weapon else "",
        )
