import json
import socket
from importlib.metadata import version
from pathlib import Path

import pytest
from click.testing import CliRunner, Result

from savage_chase_table.cli import main


def run(*arguments: object, stdin: bytes = b"") -> Result:
    return CliRunner().invoke(main, [str(argument) for argument in arguments], input=stdin, catch_exceptions=False)


def the_one_line(result: Result) -> str:
    assert result.exit_code == 1
    (line,) = result.stderr.splitlines()
    return line


def test_version():
    assert run("--version").output == f"savage-chase, version {version('savage-chase')}\n"


def test_play_reads_a_file_and_standard_input_alike(tmp_path: Path):
    commands = "\ufeffnew vehicle\r\nadd Zoë pursuer\r\n".encode()
    (tmp_path / "a.chase").write_bytes(commands)
    from_file = run("play", "--seed", 1, "--json", tmp_path / "a.chase").stdout
    assert [json.loads(line)["ok"] for line in from_file.splitlines()] == [True, True]
    assert run("play", "--seed", 1, "--json", stdin=commands).stdout == from_file


@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
def test_play_refuses_another_encoding(encoding: str):
    assert "not UTF-8" in the_one_line(run("play", stdin="add Zoë pursuer\n".encode(encoding)))


def test_a_base_url_gives_both_urls_and_either_can_be_overridden(tmp_path: Path):
    run("build", "--out", tmp_path, "--base-url", "https://example.org/1/", "--manifest-url", "https://example.org/m")
    manifest = json.loads((tmp_path / "module.json").read_bytes())
    assert manifest["manifest"] == "https://example.org/m"
    assert manifest["download"] == "https://example.org/1/savage-chase.zip"


def test_a_url_must_be_one(tmp_path: Path):
    assert "https://" in run("build", "--out", tmp_path, "--base-url", "example.org").stderr
    assert list(tmp_path.iterdir()) == []


def test_an_output_folder_that_cannot_be_made(tmp_path: Path):
    (tmp_path / "file").touch()
    assert "Cannot build" in the_one_line(run("build", "--out", tmp_path / "file" / "dist"))


def test_a_data_folder_that_is_not_there(tmp_path: Path):
    assert f"there is no folder {tmp_path / 'typo'}" in the_one_line(run("install", tmp_path / "typo"))


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert str(port) in the_one_line(run("table", "--no-open", "--port", port))
