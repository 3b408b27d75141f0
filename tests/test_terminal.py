import json

import pytest
from click.testing import CliRunner

from savage_chase_table.cli import main

CLEAN = "new foot\nadd Zoë pursuer\nadd Hare pursued\nstart\nevdae\nmove\n"


def play(data, tmp_path, *options):
    (tmp_path / "game.chase").write_bytes(data.encode())
    result = CliRunner().invoke(main, ["play", "--seed", "1", *options, str(tmp_path / "game.chase")])
    assert result.exit_code == 0
    return result.stdout


def test_json_gives_one_object_for_each_command_and_goes_on_after_a_refusal(tmp_path):
    replies = [json.loads(line) for line in play(CLEAN + "x" * 1_000_000 + "\nstatus", tmp_path, "--json").splitlines()]
    assert [reply["ok"] for reply in replies] == [True, True, True, True, False, True, False, True]
    assert [reply["roll"] is not None for reply in replies[3:6]] == [False, False, True]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        f"\x1b[32m{CLEAN}\x1b[0m",
        "\ufeff# A chase\n\n" + CLEAN.replace("\n", "  # why\n \t\n  # more\n"),
        "!chase " + CLEAN.strip().replace("\n", " \n/chase "),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved, tmp_path):
    assert play(saved, tmp_path) == play(CLEAN, tmp_path)
