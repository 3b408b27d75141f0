"""What is in force on a group, and why a chase is over."""

from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase, Group
from savage_chase.rules import damage
from savage_chase.rules.action import support_bonus
from savage_chase.rules.trait_rolls import joker
from savage_chase.view.sentences import (
    harm_phrase,
)
from savage_chase.view.shapes import Mark
from savage_chase.view.words import count, say, signed


def marks(viewer: Viewer, group: Group) -> list[Mark]:
    """What is in force on a group. `short` fits a badge, and `text` says when it ends."""
    session, chase = viewer.session, viewer.session.chase
    found: list[Mark] = []

    def mark(kind: str, **values: object) -> None:
        short, text = (say(f"mark.{kind}.{form}", **values) for form in ("short", "text"))
        found.append({"kind": kind, "short": short, "text": text})

    if joker(group):
        mark("joker")
    evade = {effect.kind: effect.value for effect in chase.effects if effect.on == group.id}
    if "own_evade" in evade:
        mark("evade" if "target_evade" in evade else "failed_evade", penalty=signed(evade["own_evade"]))
    if bonus := support_bonus(chase, group):
        mark("support", bonus=signed(bonus))
    for hit in damage.pending(chase, group):
        harm = damage.harm(chase, hit)
        mark("damage", total=hit.total, harm=harm_phrase(harm) if harm else say("harm.unknown"))
    for figure in (figure for figure in group.figures if viewer.sees(figure)):
        if "shaken" in figure.conditions:
            mark("shaken", name="" if figure.name == group.name else f" ({figure.name})")
        if figure is group.body and figure.wounds:
            mark("wounds", wounds=count("wound", figure.wounds), most=figure.traits.max_wounds)
        if figure.extras is not None and figure is group.driver:
            unseen = 0 if viewer.gm else sum(session.cast.tokens[id]["hidden"] for id in session.tokens(figure))
            mark("crowd", n=max(1, figure.extras - unseen))
    if viewer.gm and session.is_hidden(group):
        mark("hidden")
    return found


def ending(chase: Chase, seen: list[Group]) -> str:
    """Why the chase is over, as far as the groups that a viewer can see explain it."""
    if chase.out_of_rounds:
        return say("over.rounds", rounds=chase.round)
    pursued = [group for group in seen if group.side == "pursued"]
    if any(group.in_chase for group in pursued):
        return say("over.no_pursuers")
    escaped = [group.status == "escaped" for group in pursued]
    if not pursued:
        return say("over.unseen")
    return say("over.escaped" if all(escaped) else "over.mixed" if any(escaped) else "over.caught")
