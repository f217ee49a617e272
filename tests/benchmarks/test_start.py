"""From launch to the first drawn frame, beside a bare pygame window, and the memory that a battle takes."""

import os
import subprocess
import sys

import pytest

BARE = """
import os, pygame
pygame.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
os._exit(0)
"""
# The real command, ended as soon as it asks for input.
GAME = """
import os, pygame
pygame.event.get = pygame.event.wait = lambda: os._exit(0)
from battlemap.cli import main
main()
"""
WHOLE_BATTLE = """
import resource, sys
from battlemap.files.scenarios import load_scenario
from tests.ui.player import Player
scenario = load_scenario(sys.argv[1])
player = Player.at(scenario, dict.fromkeys(scenario.players, "rookie"), size=(1920, 1080))
while player.app.is_busy:
    player.send(seconds=0.1)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
"""


def python(*arguments):
    """With bytecode cached, as it is for a user from the second launch on."""
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.run([sys.executable, *arguments], env=env, check=True, capture_output=True, text=True).stdout


@pytest.mark.benchmark(group="launch to first frame")
@pytest.mark.parametrize(
    "arguments", [(BARE,), (GAME, "hoth-walkers"), (GAME,)], ids=["bare pygame", "battle", "start menu"]
)
def test_launch(benchmark, arguments):
    benchmark.pedantic(python, ("-c", *arguments), rounds=9, warmup_rounds=1)


@pytest.mark.benchmark(group="commands")
@pytest.mark.parametrize(
    "line",
    [
        "list",
        "odds 7D+2 --vs 6D+2",
        "check hoth-walkers",
        "preview hoth-walkers rogue-1 blizzard-1",
        "run hoth-walkers --seed 1",
        "render hoth-walkers -o {}/map.png",
    ],
    ids=lambda line: line.split()[0],
)
def test_command(benchmark, line, tmp_path):
    benchmark.pedantic(python, ("-m", "battlemap", *(word.format(tmp_path) for word in line.split())), rounds=5)


def test_memory(note):
    note(f"Peak memory over a whole battle at 1080p: {python('-c', WHOLE_BATTLE, 'hoth-walkers').strip()} MB")
