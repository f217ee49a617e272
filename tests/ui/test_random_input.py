"""Seeded random input must never crash the window or leave it showing the wrong state."""

from random import Random

import pytest

from battlemap.files.scenarios import bundled, load_scenario
from tests.ui.monkey import poke
from tests.ui.player import Player

# The keys that lead to each screen, from a battle.
WAYS = {
    "battle": (),
    "planner": ("f3",),
    "replay": ("f4",),
    "game master": ("f5",),
    "player window": ("f6", "return"),
    "real dice": ("escape", "w", "shift+1", "shift+2", "return"),
    "menu": ("escape", "m"),
    "skirmish": ("escape", "m", "s"),
    "editor": ("escape", "m", "e"),
    "importer": ("escape", "m", "i"),
}


def monkey_about(seed, pokes):
    scenarios, ways = list(bundled()), list(WAYS.values())
    player, rng = (
        Player.at(load_scenario(scenarios[seed // len(ways) % len(scenarios) - seed % 7]), seed=seed),
        Random(seed),
    )
    player.press(*ways[seed % len(ways)])
    try:
        for _ in range(pokes):
            poke(player, rng)
    finally:
        player.app.player_window.close()
    return player.events


@pytest.mark.parametrize("seed", range(len(WAYS)), ids=list(WAYS))
def test_random_input(seed):
    assert monkey_about(seed, 70) >= 60
