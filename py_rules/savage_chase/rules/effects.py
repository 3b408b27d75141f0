"""Effects: which of them touch a roll, and when they end."""

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.effects import Effect, Rolls


def on(chase: Chase, group: Group, figure: Figure, rolls: Rolls) -> list[Effect]:
    whom = (figure.id, group.id, group.side, "all")
    found = [effect for effect in chase.effects if effect.rolls == rolls and effect.on in whom]
    if rolls == "attacks_on":
        return found
    # What ends with a group's first action is already gone for that action.
    return [effect for effect in found if effect.ends != "next_turn" or effect.round == chase.round]


def add(chase: Chase, effect: Effect) -> None:
    chase.effects += (effect,)


def remove(chase: Chase, gone: list[Effect]) -> None:
    chase.effects = tuple(effect for effect in chase.effects if effect not in gone)


def _has_ended(chase: Chase, effect: Effect) -> bool:
    if effect.ends == "never":
        return False
    later = chase.round > effect.round
    if effect.ends == "round_end":
        return later
    group = next((group for group in chase.groups if group.id == effect.on), None)
    if group is None:
        return True
    if effect.ends == "next_turn":
        return later and group.turn.acted
    return later or (chase.round == effect.round and group.turn.done)


def expire(chase: Chase) -> None:
    if chase.effects:
        remove(chase, [effect for effect in chase.effects if _has_ended(chase, effect)])
