"""The set-up window: preparing a chase, and playing it as planned."""

import re

from .chases import agree, button, drawn, is_spaced, positions, run, said, serial, window

CARS = ("Interceptor", "Bulldog", "Kingfisher")


def saved(seat, action):
    """Do something in the window, and wait until it shows the result."""
    drawn(seat)
    before = serial(seat)
    action()
    seat.until(lambda: serial(seat) > before)
    drawn(seat)


def set_up(table):
    gm = table.seat("gm")
    gm.select(*CARS)
    gm.page.get_by_role("button", name="Chase", exact=True).click()
    button(gm, "Begin").wait_for()
    return gm


def on_screen(seat):
    return seat.page.locator("#map, #chat-log, #savage-chase").all_inner_texts()


def sees(seat, text):
    return any(text in each for each in on_screen(seat))


def test_a_roadblock_and_late_arrivals_keep_secret_over_a_reload_and_play_as_planned(open_table):
    table = open_table()
    gm, player = set_up(table), table.seat("player1")
    form = window(gm)
    assert sees(player, "Bulldog")
    saved(gm, lambda: form.get_by_label("Bulldog, Arrives").select_option("3"))
    form.get_by_label("Bulldog, Joins at").fill("-2")
    button(gm, "Add a hazard").click()
    form.get_by_label("For", exact=True).select_option("pursued")
    form.get_by_label("When").select_option("2")
    button(gm, "Roadblock").click()
    button(gm, "Remove Roadblock").wait_for()
    form.get_by_text("Options").click()
    saved(gm, lambda: form.get_by_label("Flee is rolled against").select_option("nearest"))

    headline = form.locator(".sc-forecast:not(.sc-stale) .sc-headline")
    gm.until(lambda: re.match(r"The pursued get away .?\d+% of the time", headline.inner_text()))
    saved(gm, form.locator(".sc-column").nth(3).click)
    assert form.get_by_label("Head start", exact=True).input_value() == "4"

    gm.reload()
    button(gm, "Remove Roadblock").wait_for()
    assert "The nearest pursuer" in form.locator("summary").inner_text()
    player.until(lambda: not sees(player, "Bulldog"))
    assert (player.view(), player.chat(), window(player).count()) == (None, [], 0)
    saved(gm, button(gm, "Begin").click)
    agree(gm, player)
    assert positions(player) == {"Interceptor": 0, "Kingfisher": 4}
    gm.until(lambda: sees(gm, "Round 2: Roadblock"))
    assert not any(sees(player, secret) for secret in ("Roadblock", "Bulldog", "get away"))

    run(gm, "next; next; deal 2H KS")
    player.until(lambda: sees(player, "Hazard: Roadblock"))
    agree(gm, player)
    assert button(player, "Avoid").count()
    assert not sees(player, "Bulldog")
    run(gm, "avoid roll=2; apply Kingfisher wounds=0; next; next")
    player.until(lambda: not player.token("Bulldog")["hidden"] and not player.token("Dutch")["hidden"])
    agree(gm, player)
    assert positions(player) == {"Interceptor": 0, "Bulldog": -2, "Kingfisher": 3}
    assert is_spaced(player)
    assert said(player, "Bulldog")
    player.until(lambda: not sees(player, "Hazard: Roadblock"))

    for name in ("The GM’s menu", "Add an effect", "Crowd"):
        button(gm, name).click()
    player.until(lambda: sees(player, "Crowd −2"))
    gm.select("Odile")
    for name in ("Add reinforcements", "Add as pursued"):
        button(gm, name).click()
    gm.until(lambda: sees(gm, "Odile arrives in round 4 as one of the pursued, at step 3"))
    player.until(lambda: not sees(player, "Odile"))
    button(gm, "Forecast").click()
    assert gm.until(lambda: "The pursued get away" in form.locator(".sc-headline").inner_text())


def test_a_refused_value_keeps_set_up_open_on_its_field_and_undo_takes_changes_back(open_table):
    gm = set_up(open_table())
    form = window(gm)
    start = form.get_by_label("Kingfisher, Starts at")
    start.fill("five")
    for _ in range(2):
        button(gm, "Begin").click()
        gm.until(lambda: start.evaluate("(input) => input === document.activeElement"))
    assert (gm.view()["round"], start.input_value()) == (0, "five")
    assert "not a whole number" in form.get_by_role("alert").inner_text()
    start.fill("5")

    button(gm, "Add a hazard").click()
    form.get_by_label("Name").fill('Oil <b> for="all"')
    form.get_by_label("Damage").fill("lots")
    form.get_by_role("button", name="Add", exact=True).click()
    gm.until(lambda: any("lots" in each for each in gm.notifications()))
    form.get_by_label("Damage").fill("2d8")
    saved(gm, form.get_by_role("button", name="Add", exact=True).click)
    assert "Oil <b> for=" in form.locator(".sc-prepared").inner_text()
    saved(gm, button(gm, "Remove Oil").click)
    assert not form.locator(".sc-prepared").count()

    saved(gm, button(gm, "Remove Bulldog").click)
    saved(gm, button(gm, "Undo").click)
    saved(gm, button(gm, "Begin").click)
    assert positions(gm) == {"Interceptor": 0, "Bulldog": 0, "Kingfisher": 5}


def test_a_long_set_up_shows_every_group(open_table):
    gm = open_table().seat("gm")
    run(gm, "; ".join(["new foot", *(f"add Rat{n} pursuer" for n in range(30))]))
    assert gm.until(lambda: window(gm).locator(".sc-entry").count() == 30)
