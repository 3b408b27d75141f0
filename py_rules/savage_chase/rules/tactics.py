"""What is worth doing now, best first. The autopilot takes the first idea that is allowed and likely enough."""

from collections.abc import Iterator
from typing import NamedTuple

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.rules import (
    boarding,
    conditions,
    effects,
    weapons,
)
from savage_chase.rules.action import Action
from savage_chase.rules.actions import flee, ram
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.actions.avoid import Avoid
from savage_chase.rules.actions.board import Board
from savage_chase.rules.actions.break_free import BreakFree
from savage_chase.rules.actions.change_position import ChangePosition, toward
from savage_chase.rules.actions.evade import Evade
from savage_chase.rules.actions.force import Force
from savage_chase.rules.actions.grab import Grab
from savage_chase.rules.actions.recover import Recover
from savage_chase.rules.actions.seize import Seize
from savage_chase.rules.actions.support import Support
from savage_chase.rules.actions.test import Test
from savage_chase.rules.dice import RAISE
from savage_chase.rules.odds import damage_reaches
from savage_chase.rules.positions import gap
from savage_chase.rules.size import most_wounds
from savage_chase.rules.support_bonus import MOST_SUPPORT, support_bonus
from savage_chase.rules.trait_rolls import trait_of

LIKELY = 0.5
FAIR = 0.3
SLIM = 0.15
LONG = 0.05
ANY = 0.01
PATIENT_ROUNDS = 2
"""For so long after Flee opens, the pursued wait for a fair chance."""
TESTS = ("taunt", "intimidation", "athletics")


class Idea(NamedTuple):
    why: str
    action: Action
    least: float = 0
    """The chance below which it is not worth trying: for an attack, of a Wound."""
    foe: Group | None = None


def rounds_of_waiting(chase: Chase) -> int:
    """All that the ideas ask about the round: 0 before Flee opens, and the most once patience or time runs out."""
    waited = max(0, min(PATIENT_ROUNDS + 1, chase.round - chase.flee_after))
    return PATIENT_ROUNDS + 1 if waited and chase.round == chase.rounds else waited


def is_under_fire(chase: Chase, group: Group) -> bool:
    return group.attacked_round >= max(1, chase.round - 1)


def _can_punch(group: Group, foe: Group) -> bool:
    return not gap(group, foe) and (boarding.together(group, foe) or "vehicle" not in (group.on, foe.on))


def _mark(group: Group, foe: Group) -> Figure:
    """From outside, the crew of a vehicle are taken to be behind it."""
    return foe.driver if boarding.together(group, foe) else foe.body


def _shots(group: Group, member: Figure, foe: Group, least: float) -> Iterator[Idea]:
    if not (arms := weapons.arms(group, member)):
        return
    # Firing faster eats ammunition, so it has to be likely to wound.
    fastest = max(weapon.rof for weapon in arms)
    if fastest > 1:
        yield Idea("attack", Attack(_mark(group, foe).id, rof=min(3, fastest)), max(least, LIKELY), foe)
    yield Idea("attack", Attack(_mark(group, foe).id), least, foe)


def _ram_pays(group: Group, foe: Group) -> bool:
    """The foe is likely to be wounded, more so than the rammer, who is most unlikely to be put out."""
    own, theirs = group.body.traits.toughness, foe.body.traits.toughness
    if own is None or theirs is None or gap(group, foe) > ram.Ram.reach or foe.aboard:
        return False
    dealt = damage_reaches(ram.terms(group, group, foe), theirs + RAISE)
    if dealt < FAIR:
        return False
    taken, spare = ram.terms(group, foe, group), most_wounds(group.body) - group.body.wounds
    return dealt > 1.5 * damage_reaches(taken, own + RAISE) and damage_reaches(taken, own + RAISE * (spare + 1)) < 0.1


def _lay_hands(group: Group, member: Figure, foe: Group) -> Iterator[Idea]:
    """Ways for a pursuer to stop a foe on the same step."""
    if group.aboard == foe.id:
        yield Idea("seize", Seize(), SLIM, foe)
    elif foe.ride and (group.on != "vehicle" or member is not group.driver):
        if foe.on == "mount" and group.on != "vehicle":
            yield Idea("grab", Grab(foe.driver.id), FAIR, foe)
        yield Idea("board", Board(foe.id), SLIM, foe)
    elif not foe.ride:
        yield Idea("grab", Grab(foe.driver.id), SLIM, foe)


