"""What a member can do now: the few large buttons, which are published, and the menu, which is asked for."""

from collections.abc import Callable, Iterator
from functools import partial

from savage_chase.commands import acting
from savage_chase.commands.bennies import check_benny, payers
from savage_chase.commands.intents import keys_of
from savage_chase.commands.permissions import Acting
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.reading.vocabulary import arcane_skill
from savage_chase.rules import conditions, hold, rounds, turns
from savage_chase.rules.action import Action
from savage_chase.rules.actions import ACTIONS
from savage_chase.rules.positions import gap
from savage_chase.view import offers, pickers
from savage_chase.view.buttons import action_button, aimed_label, checked
from savage_chase.view.shapes import Button, MemberPanel, Menu, TurnPanel
from savage_chase.view.standings import role
from savage_chase.view.words import listed, say, skill_name

MANEUVERS = ("move", "evade", "flee", "ram")
LARGE = ("recover", "avoid", "break", *MANEUVERS, "seize", "attack", "grab", "board", "support", "test", "roll")
"""The actions that may have a large button, in the order that they keep from turn to turn."""
ROW = 5
"""Further targets and the like get large buttons only until there are this many."""
TARGETS = 2
PUBLISHED = 6
POWERS_NAMED = 3

Way = tuple[str, tuple[str, ...]]
"""One way to take an action: its label, and the words that follow the verb."""


def _ways_to_move(who: Acting) -> list[Way]:
    ahead, back = (say("button.ahead"), ("ahead",)), (say("button.back"), ("back",))
    foes = who.viewer.foes(who.group)
    if not foes or who.group.side != "pursuer" or not gap(who.group, foes[0]):
        return [ahead, back]
    close = (say("button.close_in", name=who.viewer.who(foes[0])), (foes[0].id,))
    return [close, back, ahead] if foes[0].step > who.group.step else [close, ahead, back]


def _ways(who: Acting, action: type[Action]) -> list[Way]:
    """The usual one first."""
    name = say(f"action.{action.name}")
    if action.name == "move":
        return _ways_to_move(who)
    if action.name == "seize":
        return [(say("button.seize", name=who.chase.group(who.group.aboard)), ())]
    targets = pickers.likely_targets(who, action) if pickers.has_target(action) else []
    targets = targets[: 1 if action.name == "grab" else TARGETS]
    return [(aimed_label(who.viewer, action, each), (each.id,)) for each in targets] or [(name, ())]


def _suited(who: Acting) -> list[type[Action]]:
    return [action for action in ACTIONS.values() if action.suits(who.chase, who.group, who.member)]


def _is_usual(who: Acting, verb: str) -> bool:
    """A boarder seldom jumps off, a driver seldom Supports or leaps, and those who run away seldom turn to grab."""
    _, group, member = who
    if verb in MANEUVERS:
        return not group.aboard
    if verb == "support":
        return member is not group.driver
    if verb == "board":
        return group.side == "pursuer" and (group.on != "vehicle" or member is not group.driver)
    if verb == "grab":
        boarded = any(other.aboard == group.id for other in who.viewer.foes(group))
        return boarded or (group.side == "pursuer" and group.on != "vehicle")
    return True


def _opener(who: Acting, action: type[Action], name: str = "") -> Button:
    """It leads to the action's choices, and rolls nothing."""
    button = Button(
        label=say("button.opens", action=name or say(f"action.{action.name}")), command="", verb=action.name
    )
    return checked(who.viewer, button, partial(action.check, who.chase, who.group, who.member))


def _casting(who: Acting, action: type[Action]) -> Button:
    traits = who.member.traits
    names = listed(power.name for power in traits.powers[:POWERS_NAMED])
    return _opener(who, action, say("button.casting")) | {"note": names or skill_name(arcane_skill(traits.skills))}


def _candidates(who: Acting) -> Iterator[tuple[bool, Callable[[], Button]]]:
    """Each large button that there could be, and whether it has a place however full the row is."""
    suited, traits = {action.name: action for action in _suited(who)}, who.member.traits
    for action in (suited[verb] for verb in LARGE if verb in suited):
        if action.name == "roll" and (traits.powers or arcane_skill(traits.skills)):
            yield True, partial(_casting, who, action)
        elif action.name in ("test", "roll"):
            yield False, partial(_opener, who, action)
        elif _is_usual(who, action.name):
            for index, way in enumerate(_ways(who, action)):
                yield index < (2 if action.name == "move" else 1), partial(action_button, who, action, *way)


def _benny_to_recover(who: Acting) -> list[Button]:
    viewer, group, member = who
    if not (figure := conditions.shaken(group, member)):
        return []
    button = Button(label=say("button.recover_benny"), command=f"recover benny as={member.id}", verb="recover")
    button["working"], button["users"] = say("button.no_roll"), payers(viewer.session, group, figure)
    return [checked(viewer, button, partial(check_benny, viewer.session, group, figure))]


