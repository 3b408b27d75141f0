"""Input far past a limit is refused within a cap on memory and processor time."""

import json
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource", reason="Windows has no such caps")

CASES = {
    "x" * 50_000_000: "200 lines",
    "<a " * 99_000: "1,000",
    "<a b='>" * 40_000 + "x" * 1001: "1,000",
    "<" + "a" * 299_000: "1,000",
    "<!--" * 70_000: "1,000",
    "<p>&#" + "9" * 5000 + ";": "no command",
    "<p>status</p>" * 201: "200",
    "add " + "'a " * 300 + "pursuer": "100",
    "evade mod=" + "9" * 900: "10,000",
    "add Mob pursuer extras=9999": "50",
}


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (300_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (10,) * 2)


def test_each_is_refused_with_its_limit():
    done = subprocess.run(
        [sys.executable, "-c", "from savage_chase_table.cli import main; main()", "play", "--json"],
        input="\n".join(["new foot\nadd A pursuer\nadd B pursued\nstart", *CASES]),
        capture_output=True,
        encoding="utf-8",
        preexec_fn=cap,
        check=True,
    )
    replies = [json.loads(line) for line in done.stdout.splitlines()[4:]]
    for reply, limit in zip(replies, CASES.values(), strict=True):
        assert not reply["ok"]
        assert limit in reply["text"]
