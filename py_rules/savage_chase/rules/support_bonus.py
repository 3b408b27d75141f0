"""The Support that waits for a member's next roll, and its cap."""

from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.effects import Effect
from savage_chase.rules import effects

MOST_SUPPORT = 4


def support_given(chase: Chase, group: Group, member: Figure, maneuver: bool) -> list[Effect]:
    if not chase.effects:
        return []
    for_maneuver = effects.on(chase, group, member, "next_maneuver") if maneuver else []
    return for_maneuver + effects.on(chase, group, member, "next_action")


def _capped(given: list[Effect]) -> int:
    return min(MOST_SUPPORT, sum([each.value for each in given]))


def support_bonus(chase: Chase, group: Group, member: Figure, maneuver: bool = True) -> int:
    return _capped(support_given(chase, group, member, maneuver))


def support_to_come(chase: Chase, group: Group, member: Figure) -> int:
    """For their next roll. Once they are done for the round, what was for this round will lapse unused."""
    given = support_given(chase, group, member, member is group.driver)
    done = member.finished or group.turn.done
    return _capped([each for each in given if not done or each.round > chase.round])
