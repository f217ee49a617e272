"""The planner, the replay and the GIF, each beside what it is held to. One frame at 60 Hz is 16.7 ms."""

import gc
import time
from dataclasses import replace
from functools import cache
from random import Random

import pygame
import pytest

from battlemap.battle.battle import Battle
from battlemap.files.scenarios import load_scenario
from battlemap.ui.export.edition import Edition
from battlemap.ui.export.film import Film
from battlemap.ui.planner.screen import PlannerScreen
from battlemap.ui.replay.reel import Reel
from battlemap.ui.replay.screen import ReplayScreen
from tests.planning.table import KINDS, play_out, rhens_turn, skirmish
from tests.support import bot_decision
from tests.ui.player import Player

FULL_HD = (1920, 1080)
TWENTY = [(x, y) for x in (13, 15, 17, 19) for y in (4, 7, 10, 13, 16)]


@pytest.fixture(autouse=True)
def collecting_as_the_program_does():
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*usual)


def cpu_timed(group):
    return pytest.mark.benchmark(group=group, timer=time.process_time)


@cpu_timed("dragging a plan, 20 enemies all in range")
@pytest.mark.parametrize(("rules", "kind"), KINDS)
@pytest.mark.parametrize("moving", [True, False], ids=["drag", "still"])
def test_drag(benchmark, rules, kind, moving):
    player, rng, battle = Player(FULL_HD), Random(1), rhens_turn(skirmish(rules, kind, enemies=TWENTY))
    player.show(PlannerScreen(player.app, battle, player.app.canvas.rect, player.app.quit, list))
    player.press("t")
    handle, (x, y), (far, _) = (
        player.spot("waypoint 0").rect.center,
        player.on_screen("rhen"),
        player.on_screen("foe-3"),
    )
    player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=player.pixel(handle), button=pygame.BUTTON_LEFT))

    def drag():
        player.point_at((x + (far - x) * rng.uniform(0.3, 0.85), y + (far - x) * rng.uniform(-0.4, 0.4)))

    benchmark.pedantic(drag if moving else player.send, rounds=200, warmup_rounds=5)
    assert player.screen.planner.result.incoming


@cache
def long_battle(actions):
    """A wall keeps the two sides apart."""
    scenario = skirmish(enemies=TWENTY[:6], walls=[[(8, 0), (8, 20)]])
    battle = Battle(replace(scenario, state=replace(scenario.state, round_limit=10_000)), 1)
    while len(battle.history) < actions * 1.1 + 5:
        battle.decide(bot_decision(battle, "rookie"))
    return battle


@cpu_timed("seeking in a replay, with the frame drawn")
@pytest.mark.parametrize("actions", [20, 2000])
@pytest.mark.parametrize("keys", ["", "w"], ids=["actions", "rounds"])
def test_seek(benchmark, actions, keys):
    player, rng = Player(FULL_HD), Random(1)
    player.show(ReplayScreen(player.app, long_battle(actions), player.app.canvas.rect, player.app.quit, id))
    assert len(player.screen.projector.reel.clips) >= actions
    player.press(*keys)
    track = player.spot("timeline").rect
    benchmark.pedantic(
        lambda: player.click_at((rng.uniform(track.left + 2, track.right - 2), track.centery)), rounds=100
    )


@pytest.mark.parametrize("name", ["hoth-walkers", "asteroid-dogfight"])
def test_gif(note, tmp_path, name):
    battle = play_out(Battle(load_scenario(name), 2))
    reel, began = Reel(battle.history), time.process_time()
    for _ in Film(Edition(battle), reel, range(len(reel.clips))).save(tmp_path / "battle.gif"):
        pass
    took, size = time.process_time() - began, (tmp_path / "battle.gif").stat().st_size
    note(f"GIF of {name}: plays for {reel.seconds:.0f} s, made in {took:.1f} s of CPU, {size / 1e6:.1f} MB")
