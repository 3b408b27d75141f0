"""Rolls made on a character sheet, by swade or by a module that replaces its rolls."""

from savage_chase_table.builders import scene, token, world
from savage_chase_table.demo import demo_world
from savage_chase_table.sheets import character, effect, item, npc, vehicle, weapon

from .chases import agree, both_versions, car_chase, run, said, serial, warned


def dialogs(seat):
    return seat.page.locator(".roll-dialog")


def offered(seat, sheet, button):
    """Press a button of the sheet, and give the modifiers in the dialog that opens."""
    before = dialogs(seat).count()
    sheet.get_by_role("button", name=button).dispatch_event("click")
    seat.until(lambda: dialogs(seat).count() > before)
    return sorted(dialogs(seat).last.locator("label:has([type=checkbox])").all_inner_texts())


def answer(seat, button, which=-1):
    before = dialogs(seat).count()
    dialogs(seat).nth(which).get_by_role("button", name=button).dispatch_event("click")
    seat.until(lambda: dialogs(seat).count() < before)


def with_module(name):
    return demo_world(started=False) | {"settings": {"core.moduleConfiguration": {name: True}}}


@both_versions
def test_an_attack_from_a_sheet_gets_the_chases_modifiers_once_and_counts(open_table, foundry):
    gm, teo = car_chase(open_table(foundry), "player2", cards="RJ 2C BJ")
    # The system would add an Unstable Platform and a Joker of its own.
    gm.js("""async () => {
      await canvas.scene.update({ 'flags.world.unstablePlatform': true });
      const { id: tokenId, parent } = canvas.scene.tokens.find(({ name }) => name === 'Teo Brandt');
      const combatants = [{ tokenId, sceneId: parent.id, system: { hasJoker: true } }];
      await foundry.documents.Combat.implementation.create({ active: true, round: 1, combatants });
    }""")
    teo.target("Interceptor")
    sheet = teo.open_sheet("Teo Brandt")
    sheet.get_by_role("button", name="Attack with Long revolver").click()
    assert warned(teo, "Interceptor acts now")
    assert not dialogs(teo).count()

    run(gm, "set increment=8; set Interceptor size=8; evade roll=9; next; actions 2 as=Teo")
    agree(gm, teo)
    assert offered(teo, sheet, "Attack with Long revolver") == [
        "2 actions -2",
        "Chase: Medium range (24″) -2",
        "Joker +2",
        "Scale (Size 0 against 8) +4",
        "Target’s Evade -4",
        "Unstable Platform -2",
    ]
    teo.until(lambda: dialogs(teo).get_by_role("radio", name="-2").is_disabled())

    # Of two open dialogs one is cancelled, and the driver Evades before the other is rolled.
    before = serial(gm)
    offered(teo, sheet, "Attack with Buffalo rifle")
    answer(teo, "Cancel")
    run(teo, "status")
    assert serial(gm) == before
    run(gm, "evade roll=4")
    answer(teo, "Roll")
    assert teo.until(lambda: said(teo, "Add −2 to Teo Brandt’s roll against Interceptor"))

    agree(gm, teo)
    assert offered(teo, sheet, "Roll Vigor") == ["Joker +2"]
    answer(teo, "Cancel")
    offered(teo, sheet, "Attack with Long revolver")
    answer(teo, "Roll")
    assert gm.until(lambda: gm.view()["turn"] == "Bulldog")
    assert said(gm, "Add ") == 1
    gm.js("game.combats.contents[0].delete().then(() => null)")
    run(gm, "next; deal KS 2C 3C")
    agree(gm, teo)
    assert offered(teo, sheet, "Damage with Long revolver") == ["Joker +2"]
    answer(teo, "Cancel")

    # A GM may go ahead out of turn, and everyone is told.
    gm.target("Interceptor")
    assert offered(gm, gm.open_sheet("Teo Brandt"), "Attack with Long revolver") == []
    assert warned(gm, "As GM you may roll anyway")
    answer(gm, "Roll")
    assert teo.until(lambda: said(teo, "is not counted as an action"))


