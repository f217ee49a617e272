"""Reach on the grid, against a plain search and against walking each line."""

import heapq
from random import Random

import numpy as np
import pytest

from battlemap.board.board import Barrier
from battlemap.board.geometry import contains
from battlemap.board.squares import STEPS, Box, Ground, blocks, filled, line
from battlemap.board.squares_reach import cheapest, direct, path_to, straight

SIDE, START, LIMIT = 15, (7, 7), 9
CELLS = [(x, y) for x in range(SIDE) for y in range(SIDE)]


@pytest.fixture(params=range(6))
def world(request):
    """A ground for a box of 1 or 2, and the cost of a step worked out from the squares themselves."""
    rng, size = Random(request.param), 1 + request.param % 2
    rocks = {cell for cell in rng.sample(CELLS, 18) if not (6 < cell[0] < 9 and 6 < cell[1] < 9)}
    rough = np.array([[rng.random() < 0.1 for _ in range(SIDE)] for _ in range(SIDE)])
    barriers = [Barrier(((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)), closed=True) for x, y in rocks]

    def under(x, y):
        return [(x + i, y + j) for i in range(size) for j in range(size)]

    def cost(start, end):
        corners = end, (start[0], end[1]), (end[0], start[1])
        if any(cell in rocks or cell not in CELLS for corner in corners for cell in under(*corner)):
            return 0
        return (abs(end[0] - start[0]) + abs(end[1] - start[1])) * (1 + any(rough[y, x] for x, y in under(*end)))

    return Ground((SIDE, SIDE), (size, size), barriers, rough), cost


def test_cheapest_paths(world):
    ground, cost = world
    expected, waiting = {}, [(0, START)]
    while waiting:
        spent, here = heapq.heappop(waiting)
        if here not in expected and spent <= LIMIT:
            expected[here] = spent
            for there in ((here[0] + dx, here[1] + dy) for dx, dy in STEPS):
                if step := cost(here, there):
                    heapq.heappush(waiting, (spent + step, there))
    costs = cheapest(ground, START, LIMIT, frozenset())
    assert costs == expected
    for goal, spent in costs.items():
        path = path_to(ground, costs, START, goal)
        assert sum(map(cost, [START, *path], path)) == spent
        assert direct(ground, START, goal, LIMIT, ()).items() <= costs.items()


def test_straight_lines(world):
    ground, cost = world

    def reaches(goal):
        here, spent = START, 0
        for cell in line(START, goal):
            spent += cost(here, cell) or LIMIT + 1
            if (here := cell) == goal:
                return spent <= LIMIT
        return False

    mask, (left, top) = straight(ground, START, LIMIT, ())
    assert {(x + left, y + top) for y, x in np.argwhere(mask).tolist()} == set(filter(reaches, CELLS))


@pytest.mark.parametrize("seed", range(10))
def test_an_outline_fills_the_squares_whose_middles_it_touches_and_blocks_cover_just_those(seed):
    rng = Random(seed)
    outline = [(rng.uniform(-2, 14), rng.uniform(-2, 12)) for _ in range(6)]
    samples = (0.5, 0.5), (0.3, 0.3), (0.7, 0.3), (0.3, 0.7), (0.7, 0.7)
    mask = filled([outline], (12, 10))
    for (row, column), marked in np.ndenumerate(mask):
        assert marked == any(contains(outline, (column + dx, row + dy)) for dx, dy in samples)
    assert (filled([box.outline for box in blocks(mask)], (12, 10)) == mask).all()


def test_a_tiny_outline_fills_a_square_even_beside_another():
    speck = (3.0, 2.0), (3.1, 2.0), (3.1, 2.1)
    assert filled([Box(2, 2).outline, speck], (6, 6)).sum() == 2
