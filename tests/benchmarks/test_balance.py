"""Whether the bundled battles are good games. BATTLES sets how many are played between veterans."""

import os

import pytest

from battlemap.bots.simulator import Simulation
from battlemap.files.scenarios import GUIDED, bundled, load_scenario

BATTLES = int(os.environ.get("BATTLES", "200"))


def played(name, level, battles, note):
    scenario = load_scenario(name)
    with Simulation(scenario, dict.fromkeys(scenario.players, level), battles, seed=1) as simulation:
        while not simulation.is_finished:
            simulation.collect(1.0)
    tally = simulation.tally
    shares = [tally.share(tally.wins[side]) for side in scenario.players]
    typical = tally.share(sum(tally.rounds[length] for length in range(5, 13)))
    wins = ", ".join(f"{side} {share:.0%}" for side, share in zip(scenario.players, shares))
    note(
        f"{name}, {battles} between {level}s: {wins}; median {tally.typical_rounds:g} rounds, {typical:.0%} in 5 to 12"
    )
    return shares, typical


@pytest.mark.parametrize("name", [name for name in bundled() if name != GUIDED])
def test_between_veterans_each_side_wins_35_to_65_in_100(name, note):
    shares, _ = played(name, "veteran", BATTLES, note)
    assert all(0.35 <= share <= 0.65 for share in shares)


def test_between_rookies_each_side_wins_a_quarter_at_hoth_typically_in_5_to_12_rounds(note):
    shares, typical = played("hoth-walkers", "rookie", 200, note)
    assert min(shares) >= 0.25
    assert typical > 0.5
