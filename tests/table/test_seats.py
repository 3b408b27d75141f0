"""Who is at the table, what passes between them, and where the module is loaded from."""

import pytest

from savage_chase_table.builders import user_id
from savage_chase_table.demo import SCRIPT, demo_world
from tests.browser.conftest import OpenTable
from tests.browser.seats import HOST_NAME

from .probing import do, heard


def test_init_comes_before_users_and_languages(open_table: OpenTable) -> None:
    gm = open_table().seat("gm")
    assert gm.js("heard") == [["init", None, "PROBE.tool"], ["canvasReady", "Cinder Flats"], ["ready"]]
    assert gm.js("game.i18n.format('PROBE.greeting', { name: 'Jo' })") == "Hello, Jo"


def test_the_socket_names_the_sender_and_does_not_echo(open_table: OpenTable) -> None:
    table = open_table()
    gm, twin, player = table.seat("gm"), table.seat("gm"), table.seat("player1")
    do(gm, f"game.socket.emit('module.savage-chase', 'narrow', {{ recipients: ['{user_id('player1')}'] }})")
    do(gm, "game.socket.emit('module.other', 'lost'); game.socket.emit('module.savage-chase', 'wide')")
    assert twin.until(lambda: heard(twin, "socket")) == [["wide", user_id("gm")]]
    player.until(lambda: [payload for payload, _ in heard(player, "socket")] == ["narrow", "wide"])
    assert heard(gm, "socket") == []
    assert [seat.js("game.user.isActiveGM") for seat in (gm, twin, player)] == [True, True, False]


def test_the_active_gm_is_the_lowest_id_online(open_table: OpenTable) -> None:
    table = open_table()
    player = table.seat("player1")
    active = "game.users.activeGM?.name"
    assert player.js(active) is None
    table.seat("gm2")
    gm = table.seat("gm")
    player.until(lambda: player.js(active) == "Game Master")
    gm.close()
    player.until(lambda: player.js(active) == "Second GM")
    assert heard(player, "userConnected") == [["Second GM", True], ["Game Master", True], ["Game Master", False]]


def test_a_world_setting_reaches_everyone_and_a_client_setting_nobody(open_table: OpenTable) -> None:
    table = open_table()
    gm, player = table.seat("gm"), table.seat("player1")
    do(gm, "await game.settings.set('savage-chase', 'loud', true)")
    gm.page.get_by_role("button", name="Settings").click()
    gm.page.get_by_label("Laps").fill("5")
    gm.page.keyboard.press("Tab")
    assert player.until(lambda: heard(player, "laps")) == [[5]]
    gm.reload()
    both = "['laps', 'loud'].map((key) => game.settings.get('savage-chase', key))"
    assert (gm.js(both), player.js(both)) == ([5, True], [5, False])


def test_the_world_script_runs_once_and_again_after_a_reset(open_table: OpenTable) -> None:
    table = open_table(world=demo_world())
    player, gm = table.seat("player1"), table.seat("gm")
    gm.until(lambda: table.world()["script"] is None)
    assert (heard(gm, "run"), heard(player, "run")) == ([[SCRIPT]], [])
    gm.reload()
    do(gm, "await token('Odile').delete()")
    assert heard(gm, "run") == []
    gm.page.get_by_role("button", name="Reset demo").click()
    with gm.page.expect_navigation():
        gm.page.get_by_role("button", name="Reset", exact=True).click()
    gm.wait_until_ready()
    assert gm.until(lambda: heard(gm, "run")) == [[SCRIPT]]
    assert "Odile" in gm.tokens()


def test_the_version_switch_takes_every_seat_along(open_table: OpenTable) -> None:
    table = open_table(14)
    gm, player = table.seat("gm"), table.seat("player1")
    with player.page.expect_navigation():
        gm.page.get_by_role("link", name="13").click()
    for seat in (gm, player):
        seat.page.locator("textarea#chat-message").wait_for()
        assert seat.js("[game.release.generation, game.system.version[0]]") == [13, "5"]
    assert "foundry" not in gm.page.url


@pytest.mark.parametrize("asset_origin", [False, True])
def test_a_prefix_a_host_name_and_a_second_origin(open_table: OpenTable, asset_origin: bool) -> None:
    table = open_table(prefix="vtt", host_name=HOST_NAME, asset_origin=asset_origin)
    player = table.seat("player1")
    assert player.js("[isSecureContext, foundry.utils.getRoute('a/b'), heard.length]") == [False, "/vtt/a/b", 3]
    address = player.js("performance.getEntries().find(({ name }) => name.endsWith('probe.mjs')).name")
    assert address.startswith(table.url) != asset_origin
    assert {each.path for each in table.served("player1") if each.size} == {"probe.mjs", "probe.css", "en.json"}
    assert table.served("gm") == []
    table.faults.fail_file(".whl", count=1)
    status = "async (base) => (await fetch(new URL('rules.whl', base))).status"
    assert [player.js(status, address) for _ in range(2)] == [503, 200]
