"""A chase that moves to a true-scale scene, and comes back."""

from savage_chase_table.builders import scene, token, world
from savage_chase_table.sheets import gun, npc

from .chases import is_spaced, positions, run, said, sheet


def viewing(seat):
    return seat.js("canvas.scene.name")


def view(seat, name):
    seat.js("name => game.scenes.find((scene) => scene.name === name).view().then(() => null)", name)


def test_the_sender_goes_along_and_an_unlinked_tokens_harm_comes_home(open_table):
    table = open_table()
    gm = table.seat("gm")
    run(gm, "help")
    second, wren = table.seat("gm2"), table.seat("player2")
    for seat in (second, wren):
        view(seat, "Lantern Quay")
    homes = second.centres()
    run(second, "new foot; add Hound pursuer; add Isko pursued at=1; start; deal 2C KS; scene")
    for seat in (second, wren):
        seat.until(lambda: viewing(seat) != "Lantern Quay")  # noqa: B023
    assert (viewing(gm), viewing(wren)) == ("Cinder Flats", viewing(second))

    second.js("""async () => {
      const { actor } = canvas.scene.tokens.find(({ name }) => name === 'Hound');
      await actor.update({ 'system.wounds': { value: 1, max: 3 }, 'system.bennies.value': 2 });
      await actor.toggleStatusEffect('shaken', { active: true });
    }""")
    told = run(second, "end restore")["text"]
    assert "undo" not in told.lower()
    second.until(lambda: viewing(second) == "Lantern Quay")
    assert [sheet(second, "Hound", path) for path in ("wounds.value", "bennies.value", "status.isShaken")] == [
        1,
        2,
        True,
    ]
    assert second.centres() == homes
    second.page.get_by_role("button", name="Remove it").click()
    assert second.until(lambda: len(table.world()["scenes"]) == 2)


def test_an_unlinked_tokens_spent_shots_come_home(open_table):
    thug = npc("Thug", skills={"Shooting": 6}, items=[gun("Rifle", "9/18/36", "1", 5)])
    street = scene(tokens=[token(thug, 1500, 1500)])
    gm = open_table(world=world([street], [thug], settings={"swade.ammoManagement": True})).seat("gm")
    home = viewing(gm)
    run(gm, "new foot; add Thug pursuer; add Ida pursued at=1; start; deal KS 2C; scene")
    gm.until(lambda: viewing(gm) != home)
    run(gm, "attack roll=2; end restore")
    gm.until(lambda: viewing(gm) == home)
    shots = "[canvas.scene.tokens.contents[0].actor, game.actors.contents[0]].map((a) => a.items.contents.at(-1))"
    assert gm.js(f"{shots}.map(({{ system }}) => system.currentShots)") == [4, 5]


def test_undo_takes_the_chase_back_to_the_scene_that_has_all_its_tokens(open_table):
    table = open_table()
    gm, mara = table.seat("gm"), table.seat("player1")
    run(gm, "new vehicle; add Interceptor pursuer; add Bulldog pursuer at=-1; add Kingfisher pursued; start")
    run(gm, "deal 3C 2C KS; remove Bulldog; scene; move roll=4")
    mara.until(lambda: "Bulldog" not in mara.tokens())
    run(gm, "undo; undo; undo; place Bulldog -3")
    mara.until(lambda: viewing(mara) == "Cinder Flats" and positions(mara).get("Bulldog") == -3 and is_spaced(mara))
    gm.page.get_by_role("button", name="Keep it").click()
    assert (len(table.world()["scenes"]), said(gm, "cannot")) == (3, 0)

    run(gm, "scene")
    gm.js("game.scenes.find(({ name }) => name === 'Cinder Flats').delete().then(() => null)")
    assert "cannot go back" in gm.run("undo")["text"]
    assert run(gm, "move roll=4")["roll"]
