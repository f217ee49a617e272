"""Whether the bundled D6 battles are good games. BATTLES sets how many are played."""

import os
from collections import Counter
from statistics import median

import pytest

from battlemap.battle.battle import Battle
from battlemap.bots import play_out
from battlemap.files.scenarios import load_scenario
from battlemap.rules.events import Reasoned

BATTLES = int(os.environ.get("BATTLES", "200"))


def loses_one_before_it_acts(battle, side):
    for event, state in battle.log():
        ours = [vehicle for vehicle in state.vehicles.values() if vehicle.side == side]
        if any(vehicle.out for vehicle in ours):
            return True
        if isinstance(event, Reasoned) and any(vehicle.id == event.vehicle for vehicle in ours):
            return False
    return False


@pytest.mark.parametrize(
    ("name", "level", "least"),
    [("hoth-walkers", "veteran", 0.35), ("hoth-walkers", "rookie", 0.25), ("endor-chase", "veteran", 0.35)],
)
def test_each_side_wins_its_share_typically_in_5_to_12_rounds(name, level, least, note):
    scenario, wins, rounds, ambushes = load_scenario(name), Counter(), [], 0
    for seed in range(BATTLES):
        battle = Battle(scenario, seed, dict.fromkeys(scenario.players, level))
        list(play_out(battle))
        wins[battle.state.result.winner or "draw"] += 1
        rounds.append(battle.state.round)
        ambushes += loses_one_before_it_acts(battle, "Rebels")
    typical = sum(5 <= count <= 12 for count in rounds) / BATTLES
    note(
        f"{name}, {level}s: {dict(wins)}, median {median(rounds):g} rounds, {typical:.0%} in 5 to 12, "
        f"a Rebel lost before any had moved in {ambushes}"
    )
    assert all(wins[side] >= BATTLES * least for side in scenario.players)
    assert typical > 0.5
    assert ambushes < BATTLES / 5
