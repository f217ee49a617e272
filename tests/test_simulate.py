import json
import signal
import subprocess
import sys
import time

import pytest

from battlemap.bots.simulator import Tally

COMMAND = [sys.executable, "-m", "battlemap", "simulate", "first-flight", "--seed", "3", "--json"]


def test_the_result_depends_on_the_seed_and_not_on_the_cores():
    one, two = (subprocess.check_output([*COMMAND, "-n", "6", "--cores", cores]) for cores in "12")
    result = json.loads(one)
    assert one == two
    assert result["games"] == sum(result["wins"].values()) + result["draws"] == 6


@pytest.mark.skipif(sys.platform == "win32", reason="no SIGINT")
def test_ctrl_c_keeps_the_results_so_far():
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*COMMAND, "-n", "100000"]
    for seconds in 3, 10, 30:  # a slow machine may not have finished a battle yet
        with subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=hear_ctrl_c) as run:
            time.sleep(seconds)
            run.send_signal(signal.SIGINT)
            if games := json.loads(run.stdout.read() or "{}").get("games"):
                break
    assert (0 < games < 100000, run.returncode) == (True, 130)


def test_the_interval_is_wilsons():
    assert Tally(games=10).interval(4) == pytest.approx((0.1682, 0.6873), abs=1e-4)
