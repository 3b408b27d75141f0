"""The manual's examples, played. In a `chase` block a "# →" comment is part of the reply to the line above."""

import doctest
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from savage_chase import Game
from savage_chase.commands.registry import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language, *pages):
    return [block for page in pages for block in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)]


@pytest.mark.parametrize("block", blocks("chase", *PAGES), ids=lambda block: block.split("\n")[0])
def test_a_chase_plays_as_shown(block):
    game, reply = Game(), None
    for line in block.splitlines():
        if line.startswith("# → "):
            assert line.removeprefix("# → ") in reply["text"]
        else:
            reply = game.run(line)
            assert reply["ok"], reply["text"]


def test_the_python_example():
    results = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_adding_a_maneuver(tmp_path):
    page, package = ROOT / "docs/architecture.md", tmp_path / "savage_chase"
    shutil.copytree(ROOT / "py_rules/savage_chase", package)
    (package / "rules/actions/lunge.py").write_text(blocks("python", page)[0], "utf-8")
    with (package / "rules/actions/__init__.py").open("a") as actions:
        actions.write("from .lunge import Lunge\nACTIONS['lunge'] = Lunge\n")
    catalogue = json.loads((package / "lang/en.json").read_text("utf-8"))
    for section, entries in json.loads(blocks("json", page)[0]).items():
        catalogue["SAVAGECHASE"][section] |= entries
    (package / "lang/en.json").write_text(json.dumps(catalogue))
    script = "new foot\nadd A pursuer\nadd B pursued\nstart\ndeal 2C AS\nhelp lunge\nodds\nlunge roll=5\nbenny roll=6"
    program = f"from savage_chase import Game; print(ascii(Game().run({script!r})['text']))"
    text = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True).stdout
    assert all(part in text for part in ("Gain two steps", "Lunge: 31%", "B lunges", "B is 5 steps"))


def test_every_command_is_documented_and_every_link_leads_somewhere():
    listed = (ROOT / "docs/commands.md").read_text("utf-8")
    assert [verb for verb in COMMANDS if not re.search(rf"`{verb}\b", listed)] == []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
