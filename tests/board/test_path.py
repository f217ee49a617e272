import random

import pytest

from battlemap.board.geometry import Pose
from battlemap.board.path import Path


@pytest.mark.parametrize("step", [1, 10, 12, 45, 90])
def test_a_banked_path_reaches_any_goal_within_one_circle(step):
    rng = random.Random(step)
    for _ in range(30):
        reach = 10 ** rng.uniform(-2, 4)
        goal = rng.uniform(-reach, reach), rng.uniform(-reach, reach)
        path = Path.banked(Pose((0, 0), rng.uniform(0, 360)), [goal], step, 50)
        assert path.end.at == goal
        assert max(path.turns) <= step + 1e-3
        assert len(path.legs) <= 360 / step + 1
