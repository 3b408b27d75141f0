"""Playing with no typing."""

import re

from playwright.sync_api import expect

from savage_chase_table.builders import scene, token, world
from savage_chase_table.sheets import character, npc, weapon

from .chases import (
    agree,
    both_versions,
    button,
    car_chase,
    markers,
    positions,
    run,
    said,
    serial,
    warned,
    window,
)
from .crews import MOMENTS, SET_UP, controls, crews_of_six, markers_covered, scrolls, share_of_screen, tokens_covered
from .presses import click, from_the_menu


def foot_world(pursuers=2):
    heroes = [
        character(name, owner="player1", skills={"Athletics": 12}, items=[weapon("Bow", "12/24/48")])
        for name in ("Ida", "Bo")
    ]
    foes = [npc(f"Wolf {chr(65 + n)}", skills={"Athletics": 4}, pace=4) for n in range(pursuers)]
    tokens = [token(each, 1200 + 100 * n, 1500 + 120 * (n % 4)) for n, each in enumerate(foes + heroes)]
    return world([scene(tokens=tokens)], heroes + foes)


@both_versions
def test_three_steps_to_start_and_one_click_a_turn(open_table, foundry):
    table = open_table(foundry, foot_world())
    gm, player = table.seat("gm"), table.seat("player1")
    gm.select("Wolf A", "Wolf B", "Ida", "Bo")
    gm.page.get_by_role("button", name="Chase", exact=True).click()
    button(gm, "Begin").click()
    assert gm.until(lambda: gm.view()["round"]) == 1
    gm.until(lambda: gm.js("canvas.tokens.controlled.length") == 0)
    assert [group["side"] for group in gm.view()["groups"]] == ["pursuer", "pursuer", "pursued", "pursued"]
    for _ in range(200):
        agree(gm, player)
        chase = gm.view()
        if chase["over"]:
            break
        if chase["turn"].startswith("Wolf"):
            click(gm, "Play this turn for me")
        else:
            wanted = ("Apply", "Flee", "Move ahead", "Break free", "Recover:", "Pass")
            click(player, next(name for name in wanted if button(player, name).count()))
    assert "The chase is over" in window(player).inner_text()
    assert (bool(said(gm, "Auto: ")), said(player, "Auto: ")) == (True, 0)
    gm.until(lambda: not markers(gm))
    button(gm, "End in a Combat").click()
    gm.page.locator(".dialog").get_by_role("button", name="Cancel").click()
    click(gm, "End chase")
    window(player).wait_for(state="detached")


def test_set_up_can_be_changed_in_its_window(open_table):
    gm = open_table(world=foot_world()).seat("gm")
    gm.select("Wolf A", "Ida")
    gm.type("!chase start")
    gm.until(gm.view)
    click(gm, "Swap sides")
    assert [group["side"] for group in gm.view()["groups"]] == ["pursued", "pursuer"]
    skill = window(gm).get_by_label("Ida, Athletics")
    for text, shown in (("1D8", "d8"), ("d7", "d7"), ("", "d12")):
        skill.fill(text)
        skill.press("Enter")
        gm.until(lambda shown=shown: skill.input_value() == shown)
    assert warned(gm, "not a trait die")
    # Clicking Begin is what ends this edit, and both must count.
    window(gm).get_by_label("Wolf A, Starts at").fill("6")
    button(gm, "Begin").click()
    gm.until(lambda: gm.view()["round"])
    assert gm.view()["groups"][0]["position"] == 6


def test_a_player_who_owns_only_their_own_actor_presses_each_button(open_table):
    gm, teo = car_chase(open_table(), "player2")
    run(gm, "crew Teo driver; set Kingfisher speed=300; set flee-after=0; next; next; pass; place Kingfisher 1")
    while gm.view()["turn"] != "Kingfisher":
        run(gm, "next")
    for name in ("Move ahead", "Drop back", "Evade", "Flee", "Ram Interceptor", "Attack Interceptor", "2 actions"):
        agree(gm, teo)
        click(teo, name)
        run(gm, "undo")
    for name in ("Pass", "End the turn", "Hold", "3 actions"):
        agree(gm, teo)
        from_the_menu(teo, name)
        run(gm, "undo")
    agree(gm, teo)
    spare = window(teo).locator("button.sc-spare").last
    card = spare.get_attribute("aria-label")
    spare.click()
    assert teo.until(lambda: said(teo, card.replace("Use", "picks")))


def focused(seat):
    return seat.js("document.activeElement.ariaLabel ?? document.activeElement.className")


