"""The most memory that the window's process ever holds, at 1080p."""

import json
import sys

import pytest

from battlemap.files.scenarios import bundled
from tests.benchmarks import busy
from tests.benchmarks.processes import python

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

# The real command and its loop, on a clock that runs fast. Whenever it would wait for a person, `person` goes on.
DRIVER = """
import dataclasses, pathlib, sys, types, pygame
from battlemap.cli import main
from battlemap.files.scenarios import load_scenario
from battlemap.ui import window
from battlemap.ui.app import App
def peak():
    print(int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) // 1024)
def make(*given):
    app = App(*given)
    steps = person(app)
    window.wait_for_input = lambda: [pygame.Event(next(steps, pygame.QUIT) or pygame.NOEVENT)]
    return app
window.App, window.SMALLEST_WINDOW, window._LONGEST_STEP = make, (1920, 1080), 0.25
pygame.Clock = lambda: types.SimpleNamespace(tick=lambda _: 250)
file, sys.argv[1:] = sys.argv[1], ["--seed", "1"]
main()
"""
WHOLE_BATTLE = """
def person(app):
    scenario = load_scenario(file)
    yield app.start_battle(scenario, dict.fromkeys(scenario.players, "veteran"))
    assert app.screen.battle.state.result
    peak()
"""
PICTURE = """
def person(app):
    scenario = dataclasses.replace(load_scenario("hoth-walkers"), picture=pathlib.Path(file).read_bytes())
    yield app.start_battle(scenario, dict.fromkeys(scenario.players, "human"))
    for steps in [1] * 16 + [-1] * 16:
        yield app.screen.map.tools.zoom(None, steps)
    peak()
"""
LONG_BATTLE = """
def person(app):
    from tests.support import bot_decision
    scenario = load_scenario(file)
    yield app.start_battle(scenario, dict.fromkeys(scenario.players, "human"))
    for action in range(1, 2001):
        app.screen.director.decide(bot_decision(app.screen.battle, "rookie"))
        if action % 20 == 0:
            yield
        if action % 500 == 0:
            peak()
"""


@pytest.mark.parametrize("name", bundled())
def test_whole_battle(note, name):
    note(f"Peak memory, start menu and all of {name}: {python('-c', WHOLE_BATTLE + DRIVER, name).strip()} MB")


def test_picture(note, tmp_path):
    (file := tmp_path / "map.jpg").write_bytes(busy.picture())
    note(f"Peak memory with an 8192 px picture: {python('-c', PICTURE + DRIVER, file).strip()} MB")


def test_long_battle(note, tmp_path):
    sides = [
        {"name": side, "vehicles": [{"id": f"{side}{i}", "type": "at-at", "at": [x, 500 + i * 300]} for i in range(6)]}
        for side, x in (("red", 500), ("blue", 39_500))
    ]
    plain = {"kind": "bands", "size": [40_000, 3000]}
    march = {"name": "March", "rules": "d6", "round_limit": 1000, "map": plain, "sides": sides}
    (file := tmp_path / "march.yaml").write_text(json.dumps(march))
    peaks = ", ".join(python("-c", LONG_BATTLE + DRIVER, file).split())
    note(f"Peak memory after 500, 1,000, 1,500 and 2,000 actions, six against six: {peaks} MB")
