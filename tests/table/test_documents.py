"""Writes, rights, and the refusal of whatever the table does not offer."""

from savage_chase_table.builders import user_id
from tests.browser.conftest import OpenTable

from .probing import both_versions, do, heard, refusal


def test_flags_merge_expand_and_are_diffed(open_table: OpenTable) -> None:
    table = open_table()
    gm, player = table.seat("gm"), table.seat("player1")
    before, same = do(
        gm,
        """const { scene } = canvas;
        const saving = scene.update({ 'flags.savage-chase.a': { one: 1, 'Actor.x': 2, list: [1, 2] } });
        const before = scene.getFlag('savage-chase', 'a');
        await saving;
        await scene.setFlag('savage-chase', 'a', { one: 1, list: [3] });
        const same = await scene.setFlag('savage-chase', 'a', { one: 1 });
        await scene.unsetFlag('savage-chase', 'a.one');
        return [before, same];""",
    )
    assert (before, same) == (None, None)
    player.until(lambda: len(heard(player, "updateScene")) == 3)
    assert heard(player, "updateScene")[1] == [{"flags": {"savage-chase": {"a": {"list": [3]}}}}]
    kept = {"Actor": {"x": 2}, "list": [3]}
    assert player.js("canvas.scene.getFlag('savage-chase', 'a')") == kept
    assert table.world()["scenes"][0]["flags"]["savage-chase"] == {"a": kept}
    assert "no flags" in refusal(gm, "canvas.scene.getFlag('absent', 'a')")


def test_the_server_keeps_players_to_what_they_own(open_table: OpenTable) -> None:
    table = open_table()
    player = table.seat("player1")
    for write in (
        "canvas.scene.setFlag('savage-chase', 'a', 1)",
        "canvas.scene.createEmbeddedDocuments('Drawing', [{}])",
        "Scene.create({ name: 'Mine' })",
        "game.settings.set('savage-chase', 'laps', 9)",
        "actor('Teo Brandt').update({ 'system.bennies.value': 9 })",
        "actor('Teo Brandt').toggleStatusEffect('shaken')",
        "token('Bulldog').move({ x: 900 })",
        "token('Kingfisher').delete()",
        "game.user.update({ role: 4 })",
        f"ChatMessage.create({{ content: 'x', author: '{user_id('gm')}' }})",
    ):
        assert "may not" in refusal(player, write), write
    assert table.writes == []
    assert refusal(player, "actor('Mara Quill').update({ 'system.bennies.value': 2 })") == ""
    assert refusal(player, "token('Kingfisher').move({ x: 1200 })") == ""
    assert [(write.user, write.kind) for write in table.writes] == [(user_id("player1"), k) for k in ("Actor", "Token")]


def test_what_is_not_offered_throws_and_is_noted_even_if_caught(open_table: OpenTable) -> None:
    table = open_table(13)
    gm = table.seat("gm")
    for use in (
        "game.combat",
        "game.ready = false",
        "game.actors.getName",
        "canvas.scene.dimensions.units",
        "token('Bulldog').center",
        "Hooks.on('renderChatMessage', () => {})",
        "canvas.scene.update({ colour: 1 })",
        "canvas.scene.update({ name: 'x' }, { render: false })",
        "token('Bulldog').move({ x: 0 }, { pan: false })",
        "token('Bulldog').update({ level: 'defaultLevel0000' })",
        "game.socket.emit('module.savage-chase', 1, { recipients: [] })",
        "game.socket.emit('module.savage-chase', 'x'.repeat(1e6))",
        "new foundry.applications.api.ApplicationV2().minimize",
    ):
        assert "[not offered]" in refusal(gm, use), use
        gm.until(table.take_errors)
    assert do(gm, "return [game.dice3d, actor('Bulldog').system.pace]") == [None, None]


def test_drawings_are_validated_and_their_text_stays_text(open_table: OpenTable) -> None:
    gm = open_table().seat("gm")
    create = "canvas.scene.createEmbeddedDocuments('Drawing', [{}, %s])"
    assert "can be seen" in refusal(gm, create % "{ strokeWidth: 0 }")
    assert "fontSize" in refusal(gm, create % "{ fontSize: 257 }")
    assert "colour" in refusal(gm, create % "{ strokeColor: 'red' }")
    assert gm.js("canvas.scene.drawings.size") == 0
    assert refusal(gm, create % "{ text: '<b>5</b>', shape: { width: 99.5, height: 50 } }") == ""
    assert gm.page.locator(".drawing-text").all_text_contents() == ["<b>5</b>"]
    assert gm.js("canvas.scene.drawings.contents[1].shape.width") == 100


