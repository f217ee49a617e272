"""The map: what lies on it, and what that does to sight and movement."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from battlemap.board.collision import EdgeIndex, overlap, sweep
from battlemap.board.geometry import (
    Edge,
    Point,
    Pose,
    ahead,
    bearing,
    between,
    contains,
    nearest_on,
    placed,
    ring_edges,
)
from battlemap.board.hull import Hull
from battlemap.board.path import Path

_RAY_STEP = 2.0  # degrees between the rays that trace a round horizon
_GRAZE = 0.01  # degrees to either side of a corner


@dataclass(frozen=True)
class Barrier:
    """A wall (an open line) or an obstacle (a closed outline). Both stop movement and sight."""

    points: tuple[Point, ...]
    closed: bool = False
    look: str = "wall"

    @property
    def edges(self) -> list[Edge]:
        return ring_edges(self.points) if self.closed else list(pairwise(self.points))


@dataclass(frozen=True)
class Zone:
    """An area of different ground. `terrain` is the ruleset's word for it."""

    outline: tuple[Point, ...]
    terrain: str
    name: str = ""
    look: str = "rough"


@dataclass(frozen=True)
class Board:
    """Every length is in the unit that the ruleset measures in, whatever the scenario file used."""

    size: Point
    grid: float | None = None  # the side of a square; None on an open map
    file_unit: float = 1.0  # the length of one unit of the scenario file
    unit: str = "m"
    ground: str = ""  # the terrain outside every zone
    look: str = "desert"
    barriers: tuple[Barrier, ...] = ()
    zones: tuple[Zone, ...] = ()  # later ones lie on top

    @cached_property
    def _solid(self) -> EdgeIndex[Barrier]:
        return EdgeIndex((edge, barrier) for barrier in self.barriers for edge in barrier.edges)

    @cached_property
    def _borders(self) -> EdgeIndex[Zone]:
        return EdgeIndex((edge, zone) for zone in self.zones for edge in ring_edges(zone.outline))

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.size[0] and 0 <= point[1] <= self.size[1]

    def clamp(self, point: Point) -> Point:
        return min(max(point[0], 0), self.size[0]), min(max(point[1], 0), self.size[1])

    def to_edge(self, start: Point, heading: float) -> float:
        """How far it is straight on to the map's edge."""
        reaches = [
            ((size if step > 0 else 0) - at) / step
            for at, size, step in zip(start, self.size, ahead((0, 0), heading, 1))
            if abs(step) > 1e-12
        ]
        return max(0.0, min(reaches))

    def sees(self, start: Point, end: Point) -> bool:
        return self._solid.first(start, end) is None

    def clear_run(self, start: Point, heading: float, limit: float) -> float:
        """How far a ray goes before a barrier, the map's edge or `limit` stops it."""
        reach = min(limit, self.to_edge(start, heading))
        share = self._solid.first(start, ahead(start, heading, reach))
        return reach if share is None else reach * share

    def horizon(self, origin: Point, span: tuple[float, float], limit: float) -> list[tuple[float, float]]:
        """The outline of what can be seen between two bearings, as (bearing, distance) clockwise."""
        start, end = span
        steps = math.ceil((end - start) / _RAY_STEP)
        bearings = {start + (end - start) * i / steps for i in range(steps + 1)}
        width, height = self.size
        corners = {point for edge, _ in self._solid.near(origin, limit) for point in edge}
        for corner in corners | {(0, 0), (width, 0), (0, height), (width, height)}:
            angle = start + (bearing(origin, corner) - start) % 360
            if angle < end and self.sees(origin, between(origin, corner, 1 - 1e-6)):
                bearings |= {max(start, angle - _GRAZE), min(end, angle + _GRAZE)}
        return [(angle, self.clear_run(origin, angle, limit)) for angle in sorted(bearings)]

    def terrain_at(self, point: Point) -> str:
        return next((zone.terrain for zone in reversed(self.zones) if contains(zone.outline, point)), self.ground)

    def terrain_along(self, path: Path) -> set[str]:
        """Every kind of ground that the path crosses."""
        found = {self.terrain_at(path.points[0])}
        for leg in path.legs:
            borders = [share for share, _, _ in self._borders.along(*leg)]
            found.update(self.terrain_at(between(*leg, (a + b) / 2)) for a, b in pairwise([*borders, 1.0]))
        return found

    def barrier_under(self, outline: Sequence[Point], centre: Point) -> Barrier | None:
        """A barrier that a convex outline touches or lies inside."""
        radius = max(math.dist(centre, corner) for corner in outline)
        for edge, barrier in self._solid.near(centre, radius):
            if overlap(outline, edge):
                return barrier
        return next((b for b in self.barriers if b.closed and contains(b.points, centre)), None)

    def first_barrier(self, hull: Hull, path: Path) -> float | None:
        """How far along the path the hull first touches a barrier."""
        for (start, end), heading, before in zip(path.legs, path.headings[1:], path.distances):
            outline, first = placed(hull.outline, Pose((0, 0), heading)), math.inf
            for earliest, edge, _ in self._solid.along(start, end, hull.radius):
                if earliest >= first:
                    break
                share = sweep(outline, start, end, edge)
                # A hull that turns on the spot may brush a wall; it can always pull away.
                if share is not None and (share > 0 or not _leaving(edge, start, end)):
                    first = min(first, share)
            if first <= 1:
                return before + first * math.dist(start, end)
        return None


def _leaving(edge: Edge, start: Point, end: Point) -> bool:
    x, y = nearest_on(edge, start)
    return (end[0] - start[0]) * (start[0] - x) + (end[1] - start[1]) * (start[1] - y) >= 0
