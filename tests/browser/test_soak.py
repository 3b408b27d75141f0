"""Five people press whatever their tracker offers, over lines that are slow, stall, break and lose answers."""

import json
import math
import zlib
from collections import Counter
from random import Random

from savage_chase.api.save import load
from savage_chase_build.project import NODE_MODULES
from savage_chase_table.builders import user_id
from savage_chase_table.data import merge
from savage_chase_table.demo import demo_world

from .chases import CAR_CHASE, STEP, agree, flag, latest_save, run, sheet

USERS = ("gm", "gm2", "player1", "player2", "player3")
LEAST_COMMANDS = 60
BENNIES = 40
LOSSES = [f"mute {kind}" for kind in ("Scene", "ChatMessage", "Actor", "Token", "Setting", "Drawing", "ActiveEffect")]
LOSSES += [f"drop {kind}" for kind in ("Scene", "Actor", "Token", "ActiveEffect")]

SEEN = """[
  Object.fromEntries(canvas.scene.tokens.map(({ id, _source }) => [id, [_source.x, _source.y]])),
  canvas.scene.drawings.map((each) => each.getFlag('savage-chase', 'key')).sort(),
  canvas.scene.tokens.map(({ actor }) => [...actor.statuses].sort()),
]"""

# The log outlives a reload. A comment makes each command's text its own.
PLAY = """(seed) => void (window.playing = (async () => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const live = (node, users) => {
    if (!node || typeof node !== 'object') return [];
    users = node.users ?? users;
    if (!node.command) return Object.values(node).flatMap((inner) => live(inner, users));
    const mine = game.user.isGM || users?.includes(game.user.id);
    const plays = !/^(end|scene|route|set|add|remove|odds|help|status|forecast|surrender)/.test(node.command);
    return mine && plays && !node.why ? [node.command] : [];
  };
  const log = JSON.parse(sessionStorage.soak ?? '{}');
  const note = (text, ok) => sessionStorage.setItem('soak', JSON.stringify(Object.assign(log, { [text]: ok })));
  const viewNow = () => {
    const saves = canvas.scene.getFlag('savage-chase', 'saves');
    const parts = saves[Object.keys(saves).sort().at(-1)];
    const inflate = (packed, dictionary) => fflate.unzlibSync(Uint8Array.fromBase64(packed), { dictionary });
    const base = parts.view_base ? inflate(parts.view_base) : undefined;
    const { views } = JSON.parse(fflate.strFromU8(inflate(parts.view, base)));
    return views[game.user.isGM ? 'gm' : game.user.id] ?? views.all;
  };
  let view = viewNow();
  while (!window.enough) {
    // A tab that was cut off has only parts of the save until the host has heard from it.
    try { view = viewNow(); } catch {}
    const undoes = game.user.isGM && (view.chase.over || (view.chase.round > 1 && random() < 0.05));
    const offered = undoes ? ['undo'] : live(view);
    // A GM leaves the players time for their own turn.
    const waits = game.user.isGM && view.turn?.users.length && random() < 0.8;
    if (offered.length && !waits) {
      const text = `${offered[Math.floor(random() * offered.length)]} # ${Math.floor(random() * 1e9)}`;
      note(text, null);
      note(text, (await game.modules.get('savage-chase').api.run(text)).ok);
    }
    await new Promise((resolve) => setTimeout(resolve, 60 + random() * (game.user.isGM ? 500 : 300)));
  }
})())"""


def play(seat, dice):
    seat.page.add_script_tag(path=NODE_MODULES / "fflate/umd/index.js")
    seat.js(PLAY, dice.randrange(1, 10**9))


def sturdy_world():
    """Nobody runs out of Wounds or Bennies, so that every change to a sheet can be added up."""
    world = demo_world(started=False)
    for actor in world["actors"]:
        merge(
            actor["system"],
            {"wounds": {"max": 90}} | ({} if actor["type"] == "vehicle" else {"bennies": {"value": BENNIES}}),
        )
        if actor["name"] == "Dutch":
            actor["ownership"][user_id("player3")] = 3
    return world


def saves_that_stood(table, scene):
    """By serial, from the server's log: the save that counted last for each."""
    flags, stood = {}, {}
    for write in table.writes:
        for change in write.data if (write.kind, write.action) == ("Scene", "update") else ():
            if change["_id"] == scene and (parts := latest_save(merge(flags, change.get("flags", {})))):
                save = load(json.dumps(parts))
                stood = {serial: each for serial, each in stood.items() if serial < save.serial} | {save.serial: save}
    return stood.values()


def lose(how, kind, table, seats, dice):
    wait = seats["player1"].page.wait_for_timeout
    fault = getattr(table.faults, how)(kind, count=1)
    table.faults.drop("socket", count=2)
    if how == "mute" and kind in ("Drawing", "ActiveEffect"):
        wait(2500)
        fault.release()
        # Only a reload shows a tab what it has made without hearing of it, and the GM is told so.
        for seat in (seats["gm"], seats["gm2"]) if fault.hits else ():
            seat.reload()
            play(seat, dice)


