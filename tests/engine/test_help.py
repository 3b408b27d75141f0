import pytest

from savage_chase import Game
from savage_chase.commands.registry import COMMANDS


@pytest.mark.parametrize("word", [*(verb for verb in COMMANDS if verb != "odds"), "stats"])
def test_every_command_and_option_has_help(word):
    reply = Game().run(f"help {word}")
    assert reply["ok"]
    assert all(f"{key}=: " in reply["text"] for key in (COMMANDS[word].keys if word in COMMANDS else ["speed"]))


@pytest.mark.parametrize(
    ("word", "shown"),
    [
        ("dice", "roll=7"),
        ("real dice", "roll=7"),
        ("crit", "Critical Failure"),
        ("cards", "deal KS 2H RJ"),
        ("joker", "+2 on the group’s"),
        ("wounds", "Soak"),
        ("Toughness", "each further 4 is a Wound"),
        ("cover", "cover=: "),
        ("odds", "cover=light"),
    ],
)
def test_words_of_the_game_lead_somewhere(word, shown):
    assert shown in Game().run(f"help {word}")["text"]


def test_the_gms_commands_are_explained_to_the_gm():
    overview, explained = (Game().run(line)["text"] for line in ("help", "help gm"))
    for verb in (verb for verb, command in COMMANDS.items() if command.gm):
        assert f"\n  {verb}: " in overview
        assert f"\n  {verb}" in explained
    assert "dice, cards, wounds" in overview
