"""A GM alone, typing into the chat box."""

import math

import pytest

from savage_chase_table.builders import scene, token, world
from savage_chase_table.demo import demo_world
from savage_chase_table.sheets import actor
from tests.test_manual import ROOT, blocks

from .chases import agree, both_versions, flag, is_spaced, markers, positions, run, said, typed, window
from .seats import HOST_NAME


def plain_world(*names, **fields):
    """Another game system, tokens of odd sizes, and a wall right across the map."""
    actors = [actor(name) for name in names]
    tokens = [token(each, 2100 + 300 * n, 2000, size=(2, 0.5, 1)[n % 3]) for n, each in enumerate(actors)]
    road = scene(tokens=tokens, walls=[(3300, 0, 3300, 9000)], width=8000, height=3000, **fields)
    return world([road], actors, system="other")


@both_versions
def test_a_chase_from_new_to_an_escape(open_table, foundry):
    gm = open_table(foundry, plain_world("Cops", "Tom & Jo", "Bystander")).seat("gm")
    bystander = gm.centre("Bystander")
    # Python is still starting, so these wait their turn.
    for line in ("!chase new vehicle", "/chase add Cops pursuer speed=90", "!Chase add Tom & Jo pursued speed=90"):
        gm.type(line)
    gm.type("!chase start")
    gm.until(lambda: said(gm, "The chase is on"))
    assert not said(gm, "/chase")
    for first, second, gap in (("8", "4", 4), ("12", "2", 7), ("4", "16", 4)):
        typed(gm, "!chase deal 2C KS")
        for roll in (first, second):
            typed(gm, f"!chase move roll={roll}")
            gm.until(lambda: is_spaced(gm, 500))
        assert positions(gm) == {"Cops": 0, "Tom & Jo": gap}
        gaps = [line for card in gm.chat() for line in card.splitlines() if "ahead of Cops" in line]
        assert gaps[-1] == f"Tom & Jo is {gap} steps ({gap * 5}″) ahead of Cops."
    state = flag(gm, "state")
    gm.reload()
    assert "Did you mean “flee”?" in typed(gm, "!chase fele")
    assert flag(gm, "state") == state
    gm.type("!chase deal 2C KS\n!chase flee roll=9 vs=3")
    gm.until(lambda: said(gm, "the pursued have escaped"))
    gm.until(lambda: not markers(gm))
    assert gm.view()["over"]
    assert gm.run("status")["chase"] == gm.view()
    assert gm.centre("Bystander") == bystander
    assert "!chaser" in typed(gm, "!chaser")


@pytest.mark.parametrize(
    ("grid", "step"),
    [
        ({"type": 2, "size": 80, "distance": 1, "units": "in"}, 400),
        ({"type": 4, "size": 100, "distance": 2, "units": "m"}, 500),
        ({"type": 0, "size": 50, "distance": 5, "units": "ft"}, 300),
    ],
)
def test_true_inches_on_any_grid(open_table, grid, step):
    gm = open_table(world=plain_world("Cops", "Van", grid=grid)).seat("gm")
    run(gm, "new foot; add Cops pursuer; add Van pursued; start; deal 2C KS; move roll=8")
    assert math.dist(gm.centre("Cops"), gm.centre("Van")) == pytest.approx(5 * step, abs=1)


@both_versions
def test_a_scene_in_true_inches_for_starships(open_table, foundry):
    table = open_table(foundry, plain_world("Cops", "Van"))
    gm, player = table.seat("gm"), table.seat("player1")
    homes, original = gm.centres(), gm.js("canvas.scene.id")
    run(gm, "new starship; add Cops pursuer; add Van pursued; start; deal 2C KS")
    assert said(gm, "!chase scene")
    before = table.world()["scenes"][0]
    run(gm, "scene")
    player.until(lambda: player.js("canvas.scene.id") != original and player.view())
    run(gm, "move roll=4")
    grid = gm.js("({ size: canvas.scene.grid.size, distance: canvas.scene.grid.distance })")
    assert math.dist(gm.centre("Cops"), gm.centre("Van")) / grid["size"] * grid["distance"] == 200
    after = table.world()["scenes"][0]
    assert (after["grid"], after["tokens"], after["drawings"]) == (before["grid"], before["tokens"], [])
    run(gm, "end restore")
    player.until(lambda: player.js("canvas.scene.id") == original)
    assert (gm.view(), gm.centres()) == (None, homes)


