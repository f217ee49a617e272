"""Whether the bundled D6 scenarios are good games. `pytest -s` prints the figures."""

from collections import Counter
from statistics import median

import pytest

from battlemap.battle.battle import Battle
from battlemap.bots import play_out
from battlemap.files.scenarios import load_scenario

BATTLES = 200


@pytest.mark.parametrize("name", ["hoth-walkers", "endor-chase"])
def test_each_side_wins_a_quarter_of_rookie_battles_typically_in_5_to_12_rounds(name):
    scenario, wins, rounds = load_scenario(name), Counter(), []
    for seed in range(BATTLES):
        battle = Battle(scenario, seed, dict.fromkeys(scenario.players, "rookie"))
        list(play_out(battle))
        wins[battle.state.result.winner or "draw"] += 1
        rounds.append(battle.state.round)
    typical = sum(5 <= count <= 12 for count in rounds) / BATTLES
    print(f"\n{name}: {dict(wins)}, median {median(rounds):g} rounds, {typical:.0%} in 5 to 12")
    assert all(wins[side] >= BATTLES / 4 for side in scenario.players)
    assert typical > 0.5
