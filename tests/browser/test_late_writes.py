"""Writes that are lost, late or made twice."""

from savage_chase_table.builders import scene, token, world
from savage_chase_table.sheets import character, gun, item, weapon

from .chases import (
    agree,
    button,
    car_chase,
    flag,
    is_spaced,
    markers,
    positions,
    rolled,
    run,
    said,
    serial,
    sheet,
    typed,
    warned,
)

SPEND = "game.actors.find(({ name }) => name === 'Mara Quill').spendBenny()"


def bennies(seat):
    return sheet(seat, "Mara Quill", "bennies.value")


def cards_kept(table, text):
    return sum(text in message["content"] for message in table.world()["messages"])


def test_play_goes_on_when_a_write_or_its_answer_is_lost(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    run(gm, "actions 3")
    for lose in (table.faults.drop, table.faults.mute):
        for kind in ("Scene", "ChatMessage", "Token"):
            before, fault = serial(gm), lose(kind, user="gm", count=1)
            rolls = cards_kept(table, "Mara Quill, Driving")
            run(mara, "move") if kind != "Token" else run(gm, "move roll=9")
            mara.until(lambda: rolled(mara, "Mara Quill, Driving") == rolls + 1 and is_spaced(mara))  # noqa: B023
            run(gm, "undo")
            assert (fault.hits, serial(gm), cards_kept(table, "Mara Quill, Driving")) == (1, before + 2, rolls + 1)
    agree(gm, mara)


def test_a_marker_or_a_status_whose_answer_is_lost_is_made_once(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    lost = [table.faults.mute(kind, "create") for kind in ("Drawing", "ActiveEffect")]

    def made():
        effects = mara.js(
            "game.actors.find(({ name }) => name === 'Mara Quill').appliedEffects.map(({ name }) => name)"
        )
        return sum(key.startswith("evade") for key in markers(mara)), effects

    run(gm, "evade roll=4; set Mara Quill toughness=5; damage Mara Quill 6; apply")
    assert ([fault.hits for fault in lost], made()) == ([1, 1], (1, ["Shaken"]))
    assert warned(gm, "If the sheet stays wrong, reload")
    run(gm, "undo; undo; undo; undo")
    gm.reload()
    assert mara.until(lambda: made() == (0, []))


def test_a_player_who_was_cut_off_gets_the_chase_as_it_now_is(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    for missed in ("move roll=8; next", "end"):
        cut = table.cut("player1")
        run(gm, missed)
        cut.release()
        assert mara.until(lambda: mara.view() == gm.view() and flag(mara, "state") == flag(gm, "state"))


def test_a_save_that_is_never_answered_comes_to_nothing_and_the_sender_is_told(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    state, held = flag(gm, "state"), table.faults.hold("Scene")
    mara.type("!chase evade")
    assert warned(mara, "Waiting for the GM")
    assert (cards_kept(table, "Driving"), rolled(mara, "Driving"), rolled(gm, "Driving")) == (1, 0, 0)
    assert mara.until(lambda: said(mara, "could not be saved"))
    held.release()
    run(mara, "status")
    gm.until(lambda: flag(mara, "state") == state and not cards_kept(table, "Driving"))
    assert run(mara, "evade")["roll"]


def test_a_deposed_hosts_late_writes_change_nothing(open_table):
    table = open_table()
    gm, mara, second = car_chase(table, "player1", "gm2")
    before, stalled = serial(gm), table.faults.stall("gm")
    run(mara, "move mod=-30")
    run(second, "benny roll=34; next")
    run(second, "evade")
    played = positions(second)
    stalled.release()
    run(gm, "status")
    agree(gm, mara, second)
    gm.until(lambda: cards_kept(table, "Mara Quill, Driving") == 2)
    assert (serial(mara), positions(mara), bennies(mara)) == (before + 4, played, 2)
    assert rolled(mara, "Mara Quill, Driving") == 2

    # This time the save gets through, and the Benny and the moves are held up.
    run(second, "undo; undo; undo")
    held = [table.faults.hold(kind, user="gm2") for kind in ("Actor", "Token", "socket")]
    second.type("!chase benny roll=34")
    gm.until(lambda: held[0].hits)
    run(gm, "undo")
    assert bennies(gm) == 3
    for fault in held:
        fault.release()
    run(second, "status")
    gm.until(lambda: bennies(gm) == 3 and is_spaced(gm))
    agree(gm, mara, second)


def test_a_host_that_reconnects_goes_on_unless_another_has_taken_over(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    before, cut = serial(gm), table.cut("gm")
    gm.until(lambda: cut.hits)
    gm.type("!chase move roll=4")
    cut.release()
    mara.until(lambda: rolled(mara, "Mara Quill, Driving") and is_spaced(mara))
    assert serial(mara) == before + 1

    second, lost = table.seat("gm2"), table.faults.drop("Scene", user="gm", count=1)
    gm.type("!chase place Bulldog -4")
    gm.until(lambda: lost.hits)
    cut = table.cut("gm")
    run(second, "next")
    run(second, "evade roll=4")
    cut.release()
    mara.until(lambda: positions(mara)["Bulldog"] == -4)
    assert (serial(mara), rolled(mara, "Captain Voss, Driving")) == (before + 4, 1)
    mara.until(lambda: cards_kept(table, "moves Bulldog") == 1)
    state = flag(mara, "state")
    second.close()
    assert warned(gm, "Reload it")
    assert flag(mara, "state") == state


def test_a_command_that_its_sender_gave_up_on_never_runs(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    run(mara, "actions 2")
    before, held = serial(gm), table.faults.hold("socket", user="player1")
    mara.type("!chase attack")
    gm.until(lambda: held.hits)
    for seat in (gm, mara):
        seat.js("void (Date.now = ((now) => () => now() + 31_000)(Date.now))")
    mara.until(lambda: said(mara, "does not answer"))
    mara.type("!chase attack")
    held.release()
    run(mara, "status")
    assert (serial(gm), rolled(gm, "Mara Quill, Shooting")) == (before + 1, 1)


def test_a_benny_is_spent_once_whatever_fails_or_crosses_it(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    run(gm, "move roll=2")
    for fault, left in ((table.faults.reject, 2), (table.faults.mute, 2)):
        fault("Actor", count=1)
        run(gm, "benny roll=2")
        mara.until(lambda: bennies(mara) == left)  # noqa: B023
        run(gm, "undo")
        assert bennies(gm) == 3

    refusing = table.faults.reject("Actor", count=float("inf"))
    run(gm, "benny roll=2")
    run(gm, "benny roll=2")
    run(gm, "undo")
    assert sum("A sheet could not be changed" in each for each in gm.notifications()) == 1
    refusing.release()
    mara.until(lambda: bennies(mara) == 2)
    run(gm, "undo")
    assert bennies(gm) == 3

    # Both browsers write a 2, in either order.
    for first in ("gm", "player1"):
        held = {user: table.faults.hold("Actor", user=user, count=1) for user in ("gm", "player1")}
        gm.type("!chase benny roll=2")
        mara.js(f"void {SPEND}")
        gm.until(lambda: all(fault.hits for fault in held.values()))  # noqa: B023
        held.pop(first).release()
        gm.until(lambda: bennies(gm) == 2)
        held.popitem()[1].release()
        mara.until(lambda: bennies(mara) == 1)
        run(gm, "undo")
        assert bennies(gm) == 2
        gm.js("game.actors.find(({ name }) => name === 'Mara Quill').getBenny()")


def test_the_systems_benny_settings_and_listeners_work_but_tell_nothing_of_the_hidden(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    gm.js("game.settings.set('swade', 'hardChoices', true).then(() => null)")
    gm.js("void Hooks.on('swadeSpendBenny', (actor) => void (window.spent ??= []).push(actor.name))")
    pool = gm.js("game.user.bennies")
    run(gm, "move roll=2; benny roll=2")
    gm.until(lambda: gm.js("game.user.bennies") == pool + 1)
    run(gm, "undo")
    assert (gm.js("game.user.bennies"), bennies(gm)) == (pool, 3)
    gm.js("""Promise.all(canvas.scene.tokens.filter(({ name }) => /Interceptor|Voss|Rook/.test(name))
      .map((token) => token.update({ hidden: true }))).then(() => null)""")
    run(gm, "next; move roll=2; benny roll=2")
    assert gm.js("spent") == ["Mara Quill", "Captain Voss"]
    assert (said(mara, "Mara Quill spends a Benny."), said(mara, "Voss spends")) == (1, 0)


def test_a_copy_or_a_backup_of_a_scene_writes_to_no_sheet_and_no_chat(open_table):
    table = open_table()
    (gm,) = car_chase(table)
    run(
        gm,
        "place Kingfisher 1; set Kingfisher toughness=1; next; ram Kingfisher roll=40 vs=2; apply Kingfisher wounds=4",
    )
    assert sheet(gm, "Kingfisher", "status.isWrecked")
    backup = gm.js("canvas.scene.toObject()")
    gm.js("""game.actors.find(({ name }) => name === 'Kingfisher')
      .update({ 'system.wounds.value': 0, 'system.status.isWrecked': false }).then(() => null)""")
    gm.page.get_by_role("button", name="Duplicate").click()
    gm.until(lambda: gm.js("game.scenes.size") == 3)
    run(gm, "end")
    before = len(table.writes)
    gm.js("data => Scene.create(data, { keepId: true, keepEmbeddedIds: true }).then(() => null)", backup)
    gm.reload()
    run(gm, "status")
    assert {write.kind for write in table.writes[before:]} <= {"Scene", "Setting", "Drawing", "Token"}
    assert (sheet(gm, "Kingfisher", "wounds.value"), sheet(gm, "Kingfisher", "status.isWrecked")) == (0, False)


def test_markers_dice_and_turning_fail_once_aloud_and_stop_nothing(open_table):
    table = open_table()
    (gm,) = car_chase(table)
    table.faults.reject("Drawing", count=float("inf"))
    gm.js("""void (game.dice3d = { show() { throw new Error('no dice'); } })""")
    run(gm, "move; next; evade")
    run(gm, "undo; undo")
    run(gm, "benny")
    turning = table.faults.reject("Token", count=float("inf"))
    run(gm, "set direction=north")
    run(gm, "set direction=west")
    turning.release()
    told = " ".join(gm.notifications())
    assert [told.count(part) for part in ("markers could not", "3D dice could not", "token could not")] == [1, 1, 1]
    assert "markers: The server rejected" in typed(gm, "!chase doctor")


def test_a_change_in_a_second_tab_finds_a_host(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    other = table.seat("gm")
    run(other, "status")
    gm.close()
    other.js("""Promise.all(canvas.scene.tokens.filter(({ name }) => /Bulldog|Dutch/.test(name))
      .map((token) => token.update({ hidden: true }))).then(() => null)""")
    assert mara.until(lambda: "Bulldog" not in positions(mara))


def test_far_from_the_server_clicks_queue_and_a_paste_is_saved_once(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    before, held = serial(gm), table.faults.hold("socket", user="player1", count=1)
    button(mara, "2 actions").click()
    button(mara, "Evade").click()
    held.release()
    mara.until(lambda: serial(mara) == before + 2)
    assert not [each for each in mara.notifications() if "moved on" in each]

    run(gm, "undo")
    saves = len([write for write in table.writes if write.kind == "Scene"])
    run(gm, "move roll=2; benny roll=4; benny roll=8; next; next" + "; place Bulldog -2; place Bulldog -3" * 3)
    assert len([write for write in table.writes if write.kind == "Scene"]) == saves + 1
    assert (bennies(gm), is_spaced(gm), "turn" in markers(gm)) == (1, True, True)


def test_shots_are_spent_once_by_the_systems_rules_and_undo_gives_them_back(open_table):
    arms = [
        gun("Rifle", "9/18/36", "1", 5),
        weapon("Bow", "9/18/36", "1", ammo="Arrows"),
        weapon("Dart", "9/18/36", "1", reloadType="self", shots=1, currentShots=1, quantity=3),
        item("gear", "Arrows", quantity=10),
    ]
    ida, thug = character("Ida", skills={"Shooting": 6}, items=arms), character("Thug")
    settings = {"swade.ammoManagement": True, "swade.ammoFromInventory": True}
    tokens = [token(ida, 1500, 1500), token(thug, 2500, 1500)]
    table = open_table(world=world([scene(tokens=tokens)], [ida, thug], settings=settings))
    gm = table.seat("gm")
    run(gm, "new foot; add Thug pursuer; add Ida pursued at=1; start; deal 2C KS; actions 3")

    def stock():
        items = {each["name"]: each["system"] for each in table.world()["actors"][0]["items"]}
        return items["Rifle"]["currentShots"], items["Arrows"]["quantity"], items["Dart"]["quantity"]

    table.faults.mute("Item")
    for name in ("Rifle", "Bow", "Dart"):
        run(gm, f"attack Thug {name} roll=2")
    assert stock() == (4, 9, 2)
    gm.reload()
    run(gm, "undo; undo; undo")
    assert stock() == (5, 10, 3)
