"""Sheets and their rolls, Bennies, statuses, ammunition, Combats, and the modules that replace rolls."""

import pytest

from savage_chase_table.builders import scene, token, world
from savage_chase_table.data import Data
from savage_chase_table.sheets import (
    actor,
    armor,
    character,
    edge,
    effect,
    gun,
    item,
    npc,
    power,
    skill,
    vehicle,
    weapon,
)
from tests.browser.conftest import OpenTable
from tests.browser.seats import Seat

from .probing import both_versions, do, heard, refusal


def cast() -> Data:
    blessed = effect("Blessed", {"system.stats.globalMods.trait": 1, "@Skill{Driving}[system.die.modifier]": 2})
    jo = character("Jo", edges=["Fleet-Footed", "Quick"], wounds=1, items=[skill("Driving", 14)], effects=[blessed])
    kit = character("Kit", skills={"Shooting": 8}, items=[weapon("Pistol", "5/10/20")])
    guard, van = npc("Guard"), vehicle("Van", driver=jo, crew=["Actor.gone"])
    tokens = [token(kit, 1000, 2000), token(guard, 2200, 2000), token(guard, 2200, 2400)]
    track = scene(tokens=tokens)
    joker = {"tokenId": tokens[0]["_id"], "sceneId": track["_id"], "system": {"hasJoker": True}}
    return world([track], [jo, kit, guard, van]) | {"combats": [{"active": True, "round": 1, "combatants": [joker]}]}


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


def listen(seat: Seat, *hooks: str) -> None:
    seat.js("hooks => hooks.forEach((hook) => Hooks.on(hook, () => void heard.push([hook])))", list(hooks))


@both_versions
def test_effects_armor_and_shields_reach_the_derived_numbers(open_table: OpenTable, foundry: int) -> None:
    tough = effect("Tough", {"system.stats.toughness.value": 2, "system.pace": 2}, rounds=3)
    strong = effect("Strong", {"system.attributes.strength.die.modifier": 1, "@Weapon{Axe}[system.ap]": 2})
    ward = power("Ward", lasting=effect("Ward", {"system.stats.toughness.armor": 4}, rounds=5))
    worn = [armor("Mail", 3), armor("Jack", 2), item("shield", "Targe", parry=2, equipStatus=3)]
    al = character("Al", items=[*worn, ward, edge("Hardy"), weapon("Axe")], effects=[tough, strong])
    gm = open_table(foundry, world([scene(tokens=[token(al, 2000, 2000)])], [al])).seat("gm")
    read = "const { stats, pace } = actor('Al').system; return [stats.toughness, stats.parry.value, pace.ground]"
    assert do(gm, read) == [{"value": 11, "armor": 4}, 4, 6]
    others = """const { flags, system, items } = actor('Al');
      return [flags.swade.hardy, system.attributes.strength.effects[0].value, items.contents.at(-1).system.ap]"""
    assert do(gm, others) == [True, 1, 2]
    gm.open_sheet("Al").get_by_role("button", name="Apply Ward").click()
    gm.until(lambda: do(gm, read)[0] == {"value": 15, "armor": 8})
    length = "value" if foundry >= 14 else "rounds"
    assert do(gm, f"return actor('Al').appliedEffects.map((each) => each.duration.{length})") == [3, None, 5, None]


@both_versions
def test_statuses_bring_others_which_stay_or_go_as_in_swade(open_table: OpenTable, foundry: int) -> None:
    gm = open_table(foundry, cast()).seat("gm")

    def toggle(status: str, active: bool, expected: str) -> None:
        do(gm, f"await actor('Kit').toggleStatusEffect('{status}', {{ active: {str(active).lower()} }})")
        gm.until(lambda: do(gm, "return [...actor('Kit').statuses].sort().join(' ')") == expected)

    toggle("bound", True, "bound distracted entangled vulnerable")
    toggle("vulnerable", False, "bound distracted entangled vulnerable")
    toggle("bound", False, "entangled vulnerable")
    assert do(gm, "const { status } = actor('Kit').system; return [status.isVulnerable, status.isBound]") == [1, 0]
    toggle("entangled", False, "")
    toggle("stunned", True, "distracted prone stunned vulnerable")
    toggle("stunned", False, "distracted prone vulnerable")
    expiry = "return actor('Kit').appliedEffects.map((each) => each.getFlag('swade', 'expiration') ?? null)"
    assert do(gm, expiry) == [2, None, 2]


@both_versions
def test_bennies_follow_the_settings_and_fire_the_hooks(open_table: OpenTable, foundry: int) -> None:
    gm = open_table(foundry, cast() | {"settings": {"swade.hardChoices": True}}).seat("gm")
    listen(gm, "swadeSpendBenny", "swadeGetGameMasterBenny", "swadeSpendGameMasterBenny")
    answers = do(gm, "return [await actor('Kit').spendBenny(), await actor('Guard').spendBenny()]")
    assert answers == ([True, False] if foundry >= 14 else [None, None])
    gm.until(lambda: gm.chat() == ["Kit spends a Benny.", "Game Master gets a Benny."])
    assert do(gm, "return [actor('Kit').bennies, game.user.bennies]") == [2, 4]
    do(gm, "await game.user.spendBenny(); await actor('Kit').getBenny()")
    assert do(gm, "return [actor('Kit').bennies, game.user.bennies]") == [3, 3]
    fired = [entry[0] for entry in gm.js("heard") if entry[0].endswith("Benny")]
    assert fired == ["swadeSpendBenny", "swadeGetGameMasterBenny", "swadeSpendGameMasterBenny"]


