"""Code and catalogue agree: no sentence is missing, and none is left over."""

import re
from pathlib import Path

from savage_chase.words import CATALOGUE

ROOT = Path(__file__).parents[1]
SOURCES = [
    *ROOT.glob("py_rules/**/*.py"),
    *ROOT.glob("js_shim/**/*.mjs"),
    ROOT / "table/savage_chase_table/play.py",
]
CODE = "\n".join(path.read_text("utf-8") for path in SOURCES)
PREFIXES = {"say": "", "commandButton": "", "Refusal": "no.", "itemise": "mod."}


def test_every_key_that_the_code_names_exists():
    named = {PREFIXES[call] + key for call, key in re.findall(rf'\b({"|".join(PREFIXES)})\(\s*"([\w.]+)"', CODE)}
    sections = "|".join({key.partition(".")[0] for key in CATALOGUE if "." in key})
    named |= set(re.findall(rf'"((?:{sections})\.[a-z_]+)"', CODE))
    assert len(named) > 250
    assert {key for key in named - set(CATALOGUE) if not key.startswith(("status.is", "settings."))} == set()


def test_every_sentence_is_used():
    """Keys that are put together from parts count as used if their last part is."""
    words = set(re.findall(r"[\w-]+", CODE))
    for key in CATALOGUE:
        stem = re.sub(r"\.(usage|brief|text|short|one|many|name|hint)$|_veiled$|_unseen$|\d$", "", key)
        last = stem.rpartition(".")[2]
        assert {last, re.sub(r"^(as|no)_", "", last)} & words, key
