"""A gunfight and a capture, played by a player and a GM with buttons alone."""

from playwright.sync_api import expect

from savage_chase_table.builders import scene, token, world
from savage_chase_table.sheets import character, gun, npc, power, vehicle

from .chases import agree, button, car_chase, run, said, sheet, window
from .presses import click, from_the_menu

SHEETS = """canvas.scene.tokens.map(({ actor }) => [
  actor.system.wounds.value, actor.system.bennies?.value, [...actor.statuses],
  actor.items.map((item) => item.system.currentShots),
]).concat([game.user.bennies])"""


def seated(open_table, actors, script, **options):
    tokens = [token(actor, 1500 + 400 * n, 3000, linked=True) for n, actor in enumerate(actors)]
    table = open_table(world=world([scene(tokens=tokens)], actors, **options))
    gm, player = table.seat("gm"), table.seat("player1")
    run(gm, script)
    agree(gm, player)
    return gm, player


def test_a_player_shoots_a_pursuer_to_a_wreck_and_undo_puts_every_sheet_back(open_table):
    cannon = gun("Hand cannon", "24/48/96", "2d6+15", 40)
    ida = character("Ida", owner="player1", skills={"Shooting": 12}, items=[cannon])
    voss = npc("Voss", wildcard=True, skills={"Driving": 4}, edges=["Ace"])
    script = "new vehicle; add Cruiser pursuer; add Ida pursued on=foot; start"
    cast = [ida, voss, vehicle("Cruiser", driver=voss)]
    gm, player = seated(open_table, cast, script, settings={"swade.ammoManagement": True})
    before, shots, presses, soaked = gm.js(SHEETS), 0, 0, False
    while not gm.view()["over"]:
        if not soaked and button(gm, "Soak: Cruiser").count():
            bennies = sheet(gm, "Voss", "bennies.value")
            click(gm, "Soak: Cruiser")
            soaked = gm.until(lambda had=bennies: sheet(gm, "Voss", "bennies.value") == had - 1)
        elif button(gm, "Apply damage: Cruiser").count():
            click(gm, "Apply damage: Cruiser")
        elif gm.view()["turn"] == "Ida":
            assert "to wound" in button(player, "Attack Cruiser").get_attribute("aria-label")
            assert "Hand cannon" in button(player, "Attack Cruiser").inner_text()
            click(player, "Attack Cruiser")
            shots += 1
        else:
            from_the_menu(gm, "Pass")
        presses += 1
        agree(gm, player)
    assert soaked
    player.until(lambda: "Cruiser is wrecked" in window(player).inner_text())
    assert said(player, "Ida, Shooting") == shots
    gm.until(lambda: sheet(gm, "Cruiser", "wounds.value") >= 3 and gm.js(SHEETS)[0][3][-1] == 40 - shots)
    for _ in range(presses):
        click(gm, "Undo")
    assert gm.until(lambda: gm.js(SHEETS) == before)


def test_a_thief_takes_a_spells_damage_is_tested_and_is_caught(open_table):
    skills = {"Athletics": 12, "Taunt": 10, "Spellcasting": 6}
    powers = [power("Bolt", "Smarts x2", "2d6"), power("Gust")]
    ida = character("Ida", owner="player1", skills=skills, edges=["Free Runner"], items=powers)
    thief = npc("Thief", skills={"Athletics": 4})
    gm, player = seated(
        open_table, [ida, thief], "new foot; add Ida pursuer; add Thief pursued at=1; start; deal KS 2C"
    )
    button(player, "Cast…").click()
    button(player, "Back").click()
    button(player, "Cast…").click()
    button(player, "Cast Bolt at Thief").wait_for()
    window(player).get_by_role("combobox", name="Power or skill").select_option(index=1)
    click(player, "Cast Gust: ")
    gm.until(lambda: said(gm, "Ida, Spellcasting"))
    agree(gm, player)
    button(gm, "The GM’s menu").click()
    button(gm, "Deal damage").click()
    window(gm).get_by_role("button", name="Deal", exact=True).click()
    expect(window(gm).get_by_role("alert")).to_have_text("Pick who takes it.")
    window(gm).get_by_role("combobox", name="To", exact=True).select_option(label="Thief")
    window(gm).get_by_label("Dice or total").fill("6")
    window(gm).get_by_role("button", name="Deal", exact=True).click()
    gm.until(lambda: said(gm, "Thief is struck"))
    click(gm, "Apply damage: Thief")
    assert gm.until(lambda: sheet(gm, "Thief", "status.isShaken"))
    button(gm, "The GM’s menu").click()
    agree(gm, player)
    while gm.view()["turn"] == "Thief":
        from_the_menu(gm, "Pass")
        agree(gm, player)
    button(player, "More actions").click()
    button(player, "Test…").click()
    window(player).get_by_role("combobox", name="Skill").select_option(label="Taunt d10")
    button(player, "Vulnerable").click()
    player.until(lambda: "Taunt d10; against Smarts" in window(player).inner_text())
    click(player, "Test Thief")
    assert player.until(lambda: said(player, "Ida, Taunt"))
    for _ in range(60):
        agree(gm, player)
        if gm.view()["over"]:
            break
        if gm.view()["turn"] == "Thief":
            from_the_menu(gm, "Pass")
        else:
            click(
                player, next(name for name in ("Grab Thief", "Close on Thief", "Pass") if button(player, name).count())
            )
    assert [group["status"] for group in gm.view()["groups"]] == ["running", "caught"]
    assert "Caught" in window(player).inner_text()
    effects = gm.js("canvas.scene.tokens.contents[1].actor._source.effects.map(({ statuses }) => statuses[0])")
    assert (effects.count("bound"), effects.count("entangled")) == (1, 1)


