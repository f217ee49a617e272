"""Saga's reach on a large grid, and its rules alone beside the same battle with ten times the vehicles."""

from random import Random

import pytest

from battlemap.battle.battle import Battle
from battlemap.board import squares_reach
from battlemap.rules.actions import Action
from battlemap.rules.saga.arena import sight
from battlemap.rules.saga.attacks import odds
from tests.benchmarks.replays import recorded, replay, seconds_cold
from tests.support import scenario_of

DECISIONS = 1200


def saga(board, rebels, empire):
    sides = [{"name": "Rebels", "vehicles": rebels}, {"name": "Empire", "vehicles": empire}]
    return scenario_of({"name": "Benchmark", "rules": "saga", "map": {"kind": "squares"} | board, "sides": sides})


@pytest.mark.parametrize("action", ["move", "all-out-movement"])
def test_reach_at_speed_16(benchmark, action):
    benchmark.group = "reachable squares on 200 x 200 with 300 obstacles; a frame is 16.7 ms"
    rng = Random(1)
    spots = [(rng.uniform(2, 198), rng.uniform(2, 190)) for _ in range(330)]
    rocks = [{"at": list(at), "radius": 1.5} for at in spots if max(abs(at[0] - 100), abs(at[1] - 100)) > 6][:300]
    bike = {"name": "Bike", "size": "large", "hit_points": 40, "speed": 16, "initiative": 50}
    board = {"size": [200, 200], "scale": "character", "obstacles": rocks}
    battle = Battle(
        saga(board, [{"id": "a", "type": bike, "at": [100, 100]}], [{"id": "b", "type": "x-34", "at": [5, 197]}]), 0
    )

    def cold():
        squares_reach.cheapest.cache_clear()
        squares_reach._rays.cache_clear()

    assert benchmark.pedantic(battle.rules.guides, (battle.state, Action(action, "a")), setup=cold, rounds=20)[0].runs


def squadrons(number):
    """Each lot of six against six has as much room as the first."""

    def force(name, x, heading):
        return [{"id": f"{name}-{i}", "type": name, "at": [x, 2 * i + 1], "heading": heading} for i in range(number)]

    return saga({"size": [24, 2 * number + 2]}, force("x-wing", 6, 90), force("tie-interceptor", 17, 270))


def cost_of_an_action(number):
    """Seconds of CPU to replay the rookies' decisions with no sight line or attack remembered."""
    games = recorded(squadrons(number), DECISIONS)
    caches = sight._cover, sight._concealment, sight._sees, odds.forecast, squares_reach.cheapest
    return seconds_cold(lambda: replay(games), *(cache.cache_clear for cache in caches)) / DECISIONS


def test_rules_alone(note):
    small, large = cost_of_an_action(6), cost_of_an_action(60)
    note(f"Saga rules, 6 against 6: {1 / small:,.0f} actions a second; 60 against 60: {large / small:.1f}x the cost")
