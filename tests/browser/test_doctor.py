"""`!chase doctor full`, on a table that works and with each call broken in turn."""

import math

from savage_chase_table.builders import scene, world

from .chases import both_versions, car_chase, run

# What is refused, and the first line of the report that must then name a problem.
BREAKS = {
    ("Actor", "create"): "Making scratch actors",
    ("Scene", "create"): "Making a scratch scene",
    ("Scene", "update"): "Saving a chase",
    ("ChatMessage", "create"): "Posting a card with its buttons",
    ("Drawing", "create"): "Drawing markers",
    ("Actor", "update"): "Spending a Benny",
    ("Token", "update"): "Moving a token through walls",
    ("Drawing", "update"): "Moving a marker",
    ("ActiveEffect", "create"): "Making it Shaken",
    ("ActiveEffect", "delete"): "Undoing both on its sheet",
    ("ChatMessage", "update"): "Marking a card as undone",
    ("Drawing", "delete"): "Clearing markers",
}


def trial(gm) -> dict[str, str]:
    """The verdict of each step. With chat broken, the report comes in a window."""
    gm.js("document.querySelectorAll('.sc-report').forEach((report) => report.remove())")
    gm.type("!chase doctor full")
    gm.page.get_by_role("button", name="Play the trial").click()
    steps = gm.page.locator(".sc-report").inner_text().partition("\n\n")[2]
    for close in gm.page.locator(".dialog [data-action=close]").all()[-1:]:
        close.click()
    return dict(line.split(": ", 1) for line in steps.splitlines())


def problems(report):
    return [step for step, verdict in report.items() if "PROBLEM" in verdict]


def contents(table):
    now = table.world()
    cards = [message for message in now["messages"] if "sc-report" not in message["content"]]
    return now["scenes"], now["actors"], cards, [user["flags"].get("swade") for user in now["users"]]


@both_versions
def test_the_trial_passes_beside_a_running_chase_and_leaves_nothing(open_table, foundry):
    table = open_table(foundry)
    (gm,) = car_chase(table)
    asker = gm if foundry == 13 else table.seat("gm2")
    before = contents(table)
    asker.type("!chase doctor full")
    asker.page.get_by_role("button", name="Cancel").click()
    assert contents(table) == before
    report = trial(asker)
    assert set(report.values()) == {"ok"}, report
    assert (len(report), contents(table)) == (16, before)


def test_the_trial_names_each_call_that_is_broken(open_table):
    table = open_table()
    gm = table.seat("gm")
    run(gm, "help")
    before = contents(table)
    for (kind, action), step in BREAKS.items():
        fault = table.faults.reject(kind, action, count=math.inf)
        report = trial(gm)
        fault.release()
        assert problems(report)[:1] == [step], report
        assert contents(table) == before, step

    fault = table.faults.reject("Scene", "create", count=math.inf)
    fault.skip = 1
    assert (problems(trial(gm))[0], contents(table)) == ("Moving to a true-scale scene", before)
    fault.release()

    # The calls answer as if all were well, and only reading back shows that it is not.
    gm.js("void (window.veto = Hooks.on('preMoveToken', () => false))")
    assert "read back" in trial(gm)["Moving a token through walls"]
    gm.js("Hooks.off('preMoveToken', veto)")
    for kind, left in (("Scene", "Savage Chase trial"), ("Actor", "Runner"), ("ChatMessage", "chat cards")):
        fault = table.faults.reject(kind, "delete", count=math.inf)
        assert left in trial(gm)["Removing all that was made"]
        fault.release()


def test_under_another_system_the_trial_leaves_out_the_sheets(open_table):
    report = trial(open_table(world=world([scene()], system="other")).seat("gm"))
    assert (problems(report), report["Spending a Benny"], report["Saving a chase"]) == ([], "not checked", "ok")
