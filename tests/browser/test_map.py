"""Tokens and markers follow Foundry's own settings, and hidden ones stay hidden."""

import pytest

from .chases import both_versions, car_chase, change_token, run

RULER = """async ([[x, y], [toX, toY]]) => {
  const { measure } = await import('./table/api/grid.mjs');
  return measure(canvas.scene._source.grid, { x, y }, { x: toX, y: toY });
}"""


def set_core(seat, key, value):
    seat.js("([key, value]) => game.settings.set('core', key, value)", [key, value])


@both_versions
def test_the_map_follows_foundrys_settings_and_hides_a_crew_with_its_car(open_table, foundry):
    gm, player = car_chase(open_table(foundry), "player1", cards="KS 2C 3C")
    gm.until(lambda: gm.js("canvas.scene.drawings.size"))
    assert gm.js("canvas.scene.drawings.map((each) => each._source.interface).every(Boolean)")

    facing = gm.token("Bulldog")["rotation"]
    set_core(gm, "tokenAutoRotate", False)
    run(gm, "set direction=southeast")
    assert gm.token("Bulldog")["rotation"] == facing
    set_core(gm, "tokenAutoRotate", True)
    change_token(gm, "Kingfisher", lockRotation=True)
    for rule in (0, 1, 3):
        set_core(gm, "gridDiagonals", rule)
        run(gm, "place Kingfisher 3")
        assert gm.js(RULER, [gm.centre("Interceptor"), gm.centre("Kingfisher")]) == pytest.approx(15, abs=0.1)
    assert (gm.token("Bulldog")["rotation"], gm.token("Kingfisher")["rotation"]) == (315, facing)
    run(gm, "set direction=map")
    assert gm.token("Bulldog")["rotation"] == facing

    shown = player.page.locator(".map-token")
    everyone = shown.count()
    change_token(gm, "Interceptor", hidden=True)
    hidden = lambda: [name for name, token in player.tokens().items() if token["hidden"]]  # noqa: E731
    player.until(lambda: len(hidden()) == 3)
    assert shown.count() == everyone - 3
    change_token(gm, "Interceptor", hidden=False)
    player.until(lambda: shown.count() == everyone)
    assert "Interceptor" in [group["name"] for group in player.view()["groups"]]
