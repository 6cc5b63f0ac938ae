import subprocess
import sys

from tests.support.server import ROOT


def test_the_dice_and_table_parsers_survive_fuzzing_under_caps_on_time_and_memory():
    command = [sys.executable, "-m", "tests.faults.fuzz"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "survived\n", done.stderr
