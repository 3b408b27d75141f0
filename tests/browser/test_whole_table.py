"""A GM and players in separate browsers."""

from savage_chase.api.save import load

from .chases import (
    STEP,
    agree,
    both_versions,
    button,
    car_chase,
    change_token,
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
    window,
)


@both_versions
def test_three_play_by_chat_and_by_dragging_with_a_reload_in_the_middle(open_table, foundry):
    table = open_table(foundry)
    gm, mara, teo = seats = car_chase(table, "player1", "player2")
    assert "Only the driver" in typed(teo, "!chase evade")
    assert "Wild d6" in typed(teo, "!chase support")
    gm.reload()
    mara.drag("Kingfisher", 10)
    mara.until(lambda: rolled(mara, "Mara Quill, Driving"))
    agree(*seats)
    assert 3 <= positions(gm)["Kingfisher"] <= 5
    assert is_spaced(mara)

    here = mara.centre("Kingfisher")
    mara.drag("Kingfisher", 10)
    assert warned(mara, "Interceptor acts now")
    assert mara.centre("Kingfisher") == here
    gm.drag("Bulldog", 5)
    gm.until(lambda: positions(gm)["Bulldog"] == 0)
    run(gm, "auto; auto")
    agree(*seats)
    assert all(is_spaced(seat) and seat.view()["round"] == 2 for seat in seats)
    assert [said(seat, "Only the driver") for seat in seats] == [0, 0, 1]
    assert [rolled(seat, "Mara Quill, Driving") for seat in seats] == [1, 1, 1]
    for player in ("player1", "player2"):
        assert not [file.path for file in table.served(player) if "python" in file.path]
        assert 0 < sum(file.size for file in table.served(player)) < 150_000


def test_arrow_keys_spend_nothing_and_other_tokens_are_left_alone(open_table):
    gm, mara = car_chase(open_table(), "player1")
    before, here, odile = serial(gm), mara.centre("Kingfisher"), gm.centre("Odile")
    mara.select("Kingfisher")
    mara.page.keyboard.press("ArrowRight")
    assert warned(mara, "Arrow keys")
    gm.drag("Odile", 3)
    gm.until(lambda: gm.centre("Odile") == (odile[0] + 150, odile[1]))
    assert (serial(gm), mara.centre("Kingfisher")) == (before, here)


def test_a_drop_on_a_foe_offers_ram(open_table):
    gm, mara = car_chase(open_table(), "player1")
    run(gm, "place Kingfisher 1")
    agree(gm, mara)
    mara.drag("Kingfisher", onto="Interceptor")
    mara.page.get_by_role("button", name="Ram (").click()
    assert mara.until(lambda: rolled(mara, "Captain Voss")) == 1


@both_versions
def test_bennies_wounds_and_tokens_are_written_once_and_undone_after_a_reload(open_table, foundry):
    gm, mara = car_chase(open_table(foundry), "player1", cards="KS 2C 3C")
    homes = gm.centres()
    run(gm, "move roll=2; benny roll=12; pass; place Bulldog -1; next; next; deal 2C KS 3C")
    run(gm, "set Bulldog toughness=60; set Kingfisher toughness=1; ram Kingfisher roll=40 vs=2")
    assert sheet(gm, "Captain Voss", "bennies.value") == 1
    mara.cards.get_by_role("button", name="Benny: Mara Quill").last.click()
    mara.until(lambda: sheet(mara, "Mara Quill", "bennies.value") == 2)
    run(gm, "benny Bulldog roll=90; apply Kingfisher wounds=2")
    assert (sheet(gm, "Kingfisher", "wounds.value"), gm.js("game.user.bennies")) == (2, 2)
    gm.reload()
    run(gm, "; ".join(["undo"] * 13))
    assert [sheet(gm, name, "bennies.value") for name in ("Mara Quill", "Captain Voss")] == [3, 2]
    assert (sheet(gm, "Kingfisher", "wounds.value"), gm.js("game.user.bennies"), gm.centres()) == (0, 3, homes)
    assert mara.until(lambda: mara.cards.locator(".sc-void", has_text="rams Kingfisher").count())


