"""A `--data` folder with format 1 saves. `format-1-undone.json` is what the code that wrote it made of each undo."""

import json
import shutil
from pathlib import Path

from .chases import is_spaced, run, sheet

FIXTURES = Path(__file__).parents[1] / "fixtures"


def snapshot(gm):
    chase = gm.view()
    groups = chase and [[group[key] for key in ("name", "position", "status", "card")] for group in chase["groups"]]
    bennies = [sheet(gm, name, "bennies.value") for name in ("Mara Quill", "Captain Voss")]
    wounds = [sheet(gm, name, "wounds.value") for name in ("Kingfisher", "Bulldog")]
    return {
        "chase": chase and {"round": chase["round"], "turn": chase["turn"], "groups": groups},
        "sheets": [*bennies, gm.js("game.user.bennies"), *wounds],
    }


def test_a_world_saved_mid_turn_in_format_1_opens_whole(open_table, tmp_path):
    folder = shutil.copytree(FIXTURES / "table-format-1", tmp_path / "data")
    now, *earlier = json.loads((FIXTURES / "format-1-undone.json").read_text("utf-8"))
    table = open_table(data=folder)
    before = table.world()
    gm = table.seat("gm")
    assert "Holding" in run(gm, "status")["text"]
    assert (snapshot(gm), is_spaced(gm)) == (now, True)
    assert [table.world()[key] for key in ("messages", "actors")] == [before[key] for key in ("messages", "actors")]

    run(gm, "apply Kingfisher")
    assert sheet(gm, "Kingfisher", "wounds.value") == 3
    assert run(gm, "undo; benny roll=15")["roll"]["total"] == 15
    assert sheet(gm, "Captain Voss", "bennies.value") == 0
    run(gm, "undo")
    gm.reload()
    for expected in earlier:
        run(gm, "undo")
        assert snapshot(gm) == expected
    assert not gm.run("undo")["ok"]

    gm.page.get_by_role("button", name="Lantern Quay").click()
    gm.until(lambda: "Wren" in gm.tokens())
    assert (sheet(gm, "Isko", "status.isShaken"), sheet(gm, "Guard#3", "status.isIncapacitated")) == (True, True)
    run(gm, "undo; undo")
    assert (sheet(gm, "Isko", "status.isShaken"), sheet(gm, "Guard#3", "status.isIncapacitated")) == (False, False)
    assert sheet(gm, "Isko", "wounds.value") == 0
