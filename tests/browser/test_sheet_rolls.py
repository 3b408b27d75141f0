"""Rolls made on a character sheet, by swade or by a module that replaces its rolls."""

from savage_chase_table.builders import scene, token, world
from savage_chase_table.sheets import character, weapon

from .chases import agree, both_versions, car_chase, run, serial, warned


def roll_from_sheet(seat, who, weapon, answer):
    """The modifiers that the system's dialog offered."""
    seat.js("""Hooks.once('swadePreRollSkill', (actor, skill, roll, modifiers) =>
      void (window.offered = modifiers.map(({ label, value }) => [game.i18n.localize(label), Number(value)])))""")
    seat.open_sheet(who).get_by_role("button", name=f"Attack with {weapon}").click()
    seat.page.locator(".roll-dialog").get_by_role("button", name=answer).click()
    seat.page.locator(".actor-sheet").last.get_by_role("button", name="Close").click()
    return sorted(seat.js("offered"))


@both_versions
def test_an_attack_from_a_sheet_gets_the_chases_modifiers_once_and_counts(open_table, foundry):
    gm, teo = car_chase(open_table(foundry), "player2", cards="RJ 2C BJ")
    gm.js("""async () => {
      await canvas.scene.update({ 'flags.world.unstablePlatform': true });
      const { id: tokenId, parent } = canvas.scene.tokens.find(({ name }) => name === 'Teo Brandt');
      const combatants = [{ tokenId, sceneId: parent.id, system: { hasJoker: true } }];
      await foundry.documents.Combat.implementation.create({ active: true, round: 1, combatants });
    }""")
    # At 8 inches a step the range is Medium by the chase, though the shrunken map may say otherwise.
    run(gm, "set increment=8; evade roll=9; next; evade roll=1")
    agree(gm, teo)
    teo.target("Interceptor")
    before = serial(gm)
    offered = roll_from_sheet(teo, "Teo Brandt", "Long revolver", "Cancel")
    assert [pair for pair in offered if "Scale" not in pair[0]] == [
        ["Chase: Medium range", -2],
        ["Joker", 2],
        ["Own Evade", -2],
        ["Target’s Evade", -4],
        ["Unstable Platform", -2],
    ]
    assert run(teo, "status")["chase"]["turn"] == "Kingfisher"
    assert serial(gm) == before
    roll_from_sheet(teo, "Teo Brandt", "Long revolver", "Roll")
    assert gm.until(lambda: gm.view()["turn"] == "Bulldog")

    run(gm, "place Kingfisher 7")
    agree(gm, teo)
    teo.open_sheet("Teo Brandt").get_by_role("button", name="Attack with Long revolver").click()
    assert warned(teo, "beyond this weapon’s Long range")


def test_odd_weapons_get_the_chases_range_and_never_the_maps(open_table):
    arms = [weapon("Zip gun", "3/6/12", rangeType=None), weapon("Knife", "1/2/3", trait="Fighting", rangeType=2)]
    ida, thug = character("Ida", skills={"Fighting": 6, "Shooting": 6}, items=arms), character("Thug")
    tokens = [token(ida, 1500, 1500, size=3), token(thug, 2500, 1500, size=3)]
    gm = open_table(world=world([scene(tokens=tokens)], [ida, thug])).seat("gm")
    run(gm, "new foot; add Thug pursuer; add Ida pursued at=1; start; deal 2C KS")
    gm.target("Thug")
    assert roll_from_sheet(gm, "Ida", "Zip gun", "Cancel") == [["Chase: Medium range", -2]]
    run(gm, "place Ida 0")
    assert roll_from_sheet(gm, "Ida", "Knife", "Cancel") == []