def test_odds_reasons_alerts_and_the_keyboard(open_table):
    table = open_table()
    gm, mara = car_chase(table, "player1")
    expect(window(mara).locator(".sc-top")).to_contain_text("Your turn.")
    assert not mara.notifications()
    chance = round(100 * run(mara, "odds")["odds"]["evade"])
    assert button(mara, re.compile(rf"^Evade: {chance}% to succeed, \d+% for a raise")).count()
    assert "Flee opens in round 4" in window(mara).inner_text()
    assert not button(mara, "Undo").count()
    button(mara, "More").click()
    assert button(mara, "Flee. Flee opens in round 4").get_attribute("aria-disabled") == "true"
    keys = mara.page.keyboard
    keys.press("Escape")
    mara.until(button(mara, "Drop back").count)

    # Outside the window Tab and Space are the map's.
    mara.page.locator("#map").focus()
    keys.press("Tab")
    keys.press("Space")
    assert warned(mara, "Space pauses")
    selected = mara.js("canvas.tokens.controlled.map(({ id }) => id)")
    assert len(selected) == 1
    keys.press("k")
    mara.until(lambda: "sc-window" in focused(mara))
    keys.press("k")
    mara.until(lambda: window(mara).bounding_box()["height"] < 40)
    assert "Your turn: Kingfisher" in window(mara).inner_text()
    keys.press("k")
    button(mara, "Drop back").focus()
    keys.press("Tab")
    assert focused(mara).startswith("Evade")
    assert mara.js("canvas.tokens.controlled.map(({ id }) => id)") == selected

    # T still targets, and the attack's button follows.
    mara.page.mouse.move(*mara._reach("Bulldog"))
    keys.press("t")
    mara.until(lambda: "Attack Bulldog" in button(mara, "Attack").get_attribute("aria-label"))

    held = table.faults.hold("socket")
    keys.press("Space")
    busy = "new Promise((done) => requestAnimationFrame(() => done(document.activeElement.ariaBusy)))"
    assert mara.js(busy) == "true"
    held.release()
    assert gm.until(window(gm).get_by_role("note", name="until their next turn starts").count)
    assert sum("Space pauses" in each for each in mara.notifications()) <= 1
    assert mara.until(lambda: window(mara).evaluate("app => app.contains(document.activeElement)"))


def test_a_card_has_buttons_only_for_their_owner_and_while_they_are_live(open_table):
    gm, mara, teo = car_chase(open_table(), "player1", "player2")
    run(gm, "set Mara name=[[Mara] Q; move roll=2")
    benny = {seat: seat.cards.get_by_role("button") for seat in (mara, teo)}
    mara.until(benny[mara].count)
    assert benny[mara].evaluate("it => [it.innerText, it.children.length]") == ["Benny: [[Mara] Q", 0]
    assert "the gap holds" in window(mara).get_by_role("group", name="Latest result").inner_text()
    agree(gm, teo)
    assert not benny[teo].count()
    run(teo, "support")
    mara.until(lambda: not benny[mara].count())
    run(gm, "undo")
    benny[mara].click()
    mara.until(lambda: mara.cards.locator(".sc-stamp").all_text_contents() == ["Rerolled", "Undone"])
    sums = mara.cards.locator("details").last
    sums.click()
    assert "needs 4" in sums.inner_text()


def test_a_crew_of_six_stays_small_and_clear_of_the_tokens(open_table):
    # These tokens start just where the window would open.
    table = open_table(world=crews_of_six(row=1000))
    seats = {user: table.seat(user) for user in ("gm", "player1")}
    gm, player = seats.values()
    run(gm, SET_UP)
    for seat in seats.values():
        seat.until(lambda seat=seat: window(seat).count() and not tokens_covered(seat))
    for what, commands, user in MOMENTS:
        run(gm, commands or "status")
        agree(gm, player)
        seat = seats[user]
        assert (controls(seat) <= 20, share_of_screen(seat) <= 0.2, scrolls(seat)) == (True, True, False), what
    latest, earlier = (window(gm).get_by_role("group", name=name) for name in ("Latest result", "Still waiting"))
    expect(latest).to_contain_text(re.compile("Rook hits Heron.*Apply damage: Heron", re.S))
    expect(earlier).to_contain_text(re.compile(r"\d+ damage to Cutter.*Apply damage: Cutter", re.S))
    expect(latest).not_to_contain_text("Cutter")

    run(gm, "undo; undo")
    agree(gm, player)
    button(player, "Bartholomew").click()
    for name in ("Bartholomew", "Teo Brandt"):
        click(player, "Support")
        assert player.until(lambda name=name: said(player, f"{name}, Driving"))
    button(player, "Mara Quill").click()
    click(player, "Move ahead")