def _last_resorts(chase: Chase, group: Group, member: Figure, foes: list[Group]) -> Iterator[Idea]:
    foe = foes[0]
    if _can_punch(group, foe):
        yield Idea("attack", Attack(foe.driver.id, weapons.FISTS), SLIM, foe)
    skill = max(TESTS, key=lambda skill: trait_of(member.traits, skill).sides)
    for for_a_test, for_a_shot in ((LIKELY, LONG), (ANY, ANY)):
        for foe in foes:
            if "distracted" not in foe.driver.conditions | conditions.implied(foe.driver):
                yield Idea("distract", Test(foe.driver.id, skill), for_a_test, foe)
        yield from _shots(group, member, foes[0], for_a_shot)
    for foe in foes:
        if "vulnerable" not in foe.driver.conditions | conditions.implied(foe.driver):
            yield Idea("expose", Test(foe.driver.id, skill, "vulnerable"), ANY, foe)
    for ally in chase.in_chase:
        if (
            ally.side == group.side
            and ally.driver is not member
            and support_bonus(chase, ally, ally.driver) < MOST_SUPPORT
        ):
            yield Idea("back_up", Support(ally=ally.driver.id), 0, ally)


def _run_away(group: Group, foes: list[Group]) -> Idea:
    ahead, behind = any(foe.step > group.step for foe in foes), any(foe.step < group.step for foe in foes)
    if ahead and behind:
        return Idea("run_on", ChangePosition(1))
    return Idea("gain_ground", ChangePosition(-1 if ahead else 1))


def _pursued(chase: Chase, group: Group, foes: list[Group]) -> Iterator[Idea]:
    member, nearest, waited = group.driver, foes[0], rounds_of_waiting(chase)
    if boarders := [foe for foe in foes if boarding.together(group, foe)]:
        yield from _shots(group, member, boarders[0], SLIM)
        yield from _last_resorts(chase, group, member, boarders)
    if waited:
        farthest = flee.penalty(gap(group, flee.opponent(chase, group))) == 0
        yield Idea("flee", flee.Flee(), 0 if farthest else ANY if waited > PATIENT_ROUNDS else FAIR)
    yield from _shots(group, member, nearest, LIKELY)
    if _ram_pays(group, nearest):
        yield Idea("ram", ram.Ram(nearest.id), LIKELY, nearest)
    # Evading twice running would never get it away.
    if is_under_fire(chase, group) and not effects.on(chase, group, group.body, "attacks_on"):
        yield Idea("evade", Evade(), LIKELY)
    yield _run_away(group, foes)


def _pursuer(chase: Chase, group: Group, foes: list[Group]) -> Iterator[Idea]:
    member = group.driver
    quarry = next((foe for foe in foes if foe.id == group.aboard), None)
    quarry = quarry or next((foe for foe in foes if "bound" not in foe.driver.conditions), foes[0])
    steps = gap(group, quarry)
    yield from _shots(group, member, quarry, FAIR if steps == 1 else LIKELY)
    if _ram_pays(group, quarry):
        yield Idea("ram", ram.Ram(quarry.id), FAIR, quarry)
    if steps:
        yield Idea("close_in", toward(group, quarry), 0, quarry)
        return
    yield from _lay_hands(group, member, quarry)
    yield from _shots(group, member, quarry, SLIM)
    if group.aboard == quarry.id:
        yield Idea("seize", Seize(), ANY, quarry)
    # A driver leaves a vehicle behind only when no other pursuer has got aboard.
    if quarry.ride and not boarding.foes_aboard(chase, quarry):
        yield Idea("board", Board(quarry.id), SLIM, quarry)
    if Force.name in chase.maneuvers and any(
        other.side == group.side and other.step < group.step for other in chase.in_chase
    ):
        yield Idea("force", Force(quarry.id), FAIR, quarry)


def _passenger(chase: Chase, group: Group, member: Figure, foes: list[Group], will_maneuver: bool) -> Iterator[Idea]:
    foe = next((foe for foe in foes if boarding.together(group, foe)), foes[0])
    yield from _shots(group, member, foe, FAIR)
    if group.side == "pursuer" and not gap(group, foe):
        yield from _lay_hands(group, member, foe)
    yield from _shots(group, member, foe, SLIM)
    if boarding.together(group, foe):
        yield Idea("grab", Grab(foe.driver.id), SLIM, foe)
    if will_maneuver and support_bonus(chase, group, group.driver) < MOST_SUPPORT:
        yield Idea("support", Support())


def duties(chase: Chase, group: Group, member: Figure) -> Iterator[Idea]:
    """The free rolls that come before any choice."""
    if chase.hazards and Avoid.suits(chase, group, member):
        yield Idea("avoid", Avoid())
    if (member.conditions or group.body.conditions) and Recover.suits(chase, group, member):
        yield Idea("recover", Recover())


def ideas(chase: Chase, group: Group, member: Figure, foes: list[Group], will_maneuver: bool = True) -> Iterator[Idea]:
    """`foes` come nearest first. `will_maneuver` says whether the driver is about to, and so could use Support."""
    yield from duties(chase, group, member)
    if BreakFree.suits(chase, group, member):
        yield Idea("break_free", BreakFree())
    if not foes:
        return
    if member is not group.driver:
        yield from _passenger(chase, group, member, foes, will_maneuver and not group.driver.finished)
    elif group.side == "pursued":
        yield from _pursued(chase, group, foes)
    else:
        yield from _pursuer(chase, group, foes)
    yield from _last_resorts(chase, group, member, foes)
