"""What damage does to a creature or a vehicle."""

from savage_chase.model.chase import Chase, Group
from savage_chase.model.damage import NO_HARM, Damage, Harm
from savage_chase.model.events import Event, Refusal
from savage_chase.rules import conditions
from savage_chase.rules.dice import RAISE


class Harmed(Event):
    group: Group
    harm: Harm
    fallen: int


class DamagePending(Refusal):
    group: Group


class UnknownToughness(Refusal):
    group: Group
    total: int


def harm(chase: Chase, hit: Damage) -> Harm | None:
    """None when a vehicle's Toughness is unknown."""
    body = chase.group(hit.group).body
    toughness = body.traits.toughness
    if toughness is None:
        return None
    if hit.harmless or hit.total < toughness:
        return NO_HARM
    raises = (hit.total - toughness) // RAISE
    return Harm(raises, False) if body.traits.vehicle else Harm(max(raises, int("shaken" in body.conditions)), True)


def pending(chase: Chase, group: Group) -> list[Damage]:
    """The damage that keeps a group from acting."""
    return [hit for hit in chase.waiting if hit.group == group.id and harm(chase, hit) != NO_HARM]


def check_none_waits(chase: Chase, group: Group) -> None:
    if chase.waiting and pending(chase, group):
        raise DamagePending(group=group)


def forget(chase: Chase, group: Group) -> None:
    chase.waiting = tuple(hit for hit in chase.waiting if hit.group != group.id)


def _inflict(group: Group, taken: Harm) -> int:
    """Returns how many of a crowd fell."""
    # Unless they share one vehicle, a crowd has a mount or vehicle each, and a Wound takes out one.
    apart = group.driver.extras is not None and (group.on == "mount" or group.body.traits.one_each)
    figure = group.driver if apart else group.body
    fallen = 0
    if figure.extras is not None and taken.wounds:
        fallen = min(taken.wounds, figure.extras)
        figure.extras -= fallen
        if figure.extras:
            return fallen  # Those who are left were not the ones hit.
        figure.down = True
    else:
        figure.wounds += taken.wounds
        figure.down = figure.down or figure.wounds > figure.traits.max_wounds
    if taken.shaken:
        conditions.give(figure, "shaken")
    return fallen


def apply(chase: Chase, hit: Damage, taken: Harm | None = None) -> Event:
    """`taken` is the GM's say, in place of what the damage comes to."""
    group = chase.group(hit.group)
    taken = taken or harm(chase, hit)
    if taken is None:
        raise UnknownToughness(group=group, total=hit.total)
    fallen = _inflict(group, taken)
    chase.waiting = tuple(other for other in chase.waiting if other.id != hit.id)
    chase.latest = None
    return Harmed(group=group, harm=taken, fallen=fallen)