def mishap(kind, table, seats, dice):
    host = table.world()["settings"]["savage-chase.host"].partition(".")[0].rstrip("0")
    wait = seats["player1"].page.wait_for_timeout
    if kind == "latency":
        for user in USERS:
            table.faults.latency(user, dice.choice([0, 20, 50, 150, 300]))
    elif kind in LOSSES:
        lose(*kind.split(), table, seats, dice)
    elif kind == "stall":
        stalled = table.faults.stall(host)
        wait(4500)
        stalled.release()
    elif kind == "cut":
        cut = table.cut(host)
        wait(700)
        cut.release()
        wait(2500)
    # A tab that was cut off has missed things, as it would in Foundry.
    if kind in ("cut", "reload"):
        seat = seats[host if kind == "cut" else dice.choice([host, *USERS])]
        seat.reload()
        play(seat, dice)
    wait(1200)


def misplaced(seat):
    """Groups whose token is not at its step, or for a boarder on its vehicle."""
    state = load(flag(seat, "state")).state()
    tokens = {token["_id"]: token["centre"] for token in seat.tokens().values()}
    where = {group.id: tokens[state.links[(group.ride or group.driver).id].tokens[0]] for group in state.chase.in_chase}
    start = state.track.line[0][0] + state.track.origin

    def is_placed(group):
        if group.aboard:
            return math.dist(where[group.id], where[group.aboard]) < STEP / 2
        return abs(where[group.id][0] - start - group.step * state.track.spacing) <= 1

    return [group.name for group in state.chase.in_chase if not is_placed(group)]


def settle(table, seats):
    """An answer need not wait for tokens and markers, so the last command's may still be on their way."""
    gm = seats["gm"]
    while gm.view()["over"]:
        run(gm, "undo")

    def all_agree():
        stored = table.world()["scenes"][0]
        places = {token["_id"]: [token["x"], token["y"]] for token in stored["tokens"]}
        drawings = sorted(drawing["flags"]["savage-chase"]["key"] for drawing in stored["drawings"])
        seen = [seat.js(SEEN) for seat in seats.values()]
        same = all(each == seen[0] for each in seen) and seen[0][:2] == [places, drawings]
        return same and len(set(drawings)) == len(drawings) and not misplaced(gm)

    gm.until(all_agree)
    agree(*seats.values())


def test_every_acknowledged_command_is_saved_once_and_everything_agrees(open_table):
    table, dice = open_table(world=sturdy_world()), Random(9)
    seats = {user: table.seat(user) for user in USERS}
    gm = seats["gm"]
    run(gm, f"{CAR_CHASE}; set flee-after=0; set Kingfisher at=0")
    agree(*seats.values())
    for seat in seats.values():
        play(seat, dice)
    kinds = ["latency"] * 4 + LOSSES + ["stall"] * 2 + ["cut"] + ["reload"] * 3
    for kind in dice.sample(kinds, len(kinds)):
        mishap(kind, table, seats, dice)

    def sent():
        logs = {user: json.loads(seat.js("sessionStorage.soak ?? '{}'")) for user, seat in seats.items()}
        return {(user, text): ok for user, log in logs.items() for text, ok in log.items()}

    table.faults.clear()
    gm.until(lambda: sum(map(bool, sent().values())) >= LEAST_COMMANDS, timeout=120)
    for seat in seats.values():
        seat.js("void (window.enough = true)")
    for seat in seats.values():
        seat.js("playing")
    settle(table, seats)

    world, answers = table.world(), sent()
    scene = world["scenes"][0]
    saves = saves_that_stood(table, scene["_id"])
    runs = {(tab, *save.heard[tab]) for save in saves for tab in save.heard}
    assert max(Counter((tab, number) for tab, number, *_ in runs).values()) == 1
    saved = Counter((tab.partition(":")[0], checksum) for tab, *_, checksum in runs)
    for (user, text), ok in answers.items():
        assert saved[user_id(user), zlib.crc32(ascii(text).encode())] in {True: [1], False: [0], None: [0, 1]}[ok], text
    assert sum(ok is True for ok in answers.values()) > len(answers) / 2

    writes = {write["id"]: write for save in saves for write in save.owed["writes"]}.values()
    assert any(write.get("call") == "spendBenny" for write in writes)
    state = load(flag(gm, "state")).state()
    assert latest_save(scene["flags"])["head"] == json.loads(flag(gm, "state"))["head"]
    for _, figure in state.chase.figures():
        link = state.links[figure.id]
        (stored,) = (actor["system"] for actor in world["actors"] if f"Actor.{actor['_id']}" == link.actor)
        for field, start in (("wounds", 0), ("bennies", BENNIES)):
            changes = [write["by"] for write in writes if (write["actor"], write["field"]) == (link.actor, field)]
            if field in stored:
                seen = {sheet(seat, link.tokens[0], f"{field}.value") for seat in seats.values()}
                assert {stored[field]["value"], getattr(figure, field), *seen} == {start + sum(changes)}, figure.name
    assert all(seat.view() == gm.view() for seat in seats.values())
    marks = {card["flags"]["savage-chase"]["mark"] for card in world["messages"] if "savage-chase" in card["flags"]}
    assert marks <= {save.owed["mark"] for save in saves} | {mark for save in saves for mark in save.marks}
