"""Puts typed stats on a group or a member."""

from collections.abc import Mapping
from typing import Any

from savage_chase.commands.session import Session
from savage_chase.commands.sheet_sync import sync
from savage_chase.commands.state import Link
from savage_chase.model.chase import Figure, Group
from savage_chase.reading import values
from savage_chase.reading.arguments import (
    BODY_STATS,
    STATS,
    Arguments,
    as_name,
)
from savage_chase.reading.names import choose, fold, squash
from savage_chase.reading.phrases import CommandError
from savage_chase.rules.size import most_wounds
from savage_chase.sheets.stats import Stats

KEYS = (*STATS, "extras")
USUAL_CROWD = 5


def flags(words: list[str], meanings: Mapping[str, str]) -> list[str]:
    """Bare keywords such as `extra`. Anything else is refused."""
    joined: list[str] = []
    for word in words:
        if joined and squash(joined[-1] + word) == "wildcard":
            joined[-1] = "wildcard"
        else:
            joined.append(word)
    found = list(dict.fromkeys(choose(word, meanings) for word in joined))
    for kind in (values.RANKS, values.SIDES):
        if len(clash := [flag for flag in found if flag in kind]) > 1:
            raise CommandError("clash", one=clash[0], other=clash[1])
    return found


def name_length(session: Session, words: list[str], meanings: Mapping[str, str]) -> int:
    """How many words are the name, the rest being keywords: `Bo driver`, but `Taxi Driver`."""
    keywords, end = {squash(word) for word in meanings}, len(words)
    ends = [end]
    while end and (taken := next((n for n in (2, 1) if squash("".join(words[:end][-n:])) in keywords and n <= end), 0)):
        ends.append(end := end - taken)
    if len(ends) == 1:
        return end
    known = [fold(token["name"]) for token in session.cast.tokens.values()]
    known += [fold(name) for group, figure in session.chase.figures() for name in (group.name, figure.name)]
    for end in ends:
        if end and any(name.startswith(fold(as_name(words[:end]))) for name in known):
            return end
    # For a new name there is nothing to go by but its capitals.
    return next((end for end in ends if end and words[end - 1].istitle()), ends[-1])


def stat(stats: Stats, key: str) -> Any:
    return stats.get(key)


def set_stat(link: Link, key: str, value: Any) -> None:
    link.stats = link.stats.given(key, value)


def _set_rank(member: Figure, link: Link, rank: str | None, number: int | None) -> None:
    if number and rank not in (None, "extras"):
        raise CommandError("clash", one=rank, other="extras=")
    if len(link.tokens) > 1 and (rank in ("wildcard", "extra") or (number and number < len(link.tokens))):
        raise CommandError("crowd_of_tokens", name=member.name, n=len(link.tokens))
    if number or rank == "extras":
        link.crowd = number or link.crowd or USUAL_CROWD
    elif rank:
        link.crowd = None
    if number or rank:
        set_stat(link, "wildcard", rank == "wildcard")


def put(session: Session, group: Group, figure: Figure | None, args: Arguments, found_flags: list[str]) -> None:
    """Given to a group, a stat of the body goes to its vehicle or mount, and any other to its driver."""
    member = group.member_for(figure)
    own, body = session.link(member), session.link(figure or group.body)
    for key, value in args.stats.items():
        if key != "wounds":
            set_stat(body if key in BODY_STATS else own, key, value)
    if args.options.get("pace") is not None and "speed" not in args.options:
        set_stat(body, "speed", None)
    rank = next((flag for flag in found_flags if flag in values.RANKS), None)
    _set_rank(member, own, rank, args.options.get("extras"))
    if rank and member.stand_in and group.ride and group.on == "mount":
        set_stat(session.link(group.ride), "wildcard", own.stats.wildcard)
    sync(session)
    # Wounds change in play, so they go on the figure, and from there to its sheet.
    if (wounds := args.options.get("wounds")) is not None:
        hurt = figure or group.body
        hurt.wounds, hurt.down = wounds, wounds > most_wounds(hurt)
        sync(session)
