"""Generated battles."""

from random import Random

import pytest

from battlemap.files.skirmish import MOST_IN_A_FORCE, fair_forces, points_of, skirmish, terrains
from battlemap.rules import RULESETS

EACH_TERRAIN = pytest.mark.parametrize(
    ("rules", "terrain"),
    [pytest.param(rules, terrain, id=f"{rules} {terrain.name}") for rules in RULESETS for terrain in terrains(rules)],
)


@EACH_TERRAIN
def test_rolled_forces_differ_but_have_nearly_the_same_points(rules, terrain):
    for seed in range(5):
        first, second = fair_forces(terrain, Random(seed))
        assert first != second
        assert points_of(terrain, first) == pytest.approx(points_of(terrain, second), rel=0.07)


@EACH_TERRAIN
def test_the_largest_force_of_every_vehicle_fits_on_the_map(rules, terrain):
    for seed, vehicle in enumerate(terrain.points):
        state = skirmish(rules, terrain, [{vehicle: MOST_IN_A_FORCE}] * 2, seed).state
        assert len(state.vehicles) == 2 * MOST_IN_A_FORCE
        assert state.board.barriers
