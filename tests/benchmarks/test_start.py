"""From launch to the first drawn frame, beside a bare pygame window, and the commands beside a bare Python."""

import os
import resource
import time

import numpy as np

from tests.benchmarks.processes import python
from tests.ui.test_real_window import display, needs_x  # noqa: F401 (a fixture)

BARE = """
import os, pygame
pygame.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
os._exit(0)
"""
# The real command, ended as soon as it has shown a frame.
GAME = """
import os, types, pygame
pygame.Clock = lambda: types.SimpleNamespace(tick=lambda _: os._exit(0))
from battlemap.cli import main
main()
"""
LAUNCHES = {
    "a bare pygame window": ("-c", BARE),
    "a D6 battle": ("-c", GAME, "hoth-walkers"),
    "a Saga battle": ("-c", GAME, "asteroid-dogfight"),
    "the start menu": ("-c", GAME),
}
COMMANDS = (
    "list",
    "odds 7D+2 --vs 6D+2",
    "check hoth-walkers",
    "preview hoth-walkers rogue-1 blizzard-1",
    "run hoth-walkers --seed 1",
    "render hoth-walkers -o {}/map.png",
)


def clocks():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return np.array([time.perf_counter(), used.ru_utime + used.ru_stime]) * 1000


def compare(note, what, runs, rounds, env=os.environ):
    """They take turns, so that a busy spell on the machine slows all alike. The first is the baseline."""
    times = {name: [] for name in runs}
    for _ in range(1 + rounds):
        for name, arguments in runs.items():
            start = clocks()
            python(*arguments, env=env)
            times[name].append(clocks() - start)
    usual = np.median([each[1:] for each in times.values()], axis=1)
    for name, (wall, cpu), (wall_ratio, cpu_ratio) in zip(runs, usual, usual / usual[0]):
        note(f"{what} {name}: {wall:.0f} ms ({wall_ratio:.1f}x); of the processor, {cpu:.0f} ms ({cpu_ratio:.1f}x)")


def test_launch_with_no_display(note):
    compare(note, "Launch, with no display, to", LAUNCHES, 7)


@needs_x
def test_launch(note, display):  # noqa: F811
    compare(note, "Launch, under Xvfb, to", LAUNCHES, 7, display)


def test_commands(note, tmp_path):
    runs = {
        line.split()[0]: ("-m", "battlemap", *(word.format(tmp_path) for word in line.split())) for line in COMMANDS
    }
    compare(note, "Command", {"python -c pass": ("-c", "pass"), **runs}, 3)