def large_buttons(who: Acting) -> list[Button]:
    """One of the four maneuvers that is not allowed is among them too, so that the tracker can say why."""
    candidates = list(enumerate(_candidates(who)))
    found = {place: make() for place, (sure, make) in candidates if sure}
    found = {place: button for place, button in found.items() if "why" not in button or button["verb"] in MANEUVERS}
    room = ROW - sum("why" not in button for button in found.values())
    for place, (sure, make) in candidates:
        if room > 0 and not sure and "why" not in (button := make()):
            found[place], room = button, room - 1
    buttons = [found[place] for place in sorted(found)] + _benny_to_recover(who)
    # With nothing else to show, this one is there for its reason.
    return buttons or [_opener(who, ACTIONS["roll"])]


def _pass(who: Acting) -> Button:
    button = Button(label=say("button.pass"), command=f"pass as={who.member.id}")
    return checked(who.viewer, button, partial(turns.check_way_is_clear, who.chase, who.group))


def _declare(who: Acting, number: int) -> Button:
    button = Button(label=say(f"button.actions{number}"), command=f"actions {number} as={who.member.id}")
    return checked(who.viewer, button, partial(turns.check_declaration, who.chase, who.group, who.member))


def _member_panel(who: Acting, with_buttons: bool) -> MemberPanel:
    viewer, group, member = who
    users = viewer.session.controllers(group, member)
    panel = MemberPanel(id=member.id, name=viewer.name(member), role=role(group, member), users=users)
    if member is group.driver and group.on != "foot":
        panel["steers"] = True
    if viewer.sees(member) and viewer.session.owners(member):
        panel["actor"] = viewer.session.link(member).actor or ""
    if with_buttons:
        panel["actions"], panel["finish"] = large_buttons(who), _pass(who)
        if member.actions.declared == 1:
            panel["several"] = _declare(who, 2)
    if member.actions.declared > 1:
        panel["role"] = say("role.action", n=member.actions.used + 1, of=member.actions.declared)
    return panel


def _turn_buttons(who: Acting) -> list[Button]:
    viewer, group, member = who
    chase, found = who.chase, [_pass(who)]

    def add(key: str, command: str, check: Callable[[], object]) -> None:
        found.append(checked(viewer, Button(label=say(key), command=f"{command} as={member.id}"), check))

    numbers = [number for number in range(1, turns.MOST_ACTIONS + 1) if number != member.actions.declared]
    several = [_declare(who, number) for number in numbers]
    found += several[-1:] if "why" in several[-1] else several
    add("button.hold", "hold", partial(hold.check_hold, chase, group, member))
    if len(group.members) > 1:
        add("button.next", "next", partial(turns.check_way_is_clear, chase, group))
    return found + offers.barred_soak(viewer, group)


def menu_buttons(who: Acting) -> list[Button]:
    """One for each action, taken in its usual way."""
    found = []
    for action in _suited(who):
        button = action_button(who, action, say(f"action.{action.name}"), pickers.usual_words(who, action))
        # Another target, weapon or power may be allowed where the usual one is not.
        has_others = pickers.has_target(action) or action.name == "roll"
        retry = "why" in button and has_others and "why" not in _opener(who, action)
        button["form"] = retry or ("why" not in button and keys_of(action) != ("as",))
        found.append(button)
    return found


def menu(who: Acting) -> Menu:
    return Menu(member=_member_panel(who, True), actions=menu_buttons(who), turn=_turn_buttons(who))


def _published(viewer: Viewer, group: Group, waiting: list[Figure]) -> set[str]:
    """The first few, and each player's first, so that nobody has to ask before their first press."""
    firsts = {user: member.id for member in reversed(waiting) for user in viewer.session.controllers(group, member)}
    return {member.id for member in waiting[:PUBLISHED]} | set(firsts.values())


def turn_panel(viewer: Viewer) -> TurnPanel | None:
    session = viewer.session
    group = rounds.current(session.chase)
    if group is None:
        return None
    if not viewer.sees(group):
        return TurnPanel(key="", users=[], members=[])
    waiting = [member for member in viewer.members(group) if not member.finished]
    published = _published(viewer, group, waiting)
    auto = Button(label=say("button.auto"), command="auto")
    return TurnPanel(
        key=f"{session.chase.round}{group.id}",
        group=group.id,
        name=viewer.who(group),
        users=session.controllers(group),
        members=[_member_panel(Acting(viewer, group, member), member.id in published) for member in waiting],
        auto=checked(viewer, auto, partial(acting.check_auto, session, group)),
    )
