"""What damage does to a creature or a vehicle."""

from typing import NamedTuple

from savage_chase.play import Play
from savage_chase.rules.dice import RAISE
from savage_chase.sheets.profile import Profile
from savage_chase.state.chase import Chase, Group
from savage_chase.state.rolls import Blow
from savage_chase.words import count, say


class Harm(NamedTuple):
    wounds: int
    shaken: bool

    @property
    def text(self) -> str:
        if self.wounds:
            return say("harm.both" if self.shaken else "harm.wounds", wounds=count("wound", self.wounds))
        return say("harm.shaken" if self.shaken else "harm.none")


NO_HARM = Harm(0, False)


def harm(play: Play, blow: Blow) -> Harm | None:
    """None when a vehicle's Toughness is unknown."""
    group = play.chase.group(blow.group)
    body = play.profile(group, group.body)
    if body.toughness is None:
        return None
    if blow.harmless or blow.total < body.toughness:
        return NO_HARM
    raises = (blow.total - body.toughness) // RAISE
    return Harm(raises, False) if body.is_vehicle else Harm(max(raises, int(body.shaken)), True)


def pending(play: Play, group: Group) -> list[Blow]:
    """The damage that keeps a group from acting."""
    return [blow for blow in play.chase.blows if blow.group == group.id and harm(play, blow) != NO_HARM]


def forget(chase: Chase, group: Group) -> None:
    chase.blows = [blow for blow in chase.blows if blow.group != group.id]


def _thin_crowd(profile: Profile, wounds: int) -> None:
    """Each Wound removes one Extra, whose token stays where it fell."""
    crowd, cast = profile.figure, profile.cast
    for _ in range(min(wounds, profile.standing - 1)):
        crowd.crowd -= 1
        standing = cast.present(crowd)
        if len(standing) > 1:
            crowd.tokens.remove(standing[-1])
            token = cast.tokens[standing[-1]]
            # Linked tokens share one sheet, which the others still need.
            if token["actor"] != token["base"]:
                cast.write(standing[-1], token["actor"], "down", True)


def inflict(play: Play, group: Group, taken: Harm) -> int:
    """Returns how many of a crowd fell."""
    # Unless they share one vehicle's token, a crowd has a mount or vehicle each, and a Wound takes out one.
    apart = group.driver.crowd and (group.on == "mount" or not group.body.tokens)
    body = play.profile(group, group.driver if apart else group.body)
    wounds, fallen = taken.wounds, 0
    if body.figure.crowd and wounds:
        standing = body.standing
        fallen = min(wounds, standing)
        _thin_crowd(body, wounds)
        if wounds < standing:
            return fallen  # Those who are left were not the ones hit.
        body.figure.crowd, wounds = 0, body.max_wounds + 1
        body.stats.wildcard = False
    if taken.shaken:
        body.set_shaken(True)
    if body.writable:
        # A sheet has no box for Wounds past its maximum: they show as Incapacitated or Wrecked.
        total = body.sheet.wounds + wounds
        body.write("wounds", max(body.sheet.wounds, min(total, body.max_wounds)))
        if total + body.figure.wounds > body.max_wounds:
            body.write("down", True)
    else:
        body.figure.wounds += wounds
    return fallen