@both_versions
def test_a_new_scene_keeps_its_tokens_ids_and_takes_the_players_when_activated(
    open_table: OpenTable, foundry: int
) -> None:
    table = open_table(foundry)
    gm, player = table.seat("gm"), table.seat("player1")
    do(
        gm,
        """const tokens = [token('Bulldog').toObject()];
        await (await Scene.create({ name: 'Long road', width: 4100, grid: { distance: 5 }, tokens },
          { keepEmbeddedIds: true })).activate();""",
    )
    player.until(lambda: ["Long road"] in heard(player, "canvasReady"))
    old, _, new = table.world()["scenes"]
    assert (old["active"], new["active"], "levels" in new) == (False, True, foundry == 14)
    assert player.token("Bulldog")["_id"] in [token["_id"] for token in old["tokens"]]
    sizes = {"sceneX": 1100, "sceneY": 800, "sceneWidth": 4100, "sceneHeight": 3000, "width": 6300, "height": 4600}
    assert player.js("({ ...canvas.scene.dimensions })") == sizes
    do(gm, "await canvas.scene.delete()")
    player.until(lambda: player.js("canvas.scene === null"))


def test_faults_reject_hold_and_drop_writes(open_table: OpenTable) -> None:
    table = open_table()
    gm = table.seat("gm")
    table.faults.reject("Scene", "update")
    assert "rejected" in refusal(gm, "canvas.scene.update({ name: 'Rejected' })")
    dropped, held = table.faults.drop("Scene", count=1), table.faults.hold("Scene", user="gm")
    do(gm, "for (const name of ['Dropped', 'Held']) canvas.scene.update({ name });")
    gm.until(lambda: held.hits)
    assert (dropped.hits, table.writes) == (1, [])
    held.release()
    assert gm.until(lambda: heard(gm, "updateScene")) == [[{"name": "Held"}]]


def test_a_line_can_be_slow_stalled_deaf_or_broken(open_table: OpenTable) -> None:
    table = open_table()
    gm, player = table.seat("gm"), table.seat("player1")

    def names(seat) -> list[str]:
        return [changes["name"] for (changes,) in heard(seat, "updateScene")]

    table.faults.latency("gm", 300)
    timed = "const start = Date.now(); await canvas.scene.update({ name: 'Slow' }); return Date.now() - start"
    assert do(gm, timed) >= 299
    table.faults.latency("gm", 0)

    table.faults.mute("Scene")
    do(gm, "canvas.scene.update({ name: 'Unanswered' })")
    player.until(lambda: "Unanswered" in names(player))

    stalled = table.faults.stall("gm")
    do(gm, "canvas.scene.update({ name: 'Stalled' }); game.socket.emit('module.savage-chase', 'after')")
    gm.until(lambda: stalled.hits == 2)
    stalled.release()
    player.until(lambda: heard(player, "socket"))

    broken = table.cut("gm")
    gm.until(lambda: broken.hits)
    do(gm, "canvas.scene.update({ name: 'Queued' })")
    do(player, "await ChatMessage.create({ content: 'Missed' })")
    broken.release()
    assert gm.until(lambda: names(gm)[2:]) == ["Queued"]
    assert player.until(lambda: names(player)[3:] and names(player)) == ["Slow", "Unanswered", "Stalled", "Queued"]
    assert (gm.chat(), gm.notifications()) == ([], [])
    assert heard(player, "userConnected") == [["Game Master", False], ["Game Master", True]]


def test_a_duplicate_of_a_scene_keeps_its_flags_and_token_ids(open_table: OpenTable) -> None:
    table = open_table()
    gm = table.seat("gm")
    do(gm, "await canvas.scene.setFlag('savage-chase', 'a', 1)")
    gm.page.get_by_role("button", name="Duplicate").click()
    first, _, copy = gm.until(lambda: len(scenes := table.world()["scenes"]) == 3 and scenes)
    assert copy["_id"] != first["_id"]
    assert (copy["flags"], copy["tokens"], copy["active"]) == (first["flags"], first["tokens"], False)
