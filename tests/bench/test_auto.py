import pytest

from bench import auto


@pytest.mark.parametrize("type", auto.TYPES)
def test_auto_beats_random_play_on_either_side_and_hardly_any_chase_drags_on(type):
    fates = auto.fates(type, 150)
    assert fates["pursued",]["escape"] > fates[()]["escape"] + 10
    assert fates["pursuer",]["stopped"] > fates[()]["stopped"] + 10
    assert fates["pursuer", "pursued"]["undecided"] <= 3
