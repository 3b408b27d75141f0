"""Puts typed stats on a group or a member."""

from savage_chase.play import Play
from savage_chase.reading import values
from savage_chase.reading.names import choose, fold, squash
from savage_chase.reading.orders import BODY_STATS, MEMBER_STATS, STATS, Order, phrase
from savage_chase.state.chase import Figure, Group
from savage_chase.words import Refusal

KEYS = (*STATS, "extras")
USUAL_CROWD = 5


def flags(words: list[str], meanings: dict[str, str]) -> list[str]:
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
            raise Refusal("clash", one=clash[0], other=clash[1])
    return found


def name_length(play: Play, words: list[str], meanings: dict[str, str]) -> int:
    """How many words are the name, the rest being keywords: `Bo driver`, but `Taxi Driver`."""
    keywords, end = {squash(word) for word in meanings}, len(words)
    ends = [end]
    while end and (taken := next((n for n in (2, 1) if squash("".join(words[:end][-n:])) in keywords and n <= end), 0)):
        ends.append(end := end - taken)
    if len(ends) == 1:
        return end
    known = [fold(token["name"]) for token in play.cast.tokens.values()]
    known += [fold(name) for group, figure in play.chase.figures() for name in (group.name, figure.name)]
    for end in ends:
        if end and any(name.startswith(fold(phrase(words[:end]))) for name in known):
            return end
    # For a new name there is nothing to go by but its capitals.
    return next((end for end in ends if end and words[end - 1].istitle()), ends[-1])


def _set_rank(member: Figure, rank: str | None, number: int | None) -> None:
    if number and rank not in (None, "extras"):
        raise Refusal("clash", one=rank, other="extras=")
    if len(member.tokens) > 1 and (rank in ("wildcard", "extra") or (number and number < len(member.tokens))):
        raise Refusal("crowd_of_tokens", name=member.name, n=len(member.tokens))
    if number or rank == "extras":
        member.crowd = number or member.crowd or USUAL_CROWD
    elif rank:
        member.crowd = 0
    if number or rank:
        member.stats.wildcard = rank == "wildcard"


def put(group: Group, figure: Figure | None, order: Order, found_flags: list[str]) -> None:
    """Given to a group, a stat of the body goes to its vehicle or mount, and any other to its driver."""
    member = group.member_for(figure)
    body = figure or group.body
    for key, value in order.options.items():
        if key in MEMBER_STATS:
            setattr(member.stats, key, value)
        elif key in BODY_STATS:
            setattr(body.stats, key, value)
    if order.options.get("pace") is not None and "speed" not in order.options:
        body.stats.speed = None
    rank = next((flag for flag in found_flags if flag in values.RANKS), None)
    _set_rank(member, rank, order.options.get("extras"))
    if rank and member.stand_in and group.ride and group.on == "mount":
        group.ride.stats.wildcard = member.stats.wildcard


def _move_body(source: Figure, target: Figure, with_tokens: bool) -> None:
    for key in BODY_STATS:
        setattr(target.stats, key, getattr(source.stats, key))
        setattr(source.stats, key, None)
    if with_tokens:
        target.tokens, target.actor, target.linked = source.tokens, source.actor, source.linked
        target.hidden = source.hidden
        source.tokens, source.actor, source.hidden = [], None, False


def put_on(play: Play, group: Group, on: str) -> None:
    """Change what carries a group. A token with no sheet shows the whole group, so it stays with the body."""
    driver = group.driver
    if on == "foot" and group.ride:
        if driver.stand_in and play.profile(group, group.ride).sheet.vehicle:
            raise Refusal("vehicle_on_foot", name=group.name)
        if driver.stand_in or not group.ride.tokens:
            _move_body(group.ride, driver, with_tokens=driver.stand_in)
        if not driver.stand_in and group.ride.tokens:
            group.name = group.public_name
        group.ride, driver.stand_in = None, False
    elif on != "foot" and not group.ride:
        group.ride = Figure(play.chase.new_id(), group.name)
        driver.stand_in = not play.profile(group, driver).has_sheet and len(driver.tokens) < 2
        _move_body(driver, group.ride, with_tokens=driver.stand_in)
    group.on = on
    play.recast()
