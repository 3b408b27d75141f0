"""Applications, dialogs, notifications and scene controls."""

from tests.browser.conftest import OpenTable

from .probing import do, heard

OPEN_WINDOW = """
class Base extends foundry.applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ['probe-window'], position: { width: 600, top: 80, left: 20 } };
  async _renderHTML() { return '<button>Go</button>' + '<p>line</p>'.repeat(80); }
  _replaceHTML(result, content) { content.innerHTML = result; }
  _onClose() { heard.push(['closed']); }
}
class Tracker extends Base {
  static DEFAULT_OPTIONS = { id: 'tracker', classes: ['tall'], window: { title: 'PROBE.tool' } };
}
globalThis.app = new Tracker();
await app.render();
const unforced = app.rendered;
await app.render({ force: true });
return [unforced, app.rendered, app.element.className];
"""


def test_a_window_merges_options_stays_on_screen_and_is_styled_by_the_module(open_table: OpenTable) -> None:
    gm = open_table().seat("gm")
    assert do(gm, OPEN_WINDOW) == [False, True, "application probe-window tall"]
    window = gm.page.locator("#tracker")
    assert window.bounding_box() == {"x": 20, "y": 0, "width": 600, "height": 768}
    assert window.locator(".window-content").evaluate("(e) => e.scrollHeight > e.clientHeight")
    style = "(e) => [getComputedStyle(e).display, getComputedStyle(e).height]"
    assert window.get_by_role("button", name="Go").evaluate(style)[0] == "flex"
    assert window.get_by_role("button", name="Close").evaluate(style)[1] == "77px"
    window.get_by_text("Chase").hover()
    gm.page.mouse.down()
    gm.page.mouse.move(1360, 20)
    gm.page.mouse.up()
    assert gm.js("app.position.left") == 766
    window.get_by_role("button", name="Close").click()
    assert (heard(gm, "closed"), gm.js("app.rendered"), window.count()) == ([[]], False, 0)


def test_a_dialog_gives_its_buttons_action_or_null(open_table: OpenTable) -> None:
    gm = open_table().seat("gm")
    ask = """globalThis.answer = foundry.applications.api.DialogV2.wait({
      window: { title: 'Ram?' }, content: '<p>Well?</p>', rejectClose: false,
      buttons: [{ action: 'no', label: 'No' }, { action: 'yes', label: 'Yes', default: true }],
    });"""
    for key, answer in (("Enter", "yes"), ("Escape", None)):
        do(gm, ask)
        gm.page.keyboard.press(key)
        assert gm.js("answer") == answer


def test_notifications_are_html_and_show_progress(open_table: OpenTable) -> None:
    gm = open_table().seat("gm")
    do(
        gm,
        "(globalThis.note = ui.notifications.info('a', { progress: true })).update({ pct: 0.5, message: '<b>b</b>' })",
    )
    assert (gm.notifications(), gm.js("document.querySelector('progress').value")) == (["b"], 0.5)
    do(gm, "note.remove()")
    assert gm.notifications() == []


def test_the_scene_control_theme_and_welcome(open_table: OpenTable) -> None:
    gm = open_table().seat("gm", welcome=True)
    for name in ("Chase", "Theme", "!chase evade"):
        gm.page.get_by_role("button", name=name, exact=True).click()
    assert (heard(gm, "tool"), heard(gm, "chatMessage")) == ([[]], [["!chase evade"]])
    assert gm.js("[document.body.className, getComputedStyle(document.body).colorScheme]") == ["theme-light", "light"]
