"""What is in force on a group, and why a chase is over."""

from savage_chase.commands.additions import describe
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase, Condition, Figure, Group
from savage_chase.rules import conditions, damage, hazards
from savage_chase.rules.size import most_wounds
from savage_chase.rules.support_bonus import support_to_come
from savage_chase.rules.trait_rolls import joker
from savage_chase.view.sentences import harm_text
from savage_chase.view.shapes import GroupHealth, Mark
from savage_chase.view.words import say


def _mark(kind: str, **values: object) -> Mark:
    return Mark(kind=kind, short=say(f"mark.{kind}.short", **values), text=say(f"mark.{kind}.text", **values))


def _own_conditions(figure: Figure) -> list[Condition]:
    held = figure.conditions & {"bound", "entangled"}
    return sorted(figure.conditions.difference(*(conditions.IMPLIES[each] for each in held)))


def _extras_seen(viewer: Viewer, figure: Figure) -> int | None:
    if not figure.extras:
        return figure.extras
    session = viewer.session
    unseen = 0 if viewer.gm else sum(session.cast.tokens[id]["hidden"] for id in session.tokens(figure))
    return max(1, figure.extras - unseen)


def _carrier(viewer: Viewer, group: Group) -> Group | None:
    return next((other for other in viewer.groups if other.id == group.aboard), None)


def health(viewer: Viewer, group: Group) -> GroupHealth:
    carrier = _carrier(viewer, group) if group.aboard else None
    return GroupHealth(
        wounds=group.body.wounds,
        extras=_extras_seen(viewer, group.driver),
        aboard=carrier.name if carrier else None,
        conditions=_own_conditions(group.driver),
    )


def _figure_marks(viewer: Viewer, group: Group, figure: Figure) -> list[Mark]:
    chase, found = viewer.session.chase, []
    name = "" if figure.name == group.name else figure.name
    if figure.down:
        return [_mark("down", name=figure.name)]
    found += [_mark(condition, name=name) for condition in _own_conditions(figure)]
    if figure.wounds:
        whose = "" if figure is group.body else name
        found.append(_mark("wounds", name=whose, wounds=figure.wounds, most=most_wounds(figure)))
    if figure.extras is not None and figure is group.driver:
        found.append(_mark("crowd", n=_extras_seen(viewer, figure)))
    if figure is not group.ride and (bonus := support_to_come(chase, group, figure)):
        found.append(_mark("support", name=name, bonus=bonus))
    return found


def _effect_marks(chase: Chase, group: Group) -> list[Mark]:
    own = {effect.kind: effect.value for effect in chase.effects if effect.on == group.id}
    found = [_mark("joker")] if joker(group) else []
    if "own_evade" in own:
        found.append(_mark("evade" if "target_evade" in own else "failed_evade", penalty=own["own_evade"]))
    if "steady" in own:
        found.append(_mark("steady"))
    for effect in chase.effects:
        if effect.name and hazards.touches(effect.on, group):
            last = effect.round if effect.ends == "round_end" else 0
            found.append(_mark("effect", name=effect.name, value=effect.value, rolls=effect.rolls, last=last))
    return found


def _hazard_marks(viewer: Viewer, group: Group) -> list[Mark]:
    """What is still to come is the GM's secret."""
    chase = viewer.session.chase
    due = hazards.due(chase, group) if chase.round else []
    found = [_mark("hazard", name=hazard.name, hazard=describe(hazard)) for hazard in due]
    for hazard in chase.hazards if viewer.gm and viewer.is_sender else ():
        if hazard not in due and hazard.round != chase.round and hazards.touches(hazard.on, group):
            found.append(_mark("planned", name=hazard.name, hazard=describe(hazard)))
    return found


def marks(viewer: Viewer, group: Group) -> list[Mark]:
    """`short` fits a badge, and `text` says when it ends."""
    chase = viewer.session.chase
    found = _effect_marks(chase, group) + _hazard_marks(viewer, group)
    if group.aboard and (carrier := _carrier(viewer, group)):
        found.append(_mark("aboard", name=carrier.name))
    for hit in damage.pending(chase, group):
        if hit.figure == group.body.id or hit.figure not in viewer.unseen:
            found.append(_mark("damage", total=hit.total, harm=harm_text(chase, hit)))
    for figure in group.figures:
        found += _figure_marks(viewer, group, figure) if viewer.sees(figure) else []
    if viewer.gm and viewer.session.is_hidden(group):
        found.append(_mark("hidden"))
    return found


def ending(chase: Chase, seen: list[Group]) -> str:
    """Why the chase is over, as far as the groups that a viewer can see explain it."""
    if chase.out_of_rounds:
        return say("over.rounds", rounds=chase.round)
    fates = {group.status for group in seen if group.side == "pursued"} - {"waiting"}
    if not fates:
        return say("over.unseen")
    if "running" in fates:
        return say("over.no_pursuers")
    if "escaped" in fates:
        return say("over.escaped" if len(fates) == 1 else "over.mixed")
    return say("over.caught" if "caught" in fates else "over.out")
