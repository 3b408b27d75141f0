"""What a command leaves in the chat log."""

from .desk import Desk, Loaded, duel, person


def posted(desk, command):
    desk.cards.clear()
    desk.run(command)
    (card,) = desk.cards
    return card


def test_the_gap_is_stated_only_when_it_has_changed():
    desk = duel()
    desk.run("actions 2")
    assert "ahead of" not in posted(desk, "evade")["html"]
    assert "ahead of" not in posted(desk, "move roll=2")["html"]
    assert "4 steps (20″) ahead of Cops" in posted(desk, "benny roll=7")["html"]
    assert "3 steps (15″) ahead of Cops" in posted(desk, "undo")["html"]
    assert "ahead of" in desk.run("evade")["text"]


def test_an_auto_turn_is_one_card_whose_reasons_only_the_gm_sees():
    desk = duel(cards="KS 2C")
    desk.run("crew Gunner in=Cops range=12/24/48")
    card = posted(desk, "auto")
    assert (card["secret"], card["html"].count("sc-sentence"), card["gm"].count("sc-sentence")) == (False, 2, 2)
    assert (card["html"].count("Auto:"), card["gm"].count("Auto:")) == (0, 2)


def test_with_a_hidden_group_the_gm_gets_one_fuller_card():
    desk = Desk()
    desk.token("Shadow", person(), hidden=True)
    desk.play("new foot; add Shadow pursuer at=2; add Cops pursuer; add Ida pursued; start; deal 2C 3C KS")
    card = posted(desk, "move roll=4")
    assert "ahead of Cops" in card["html"]
    assert "Shadow" not in card["html"]
    assert "ahead of Shadow" in card["gm"]


def test_a_card_holds_the_keys_of_its_buttons_and_no_button():
    desk = duel()
    html = posted(desk, "move roll=2")["html"]
    assert desk.view()["offers"][0]["key"] in html
    assert "<button" not in html


def test_an_ace_and_an_extras_second_die_are_explained():
    def card(*faces):
        desk = duel(pursued="extra")
        desk.dice = Loaded(*faces)
        return posted(desk, "move")["html"]

    assert "d6: 6+3 (aced)" in card(6, 3)
    assert "d6: 1 · no Critical Failure (d6: 6)" in card(1, 6)
    assert "d6: 1 · a Critical Failure (d6: 1)" in card(1, 1)
    assert ("sc-critical" in card(1, 6), "sc-critical" in card(1, 1)) == (False, True)
