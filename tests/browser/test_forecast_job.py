"""A forecast in the GM's Worker, between commands."""

from .chases import car_chase, flag, run, said, typed

# Notes the kind of each job that the Worker is given.
SPY = """() => {
  const post = Worker.prototype.postMessage;
  window.jobs = [];
  Worker.prototype.postMessage = function (job) { jobs.push(job.type); post.call(this, job); };
}"""
ASK = "text => void (window.asked = game.modules.get('savage-chase').api.run(text))"


def test_a_forecast_answers_only_its_gm_changes_nothing_and_lets_commands_in_between(open_table):
    table = open_table()
    gm, mara, second = car_chase(table, "player1", "gm2")
    state = flag(gm, "state")
    assert "%" in typed(second, "!chase forecast runs=50")
    assert (flag(gm, "state"), said(gm, "get away"), said(mara, "get away")) == (state, 0, 0)

    gm.js(SPY)
    gm.js(ASK, "forecast runs=1000")
    gm.until(lambda: "forecast" in gm.js("jobs"))
    assert run(gm, "evade")["roll"]
    assert gm.js("asked")["forecast"]["runs"] == 1000
    jobs = gm.js("jobs")
    assert "ask" in jobs[jobs.index("forecast") : len(jobs) - jobs[::-1].index("forecast")]

    text = run(gm, "next; forecast runs=50; end")["text"]
    assert 0 < text.index("%") < text.index("has ended")
