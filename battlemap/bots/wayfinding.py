"""The shortest way round walls and obstacles, from corner to corner."""

import heapq
import math
from collections.abc import Generator, Iterator
from functools import lru_cache

from battlemap.board.board import Barrier, Board
from battlemap.board.geometry import Point, ahead, bearing, turn_between

_MOST_CORNERS = 200
_MOST_RAYS = 6000
_RAYS_AT_A_TIME = 150


def _round(barrier: Barrier, margin: float) -> Iterator[Point]:
    """Points just outside each bend, and past each end."""
    points = barrier.points
    for index, point in enumerate(points):
        before, after = bearing(points[index - 1], point), bearing(points[(index + 1) % len(points)], point)
        if not barrier.closed and index in (0, len(points) - 1):
            yield from (ahead(point, (before if index else after) + turn, margin * 1.4) for turn in (-45, 45))
        elif abs(spread := turn_between(before, after)) < 175:
            yield ahead(point, before + spread / 2, margin * 1.4)


@lru_cache(maxsize=16)
def _corners(barriers: tuple[Barrier, ...], margin: float) -> list[Point]:
    return [point for barrier in barriers for point in _round(barrier, margin)]


def way(board: Board, start: Point, goal: Point, margin: float) -> Generator[None, None, tuple[Point, ...]]:
    """Waypoints that end at the goal; the goal alone if the way is clear, or if none is found."""
    if board.sees(start, goal):
        return (goal,)
    corners = sorted(
        filter(board.holds, _corners(board.barriers, margin)), key=lambda at: math.dist(start, at) + math.dist(at, goal)
    )
    waiting = {at: math.dist(at, goal) for at in (goal, *corners[:_MOST_CORNERS])}
    # A*, which casts a leg's ray only when that leg comes to the top.
    legs: list[tuple[float, float, Point, tuple[Point, ...]]] = [(0.0, 0.0, start, ())]
    for rays in range(_MOST_RAYS):
        if not legs:
            break
        if rays % _RAYS_AT_A_TIME == 0:
            yield
        _, gone, at, before = heapq.heappop(legs)
        if before and (at not in waiting or not board.sees(before[-1], at)):
            continue
        trail = (*before, at)
        if at == goal:
            return trail[1:]
        waiting.pop(at, None)
        for corner, rest in waiting.items():
            further = gone + math.dist(at, corner)
            heapq.heappush(legs, (further + rest, further, corner, trail))
    return (goal,)
