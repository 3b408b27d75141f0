"""`status`, `odds`, `range`, `forecast` and `doctor`: questions, which the view answers."""

from savage_chase.commands.permissions import whose_turn
from savage_chase.commands.session import Question, Session
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Group
from savage_chase.reading.arguments import Arguments, as_name
from savage_chase.reading.phrases import CommandError
from savage_chase.rules import rounds

USUAL_RUNS = 1000


class AskedStatus(Question):
    pass


class AskedOdds(Question):
    group: Group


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


def odds(session: Session, args: Arguments) -> None:
    args.no_words()
    viewer, group = Viewer.of_sender(session).need_chase(), whose_turn(session)
    if not viewer.sees(group):
        raise CommandError("wait_for_gm")
    session.question = AskedOdds(group=group)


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
