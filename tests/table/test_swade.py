"""Sheets and attack rolls."""

from savage_chase_table.builders import scene, token, world
from savage_chase_table.data import Data
from savage_chase_table.sheets import actor, character, effect, npc, skill, vehicle, weapon
from tests.browser.conftest import OpenTable

from .probing import both_versions, do, heard


def cast() -> Data:
    blessed = effect("Blessed", {"system.stats.globalMods.trait": 1, "@Skill{Driving}[system.die.modifier]": 2})
    jo = character("Jo", edges=["Fleet-Footed", "Quick"], wounds=1, items=[skill("Driving", 14)], effects=[blessed])
    kit = character(
        "Kit", skills={"Shooting": 8}, items=[weapon("Pistol", "5/10/20")], flags={"world": {"combatJoker": True}}
    )
    guard, van = npc("Guard"), vehicle("Van", driver=jo, crew=["Actor.gone"])
    tokens = [token(kit, 1000, 2000), token(guard, 2200, 2000), token(guard, 2200, 2400)]
    return world([scene(tokens=tokens)], [jo, kit, guard, van])


@both_versions
def test_live_data_is_prepared_and_serialised_data_is_not(open_table: OpenTable, foundry: int) -> None:
    gm = open_table(foundry, cast()).seat("gm")
    read = "return [s.pace.ground, s.pace.running.die, s.initiative.hasQuick, s.stats.toughness.value]"
    assert do(gm, f"const s = actor('Jo').system; {read}") == [7, 8, True, 5]
    assert do(gm, f"const s = JSON.parse(JSON.stringify(actor('Jo').system)); {read}") == [6, 6, False, 0]
    assert do(gm, "return actor('Jo').system.stats.globalMods.trait") == [{"label": "Blessed", "value": 1}]
    driving = do(gm, "return { ...actor('Jo').items.find((item) => item.name === 'Driving').system }")
    assert (driving["die"], driving["effects"]) == ({"sides": 12, "modifier": 1}, [{"label": "Blessed", "value": 2}])
    crew = "const { operator, crew } = actor('Van').system; return [operator.name, crew.members[1].actor]"
    assert do(gm, crew) == ["Jo", None]


@both_versions
def test_an_unlinked_token_keeps_its_own_wounds_and_statuses(open_table: OpenTable, foundry: int) -> None:
    gm = open_table(foundry, cast()).seat("gm")
    sheet = gm.open_sheet("Guard#2")
    sheet.get_by_label("Shaken").click()
    assert gm.until(lambda: heard(gm, "createActiveEffect")) == [["Guard", True]]
    guards = "const guards = [actor('Guard'), ...canvas.scene.tokens.contents.slice(1).map((each) => each.actor)];"
    do(gm, guards + "await guards[1].update({ 'system.wounds.value': 1 })")
    assert heard(gm, "updateActor")[0][0].split(".")[::2] == ["Scene", "Token", "Actor"]
    read = guards + "return guards.map(({ system }) => [system.wounds.value, system.status.isShaken])"
    assert do(gm, read) == [[0, False], [1, False], [0, True]]
    do(gm, guards + "await guards[0].toggleStatusEffect('shaken'); await guards[2].toggleStatusEffect('shaken')")
    assert do(gm, read) == [[0, True], [1, True], [0, False]]
    gm.reload()
    assert do(gm, read) == [[0, True], [1, True], [0, False]]


@both_versions
def test_an_attack_fires_the_hooks_in_order_even_when_cancelled(open_table: OpenTable, foundry: int) -> None:
    gm = open_table(foundry, cast()).seat("gm")
    gm.target("Guard")
    sheet = gm.open_sheet("Kit")
    for count, button in enumerate(("Cancel", "Roll"), start=1):
        sheet.get_by_role("button", name="Attack with Pistol").click()
        gm.page.locator(".roll-dialog").get_by_role("button", name=button).click()
        gm.until(lambda count=count: len(heard(gm, "rolled")) == count)
    cancelled = ["attackMods", "preRoll", "rolled"]
    rolled = ["attackMods", "preRoll", "render", "createChatMessage", "rolled"]
    assert [entry[0] for entry in gm.js("heard")[3:]] == cancelled + rolled
    long = {"label": "Long range" if foundry == 13 else "SWADE.Range.Long", "value": -4}
    assert heard(gm, "attackMods")[0] == ["Kit", "Guard", True, [long], 2 if foundry == 13 else 1]
    assert heard(gm, "preRoll")[0] == ["Shooting", [long, {"label": "Joker", "value": 2}]]
    assert gm.js("game.messages.contents[0].speaker.token") == gm.token("Kit")["_id"]


def test_another_system_has_none_of_it(open_table: OpenTable) -> None:
    hero = actor("Hero", system={"hp": 9})
    gm = open_table(world=world([scene(tokens=[token(hero)])], [hero], system="other")).seat("gm")
    probes = "return [CONFIG.SWADE, game.user.bennies, actor('Hero').isWildcard, { ...actor('Hero').system }]"
    assert do(gm, probes) == [None, None, None, {"hp": 9}]
