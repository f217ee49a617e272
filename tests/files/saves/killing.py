"""A real process that plays and autosaves, to be killed at a random moment."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from battlemap.battle.battle import Battle
from battlemap.files.saves.autosave import Autosave
from battlemap.files.saves.reading import load_save
from battlemap.rules import RULESETS
from tests.battle.duels import duel, played, step


def battle_for(seed):
    return Battle(duel(RULESETS[seed % len(RULESETS)], round_limit=1000), seed)


def killed_and_reopened(seed):
    """How many actions the save is behind. It must also be the very battle that the seed gives."""
    with tempfile.TemporaryDirectory() as home:
        command, env = [sys.executable, "-m", __name__, str(seed)], os.environ | {"BATTLEMAP_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=env, cwd=Path(__file__).parents[3]) as process:
            reports = process.stdout.readline() + process.stdout.readline()
            time.sleep(Random(seed).uniform(0, 0.03))
            process.kill()
            reports += process.stdout.read()
        (path,) = Path(home).glob("autosaves/*.battle")
        history = load_save(path).battle.history
    assert history == played(battle_for(seed), len(history) - 1, "random").history
    return int(reports.split()[-1]) - len(history)


if __name__ == "__main__":
    battle = battle_for(int(sys.argv[1]))
    battle.watchers.append(lambda: print(len(battle.history), flush=True))  # ahead of the save
    Autosave(battle)
    while not battle.state.result:
        step(battle, "random")
