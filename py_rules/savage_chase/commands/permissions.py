"""Who may act, for whom, and with what."""

from typing import NamedTuple

from savage_chase.commands.session import Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.names import matches
from savage_chase.reading.phrases import CommandError
from savage_chase.rules import rounds
from savage_chase.rules.action import Action
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.actions.support import Support

FREE_MODIFIER = 4
_GM_ONLY = ("roll", "vs", "wounds", "skill", "range", "damage", "ap", "taken")


class Acting(NamedTuple):
    """The member who would act, and the viewer through whose eyes their targets are picked."""

    viewer: Viewer
    group: Group
    member: Figure

    @property
    def chase(self) -> Chase:
        return self.viewer.session.chase


def need_trust(session: Session, args: Arguments) -> None:
    """Entered dice and overrides are the GM's, unless a setting trusts the players."""
    if session.sender["gm"] or session.settings.get("trust_players"):
        return
    for key in _GM_ONLY:
        if key in args.options:
            raise CommandError("gm_enters", key=key)
    # A die counts as its top face.
    most = sum(each.value * (each.sides if each.value > 0 and each.sides else 1) for each in args.modifiers)
    if most > FREE_MODIFIER:
        raise CommandError("big_modifier", limit=FREE_MODIFIER)


def whose_turn(session: Session) -> Group:
    group = rounds.current(session.chase)
    if group is None:
        raise CommandError("over" if session.chase.over else "not_started")
    return group


def not_your_turn(group: Group) -> CommandError:
    return CommandError("not_your_turn", group=group)


def named_member(viewer: Viewer, typed: str) -> tuple[Group, Figure]:
    group, figure = viewer.find(typed)
    member = group.member_for(figure)
    if not viewer.session.controls(group, member):
        raise CommandError("not_yours", name=member)
    return group, member


def own_members(session: Session, group: Group) -> list[Figure]:
    """The sender's own character first."""
    character = session.sender["character"]
    members = [member for member in group.members if session.controls(group, member)]
    return sorted(members, key=lambda member: character is None or session.link(member).actor != character)


def _only_group(viewer: Viewer, args: Arguments) -> Group | None:
    own = [group for group in viewer.groups if group.in_chase and viewer.session.controls(group)]
    if len(own) > 1:
        raise CommandError("which_own", names=own, verb=args.verb, first=own[0].name)
    return own[0] if own else None


def who_acts(session: Session, args: Arguments, action: type[Action] | None = None) -> Acting:
    viewer, group = Viewer.of_sender(session), whose_turn(session)
    any_time = action is not None and action.any_time
    if "as" in args.options:
        own, member = named_member(viewer, args.options["as"])
        if own is not group and not any_time:
            raise not_your_turn(group)
        if not own.in_chase:
            raise CommandError("gone", name=own.name)
        return Acting(viewer, own, member)
    if any_time and not session.controls(group):
        group = _only_group(viewer, args) or group
    members = own_members(session, group)
    if not members:
        raise not_your_turn(group)
    fit = [member for member in members if action is None or action.suits(session.chase, group, member)]
    if action is Support:
        # A passenger is the likelier helper, unless they are the one to be helped.
        fit.sort(
            key=lambda member: (
                bool(matches(as_name(args.words[:1]), [member])) and member.name != group.name,
                member is group.driver,
            )
        )
    if session.sender["gm"]:
        # A GM's slip must not spend a player's action, nor an attack come from someone unexpected.
        spare = [] if action is Attack else [member for member in fit if not session.owners(member)]
        fit = fit[:1] + spare
    unfinished = [member for member in fit if not member.finished]
    return Acting(viewer, group, (unfinished or fit or members)[0])
