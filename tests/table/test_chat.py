"""The chat box, the sanitiser, enrichment and whispers."""

import pytest

from savage_chase_table.builders import user_id
from savage_chase_table.sanitise import sanitise
from tests.browser.conftest import OpenTable

from .probing import do, heard


@pytest.mark.parametrize(
    ("foundry", "given"),
    [(13, "!chase add Tom & <Jo>\n!chase start"), (14, "<p>!chase add Tom &amp; &lt;Jo&gt;</p><p>!chase start</p>")],
)
def test_the_hook_gets_text_on_13_and_html_on_14(open_table: OpenTable, foundry: int, given: str) -> None:
    gm = open_table(foundry).seat("gm")
    gm.type("!chase add Tom & <Jo>\n!chase start")
    do(gm, "await ui.chat.processMessage('!chase from a macro')")
    assert heard(gm, "chatMessage") == [[given], ["!chase from a macro"]]
    gm.type("/nonsense")
    assert gm.until(gm.notifications) == ["Chat knows no command /nonsense."]
    gm.type("hello")
    assert gm.until(gm.chat) == ["hello"]


def test_the_sanitiser_keeps_buttons_and_data_but_not_svg_or_handlers() -> None:
    kept = '<button type="button" data-do="x" aria-label="y" style="color:red" disabled="">Go</button>'
    assert sanitise(kept) == kept
    dirty = '<svg><path/></svg><style>p{}</style><script>x()</script><a href="javascript:x()" onclick="x()">a</a>'
    assert sanitise(dirty) == "<a>a</a>"


def test_the_page_can_read_the_allow_lists_and_reach_the_class_by_its_namespace(open_table: OpenTable) -> None:
    gm = open_table().seat("gm")
    assert gm.js("['button', 'svg'].map((tag) => CONST.ALLOWED_HTML_TAGS.includes(tag))") == [True, False]
    assert "data-*" in gm.js("CONST.ALLOWED_HTML_ATTRIBUTES['*']")
    do(gm, "await foundry.documents.ChatMessage.implementation.create({ content: '<svg></svg>clean' })")
    assert gm.js("game.messages.contents[0].content") == "clean"


def test_enrichment_sees_through_entities_but_not_across_elements(open_table: OpenTable) -> None:
    gm = open_table().seat("gm")
    for content in ("[[1d1+6]] &#91;&#91;2d1]] @UUID[Actor.x]{Jo} www.example.test", "[<span></span>[1d6]]"):
        gm.js("async (content) => void (await ChatMessage.create({ content }))", content)
    assert gm.chat() == ["7 2 Jo www.example.test", "[[1d6]]"]
    assert gm.cards.locator("a").count() == 4


def test_a_whisper_reaches_every_tab_but_is_drawn_for_its_author_and_recipients(open_table: OpenTable) -> None:
    table = open_table()
    gm, author, recipient = table.seat("gm"), table.seat("player1"), table.seat("player2")
    do(author, f"await ChatMessage.create({{ content: 'psst', whisper: ['{user_id('player2')}'] }})")
    gm.until(lambda: gm.js("game.messages.size"))
    assert (gm.chat(), author.chat(), recipient.until(recipient.chat)) == ([], ["psst"], ["psst"])


def test_cards_are_rendered_again_on_update_and_on_load_and_the_log_is_capped(open_table: OpenTable) -> None:
    gm = open_table().seat("gm")
    do(gm, "await (await ChatMessage.create({ content: 'one' })).update({ content: 'two' })")
    assert (heard(gm, "render"), gm.chat()) == ([["one"], ["two"]], ["two"])
    gm.reload()
    assert heard(gm, "render") == [["two"]]
    do(gm, "await Promise.all(Array.from({ length: 120 }, (_, n) => ChatMessage.create({ content: `${n}` })))")
    assert gm.chat() == [str(n) for n in range(20, 120)]