def test_the_tracker_opens_clear_of_the_tracks_markers(open_table):
    # The tokens are off to the right, so only their track is where the window would open.
    actors = [npc("Wolf"), npc("Hare")]
    tokens = [token(each, 4000 + 300 * n, 1300) for n, each in enumerate(actors)]
    gm = open_table(world=world([scene(tokens=tokens)], actors)).seat("gm")
    run(gm, "new foot; add Wolf pursuer; add Hare pursued at=1; start")
    gm.until(lambda: gm.page.locator(".map-drawing").count() and window(gm).count() and not markers_covered(gm), 10)


def test_the_gm_adds_and_removes_groups_and_is_asked_before_the_end(open_table):
    (gm,) = car_chase(open_table())
    button(gm, "The GM’s menu").click()
    assert button(gm, "Add selected as pursuers").get_attribute("aria-disabled") == "true"
    gm.select("Odile")
    click(gm, "Add selected as pursuers")
    window(gm).get_by_role("combobox", name="Remove…").select_option(label="Bulldog")
    gm.until(lambda: set(positions(gm)) == {"Interceptor", "Kingfisher", "Odile"})
    dialog, before = gm.page.locator(".dialog"), serial(gm)
    button(gm, "End chase").click()
    dialog.get_by_role("button", name="Keep going").click()
    run(gm, "status")
    assert serial(gm) == before
    button(gm, "End chase").click()
    dialog.get_by_role("button", name="End chase").click()
    window(gm).wait_for(state="detached")


def test_progress_shows_while_python_starts(open_table):
    gm = open_table().seat("gm")
    run(gm, "help")  # Or the download that is held might be this page's.
    held = []
    gm.context.route("**/pyodide.asm.wasm*", lambda route: held.append(route))
    gm.reload()
    gm.type("!chase new foot")
    window(gm).get_by_role("progressbar").wait_for()
    gm.until(lambda: held)[0].continue_()
    button(gm, "Begin").wait_for()
    window(gm).get_by_role("progressbar").wait_for(state="detached")


def test_twelve_groups_show_whole_where_there_is_room_and_scroll_to_keep_clear_of_the_tokens(open_table):
    table = open_table(world=foot_world(pursuers=10))
    gm, player = table.seat("gm", viewport={"width": 1920, "height": 1080}), table.seat("player1")
    small = table.seat("player2", viewport={"width": 1024, "height": 600})
    wolves = "".join(f"add Wolf {chr(65 + n)} pursuer at=-{n % 3}; " for n in range(10))
    run(gm, f"new foot; {wolves}add Ida pursued; add Bo pursued; start; deal 5C 6C 7C 8C 9C 10C JC QC KC AC 3C 2C")
    agree(gm, player, small)
    for seat, is_short in ((gm, False), (player, True), (small, True)):
        expect(window(seat).get_by_role("rowheader")).to_have_count(12)
        seat.until(lambda: scrolls(seat) == is_short and not tokens_covered(seat))  # noqa: B023
    arrow = "lanes => getComputedStyle(lanes, '::after').visibility"
    for seat, shown in ((gm, "hidden"), (player, "visible")):
        seat.until(lambda: window(seat).locator(".sc-lanes").evaluate(arrow) == shown)  # noqa: B023
    run(gm, "; ".join(["next"] * 10))
    button(player, "Move ahead").wait_for()
    box = window(player).bounding_box()
    assert box["y"] + box["height"] <= 768
    expect(window(player).locator("[aria-current]")).to_be_in_viewport(ratio=0.9)
    button(player, "More actions").click()
    player.until(lambda: button(player, "Surrender").count() and window(player).bounding_box()["y"] < box["y"])
    player.page.keyboard.press("Escape")
    player.until(lambda: window(player).bounding_box() == box)


def test_the_settings_reach_the_engine(open_table):
    gm, mara = car_chase(open_table(), "player1")
    assert not mara.run("move roll=8")["ok"]
    gm.js("""async () => {
      await game.settings.set('savage-chase', 'trust_players', true);
      await game.settings.set('savage-chase', 'flee_after', 1);
    }""")
    assert "entered: 8" in run(mara, "move roll=8")["text"]
    assert "Flee opens in round 2" in run(gm, "end; new foot; add A pursuer; add B pursued; start")["chase"]["flee"]
