import gc
import math
from itertools import pairwise
from random import Random

import pymunk
import pytest

from battlemap.board.arcs import Arc, in_arcs, spans
from battlemap.board.board import Barrier, Board
from battlemap.board.geometry import Pose
from battlemap.board.hull import Hull
from battlemap.board.path import Path
from battlemap.board.traffic import first_touch, touching
from tests.board.oracle import SIZE, corners, crossing, edges, first_contact, layout, spot, step, touches


@pytest.fixture(params=range(5))
def rng(request):
    return Random(request.param)


def any_hull(rng):
    return Hull(rng.uniform(2, 25), rng.uniform(0.7, 10))


def any_heading(rng):
    """Half of them square to the map, where hull corners fall in line."""
    return rng.choice([rng.uniform(0, 360), rng.randrange(0, 360, 45)])


def test_sight(rng):
    board = layout(rng)
    lines = [(spot(rng), spot(rng)) for _ in range(300)]
    expected = [all(crossing(line, edge) is None for edge in edges(board)) for line in lines]
    assert [board.sees(*line) for line in lines] == expected
    assert set(expected) == {True, False}


def test_the_horizon_encloses_just_what_is_seen(rng):
    board, origin, limit = layout(rng), spot(rng), 150
    outline = [step(origin, *ray) for ray in board.horizon(origin, (-180, 180), limit)]
    for point in (spot(rng) for _ in range(150)):
        if abs(math.dist(origin, point) - limit) > 0.1:
            seen = math.dist(origin, point) < limit and all(crossing((origin, point), e) is None for e in edges(board))
            assert all(crossing((origin, point), edge) is None for edge in pairwise(outline)) == seen


def test_arcs_and_the_spans_drawn_for_them(rng):
    for _ in range(300):
        pose, point, arcs = Pose(spot(rng), any_heading(rng)), spot(rng), rng.sample(list(Arc), rng.randint(1, 3))
        dx, dy = point[0] - pose.at[0], point[1] - pose.at[1]
        forward, right = (dx * x + dy * y for x, y in (step((0, 0), pose.heading + turn, 1) for turn in (0, 90)))
        quarter = max((forward, "front"), (-forward, "back"), (right, "right"), (-right, "left"))[1]
        expected = quarter in arcs or "turret" in arcs
        angle = math.degrees(math.atan2(dx, -dy))
        assert in_arcs(pose, arcs, point) == expected
        assert any((angle - start) % 360 <= end - start for start, end in spans(pose.heading, arcs)) == expected


def test_hulls_swept_against_barriers(rng):
    board, contacts = layout(rng), 0
    for _ in range(80):
        hull, start, length = any_hull(rng), Pose(spot(rng), any_heading(rng)), rng.uniform(10, SIZE)
        if not any(touches(corners(hull, *start), edge) for edge in edges(board)):
            expected = first_contact(hull, *start, length, edges(board))
            assert board.first_barrier(hull, Path.straight(start, length)) == pytest.approx(expected, abs=1e-3)
            contacts += expected is not None
    assert contacts > 5


def test_hulls_against_hulls(rng):
    contacts = 0
    for _ in range(150):
        hull, other, start = any_hull(rng), any_hull(rng), Pose((0, 0), any_heading(rng))
        still = Pose(step(start.at, start.heading + rng.uniform(-25, 25), rng.uniform(1, 80)), any_heading(rng))
        together = touches(corners(hull, *start), corners(other, *still))
        assert touching(hull, start, other, still) == together
        expected = 0 if together else first_contact(hull, *start, 70, [corners(other, *still)])
        assert first_touch(hull, Path.straight(start, 70), other, still) == pytest.approx(expected, abs=1e-3)
        contacts += expected is not None
    assert 10 < contacts < 140


def test_nothing_tunnels_at_1400_metres_a_round(rng):
    bike = Hull(3, 0.7)
    for _ in range(50):
        start, distance = Pose((2000, 2000), any_heading(rng)), rng.uniform(10, 1390)
        at, path = step(*start, distance), Path.straight(start, 1400)
        post = Barrier((step(at, start.heading + 90, 0.1), step(at, start.heading + 90, -0.1)))
        assert Board((4000, 4000), barriers=(post,)).first_barrier(bike, path) == pytest.approx(distance - 1.5)
        assert first_touch(bike, path, bike, Pose(at, start.heading)) == pytest.approx(distance - 3)


def test_a_hull_that_has_hit_a_wall_can_pull_away_but_not_go_on():
    board, hull = Board((200, 200), barriers=(Barrier(((100, 0), (100, 200))),)), Hull(6, 4)
    against = Pose((97, 100), 90)
    assert board.first_barrier(hull, Path.through(against, [(20, 120)])) is None
    assert board.first_barrier(hull, Path.through(against, [(150, 100)])) == pytest.approx(0)


def test_sweeps_outlive_a_garbage_collection():
    hull, path = Hull(6, 4), Path.straight(Pose((0, 0), 90), 100)
    before = first_touch(hull, path, hull, Pose((50, 0), 90))
    gc.collect()
    # Freed memory would now be taken by bodies that stand somewhere else.
    bodies = [pymunk.Body() for _ in range(100)]
    for body in bodies:
        body.position = 500, 500
    assert first_touch(hull, path, hull, Pose((50, 0), 90)) == before == pytest.approx(44)


def low_wall(rng):
    height = rng.uniform(5, 45)
    return Board((SIZE, SIZE), barriers=(Barrier(((200, 0), (200, SIZE)), height=height),)), height


def test_sight_passes_over_what_is_lower_than_the_line(rng):
    board, height = low_wall(rng)
    for _ in range(100):
        west, east, near, far = rng.uniform(0, 199), rng.uniform(201, SIZE), rng.uniform(0, 50), rng.uniform(0, 50)
        hidden = crossing(((west, near), (east, far)), ((200, 0), (200, height)))
        assert board.sees((west, 50), (east, 300), (near, far)) == (hidden is None)


def test_a_sloping_path_hits_only_what_it_is_below(rng):
    board, height = low_wall(rng)
    for _ in range(100):
        start, end = rng.uniform(0, 50), rng.uniform(0, 50)
        steps = (i / 10 for i in range(1470, 1531))
        expected = next((run for run in steps if start + (end - start) * run / 300 < height), None)
        path = Path.straight(Pose((50, 50), 90), 300).sloping(start, end)
        assert board.first_barrier(Hull(6, 4), path) == pytest.approx(expected, abs=0.11)


def test_a_dive_onto_an_obstacle_hits_its_top():
    board = Board((SIZE, SIZE), barriers=(Barrier(((100, 0), (300, 0), (300, 100), (100, 100)), True, height=10),))
    assert board.first_barrier(Hull(6, 4), Path.straight(Pose((50, 50), 90), 200).sloping(40, 0)) == 150