def test_shaken_reaches_an_unlinked_extras_own_sheet(open_table):
    gm = open_table().seat("gm")
    gm.page.get_by_role("button", name="Lantern Quay").click()
    gm.until(lambda: "Wren" in gm.tokens())
    gm.select("Guard", "Guard#2", "Guard#3")
    run(gm, "new foot; add pursuer; add Isko pursued at=1; start; deal KS 2C; ram roll=20 vs=2")
    run(gm, "apply Isko wounds=1; apply Guard wounds=1")
    assert (sheet(gm, "Isko", "status.isShaken"), sheet(gm, "Isko", "wounds.value")) == (True, 1)
    assert [sheet(gm, f"Guard#{n}", "status.isIncapacitated") for n in (1, 2, 3)] == [False, False, True]
    run(gm, "recover roll=9")
    assert not sheet(gm, "Isko", "status.isShaken")


def test_a_hidden_token_is_given_away_nowhere(open_table):
    table = open_table()
    gm, mara = table.seat("gm"), table.seat("player1")
    for name in ("Bulldog", "Dutch"):
        change_token(gm, name, hidden=True)
    run(gm, "new vehicle; add Interceptor pursuer; add Bulldog pursuer at=2; add Kingfisher pursued; start")
    run(gm, "deal 2C KS 3C")
    typed(mara, "!chase move")
    run(gm, "evade roll=8")
    for command in ("status", "range", "odds", "ram"):
        typed(mara, f"!chase {command}")
    agree(gm, mara)
    page = mara.page.content()
    assert "Bulldog" not in page
    assert "Dutch" not in page
    assert "Evading" not in page
    assert positions(mara) == {"Interceptor": 0, "Kingfisher": 3}
    change_token(gm, "Bulldog", hidden=False)
    assert mara.until(lambda: "Bulldog" in window(mara).inner_text())


def test_a_deleted_token_and_a_gm_on_another_scene_break_nothing(open_table):
    gm, mara = car_chase(open_table(), "player1")
    gm.js("id => canvas.scene.tokens.get(id).delete().then(() => null)", gm.token("Bulldog")["_id"])
    gm.page.get_by_role("button", name="Lantern Quay").click()
    gm.until(lambda: gm.view() is None)
    assert run(mara, "move mod=4")["roll"]
    mara.until(lambda: is_spaced(mara))
    assert "Bulldog" in positions(mara)


def test_with_no_gm_a_player_is_told_at_once_and_nothing_runs_later(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    state = flag(gm, "state")
    gm.close()
    mara.until(lambda: not mara.js("Boolean(game.users.activeGM)"))
    assert "No GM is online" in typed(mara, "!chase evade")
    gm = table.seat("gm")
    run(gm, "status")
    assert flag(gm, "state") == state


def test_two_gms_and_a_second_tab_run_each_command_once_whoever_leaves(open_table):
    table = open_table()
    first, mara = car_chase(table, "player1")
    others = [table.seat("gm"), table.seat("gm2")]
    run(first, "set flee-after=0")
    run(mara, "actions 3")
    for leaving, command in ((None, "evade"), (first, "move 1"), (others[0], "attack mod=-9")):
        if leaving:
            leaving.close()
        before = serial(mara)
        assert "Wild d6" in typed(mara, f"!chase {command}")
        assert serial(mara) == before + 1
    agree(others[1], mara)
    assert (rolled(mara, "Mara Quill, Driving"), rolled(mara, "Mara Quill, Shooting")) == (2, 1)
    assert is_spaced(mara)


def test_two_players_at_the_same_instant_and_a_double_click(open_table):
    table = open_table()
    gm, mara, teo = car_chase(table, "player1", "player2")
    run(mara, "actions 2")
    agree(gm, mara, teo)
    before, held = serial(gm), table.faults.hold("socket")
    button(teo, "Support").click()
    button(mara, "Attack Interceptor").dblclick()
    gm.until(lambda: held.hits >= 2)
    held.release()
    gm.until(lambda: rolled(gm, "Teo Brandt, Driving") and rolled(gm, "Mara Quill, Shooting"))
    run(mara, "status")
    assert (serial(gm), gm.view()["turn"]) == (before + 2, "Kingfisher")


def test_dice_so_nice_shows_the_engines_dice_and_nothing_waits_for_it(open_table):
    (gm,) = car_chase(open_table())
    gm.js("void (game.dice3d = { show: (data) => new Promise(() => (window.thrown = data.throws[0].dice)) })")
    run(gm, "move roll=2; benny")
    kept = load(flag(gm, "state")).state().chase.latest.attempt.roll.throws[1]
    shown = [(die["type"], die["result"]) for die in gm.js("thrown")]
    assert shown == [("d8", face) for face in kept.trait] + [("d6", face) for face in kept.wild]
    assert is_spaced(gm, STEP)
