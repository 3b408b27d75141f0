import json
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from savage_chase import handle
from savage_chase.api.save import load
from savage_chase.commands.registry import COMMANDS
from savage_chase.reading.arguments import READERS
from savage_chase.rules.action_cards import DECK, undealt

from .desk import Desk, duel, person, put, skill, vehicle, weapon
from .random_play import opening, random_command

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
REGROUPS = ("add", "crew", "remove", "split", "undo", "set", "new", "start", "auto", "board", "benny")


def check_whole(desk):
    chase = desk.chase
    hands = [card for group in chase.groups for card in group.turn.hand]
    assert sorted(hands + list(chase.discards) + undealt(chase)) == sorted(DECK)
    ids = [figure.id for _, figure in chase.figures()] + [group.id for group in chase.groups]
    tokens = [token for _, figure in chase.figures() for token in desk.link(figure).tokens]
    names = [group.name for group in chase.groups]
    assert all(len(each) == len(set(each)) for each in (ids, tokens, names))
    if not chase.under_way:
        return
    assert all(
        group.turn.card in group.turn.hand for group in chase.in_chase if group.turn.card or not group.turn.acted
    )
    shown = [group for group in desk.view()["chase"]["groups"] if group["status"] == "running"]
    assert desk.turn in [group["name"] for group in shown]
    pursuers, pursued = ([g["position"] for g in shown if g["side"] == side] for side in ("pursuer", "pursued"))
    assert min((abs(mine - theirs), mine) for mine in pursuers for theirs in pursued)[1] == 0


def check_secrets(desk, reply):
    """No name that only hidden groups of the GM's bear is anywhere in what a player was just shown."""
    hidden, seen = set(), set()
    public = {group["id"] for group in desk.view("all")["chase"]["groups"]} if desk.chase.round else set()
    for group, figure in desk.chase.figures():
        is_secret = desk.link(figure).tokens == ["Shadow"] and len(group.members) == 1 and figure is group.body
        (hidden if is_secret else seen).update((group.name, figure.name) if is_secret or group.id in public else ())
        assert not (is_secret and group.id in public)
    cards = [card["html"] for card in desk.last["owed"]["chat"] if not card["secret"]]
    shown = json.dumps(
        [desk.view("all"), cards, reply, [each for each in desk.markers.values() if not each.get("hidden")]]
    )
    assert [name for name in hidden if name in shown and not any(name in other for other in seen)] == []


@pytest.mark.parametrize("seed", range(12))
def test_random_play(seed):
    desk, dice, accepted = opening(seed), Random(seed), 0
    for _ in range(150):
        command, before = random_command(dice, desk), desk.chase
        user = dice.choice(["gm"] * 5 + ["player1", "player2", "player3"])
        reply = desk.send(user, text=command)
        if not reply["ok"]:
            assert "save" not in desk.last
        if "save" not in desk.last or desk.chase is None:
            continue
        accepted += 1
        check_whole(desk)
        if not command.startswith(REGROUPS):
            assert {each.id for _, each in desk.chase.figures()} == {each.id for _, each in before.figures()}
        save = load(desk.state)
        save.amend(save.state())
        assert save.dump() == desk.state
        state = desk.state
        desk.send(refresh=True)
        assert (desk.state, desk.last["moves"]) == (state, []), command
        check_secrets(desk, reply if user != "gm" else None)
    assert accepted > 20


WORDS = st.sampled_from([*COMMANDS, *(f"{key}=" for key in READERS), "Van", "Cops", "pursuer", "#2", '"', "<p>", "="])
SCRAPS = st.one_of(WORDS, st.text(max_size=6), st.integers(-20, 20).map(str))
STARTED = duel().state


@quick
@given(st.sampled_from(list(COMMANDS)), st.lists(SCRAPS, max_size=6), st.sampled_from([" ", ""]))
def test_any_command_gets_an_answer_or_a_refusal(verb, scraps, space):
    response = handle({"state": STARTED, "text": f"{verb} {space.join(scraps)}"}, Random(0))
    assert response["reply"]["text"]
    assert response["reply"]["ok"] or "save" not in response


@quick
@given(st.text() | st.text("<>/!p&#;[]-? \nchase"))
def test_any_message_gets_an_answer_or_a_refusal(text):
    assert handle({"state": STARTED, "text": text}, Random(0))["reply"]["text"].encode()


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["value", "label", "die"]), inner),
    max_leaves=5,
)


def paths(data, prefix=""):
    for key, value in data.items():
        yield prefix + key
        if isinstance(value, dict):
            yield from paths(value, f"{prefix}{key}.")


@quick
@given(st.data())
def test_any_sheet_can_be_played(data):
    items = [skill("Driving", 8, effects=[]), weapon("Pistol", "12/24/48")]
    driver, car = person(*items, stats__globalMods__trait=[]), vehicle("Kit")
    for part in (*items, driver, car):
        put(part, data.draw(st.sampled_from(list(paths(part)))), data.draw(JSON))
    desk = Desk()
    desk.token("Kit", driver)
    desk.token("Van", car)
    desk.play("new vehicle; add Cops pursuer; add Van pursued at=1; start")
    for command in ("auto", "auto", "ram", "apply", "attack", "odds"):
        assert desk.send(text=command)["text"]


@quick
@example(STARTED)
@example(json.dumps(json.loads(STARTED), indent=1))
@given(JSON.map(json.dumps) | st.text() | st.tuples(st.integers(0, len(STARTED) - 1), st.text(max_size=2)))
def test_any_saved_state_is_read_whole_or_refused(state):
    if isinstance(state, tuple):
        state = STARTED[: state[0]] + state[1] + STARTED[state[0] + 1 :]
    response = handle({"state": state, "text": "evade"}, Random(0))
    if "save" in response:
        whole = handle({"state": STARTED, "text": "evade"}, Random(0))
        assert response["reply"] == whole["reply"]
        assert load(response["save"]["state"]).data == load(whole["save"]["state"]).data
    else:
        assert not is_same_json(state, STARTED)
        assert "has been left as it is" in response["reply"]["text"]


def is_same_json(one, other):
    try:
        return json.dumps(json.loads(one)) == json.dumps(json.loads(other))
    except ValueError:
        return False
