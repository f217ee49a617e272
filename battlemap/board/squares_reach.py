"""Where a box can get to on the grid: by the cheapest path, or in a straight line."""

from collections.abc import Container, Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from battlemap.board.squares import STEPS, Cell, Ground, Mask, line

LONGEST_RAY = 100  # straight lines are shaded this far; they may go farther
_BARRED = 255


@lru_cache(maxsize=64)
def cheapest(ground: Ground, start: Cell, limit: int, blocked: frozenset[Cell]) -> dict[Cell, int]:
    """What it costs to reach each square within `limit`. The result is shared: do not change it."""
    width, flat, count = ground.width, ground.flat, len(STEPS)
    shifts = [dy * width + dx for dx, dy in STEPS]
    best = {y * width + x: -1 for x, y in blocked if ground.holds((x, y))}
    origin = start[1] * width + start[0]
    best[origin] = 0
    waiting: list[list[int]] = [[origin], *([] for _ in range(limit))]
    found = {}
    for spent, squares in enumerate(waiting):
        for square in squares:
            if best[square] != spent:
                continue
            found[square % width, square // width] = spent
            for shift, cost in zip(shifts, flat[square * count : square * count + count]):
                if cost and spent + cost < best.get(square + shift, limit + 1):
                    best[square + shift] = spent + cost
                    waiting[spent + cost].append(square + shift)
    return found


def direct(ground: Ground, start: Cell, goal: Cell, limit: int, blocked: Container[Cell]) -> dict[Cell, int]:
    """The costs along the straight line, if it is clear and within `limit`: then no search could better it."""
    costs, here = {start: 0}, start
    if abs(goal[0] - start[0]) + abs(goal[1] - start[1]) > limit:
        return {}
    for cell in line(start, goal):
        cost = abs(cell[0] - here[0]) + abs(cell[1] - here[1])
        if cell in blocked or ground.cost(here, cell) != cost:
            return {}
        costs[cell], here = costs[here] + cost, cell
        if cell == goal:
            break
    return costs


def path_to(ground: Ground, costs: dict[Cell, int], start: Cell, goal: Cell) -> list[Cell]:
    """Of the cheapest paths, the one that keeps closest to the straight line. It leaves out the start."""
    across, down = goal[0] - start[0], goal[1] - start[1]
    path, here = [], goal
    while here != start:
        path.append(here)
        before = [
            cell
            for cell in ((here[0] - dx, here[1] - dy) for dx, dy in STEPS)
            if cell in costs and 0 < ground.cost(cell, here) == costs[here] - costs[cell]
        ]
        here = min(before, key=lambda cell: abs((cell[0] - start[0]) * down - (cell[1] - start[1]) * across))
    return path[::-1]


@lru_cache(maxsize=8)
def _rays(limit: int) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    """Every `line` from the middle of a window: where each ends, all their steps, and where each one's steps begin."""
    side = 2 * limit + 1
    down, across = (axis.ravel().astype(np.int32) - limit for axis in np.indices((side, side)))
    distance = abs(across) + abs(down)
    ends = np.flatnonzero((distance > 0) & (distance <= limit))
    lengths = np.maximum(abs(across), abs(down))[ends]
    firsts = np.cumsum(lengths) - lengths
    length = np.repeat(lengths, lengths)
    step = (np.arange(1, len(length) + 1) - np.repeat(firsts, lengths)).astype(np.int32)
    x, y = ((2 * step * np.repeat(axis[ends], lengths) + length) // (2 * length) for axis in (across, down))
    to = y * side + x
    start = np.roll(to, 1)
    start[firsts] = 0
    which = np.zeros(2 * side + 3, np.intp)
    which[[dy * side + dx for dx, dy in STEPS]] = range(len(STEPS))
    return ends, (start + side * side // 2) * len(STEPS) + which[to - start], firsts


def straight(ground: Ground, start: Cell, limit: int, blocked: Iterable[Cell]) -> tuple[Mask, Cell]:
    """The squares that a straight line reaches within `limit`, as a mask and its top left square."""
    limit = max(1, min(limit, LONGEST_RAY))
    side, (left, top) = 2 * limit + 1, (start[0] - limit, start[1] - limit)
    window = np.zeros((side, side, len(STEPS)), np.uint8)
    part = ground.costs[max(0, top) : top + side, max(0, left) : left + side]
    window[max(0, -top) :, max(0, -left) :][: part.shape[0], : part.shape[1]] = part
    taken = [(y - top, x - left) for x, y in blocked if 0 <= x - left < side and 0 <= y - top < side]
    rows, columns = np.array(taken, np.intp).reshape(-1, 2).T
    window[rows, columns] = 0
    window[window == 0] = _BARRED
    ends, steps, firsts = _rays(limit)
    mask = np.zeros((side, side), bool)
    mask.ravel()[ends] = np.add.reduceat(window.ravel().take(steps), firsts, dtype=np.uint16) <= limit
    mask[rows, columns] = False
    return mask, (left, top)
