"""A translation is one more catalogue file. This one is made up."""

import json
import pkgutil
import re

import pytest

from savage_chase.view import words

from .desk import Desk, person, skill, vehicle, weapon

POLISH_RULE = "n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : 2"


def garbled(entry):
    if isinstance(entry, list):
        return [garbled(form) for form in entry]
    return re.sub(r"\{[^}]*\}|([A-Za-z]+)", lambda found: "ж" if found[1] else found[0], entry)


@pytest.fixture
def speak(monkeypatch):
    def install(language, catalogue):
        real, file = pkgutil.get_data, json.dumps({"SAVAGECHASE": catalogue}).encode()
        monkeypatch.setattr(pkgutil, "get_data", lambda *at: file if at[1] == f"lang/{language}.json" else real(*at))
        desk = Desk()
        desk.facts["language"] = language
        return desk

    return install


def test_no_english_is_left_in_what_is_said_or_saved(speak):
    desk = speak("zz", {key: garbled(entry) for key, entry in words.ENGLISH.items() if key != "plural"})
    desk.actor("Кит", person(skill("Водіння", 8), weapon("Лук", "12/24/48")))
    desk.token("Фура", vehicle("Кит"))
    script = "new vehicle flee-after=0; add Фура pursued at=1; add Коп pursuer toughness=2; start; deal KS 2C; odds"
    script += (
        "; actions 3; attack roll=9; ram roll=30 vs=1; benny; apply; undo; apply wounds=0; status; range; next; auto"
    )
    said = [desk.run(line)["text"] for line in script.split(";")] + [desk.refused("place Фура")]
    # Cards, and examples of what to type, are the same in every language.
    assert set(re.findall(r"[A-Za-z]{3,}", re.sub(r"\w+=\w+|mph|toughness", "", " ".join(said)))) == set()
    desk.facts["language"] = "en"
    assert not re.search("ж", desk.run("undo")["text"] + desk.run("status")["text"])


@pytest.mark.parametrize(("steps", "word"), [(1, "krok"), (3, "kroki"), (5, "kroków"), (12, "kroków"), (22, "kroki")])
def test_plurals_follow_the_languages_rule_and_missing_keys_are_english(speak, steps, word):
    desk = speak("zy", {"plural": POLISH_RULE, "count": {"step": ["{n} krok", "{n} kroki", "{n} kroków"]}})
    text = desk.play(f"new foot; add A pursuer; add B pursued at={steps}; start; actions 2")["text"]
    assert f"B is {steps} {word} (" in text
    assert "2 actions" in text


@pytest.mark.parametrize("language", ["xx", "../en", ""])
def test_a_language_with_no_file_is_english(language):
    desk = Desk()
    desk.facts["language"] = language
    assert "New chase" in desk.run("new foot")["text"]
