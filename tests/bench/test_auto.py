from bench.auto import escape_rates


def test_auto_beats_random_play_on_either_side():
    rates = escape_rates(150)
    assert rates["pursued"] > 2 * rates[None]
    assert rates["pursuer"] < 0.75 * rates[None]
