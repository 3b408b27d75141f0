"""Playing with no typing."""

import re

import pytest

from savage_chase_table.builders import scene, token, world
from savage_chase_table.sheets import character, npc, weapon

from .chases import agree, both_versions, button, car_chase, drawn, markers, run, said, serial, warned, window


def foot_world(pursuers=2):
    heroes = [
        character(name, owner="player1", skills={"Athletics": 12}, items=[weapon("Bow", "12/24/48")])
        for name in ("Ida", "Bo")
    ]
    foes = [npc(f"Wolf {chr(65 + n)}", skills={"Athletics": 4}, pace=4) for n in range(pursuers)]
    tokens = [token(each, 1200 + 100 * n, 1500 + 120 * (n % 4)) for n, each in enumerate(foes + heroes)]
    return world([scene(tokens=tokens)], heroes + foes)


def click(seat, name):
    """Press a button, and wait for its command to be saved."""
    drawn(seat)
    before = serial(seat)
    button(seat, name).click()
    seat.until(lambda: serial(seat) > before)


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
        elif button(player, "Apply damage").count():
            click(player, "Apply damage")
        elif button(player, "Recover with a Benny").count():
            click(player, "Pass")
        else:
            click(player, "Flee" if chase["round"] > 3 else "Move ahead")
    assert "The chase is over" in window(player).inner_text()
    assert said(player, "Auto: ")
    gm.until(lambda: not markers(gm))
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
    for name in ("Pass", "End the turn", "Hold"):
        agree(gm, teo)
        click(teo, name)
        run(gm, "undo")
    agree(gm, teo)
    spare = window(teo).locator(".sc-spare[aria-disabled=false]").last
    card = spare.get_attribute("aria-label")
    spare.click()
    assert teo.until(lambda: said(teo, card.replace("Use", "picks")))


def test_odds_reasons_alerts_and_the_keyboard(open_table):
    gm, mara = car_chase(open_table(), "player1")
    assert warned(mara, "Your turn in the chase: Kingfisher")
    chance = round(100 * run(mara, "odds")["odds"]["evade"])
    evade = button(mara, re.compile(rf"^Evade: {chance}% to succeed, \d+% for a raise"))
    flee = button(mara, "Flee")
    assert flee.get_attribute("aria-disabled") == "true"
    assert "opens in round 4" in flee.locator("..").inner_text()
    assert not button(mara, "Undo").count()
    assert not button(mara, "Support").count()
    button(mara, "Drop back").focus()
    mara.page.keyboard.press("Tab")
    assert evade.evaluate("button => button === document.activeElement")
    mara.page.keyboard.press("Enter")
    assert gm.until(lambda: "until its next turn starts" in window(gm).inner_text())
    assert mara.until(lambda: window(mara).evaluate("app => app.contains(document.activeElement)"))


def test_buttons_on_cards_are_live_for_their_owner_until_stale(open_table):
    gm, mara, teo = car_chase(open_table(), "player1", "player2")
    run(gm, "move roll=2")
    benny = {seat: seat.cards.get_by_role("button", name="Benny: Mara Quill") for seat in (mara, teo)}
    mara.until(lambda: benny[mara].is_enabled())
    assert benny[teo].is_disabled()
    run(teo, "pass")
    mara.until(lambda: benny[mara].is_disabled())
    run(gm, "undo")
    mara.until(lambda: benny[mara].is_enabled())


def test_progress_shows_while_python_starts(open_table):
    gm = open_table().seat("gm")
    held = []
    gm.context.route("**/pyodide.asm.wasm*", lambda route: held.append(route))
    gm.reload()
    gm.type("!chase new foot")
    window(gm).get_by_role("progressbar").wait_for()
    gm.until(lambda: held)[0].continue_()
    button(gm, "Begin").wait_for()
    window(gm).get_by_role("progressbar").wait_for(state="detached")


@pytest.mark.parametrize("user", ["gm", "player1"])
def test_twelve_groups_fit_a_small_screen(open_table, user):
    table = open_table(world=foot_world(pursuers=10))
    gm = table.seat("gm")
    run(
        gm,
        "new foot; " + "".join(f"add Wolf {chr(65 + n)} pursuer at=-{n % 3}; " for n in range(10)) + "add Ida pursued",
    )
    run(gm, "add Bo pursued; start; deal 2C 3C 4C 5C 6C 7C 8C 9C 10C JC RJ KS; actions 2; evade roll=4")
    seat = gm if user == "gm" else table.seat(user)
    button(seat, "Move ahead").wait_for()
    drawn(seat)
    box = window(seat).bounding_box()
    assert box["y"] + box["height"] <= 768
    assert window(seat).get_by_role("rowheader").count() == 12
    parts = window(seat).locator(".sc-scroll, .window-content")
    assert parts.evaluate_all("parts => parts.every((part) => part.scrollHeight <= part.clientHeight + 1)")


def test_the_settings_reach_the_engine(open_table):
    gm, mara = car_chase(open_table(), "player1")
    assert not mara.run("move roll=8")["ok"]
    gm.js("""async () => {
      await game.settings.set('savage-chase', 'trust_players', true);
      await game.settings.set('savage-chase', 'flee_after', 1);
    }""")
    assert "entered: 8" in run(mara, "move roll=8")["text"]
    assert "Flee opens in round 2" in run(gm, "end; new foot; add A pursuer; add B pursued; start")["chase"]["flee"]