def test_an_attack_takes_any_target_weapon_and_modifier_and_its_odds_follow(open_table):
    gm, teo = car_chase(open_table(), "player2")
    button(teo, "Target, weapon and modifiers").click()
    for choice in ("Bulldog", "Long revolver"):
        button(teo, choice).click()
    lists = {"Cover": "Light cover −2", "Called shot": "Called shot: limb −2", "Modifier": "+3"}
    for name, choice in lists.items():
        window(teo).get_by_role("combobox", name=name).select_option(label=choice)
    chance = round(100 * run(gm, "odds attack Bulldog Long revolver mod=-1 as=Teo")["odds"]["attack"])
    click(teo, f"Attack Bulldog: {chance}% to hit")
    card = teo.until(lambda: next((each for each in teo.chat() if "Teo Brandt, Shooting" in each), ""))
    assert all(part in card for part in ("Bulldog", "Long revolver", "Light cover −2", "limb −2", "+3"))
    working = teo.cards.locator(".sc-roll .sc-working").last
    assert working.evaluate("(it) => it.scrollWidth <= it.clientWidth && it.clientHeight > 20")


def test_a_bolt_is_one_press_and_the_gms_forms_use_what_their_boxes_show(open_table):
    ida = character("Ida", owner="player1", skills={"Spellcasting": 8}, items=[power("Bolt", "Smarts x2", "2d6")])
    script = "new foot; add Ida pursuer; add Thief pursued at=1; start; deal KS 2C; effect Luck +9 to=attacks"
    gm, player = seated(open_table, [ida, npc("Thief")], script)
    button(player, "Cast…").click()
    click(player, "Cast Bolt at Thief: ")
    assert player.until(lambda: said(player, "Ida, Spellcasting"))
    assert said(player, "Thief with a raise (Bolt)") + said(player, "misses Thief (Bolt)") == 1

    agree(gm, player)
    form = window(gm)
    button(gm, "The GM’s menu").click()
    for opener, adder in (("Add reinforcements", "Add as pursued"), ("Add a hazard", "Add"), ("Add an effect", "Add")):
        button(gm, opener).click()
        expect(form.get_by_role("alert")).to_have_count(0)
        form.get_by_role("button", name=adder, exact=True).click()
        expect(form.get_by_role("alert")).to_contain_text("a name")
        expect(form.get_by_label("Name")).to_be_focused()
    form.get_by_label("Name").fill("Mud")
    form.get_by_role("button", name="Add", exact=True).click()
    expect(form.locator(".sc-prepared")).to_contain_text("Mud: −2")
    expect(form.locator(".sc-adding")).to_have_count(0)
    button(gm, "Deal damage").click()
    form.get_by_role("combobox", name="To", exact=True).select_option(label="Ida")
    form.get_by_role("button", name="Deal", exact=True).click()
    expect(gm.cards.filter(has_text="Ida is struck")).to_contain_text("2d6: ")
    assert not gm.notifications()
