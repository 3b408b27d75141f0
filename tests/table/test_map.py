"""Moving tokens, by the API and by hand."""

import pytest

from savage_chase_table.builders import scene, token, world
from savage_chase_table.data import Data
from tests.browser.conftest import OpenTable

from .probing import both_versions, do, heard


def walled() -> Data:
    return world([scene(tokens=[token("Van", 1000, 1000)], walls=[(1500, 0, 1500, 3000)])])


@both_versions
def test_x_lags_its_source_and_only_14_waits_for_the_slide(open_table: OpenTable, foundry: int) -> None:
    gm = open_table(foundry, walled()).seat("gm")
    lagging, on_resolving = do(
        gm,
        """let lagging;
        Hooks.once('updateToken', (van) => (lagging = van.x < van._source.x));
        await token('Van').move({ x: 1300 }, { animation: { duration: 700 } });
        return [lagging, token('Van').x];""",
    )
    assert lagging
    assert (on_resolving == 1300) == (foundry == 14)
    assert heard(gm, "preMoveToken") == [["Van", "api"]]


def test_walls_stop_moves_and_updates_unless_ignored(open_table: OpenTable) -> None:
    gm = open_table(world=walled()).seat("gm")
    do(gm, "await token('Van').update({ x: 2000 }, { animate: false })")
    assert gm.centre("Van") == (1450, 1050)
    move = "return token('Van').move({ x: 2000 }, { animate: false, constrainOptions: { ignoreWalls: %s } })"
    assert (do(gm, move % "false"), gm.centre("Van")) == (False, (1450, 1050))
    assert (do(gm, move % "true"), gm.centre("Van")) == (True, (2050, 1050))


def test_dragging_several_tokens_asks_about_each_and_false_cancels_one(open_table: OpenTable) -> None:
    table = open_table()
    gm, player = table.seat("gm"), table.seat("player1")
    before = gm.tokens()
    do(
        gm,
        "Hooks.on('preMoveToken', ({ name }) => name !== 'Interceptor'); Hooks.on('preMoveToken', async () => false)",
    )
    gm.select("Interceptor", "Bulldog")
    gm.drag("Bulldog", 5)
    moved = [["Bulldog", before["Bulldog"]["x"] + 250, "Game Master"]]
    assert player.until(lambda: heard(player, "moveToken")) == moved
    assert heard(gm, "preMoveToken") == [["Interceptor", "dragging"], ["Bulldog", "dragging"]]
    assert heard(player, "preMoveToken") == []
    assert player.token("Interceptor") == before["Interceptor"]
    gm.select("Bulldog")
    gm.page.keyboard.press("ArrowUp")
    gm.until(lambda: gm.token("Bulldog")["rotation"] == 180)
    assert heard(gm, "preMoveToken")[-1] == ["Bulldog", "keyboard"]


def test_a_player_selects_their_own_targets_any_and_loses_sight_of_the_hidden(open_table: OpenTable) -> None:
    table = open_table()
    gm, player = table.seat("gm"), table.seat("player1")
    player.page.mouse.move(*player.on_screen(250, 1400))
    player.page.mouse.down()
    player.page.mouse.move(*player.on_screen(1600, 2200))
    player.page.mouse.up()
    assert player.js("canvas.tokens.controlled.map((each) => each.document.name)") == ["Kingfisher", "Mara Quill"]
    player.target("Bulldog")
    targets = "[...game.user.targets].map((each) => each.document.name)"
    assert player.js(targets) == ["Bulldog"]
    gm.select("Bulldog")
    gm.page.keyboard.press("h")
    player.until(lambda: player.token("Bulldog")["hidden"])
    assert player.js(targets) == []
    assert "Bulldog" not in player.page.locator("#map").inner_text()


def test_the_line_tool_makes_a_selected_polygon(open_table: OpenTable) -> None:
    gm = open_table().seat("gm")
    gm.select("Bulldog")
    gm.page.get_by_role("button", name="Line").click()
    for corner in ((600, 900), (1200, 500)):
        gm.page.mouse.click(*gm.on_screen(*corner))
    gm.page.mouse.dblclick(*gm.on_screen(2000, 900))
    selected = "canvas.drawings.controlled.map((each) => each.document.toObject())"
    (line,) = gm.until(lambda: gm.js(selected))
    assert (line["shape"]["type"], gm.js("canvas.tokens.controlled.length")) == ("p", 0)
    assert [line["x"], line["y"], *line["shape"]["points"]] == pytest.approx(
        [600, 500, 0, 400, 600, 0, 1400, 400], abs=5
    )
    gm.select()
    assert gm.js(selected) == []
    gm.page.mouse.click(*gm.on_screen(900, 700))
    assert gm.js(selected) == [line]


@pytest.mark.parametrize(("kind", "size"), [(0, (200, 200)), (2, (200, 202.07)), (5, (202.07, 200))])
def test_token_size_follows_the_grid(open_table: OpenTable, kind: int, size: tuple[float, float]) -> None:
    gm = open_table(world=world([scene(tokens=[token("Van", size=2)], grid={"type": kind})])).seat("gm")
    assert do(gm, "return Object.values(token('Van').getSize())") == pytest.approx(size, abs=0.01)
