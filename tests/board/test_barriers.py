import pytest

from battlemap.board.board import Barrier, Board
from battlemap.board.geometry import Pose
from battlemap.board.hull import Hull
from battlemap.board.path import Path


def test_a_window_stops_a_hull_but_not_sight():
    board = Board((100, 100), barriers=(Barrier(((50, 0), (50, 100)), window=True),))
    assert board.sees((10, 50), (90, 50))
    assert min(distance for _, distance in board.horizon((10, 50), (85, 95), 80)) == 80
    assert board.first_barrier(Hull(4, 2), Path.straight(Pose((10, 50), 90), 80)) == pytest.approx(38)


def test_a_shaped_hull_is_scaled_by_its_longer_side():
    hull = Hull(10, 4, shape=((0, -0.5), (0.2, 0.5), (-0.2, 0.5)))
    assert hull.outline == ((0, -5), (2, 5), (-2, 5))
    assert hull.radius == pytest.approx(29**0.5)


def test_from_above_a_low_wall_casts_no_shadow():
    board = Board((100, 100), barriers=(Barrier(((50, 0), (50, 100)), height=10),))
    assert [board.above(height).clear_run((10, 50), 90, 80) for height in (9, 10)] == [40, 80]
