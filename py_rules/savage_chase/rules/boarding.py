"""Being aboard another group: leaving one's own, and being carried along."""

from savage_chase.model.chase import Chase, Figure, Group, Turn
from savage_chase.model.events import Event
from savage_chase.rules import damage


class Dismounted(Event):
    group: Group


def together(one: Group, other: Group) -> bool:
    """Whether two groups are aboard the same vehicle or mount."""
    return bool(one.aboard or other.aboard) and (one.aboard or one.id) == (other.aboard or other.id)


def foes_aboard(chase: Chase, group: Group) -> list[Group]:
    return [other for other in chase.groups if other.aboard == group.id and other.side != group.side and other.in_chase]


def _unused_name(chase: Chase, name: str) -> str:
    used = {group.name for group in chase.groups}
    return next(each for each in (name, *(f"{name} {n}" for n in range(2, len(used) + 2))) if each not in used)


def leave(chase: Chase, group: Group, member: Figure) -> Group:
    """The member becomes a group of their own, on foot. What they leave with nobody to drive drops out."""
    if group.members == [member] and (not group.ride or member.name == group.name):
        group.ride, group.left_behind, group.on, member.stand_in = None, group.ride, "foot", False
        damage.follow_victims(chase)
        return group
    group.members.remove(member)
    if not group.members:
        group.members.append(Figure(chase.new_id(), group.name, stand_in=True))
        group.removed = True
    member.name, member.stand_in = _unused_name(chase, member.name), False
    # They have had this round's card.
    alone = Group(chase.new_id(), member.name, group.side, group.step, "foot", [member], turn=Turn(acted=True))
    chase.groups.append(alone)
    damage.follow_victims(chase)
    return alone


def carry(chase: Chase, group: Group) -> list[Event]:
    """A boarder goes where its carrier goes, and is left on foot when that stops."""
    carrier = next((other for other in chase.groups if other.id == group.aboard), None)
    if carrier and carrier.ride and carrier.status in ("running", "escaped"):
        group.step, group.status = carrier.step, carrier.status
        return []
    if not chase.under_way:
        return []
    group.aboard = ""
    return [Dismounted(group=group)]