def test_ammunition_is_counted_only_with_the_setting_and_by_each_token(open_table: OpenTable) -> None:
    bow, arrows = weapon("Bow", "12/24/48", ammo="Arrows"), item("gear", "Arrows", quantity=2)
    thug = npc("Thug", items=[gun("Gun", "5/10/20", "2d6", 6), bow, arrows])
    gm = open_table(world=world([scene(tokens=[token(thug), token(thug, 500)])], [thug])).seat("gm")
    fire = """const [gun, bow, arrows] = token('Thug').actor.items.contents;
      await gun.consume(5); await bow.consume();
      return [gun.system.currentShots, arrows.system.quantity, gun.canExpendResources(2), bow.canExpendResources(2)]"""
    assert do(gm, fire) == [6, 2, True, True]
    do(gm, "for (const key of ['ammoManagement', 'npcAmmo']) await game.settings.set('swade', key, true)")
    assert do(gm, fire) == [1, 1, False, False]
    gm.reload()
    assert do(gm, "return canvas.scene.tokens.map(({ actor }) => actor.items.contents[0].system.currentShots)") == [
        1,
        6,
    ]


def test_a_vehicles_gunner_depends_on_who_asks(open_table: OpenTable) -> None:
    jo, kit, cannon = character("Jo", owner="player1"), character("Kit", owner="player2"), weapon("Cannon", "9/18/36")
    van = vehicle("Van", driver=jo, crew=[kit], mounted=[(cannon, kit)])
    table = open_table(world=world([scene()], [jo, kit, van]))
    ask = "const { system, items } = actor('Van'); return system.getCrewMemberForWeapon(items.contents[0])?.name"
    assert [do(table.seat(user), ask) for user in ("player1", "player2")] == [None, "Kit"]


def test_the_dialog_adds_its_own_penalty_and_damage_has_its_hook(open_table: OpenTable) -> None:
    gm = open_table(world=cast()).seat("gm")
    listen(gm, "swadeRollDamage", "swadePreRollAttribute", "swadeAction")
    sheet, dialog = gm.open_sheet("Kit"), gm.page.locator(".roll-dialog")
    sheet.get_by_role("button", name="Roll Vigor").click()
    dialog.get_by_label("-4").check()
    dialog.get_by_role("button", name="Roll").click()
    assert "Joker +2, Multi-Action Penalty -4" in gm.until(gm.chat)[0]
    sheet.get_by_role("button", name="Damage with Pistol").click()
    dialog.get_by_role("button", name="Roll").click()
    gm.until(lambda: heard(gm, "swadeAction"))
    assert "2d6, Joker +2" in gm.chat()[1]
    assert (heard(gm, "swadePreRollAttribute"), heard(gm, "swadeRollDamage")) == ([[]], [[]])


@pytest.mark.parametrize(
    ("module", "hooks", "card"),
    [
        ("betterrolls-swade2", ["BRSWCardActionsPopulated", "BRSW-RollItem"], "Range (map) -4"),
        ("swade-tools", ["swadeAction"], "needing 8"),
    ],
)
def test_other_modules_roll_by_the_map_without_swades_hooks(open_table: OpenTable, module, hooks, card) -> None:
    gm = open_table(world=cast() | {"settings": {"core.moduleConfiguration": {module: True}}}).seat("gm")
    listen(gm, "BRSWCardActionsPopulated", "BRSW-RollItem", "swadeAction")
    gm.target("Guard")
    gm.open_sheet("Kit").get_by_role("button", name="Attack with Pistol").click()
    if module == "betterrolls-swade2":
        gm.page.locator(".better-rolls").get_by_role("button", name="Roll").click()
    gm.until(lambda: card in "".join(gm.chat()))
    assert [entry[0] for entry in gm.js("heard") if len(entry) == 1 and entry[0] != "ready"] == hooks
    assert (heard(gm, "attackMods"), heard(gm, "preRoll"), len(gm.chat())) == ([], [], 1)


def test_only_a_gm_makes_a_combat_and_an_actor_gets_its_starting_values(open_table: OpenTable) -> None:
    table = open_table(world=cast() | {"combats": []})
    gm, player = table.seat("gm"), table.seat("player1")
    create = "foundry.documents.Combat.implementation.create({ scene: canvas.scene.id, active: true })"
    assert "may not create" in refusal(player, create)
    add = "createEmbeddedDocuments('Combatant', [{ tokenId: token('Kit').id, sceneId: canvas.scene.id }])"
    do(gm, f"await (await {create}).{add}")
    player.until(lambda: "Kit" in player.page.locator("#combat").inner_text())
    assert do(player, "return game.combats.map((each) => [each.started, each.combatants.size])") == [[False, 1]]
    made = "await foundry.documents.Actor.implementation.create({ name: 'Car', type: 'vehicle' })"
    assert do(gm, f"return ({made}).system.wounds") == {"value": 0, "max": 3, "ignored": 0}


def test_another_system_has_none_of_it(open_table: OpenTable) -> None:
    hero = actor("Hero", system={"hp": 9})
    gm = open_table(world=world([scene(tokens=[token(hero)])], [hero], system="other")).seat("gm")
    probes = "return [CONFIG.SWADE, game.user.bennies, actor('Hero').isWildcard, { ...actor('Hero').system }]"
    assert do(gm, probes) == [None, None, None, {"hp": 9}]
