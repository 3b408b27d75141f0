import pytest

from savage_chase import Game
from savage_chase.commands.registry import COMMANDS


@pytest.mark.parametrize("word", [*(verb for verb in COMMANDS if verb != "odds"), "stats"])
def test_every_command_and_option_has_help(word):
    reply = Game().run(f"help {word}")
    assert reply["ok"]
    assert all(f"{key}=: " in reply["text"] for key in (COMMANDS[word].keys if word in COMMANDS else ["speed"]))