def test_tokens_follow_a_drawn_line(open_table):
    gm = open_table(world=plain_world("Cops", "Van")).seat("gm")
    line = {"x": 2200, "y": 1000, "shape": {"type": "p", "width": 1100, "height": 2500}}
    line["shape"]["points"] = [0, 0, 1100, 0, 1100, 2500]
    gm.js("line => canvas.scene.createEmbeddedDocuments('Drawing', [line]).then(() => null)", line)
    run(gm, "new foot; add Cops pursuer; add Van pursued at=1; start; deal 2C KS")
    window(gm).get_by_role("button", name="The GM’s menu").click()
    agree(gm)
    window(gm).get_by_role("button", name="Follow my drawn line").click()
    gm.until(lambda: gm.centre("Van") == (2800, 1000))
    run(gm, "move roll=12")
    assert (gm.centre("Van"), gm.token("Van")["rotation"], gm.token("Cops")["rotation"]) == ((3300, 2000), 0, 270)
    run(gm, "end")
    assert gm.js("canvas.scene.drawings.size") == 1


@pytest.mark.parametrize("options", [{"prefix": "vtt"}, {"asset_origin": True, "host_name": HOST_NAME}])
def test_behind_a_prefix_or_from_a_second_origin_over_plain_http(open_table, options):
    table = open_table(world=plain_world("Cops", "Van"), **options)
    gm, requests = table.seat("gm"), []
    gm.context.on("request", lambda request: requests.append(request.url))
    gm.reload()
    assert run(gm, "new foot; add Cops pursuer; add Van pursued; start; evade")["roll"]
    assert gm.js("isSecureContext") == ("host_name" not in options)
    assert all(HOST_NAME in url or "127.0.0.1" in url for url in requests)


@both_versions
def test_names_stay_text_everywhere(open_table, foundry):
    names = ["<img src=x onerror=window.hit=1>", "[[1d6]]", "@UUID[Actor.x]"]
    actors = [actor(name, owner="player1") for name in names]
    tokens = [token(each, 1200 + 300 * n, 2000) for n, each in enumerate(actors)]
    table = open_table(foundry, world([scene(tokens=tokens)], actors, system="other"))
    gm, player = table.seat("gm"), table.seat("player1")
    typed(gm, "!chase new foot")
    for name, side in zip(names, ("pursuer", "pursuer", "pursued"), strict=True):
        assert name in typed(gm, f"!chase add {name} {side}")
        gm.until(lambda name=name: name in window(gm).inner_text())
    run(gm, "start; deal AS KS QS")
    assert not player.run("flee")["ok"]
    player.until(lambda: names[0] in "".join(player.notifications()))
    status = typed(player, "!chase status")
    agree(gm, player)
    for seat in (gm, player):
        assert all(name in status and name in window(seat).inner_text() for name in names)
        assert seat.page.locator("#chat-log :is(a, img), #notifications img, #savage-chase img[src=x]").count() == 0
        assert seat.js("window.hit") is None


@both_versions
def test_doctor_reports_and_changes_nothing(open_table, foundry):
    table = open_table(foundry)
    gm = table.seat("gm")
    run(gm, "help")
    writes = len(table.writes)
    report = typed(gm, "!chase doctor")
    assert "Rules engine: ok (Python 3.14" in report
    assert "PROBLEM" not in report
    assert [write.kind for write in table.writes[writes:]] == ["ChatMessage"]


def test_the_demo_opens_ready_to_play_even_if_its_first_tab_left_halfway(open_table):
    table = open_table(world=demo_world())
    stuck = table.faults.drop("ChatMessage")
    gm = table.seat("gm", welcome=True)
    gm.until(lambda: stuck.hits)
    stuck.release()
    gm.reload()
    gm.until(lambda: said(gm, "The chase is on"))
    assert "evade" in typed(gm, "!chase evade")
    assert is_spaced(gm)


def test_the_manuals_macro(open_table):
    gm = open_table(world=plain_world("Cops", "Van")).seat("gm")
    run(gm, "new foot; add Cops pursuer; add Van pursued; start")
    gm.js(f"async () => {{ {blocks('js', ROOT / 'docs/api.md')[0]} }}")
    assert gm.view()["round"] == 2
