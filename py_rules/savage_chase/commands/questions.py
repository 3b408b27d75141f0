"""`status`, `odds`, `range`, `forecast` and `doctor`: questions, which the view answers."""

from savage_chase.commands.intents import keys_of
from savage_chase.commands.permissions import Acting, not_your_turn, who_acts, whose_turn
from savage_chase.commands.session import Question, Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Figure, Group
from savage_chase.reading.arguments import Arguments, as_name, parse
from savage_chase.reading.phrases import CommandError
from savage_chase.reading.verbs import split_verb
from savage_chase.rules import rounds
from savage_chase.rules.action import Action
from savage_chase.rules.actions import ACTIONS

ODDS_KEYS = tuple(dict.fromkeys(key for action in ACTIONS.values() for key in keys_of(action)))
GUIDES = ("dice", "cards", "wounds", "stats", "gm")
"""The topics of `help` that are not commands."""

USUAL_RUNS = 1000


class AskedStatus(Question):
    pass


class AskedOdds(Question):
    group: Group
    member: Figure | None


class AskedAttempt(Question):
    """The odds of one action, taken in one way."""

    who: Acting
    action: type[Action]
    args: Arguments


class AskedRange(Question):
    origin: Group


class AskedForecast(Question):
    runs: int
    starts: bool


class AskedHelp(Question):
    topic: str


class AskedDoctor(Question):
    pass


def status(session: Session, args: Arguments) -> None:
    args.no_words()
    Viewer.of_sender(session).need_chase()
    session.question, session.opens_window = AskedStatus(), True


def _member_asked(viewer: Viewer, group: Group, args: Arguments) -> Figure | None:
    """Anybody may ask about any member of the group whose turn it is."""
    if "as" not in args.options:
        return None
    own, figure = viewer.find(args.options["as"])
    if own is not group:
        raise not_your_turn(group)
    return group.member_for(figure)


def _attempt_asked(viewer: Viewer, group: Group, member: Figure | None, args: Arguments) -> AskedAttempt:
    verb, rest = split_verb(" ".join(args.words), ACTIONS)
    action, session = ACTIONS[verb], viewer.session
    for key in sorted(args.options.keys() - keys_of(action)):
        raise CommandError("unknown_key", typed=key, verb=verb, hint="", choices=[f"{k}=" for k in keys_of(action)])
    if member is None:
        member = who_acts(session, args, action).member if session.controls(group) else group.driver
    words = parse(verb, rest, (), lambda _: False).words
    return AskedAttempt(who=Acting(viewer, group, member), action=action, args=Arguments(verb, words, args.options))


def odds(session: Session, args: Arguments) -> None:
    viewer, group = Viewer.of_sender(session).need_chase(), whose_turn(session)
    if not viewer.sees(group):
        raise CommandError("wait_for_gm")
    member = _member_asked(viewer, group, args)
    if args.words:
        session.question = _attempt_asked(viewer, group, member, args)
    elif args.options.keys() - {"as"}:
        raise args.misuse()
    else:
        session.question = AskedOdds(group=group, member=member)


def range_(session: Session, args: Arguments) -> None:
    """From the group named, else from the sender's own, else from the one whose turn it is."""
    viewer, now = Viewer.of_sender(session).need_chase(), rounds.current(session.chase)
    groups = sorted((group for group in viewer.groups if group.in_chase), key=lambda group: group is not now)
    groups = [group for group in groups if session.controls(group)] or groups
    if not args.words and not groups:
        raise CommandError("no_foe")
    session.question = AskedRange(origin=viewer.find(as_name(args.words))[0] if args.words else groups[0])


def forecast(session: Session, args: Arguments) -> None:
    if session.chase.over:
        raise CommandError("over")
    session.question = AskedForecast(runs=args.options.get("runs", USUAL_RUNS), starts=bool(args.only("starts")))


def doctor(session: Session, args: Arguments) -> None:
    """The browser adds its own checks to this."""
    args.no_words()
    session.question = AskedDoctor()
