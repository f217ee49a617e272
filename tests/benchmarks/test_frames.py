"""Whole frames at 1080p, from the input event to the finished picture. One frame at 60 Hz is 16.7 ms."""

from itertools import count
from random import Random

import pygame
import pytest

from battlemap.bots import bot_decision
from battlemap.files.scenarios import bundled, load_scenario
from battlemap.rules.actions import Need
from tests.support import scenario_of
from tests.ui.player import Player

FULL_HD = (1920, 1080)


def crowd():
    """200 vehicles and 2,000 walls."""
    rng = Random(1)
    spots = rng.sample([(x, y) for x in range(100, 8000, 100) for y in range(100, 5000, 100)], 2200)
    walls = [[[x - 20, y + rng.randint(-20, 20)], [x + 20, y]] for x, y in spots[200:]]
    vehicles = [{"id": f"v{i}", "type": "snowspeeder", "at": list(spot)} for i, spot in enumerate(spots[:200])]
    sides = [{"name": "Rebels", "vehicles": vehicles[:100]}, {"name": "Empire", "vehicles": vehicles[100:]}]
    return scenario_of(
        {"name": "Crowd", "rules": "d6", "map": {"kind": "bands", "size": [8000, 5000], "walls": walls}, "sides": sides}
    )


def plotting(name):
    """A person about to plot a move."""
    scenario = crowd() if name == "crowd" else load_scenario(name)
    player = Player.at(scenario, dict.fromkeys(scenario.players, "human"), size=FULL_HD)
    director = player.screen.director
    while not (moves := [o for o in getattr(director.composer, "offers", ()) if o.need is Need.PATH and not o.refusal]):
        director.decide(bot_decision(player.battle, "rookie"))
    director.composer.pick(moves[0])
    player.wait()
    return player


@pytest.mark.benchmark(group="pointer move with path and odds")
@pytest.mark.parametrize("name", [*bundled(), "crowd"])
def test_pointer_move(benchmark, name):
    player, rng = plotting(name), Random(1)
    x, y = player.on_screen(player.screen.director.composer.turn.vehicle)
    area = player.screen.map.rect.inflate(-120, -160)

    def move():
        player.point_at(pygame.FRect(x + rng.uniform(-300, 300), y + rng.uniform(-300, 300), 0, 0).clamp(area).center)

    benchmark.pedantic(move, rounds=200, warmup_rounds=5)


@pytest.mark.benchmark(group="camera")
@pytest.mark.parametrize("name", ["hoth-walkers", "endor-chase", "crowd"])
def test_pan(benchmark, name):
    player, steps = plotting(name), count()
    player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(700, 500), button=pygame.BUTTON_LEFT))
    benchmark.pedantic(lambda: player.point_at((600 + next(steps) % 40 * 5, 400)), rounds=80, warmup_rounds=3)


@pytest.mark.benchmark(group="camera")
@pytest.mark.parametrize("name", ["hoth-walkers", "endor-chase", "crowd"])
def test_zoom(benchmark, name):
    player, steps = plotting(name), count()
    player.point_at(player.on_screen(player.screen.director.composer.turn.vehicle))
    benchmark.pedantic(
        lambda: player.send(pygame.Event(pygame.MOUSEWHEEL, y=1 if next(steps) % 24 < 12 else -1)), rounds=48
    )
