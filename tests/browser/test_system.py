"""What a chase does through the game system: statuses, Joker's Wild, ammunition and Combats."""

from savage_chase_table.builders import scene, token, world
from savage_chase_table.sheets import character, gun, item, npc, weapon

from .chases import agree, both_versions, run, said, sheet

ACTOR = "canvas.scene.tokens.find((each) => each.name === name).actor"


def street(*arms, **settings):
    wren = character("Wren", owner="player1", skills={"Athletics": 8, "Shooting": 8}, items=arms)
    guard, boss = npc("Guard", skills={"Athletics": 6, "Taunt": 6}), npc("Boss", wildcard=True)
    tokens = [token(actor, 1500, 1500 + 300 * row) for row, actor in enumerate((wren, guard, boss))]
    return world([scene(tokens=tokens)], [wren, guard, boss], settings={f"swade.{k}": v for k, v in settings.items()})


def foot_chase(table, cards):
    gm, wren = table.seat("gm"), table.seat("player1")
    run(gm, f"new foot; add Guard pursuer; add Boss pursuer at=-1; add Wren pursued at=0; start; deal {cards}")
    agree(gm, wren)
    return gm, wren


def has(seat, name, statuses):
    """Wait until the sheet has just these statuses, and a moment more to see that it keeps them."""

    def now():
        return seat.js(f"name => [...{ACTOR}.statuses].sort().join(' ')", name)

    seat.until(lambda: now() == statuses, timeout=15)
    run(seat, "status")
    assert now() == statuses


def conditions(seat, name):
    return next(group["conditions"] for group in seat.view()["groups"] if group["name"] == name)


def toggle(seat, name, status):
    seat.js(f"([name, id]) => {ACTOR}.toggleStatusEffect(id).then(() => null)", [name, status])


@both_versions
def test_holds_reach_the_sheet_and_leave_it_clean(open_table, foundry):
    gm, wren = foot_chase(open_table(foundry, street()), "KS 2C 5C")
    bound = "bound distracted entangled vulnerable"
    run(gm, "grab Wren roll=12 vs=2")
    has(wren, "Wren", bound)
    run(gm, "break roll=8 vs=4")
    has(wren, "Wren", "entangled vulnerable")
    run(gm, "undo")
    has(wren, "Wren", bound)
    run(gm, "break roll=20 vs=2")
    has(wren, "Wren", "")
    run(gm, "undo; undo")
    has(wren, "Wren", "")
    assert conditions(gm, "Wren") == []

    # From a net or a power, on the sheet.
    run(gm, "next")
    toggle(wren, "Wren", "bound")
    gm.until(lambda: conditions(gm, "Wren") == ["bound"])
    assert "Bound" in wren.run("move")["text"]
    run(gm, "break roll=20")
    has(wren, "Wren", "")


def test_conditions_end_on_time_unless_a_combat_ends_them(open_table):
    gm, wren = foot_chase(open_table(world=street()), "KS 2C 5C")
    run(gm, "test Wren Taunt roll=5 vs=2")
    has(wren, "Wren", "distracted")
    run(wren, "pass")
    has(wren, "Wren", "")

    run(gm, "next; deal 5C 2C KS")
    toggle(gm, "Guard", "stunned")
    has(gm, "Guard", "distracted prone stunned vulnerable")
    run(gm, "next")
    assert "Stunned" in gm.run("move")["text"]
    run(gm, "recover roll=6; next; next; deal KS 2C 5C; next")
    has(gm, "Guard", "prone")

    gm.js("""async () => {
      const combatants = canvas.scene.tokens.map(({ id, parent }) => ({ tokenId: id, sceneId: parent.id }));
      await foundry.documents.Combat.implementation.create({ active: true, round: 1, combatants });
    }""")
    toggle(gm, "Wren", "vulnerable")
    run(gm, "next; next; next; next; next")
    has(wren, "Wren", "vulnerable")
    gm.js("game.combats.contents[0].delete().then(() => null)")
    has(wren, "Wren", "")


def test_jokers_wild_pays_once_and_ammunition_is_spent_and_comes_back(open_table):
    arms = [
        gun("Pistol", "12/24/48", "2d6", 6, rof=2),
        weapon("Bow", "12/24/48", ammo="Arrows"),
        weapon("Dart", "3/6/12", reloadType="self", shots=1, currentShots=1, quantity=2),
        item("gear", "Arrows", quantity=9),
    ]
    gm, wren = foot_chase(open_table(world=street(*arms, ammoManagement=True, ammoFromInventory=True)), "2C BJ RJ")

    def left():
        held = f"name => {ACTOR}.items.contents.slice(-4).map(({{ system }}) => [system.currentShots, system.quantity])"
        (pistol, _), _, (_, darts), (_, arrows) = wren.js(held, "Wren")
        return pistol, darts, arrows

    def bennies():
        return [sheet(gm, name, "bennies.value") for name in ("Wren", "Boss")] + [gm.js("game.user.bennies")]

    run(gm, "deal 2C BJ RJ; actions 3")
    assert bennies() == [3, 2, 3]
    run(gm, "attack Guard Pistol rof=2 roll=2,2")
    refused = gm.run("attack Guard Pistol rof=2")
    assert (refused["ok"], "1 shot" in refused["text"]) == (False, True)
    run(gm, "attack Guard Bow roll=2; attack Guard Dart roll=2")
    wren.until(lambda: left() == (1, 1, 8))
    assert bennies() == [4, 3, 4]
    run(gm, "undo; undo; undo")
    wren.until(lambda: left() == (6, 2, 9))
    assert bennies() == [3, 2, 3]
    run(wren, "pass")
    assert gm.until(lambda: bennies() == [4, 3, 4])


def test_end_combat_puts_those_who_are_left_in_one_combat(open_table):
    gm, wren = foot_chase(open_table(world=street()), "KS 2C 5C")
    fighters = "game.combats.map((combat) => combat.combatants.map(({ token }) => token.name).sort())"
    places = gm.centres()
    run(gm, "remove Boss; end combat")
    wren.until(lambda: wren.js(fighters) == [["Guard", "Wren"]])
    assert gm.js("game.combats.map((combat) => [combat.started, combat.scene === canvas.scene])") == [[False, True]]
    assert [gm.centre(name) for name in ("Guard", "Wren")] == [places["Guard"], places["Wren"]]
    assert said(wren, "Combat")
    run(gm, "new foot; add Boss pursuer; add Wren pursued; start; end combat")
    assert wren.until(lambda: wren.js(fighters) == [["Boss", "Guard", "Wren"]])
