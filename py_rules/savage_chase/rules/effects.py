"""Effects: which of them touch a roll, and when they end."""

from savage_chase.model.chase import SIDES, Chase, Figure, Group
from savage_chase.model.effects import EVERYONE, Effect, Rolls
from savage_chase.model.traits import Modifier


def on(chase: Chase, group: Group, figure: Figure, rolls: Rolls) -> list[Effect]:
    whom = (figure.id, group.id, group.side, EVERYONE)
    found = [effect for effect in chase.effects if effect.rolls == rolls and effect.on in whom]
    if not found or rolls == "attacks_on":
        return found
    # What ends with a group's first action is already gone for that action.
    return [effect for effect in found if effect.ends != "next_turn" or effect.round == chase.round]


def modifiers(chase: Chase, group: Group, figure: Figure, rolls: Rolls) -> list[Modifier]:
    if not chase.effects:
        return []
    found = on(chase, group, figure, rolls)
    # Of the GM's effects of one name, such as Fog on all and thicker Fog on one, only the latest counts.
    latest = {each.name: each for each in found if each.name}
    return [
        Modifier(each.kind, each.value, each.name)
        for each in found
        if each.value and latest.get(each.name, each) is each
    ]


def add(chase: Chase, effect: Effect) -> None:
    chase.effects += (effect,)


def remove(chase: Chase, gone: list[Effect]) -> None:
    chase.effects = tuple([effect for effect in chase.effects if effect not in gone])


def add_named(chase: Chase, name: str, value: int, on: str, rolls: Rolls, rounds: int | None) -> None:
    """One of the GM's. `rounds` counts this one. During set-up, that is round 1."""
    same = [each for each in chase.effects if (each.name, each.on) == (name, on)]
    remove(chase, [each for each in same if each.rolls == rolls or "all" in (each.rolls, rolls)])
    last = max(1, chase.round) + (rounds or 1) - 1
    add(chase, Effect("named", on, rolls, value, "round_end" if rounds else "never", last, name))


def bearer(chase: Chase, effect: Effect) -> Group | None:
    """The group that it is on, or that has the figure that it is on."""
    for group in chase.groups:
        if group.id == effect.on or any(figure.id == effect.on for figure in group.figures):
            return group
    return None


def _has_ended(chase: Chase, effect: Effect) -> bool:
    later = chase.round > effect.round
    if effect.on in (*SIDES, EVERYONE):
        return later and effect.ends == "round_end"
    group = bearer(chase, effect)
    if group is None:
        return True
    if effect.ends == "next_turn":
        return later and group.turn.acted
    if effect.ends == "turn_end":
        return later or (chase.round == effect.round and group.turn.done)
    return later and effect.ends == "round_end"


def ended(chase: Chase) -> list[Effect]:
    return [effect for effect in chase.effects if _has_ended(chase, effect)]


def begin_turn(chase: Chase, group: Group) -> None:
    remove(
        chase,
        [
            each
            for each in chase.effects
            if each.ends == "next_turn" and each.on == group.id and each.round < chase.round
        ],
    )
