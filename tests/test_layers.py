import subprocess
import sys
from pathlib import Path

PROGRAM = """
import sys
from tests.engine import test_core
test_core.test_the_autopilot_plays_a_whole_chase()
print(*sorted({name.split(".")[1] for name in sys.modules if name.startswith("savage_chase.")}))
"""


def test_a_whole_chase_is_played_with_only_the_rules_and_the_model_loaded():
    root = Path(__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=root, text=True).split() == ["model", "rules"]
