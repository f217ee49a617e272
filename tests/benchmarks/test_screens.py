"""Opening each screen at 1080p, and its frames as the pointer moves, on a small battle and on ones at the limits."""

from random import Random
from statistics import median

import pygame
import pytest

from battlemap.files.scenarios import load_scenario
from tests.benchmarks.test_frames import FULL_HD, milliseconds
from tests.support import bot_decision, scenario_of
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("as_launched")

KEYS = {"help": "f1", "planner": "f3", "replay": "f4", "players": "f6", "save": "ctrl+s", "game master": "f5"}


def scattered(rules, kind, side, number, vehicle):
    """With 300 walls."""
    lines = range(side // 50, side - side // 50, side // 50)
    spots = Random(2).sample([(x, y) for x in lines for y in lines], number + 300)
    vehicles = [{"id": f"v{i}", "type": vehicle, "at": list(spot)} for i, spot in enumerate(spots[:number])]
    area = {"kind": kind, "size": [side, side], "walls": [[[x, y], [x + side // 100, y]] for x, y in spots[number:]]}
    sides = [{"name": "Red", "vehicles": vehicles[::2]}, {"name": "Blue", "vehicles": vehicles[1::2]}]
    return scenario_of({"name": "Scattered", "rules": rules, "map": area, "sides": sides})


# Each with the number of actions to play first.
BATTLES = {
    "echo-ridge": (lambda: load_scenario("echo-ridge"), 3),
    "D6, 500 vehicles": (lambda: scattered("d6", "bands", 10_000, 500, "snowspeeder"), 3),
    "Saga, 500 vehicles on 1,000 squares": (lambda: scattered("saga", "squares", 1000, 500, "x-wing"), 3),
    "D6, 60 vehicles after 1,500 actions": (lambda: scattered("d6", "bands", 10_000, 60, "at-at"), 1500),
}


def timed(player, opening, *arguments):
    opened, rng = milliseconds(opening, *arguments), Random(1)
    moves = [pygame.Event(pygame.MOUSEMOTION, pos=(rng.randint(300, 1200), rng.randint(200, 800))) for _ in range(9)]
    return f"{opened:.0f}/{median(milliseconds(player.app.frame, [move], 0) for move in moves):.0f}"


@pytest.mark.parametrize("name", BATTLES)
def test_screens(note, name):
    (make, actions), player = BATTLES[name], Player(FULL_HD)
    scenario = make()

    def start():
        player.app.start_battle(scenario, dict.fromkeys(scenario.players, "human"))
        player.send()

    times = {"battle": timed(player, start)}
    home = player.screen
    for _ in range(actions):
        home.director.decide(bot_decision(home.battle, "rookie"))
    player.wait()
    times["undo"] = timed(player, player.press, "z")
    for screen, key in KEYS.items():
        player.show(home)
        times[screen] = timed(player, player.press, key)
        assert player.screen is not home or player.app.dialog or home.map.hand
    note(f"Screens (ms to open/ms a frame), {name}: " + ", ".join(f"{key} {each}" for key, each in times.items()))