@both_versions
def test_odd_weapons_and_a_wary_target_get_each_modifier_once(open_table, foundry):
    arms = [
        weapon("Zip gun", "3/6/12", rangeType=None, minStr="d8"),
        weapon("Knife", "1/2/3", trait="Fighting", rangeType=2),
        weapon("Dart", "3/6/12", trait="Agility"),
    ]
    ida = character("Ida", skills={"Fighting": 6, "Shooting": 6}, items=arms)
    blur = effect("Blur", {"system.stats.globalMods.targetAttack": -1})
    thug = npc("Thug", items=[item("edge", "Ausweichen", swid="dodge")], effects=[blur])
    truck = vehicle("Truck", driver=ida, mounted=[(weapon("Cannon", "9/18/36"), ida)])
    tokens = [token(each, 1500 + 900 * n, 1500, size=3) for n, each in enumerate((ida, thug, truck, npc("Cat")))]
    gm = open_table(foundry, world([scene(tokens=tokens)], [ida, thug, truck])).seat("gm")
    run(gm, "new vehicle; add Thug pursuer on=foot; add Truck pursued at=1; start; deal 2C KS")
    gm.js(
        "name => game.actors.find((each) => each.name === name).toggleStatusEffect('vulnerable').then(() => null)",
        "Thug",
    )
    gm.until(lambda: gm.view()["groups"][0]["conditions"])
    gm.target("Thug")

    def attack(sheet, name):
        modifiers = offered(gm, sheet, f"Attack with {name}")
        answer(gm, "Cancel")
        return set(modifiers) ^ {"Blur -1", "Target is Vulnerable +2"}

    shot = {"Target’s Dodge -2", "Unstable Platform -2"}
    own = gm.open_sheet("Ida")
    assert attack(own, "Dart") == {*shot, "Chase: Medium range (5″) -2"}
    assert attack(own, "Zip gun") == {*shot, "Chase: Medium range (5″) -2", "Strength below d8 -1"}
    run(gm, "place Truck 0")
    assert attack(own, "Knife") == set()
    own.get_by_role("button", name="Close").click()
    cannon = gm.open_sheet("Truck")
    assert attack(cannon, "Cannon") == {*shot, "Chase: Short range (0″) +0", "Scale (Size 4 against 0) -2"}

    gm.target("Thug", "Cat")
    offered(gm, cannon, "Attack with Cannon")
    assert warned(gm, "has the map’s range")


def test_powers_and_skills_count_and_a_lasting_power_is_noticed(open_table):
    table = open_table()
    gm, isko = table.seat("gm"), table.seat("player1")
    gm.js("game.scenes.find(({ name }) => name === 'Lantern Quay').activate().then(() => null)")
    isko.until(lambda: "Isko" in isko.tokens())
    run(gm, "new foot; add Hound pursuer; add Isko pursued; start; deal 2C KS; actions 3")
    agree(gm, isko)
    sheet = isko.open_sheet("Isko")
    assert offered(isko, sheet, "Cast Spark") == ["3 actions -4", "Chase: Short range (15″) +0"]
    assert warned(isko, "nearest foe: Hound")
    answer(isko, "Roll")
    gm.until(lambda: said(gm, "Isko attacks"))

    count = isko.page.get_by_role("button", name="Count as my action")
    for button in ("Cast Ward", "Roll Athletics"):
        agree(gm, isko)
        assert offered(isko, sheet, button) == ["3 actions -4"]
        answer(isko, "Roll")
    assert (count.count(), gm.page.get_by_role("button", name="Count as my action").count()) == (2, 0)
    count.first.click()
    gm.until(lambda: any("Isko" in card and "Ward" in card for card in gm.chat()))
    sheet.get_by_role("button", name="Apply Ward").click()
    gm.until(lambda: gm.js("game.actors.find(({ name }) => name === 'Isko').appliedEffects.length"))
    run(gm, "; ".join(["next"] * 9))
    isko.until(lambda: not count.count())
    assert not said(isko, "has lasted")
    run(gm, "next")
    assert isko.until(lambda: said(isko, "Isko’s Ward has lasted its 5 rounds"))


def test_better_rolls_gets_the_modifiers_and_its_range_is_corrected(open_table):
    gm, teo = car_chase(open_table(world=with_module("betterrolls-swade2")), "player2", cards="2C 3C RJ")
    # The map has no room for this, so the tokens are much closer than 75 inches.
    run(gm, "set increment=25")
    agree(gm, teo)
    teo.target("Interceptor")
    teo.open_sheet("Teo Brandt").get_by_role("button", name="Attack with Buffalo rifle").click()
    card = teo.page.locator(".better-rolls")
    teo.until(card.count)
    assert card.locator("label").all_inner_texts() == ["Chase: Joker", "Chase: Unstable Platform", "Damage: Joker"]
    card.get_by_role("button", name="Roll").click()
    assert gm.until(lambda: said(gm, "Better Rolls measures range on the map"))
    by_map = gm.js("Number(/Range \\(map\\) (-\\d)/.exec(document.body.innerText)?.[1] ?? 0)")
    assert said(gm, f"Add −{4 + by_map} to Teo Brandt’s roll")
    before = serial(gm)
    card.get_by_role("button", name="Roll").click()
    run(teo, "status")
    assert serial(gm) == before
    gm.type("!chase doctor")
    assert gm.until(lambda: said(gm, "Better Rolls: ok"))


def test_swade_tools_is_counted_and_told_what_to_add(open_table):
    gm, teo = car_chase(open_table(world=with_module("swade-tools")), "player2")
    teo.target("Interceptor")
    attack = teo.open_sheet("Teo Brandt").get_by_role("button", name="Attack with Long revolver")
    attack.click()
    assert gm.until(lambda: said(gm, "Add −4 to Teo Brandt’s roll against Interceptor, and disregard the range"))
    assert not said(gm, "is not counted")
    attack.click()
    assert gm.until(lambda: said(gm, "is not counted as an action"))
    gm.type("!chase doctor")
    assert gm.until(lambda: said(gm, "Switch on its Ignore Range"))
