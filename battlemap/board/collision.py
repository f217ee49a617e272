"""Rays and swept hulls, answered by pymunk. A space here is a derived index, never the truth."""

import atexit
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Generic, TypeVar
from weakref import WeakSet

import pymunk
from pymunk.autogeometry import to_convex_hull

from battlemap.board.geometry import Edge, Point

Owner = TypeVar("Owner")

_EVERYTHING = pymunk.ShapeFilter()
_INDEXES: WeakSet[object] = WeakSet()


class EdgeIndex(Generic[Owner]):
    """Line segments that can be searched by ray, each with the thing that it belongs to."""

    def __init__(self, edges: Iterable[tuple[Edge, Owner]]) -> None:
        self._space = pymunk.Space()
        self._edges: dict[pymunk.Shape, tuple[Edge, Owner]] = {
            pymunk.Segment(self._space.static_body, *edge, 0): (edge, owner)
            for edge, owner in edges
            if edge[0] != edge[1]
        }
        self._space.add(*self._edges)
        _INDEXES.add(self)

    def first(self, start: Point, end: Point) -> float | None:
        """The share of the way from `start` to `end` at which the first edge is crossed."""
        hit = self._space.segment_query_first(start, end, 0, _EVERYTHING) if self._edges else None
        return None if hit is None else hit.alpha

    def along(self, start: Point, end: Point, radius: float = 0.0) -> list[tuple[float, Edge, Owner]]:
        """Every edge that a circle meets on its way, nearest first, with the share of the way."""
        hits = self._space.segment_query(start, end, radius, _EVERYTHING) if self._edges else []
        return [(hit.alpha, *self._edges[hit.shape]) for hit in sorted(hits, key=lambda hit: hit.alpha)]

    def near(self, centre: Point, radius: float) -> list[tuple[Edge, Owner]]:
        return [self._edges[hit.shape] for hit in self._space.point_query(centre, radius, _EVERYTHING)]


@cache
def _probe() -> tuple[pymunk.Poly, pymunk.Body]:
    # pymunk leaks a throw-away polygon, so one is reshaped for every question. It does not keep its own body alive.
    body = pymunk.Body(body_type=pymunk.Body.STATIC)
    return pymunk.Poly(body, [(0, 0), (1, 0), (0, 1)]), body


@atexit.register
def _let_go() -> None:
    """pymunk crashes if a space is freed after its own modules are, as one that a cache still holds may be."""
    for index in _INDEXES:
        vars(index).clear()
    _probe.cache_clear()


def convex(points: Sequence[Point]) -> tuple[Point, ...]:
    """The convex hull."""
    # pymunk's own hull goes wrong on points in a line unless given a tolerance.
    return tuple((x, y) for x, y in to_convex_hull(list(points), 1e-6)[:-1])


def _shaped(points: list[Point]) -> pymunk.Poly:
    probe, _ = _probe()
    probe.unsafe_set_vertices(convex(points))
    probe.cache_bb()
    return probe


def sweep(moving: Sequence[Point], start: Point, end: Point, still: Sequence[Point]) -> float | None:
    """The share of the way at which a convex outline, carried from `start` to `end`, first touches another.

    `moving` is given about the origin. Growing `still` by it turns the sweep into one exact ray.
    """
    grown = _shaped([(x - dx, y - dy) for x, y in still for dx, dy in moving])
    hit = grown.segment_query(start, end)
    return None if hit is None else hit.alpha


def overlap(first: Sequence[Point], second: Sequence[Point]) -> bool:
    """Whether two convex outlines touch."""
    return sweep(first, (0, 0), (0, 0), second) is not None
