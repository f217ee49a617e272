"""Seeded random input must never crash the window or leave it showing the wrong state."""

from random import Random

import pygame
import pytest

from battlemap.files.scenarios import bundled, load_scenario
from battlemap.ui.screens.battle import BattleScreen
from tests.ui.player import Player

SIZES = (1280, 720), (1366, 768), (1300, 1000), (1900, 730)


def poke(player, rng):
    app, kind = player.app, rng.random()
    anywhere = rng.uniform(0, app.canvas.rect.width), rng.uniform(0, app.canvas.rect.height)
    if kind < 0.35:
        player.click_at(rng.choice([spot for spot in app.controls.hotspots if spot.click]).rect.center)
    elif kind < 0.6:
        for _ in range(rng.randint(1, 2)):
            player.click_at(anywhere)
    elif kind < 0.8:
        key = rng.choice([*app.controls.keys, "return", "return", "space"]).removeprefix("shift+")
        player.press(key)
    elif kind < 0.86:
        player.point_at(anywhere)
        player.send(pygame.Event(pygame.MOUSEWHEEL, y=rng.randint(-6, 8)))
    elif kind < 0.9:
        player.drag(anywhere, (rng.uniform(-50, 1500), rng.uniform(-50, 900)))
    elif kind < 0.91:
        app.resize(pygame.Surface(rng.choice(SIZES)))
        player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    else:
        player.send(seconds=rng.choice([0.05, 0.3, 3]))


@pytest.mark.parametrize("name", bundled())
def test_random_input(name):
    player, rng = Player.at(load_scenario(name)), Random(name)
    for _ in range(90):
        poke(player, rng)
        if isinstance(player.screen, BattleScreen) and not player.screen.director.playback.current:
            assert player.screen.director.playback.state.vehicles == player.battle.state.vehicles
