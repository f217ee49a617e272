"""Both windows at 1080p, from the input event to the two finished pictures. One frame at 60 Hz is 16.7 ms."""

import time
from random import Random
from statistics import mean, quantiles

import pygame
import pytest

from battlemap.files.scenarios import load_scenario
from battlemap.ui.player_window.audience import Audience
from tests.benchmarks.test_frames import FULL_HD, plotting
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("as_launched")

MODES = {"plain": {}, "fog, turned": {"player_fog": True, "player_quarter_turns": 1}}


def measure(note, what, player, mode, frame):
    player.app.settings.change(**MODES[mode])
    audience, surface, alone, both = Audience(player.app.settings), pygame.Surface(FULL_HD), [], []
    for _ in range(420):
        start = time.process_time()
        frame()
        alone.append(time.process_time() - start)
        audience.update(player.app.showing, 1 / 60)
        audience.draw(surface, 1 / 60)
        both.append(time.process_time() - start)
    alone, both = alone[20:], both[20:]
    note(
        f"{what}, {mode}: main window {mean(alone) * 1000:.1f} ms, both {mean(both) * 1000:.1f} ms; "
        f"19 frames in 20 within {quantiles(both, n=20)[-1] * 1000:.1f} ms"
    )
    assert mean(both) < 1 / 60


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", ["hoth-walkers", "asteroid-dogfight"])
def test_plotting_a_move(name, mode, note):
    player, rng = plotting(name), Random(1)
    x, y = player.on_screen(player.screen.director.composer.turn.vehicle)

    def point():
        player.point_at((x + rng.uniform(20, 120), y + rng.uniform(-60, 60)))

    measure(note, f"plotting in {name}", player, mode, point)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", ["hoth-walkers", "asteroid-dogfight"])
def test_bots_fighting(name, mode, note):
    scenario = load_scenario(name)
    player = Player.at(scenario, dict.fromkeys(scenario.players, "rookie"), size=FULL_HD)
    measure(note, f"bots in {name}", player, mode, lambda: player.send(seconds=1 / 30))
