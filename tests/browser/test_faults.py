"""Things going wrong, with nothing lost."""

import json
from zipfile import ZipFile

import pytest

from .chases import (
    agree,
    button,
    car_chase,
    flag,
    is_spaced,
    positions,
    rolled,
    run,
    said,
    serial,
    sheet,
    typed,
    warned,
)


@pytest.mark.parametrize(
    "sabotage", ["self.onmessage = () => { throw new Error('dead'); }", "self.onmessage = () => { for (;;); }"]
)
def test_a_worker_that_dies_or_hangs_is_replaced_and_the_command_runs_once(open_table, sabotage):
    gm, mara = car_chase(open_table(), "player1")
    before = serial(gm)
    gm.page.workers[-1].evaluate(f"() => {{ self.postMessage = () => {{}}; {sabotage}; }}")
    assert run(mara, "evade")["roll"]
    assert (serial(gm), rolled(gm, "Mara Quill, Driving")) == (before + 1, 1)


@pytest.mark.parametrize("file", ["pyodide.asm.wasm.gzip", "savage_chase-"])
def test_a_failed_download_is_named_and_a_retry_works(open_table, module_zip, file):
    with ZipFile(module_zip) as module:
        name = next(each for each in module.namelist() if file in each)
    table = open_table()
    fault = table.faults.fail_file(name)
    gm = table.seat("gm")
    assert f"could not download {file.removesuffix('.gzip')}" in typed(gm, "!chase new foot")
    assert "Rules engine: PROBLEM" in typed(gm, "!chase doctor")
    fault.release()
    assert "New chase" in typed(gm, "!chase new foot")


def test_a_rejected_save_claims_nothing(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    state, tokens = flag(gm, "state"), gm.centres()
    table.faults.reject("Scene", "update")
    assert "could not be saved" in typed(mara, "!chase move mod=4")
    assert (flag(gm, "state"), gm.centres(), rolled(gm, "Driving")) == (state, tokens, 0)
    assert "Wild d6" in typed(mara, "!chase move")


def test_a_tab_that_closes_after_the_save_leaves_the_rest_to_the_next(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    run(gm, "move roll=2")
    before = serial(gm)
    faults = [table.faults.drop(kind, user="gm") for kind in ("Token", "Drawing", "ChatMessage", "Actor")]
    gm.type("!chase benny roll=11")
    mara.until(lambda: serial(mara) > before and faults[0].hits)
    gm.close()
    assert not is_spaced(mara)
    for fault in faults:
        fault.release()
    gm = table.seat("gm")
    mara.until(lambda: is_spaced(mara) and said(mara, "moves 3 steps ahead"))
    assert sheet(mara, "Mara Quill", "bennies.value") == 2
    # Once done it is not done again, even though the sheet has since been changed back.
    gm.js("game.actors.find(({ name }) => name === 'Mara Quill').update({ 'system.bennies.value': 3 }).then(() => {})")
    gm.reload()
    run(gm, "status")
    assert (sheet(gm, "Mara Quill", "bennies.value"), said(gm, "moves 3 steps ahead")) == (3, 1)


def test_a_command_saved_by_one_gm_is_not_run_again_by_the_next(open_table):
    table = open_table()
    gm, mara, second = car_chase(table, "player1", "gm2")
    run(mara, "actions 2")
    before = serial(gm)
    for kind in ("ChatMessage", "socket"):
        table.faults.drop(kind, user="gm")
    mara.type("!chase attack")
    mara.until(lambda: serial(mara) > before)
    gm.close()
    run(mara, "status")
    assert (serial(second), rolled(mara, "Mara Quill, Shooting")) == (before + 1, 1)


@pytest.mark.parametrize(("state", "cause"), [('{"format":1,"chase":', "damaged"), ('{"format":99}', "newer")])
def test_a_save_that_cannot_be_read_is_not_overwritten(open_table, state, cause):
    (gm,) = car_chase(open_table())
    gm.js("state => canvas.scene.update({ 'flags.savage-chase.state': state }).then(() => null)", state)
    gm.reload()
    assert warned(gm, cause)
    assert cause in typed(gm, "!chase new foot")
    assert gm.js("canvas.scene.getFlag('savage-chase', 'state')") == state
    run(gm, "end discard; new foot")
    assert gm.js("canvas.scene.getFlag('savage-chase', 'unreadable')") == state


def test_a_damaged_view_is_written_afresh(open_table):
    (gm,) = car_chase(open_table())
    view = flag(gm, "view")
    (key,) = gm.js("Object.keys(canvas.scene.getFlag('savage-chase', 'saves'))")
    gm.js("key => canvas.scene.setFlag('savage-chase', `saves.${key}.view`, 'damaged').then(() => null)", key)
    run(gm, "status")
    assert flag(gm, "view") == view
    assert gm.until(button(gm, "Evade").count)


def raw_command(seat, text):
    scene, until = seat.js("[canvas.scene.id, game.time.serverTime + 600_000]")
    return {"type": "command", "tab": "t", "number": 1, "scene": scene, "text": text, "until": until}


def emit(seat, *signals):
    seat.js("signals => signals.forEach((signal) => game.socket.emit('module.savage-chase', signal))", list(signals))


def test_malformed_forged_and_too_many_messages_change_nothing(open_table):
    table = open_table()
    gm, mara, stranger = car_chase(table, "player1", "player3")
    state = flag(gm, "state")
    command = raw_command(gm, "evade")
    gm_id, mara_id = (seat.js("game.user.id") for seat in (gm, mara))
    odd = [None, 7, "evade", [], {}, {"type": "outcome"}, {"type": "heard"}, {"type": "anyone"}]
    odd += [{"type": "host"}, {"type": "host", "claim": {"tab": "t", "term": 2**52}}, {"type": "follow"}]
    broken = [command | {key: value} for key in (*command, "stamp", "selected") for value in (None, {}, -1, [[]])]
    emit(mara, *odd, *(each for each in broken if each != command), command | {"drops": [{"token": 1}]})
    forged = {"user": gm_id, "sender": {"id": mara_id, "gm": True}, "facts": {"sender": {"gm": True}}, "refresh": True}
    emit(stranger, command | forged, command | forged | {"number": 2, "text": "end"})
    stranger.js("window.answers = []; game.socket.on('module.savage-chase', (signal) => answers.push(signal))")
    emit(stranger, *(command | {"number": n, "text": "status\n" * 20} for n in range(3, 300)))
    assert run(mara, "status")["chase"]["turn"] == "Kingfisher"
    assert stranger.until(lambda: "more than 20 commands a second" in json.dumps(stranger.js("answers")))
    assert flag(gm, "state") == state
    assert run(mara, "evade")["roll"]


def test_a_repeated_message_runs_once_even_across_a_reload(open_table):
    gm, mara = car_chase(open_table(), "player1")
    run(mara, "actions 3")
    command = raw_command(gm, "attack")
    emit(mara, command, command, command)
    run(mara, "status")
    gm.reload()
    run(gm, "status")
    emit(mara, command)
    run(mara, "status")
    agree(gm, mara)
    assert (rolled(gm, "Mara Quill, Shooting"), positions(gm)["Kingfisher"]) == (1, 3)
