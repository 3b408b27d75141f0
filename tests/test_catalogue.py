"""Code and catalogue agree: no sentence is missing, none is left over, and each gets the values that it needs."""

import ast
import re
from pathlib import Path
from string import Formatter
from typing import get_args, get_type_hints

import pytest

import savage_chase.api  # noqa: F401  # Loads every event and refusal.
from savage_chase.commands.session import Notice
from savage_chase.model.events import Event, Refusal
from savage_chase.reading.phrases import CommandError
from savage_chase.rules.action import Rolled
from savage_chase.rules.damage import DiceThrown
from savage_chase.rules.rounds import Dealt
from savage_chase.view.words import ENGLISH

ROOT = Path(__file__).parents[1]
PYTHON = [*ROOT.glob("py_rules/**/*.py"), ROOT / "table/savage_chase_table/play.py"]
NODES = [node for path in PYTHON for node in ast.walk(ast.parse(path.read_text("utf-8")))]
SHIM = "\n".join(path.read_text("utf-8") for path in ROOT.glob("js_shim/**/*.mjs"))
STRINGS = {node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
STRINGS |= {text.removeprefix("SAVAGECHASE.") for text in re.findall(r'"([\w.-]+)"', SHIM)}
SHIM_NAMES = set(re.findall(r"^\s+(?:async )?(\w+)[:(]", SHIM, re.M))
PREFIXES = dict.fromkeys(("say", "phrase", "tell", "note", "note_once"), "") | {"CommandError": "no."}
PREFIXES |= {"Modifier": "mod.", "itemise": "mod."}


def placeholders(key):
    """With those of the sentences that it may take in."""
    found = set()
    for _, name, format, _ in Formatter().parse(ENGLISH[key]):
        if name and not name.isdigit():
            found |= {name} | (placeholders(format[1:]) if format.startswith("?") else set())
    return found


def constants(node):
    if isinstance(node, ast.IfExp):
        return constants(node.body) + constants(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def calls():
    """Each key that a call names, and the values that it gives, or None if that cannot be told."""
    for node in NODES:
        name = getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""
        for key in constants(node.args[0]) if name in PREFIXES and node.args else ():
            given = {keyword.arg for keyword in node.keywords}
            yield PREFIXES[name] + key, None if None in given or PREFIXES[name] == "mod." else given
    for key in re.findall(r'\b(?:say|commandButton)\(\s*"([\w.-]+)"', SHIM):
        yield key, None


def records():
    for section, base in (("event", Event), ("no", Refusal)):
        for record in {*base.__subclasses__(), *DiceThrown.__subclasses__() * (base is Event)} - {
            DiceThrown,
            Notice,
            Rolled,
            Dealt,
            CommandError,
        }:
            fields = get_type_hints(record)
            for how in get_args(fields.get("how")) or [None]:
                yield ".".join(filter(None, (section, record.kind, how))), {*fields, "advice"}


NAMED = [*calls(), *records()]


def families():
    """Patterns for the keys that are put together from parts."""
    for node in NODES:
        if isinstance(node, ast.JoinedStr):
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "_options":
            yield f"{node.args[0].value}.{{}}"
    for template in re.findall(r"`([\w.]+\$\{[^`]*)`", SHIM):
        pattern = re.sub(r"\$\{[^}]*\}", "{}", template.removeprefix("SAVAGECHASE."))
        yield from (pattern, f"{pattern}.name", f"{pattern}.hint", f"{pattern}.{{}}")
    for text in ENGLISH.values():
        yield from (f"{start}{{}}" for start in re.findall(r":@([\w.]+)\}", str(text)))


FAMILIES = {
    re.compile(re.escape(pattern).replace(r"\{\}", r"([\w-]+)"))
    for pattern in families()
    if re.match(r"[a-z_]+\.", pattern)
}
TAKEN_IN = {key for text in ENGLISH.values() for key in re.findall(r":\?([\w.]+)\}", str(text))}
UNITS = {f"count.{unit}" for text in ENGLISH.values() for unit in re.findall(r":#(\w+)\}", str(text))}


def is_used(key):
    if key in {named for named, _ in NAMED} | STRINGS | TAKEN_IN | UNITS:
        return True
    section, _, rest = key.partition(".")
    if section in ("veiled", "unseen"):
        return f"event.{rest}" in ENGLISH
    if section == "player":
        return rest in ENGLISH
    if section == "why":
        return rest in STRINGS
    matches = filter(None, (family.fullmatch(key) for family in FAMILIES))
    return any(all(part in STRINGS | SHIM_NAMES or part.isdigit() for part in match.groups()) for match in matches)


def test_every_key_that_the_code_names_exists_and_gets_its_values():
    assert len(NAMED) > 250
    assert {key for key, _ in NAMED} - ENGLISH.keys() - {"mod.attribute"} == set()
    assert [
        (key, placeholders(key) - given) for key, given in NAMED if given is not None and placeholders(key) - given
    ] == []


def test_every_sentence_is_used():
    assert [key for key in ENGLISH if not is_used(key)] == []


@pytest.mark.parametrize(
    "key", ["event.name", "no.group", "ui.chase", "event.moved.left", "mod.session", "help.play.text"]
)
def test_an_invented_key_counts_as_left_over(key):
    assert not is_used(key)
