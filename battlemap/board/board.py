"""The map: what lies on it, and what that does to sight and movement."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from itertools import pairwise

from propcache.api import cached_property

from battlemap.board.collision import EdgeIndex, overlap, sweep
from battlemap.board.geometry import (
    Edge,
    Point,
    Pose,
    ahead,
    bearing,
    between,
    nearest_on,
    placed,
    ring_edges,
)
from battlemap.board.hull import Hull
from battlemap.board.outlines import OutlineIndex
from battlemap.board.path import Path

_RECENT = 64
_RAY_STEP = 2.0  # degrees between the rays that trace a round horizon
_GRAZE = 0.01  # degrees to either side of a corner


@dataclass(frozen=True)
class Barrier:
    """A wall (an open line) or an obstacle (a closed outline). Both stop movement and sight below `height`."""

    points: tuple[Point, ...]
    closed: bool = False
    look: str = "wall"
    height: float = math.inf
    window: bool = False  # it does not stop sight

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
    height: float = math.inf  # whatever flies at least this high is clear of it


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

    def __getstate__(self) -> dict[str, object]:
        """Another process builds its own indexes and caches."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def _solid(self) -> EdgeIndex[Barrier]:
        return EdgeIndex((edge, barrier) for barrier in self.barriers for edge in barrier.edges)

    @cached_property
    def _opaque(self) -> EdgeIndex[Barrier]:
        if not any(barrier.window for barrier in self.barriers):
            return self._solid
        return EdgeIndex((edge, barrier) for barrier in self.barriers if not barrier.window for edge in barrier.edges)

    @cached_property
    def _first_blind(self) -> Callable[[Point, Point], float | None]:
        return lru_cache(16 * _RECENT)(self._opaque.first)

    @cached_property
    def _borders(self) -> EdgeIndex[Zone]:
        return EdgeIndex((edge, zone) for zone in self.zones for edge in ring_edges(zone.outline))

    @cached_property
    def _obstacles(self) -> OutlineIndex[Barrier]:
        return OutlineIndex((barrier.points, barrier) for barrier in self.barriers if barrier.closed)

    @cached_property
    def _zones(self) -> OutlineIndex[Zone]:
        return OutlineIndex((zone.outline, zone) for zone in reversed(self.zones))

    @cached_property
    def has_low_barriers(self) -> bool:
        """Whether any can be flown over."""
        return any(barrier.height < math.inf for barrier in self.barriers)

    @cached_property
    def _above(self) -> dict[int, "Board"]:
        return {}

    def above(self, height: float) -> "Board":
        """The board without the barriers that are no taller than this."""
        taller = tuple(barrier for barrier in self.barriers if barrier.height > height)
        if len(taller) == len(self.barriers):
            return self
        if len(taller) not in self._above:
            self._above[len(taller)] = replace(self, barriers=taller)
        return self._above[len(taller)]

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.size[0] and 0 <= point[1] <= self.size[1]

    def clamp(self, point: Point) -> Point:
        return min(max(point[0], 0), self.size[0]), min(max(point[1], 0), self.size[1])

    def snapped(self, pose: Pose, footprint: Point | None = None) -> Pose:
        """On squares, the nearest pose that fills whole squares of the map, at a multiple of 45 degrees."""
        if not (grid := self.grid):
            return pose
        x, y = (
            max(0, min(math.floor((at - (span - grid) / 2) / grid) * grid, size - span)) + span / 2
            for at, span, size in zip(pose.at, footprint or (grid, grid), self.size)
        )
        return Pose((x, y), round(pose.heading / 45) % 8 * 45.0)

    def to_edge(self, start: Point, heading: float) -> float:
        """How far it is straight on to the map's edge."""
        reaches = [
            ((size if step > 0 else 0) - at) / step
            for at, size, step in zip(start, self.size, ahead((0, 0), heading, 1))
            if abs(step) > 1e-12
        ]
        return max(0.0, min(reaches))

    def sees(self, start: Point, end: Point, heights: tuple[float, float] = (0.0, 0.0)) -> bool:
        """`heights` are those of the two ends of the line of sight."""
        if self._first_blind(start, end) is None:
            return True
        if not (self.has_low_barriers and any(heights)):
            return False
        near, far = heights
        return all(b.height <= near + (far - near) * at for at, _, b in self._opaque.along(start, end))

    def floor_at(self, point: Point) -> float:
        """The top of the obstacle at a point, or 0 on open ground."""
        return max((b.height for b in self._obstacles.around(point)), default=0.0)

    def clear_run(self, start: Point, heading: float, limit: float, *, sight: bool = False) -> float:
        """How far a ray goes before a barrier, the map's edge or `limit` stops it."""
        reach = min(limit, self.to_edge(start, heading))
        share = (self._opaque if sight else self._solid).first(start, ahead(start, heading, reach))
        return reach if share is None else reach * share

    def horizon(self, origin: Point, span: tuple[float, float], limit: float) -> list[tuple[float, float]]:
        """The outline of what can be seen between two bearings, as (bearing, distance) clockwise."""
        start, end = span
        steps = math.ceil((end - start) / _RAY_STEP)
        bearings = {start + (end - start) * i / steps for i in range(steps + 1)}
        width, height = self.size
        corners = {point for edge, _ in self._opaque.near(origin, limit) for point in edge}
        for corner in corners | {(0, 0), (width, 0), (0, height), (width, height)}:
            angle = start + (bearing(origin, corner) - start) % 360
            if angle < end and self.sees(origin, between(origin, corner, 1 - 1e-6)):
                bearings |= {max(start, angle - _GRAZE), min(end, angle + _GRAZE)}
        return [(angle, self.clear_run(origin, angle, limit, sight=True)) for angle in sorted(bearings)]

    def zones_at(self, point: Point, altitude: float = 0.0) -> list[Zone]:
        """The top one first."""
        return [zone for zone in self._zones.around(point) if altitude < zone.height]

    def terrain_at(self, point: Point, altitude: float = 0.0) -> str:
        return next((zone.terrain for zone in self.zones_at(point, altitude)), self.ground)

    def samples(self, path: Path) -> Iterator[tuple[Point, float]]:
        """A point of each stretch of the path between zone borders, with the stretch's lowest altitude."""
        if not path.legs:
            yield path.points[0], min(path.altitudes)
        for leg, (before, after) in zip(path.legs, pairwise(path.distances)):
            borders = [share for share, _, _ in self._borders.along(*leg)]
            for shares in pairwise([0.0, *borders, 1.0]):
                lowest = min(path.altitude_at(before + (after - before) * share) for share in shares)
                yield between(*leg, sum(shares) / 2), lowest

    def terrain_along(self, path: Path) -> frozenset[str]:
        """Every kind of ground that the path crosses."""
        return self._terrains(path) if self.zones else frozenset([self.ground])

    # A path is asked about several times over: as it is plotted, weighed and flown.
    @cached_property
    def _terrains(self) -> Callable[[Path], frozenset[str]]:
        return lru_cache(_RECENT)(lambda path: frozenset(self.terrain_at(*sample) for sample in self.samples(path)))

    @cached_property
    def _barriers_met(self) -> Callable[[Hull, Path], float | None]:
        return lru_cache(_RECENT)(self._first_barrier)

    def barrier_under(self, outline: Sequence[Point], centre: Point, altitude: float = 0.0) -> Barrier | None:
        """A barrier that a convex outline touches or lies inside."""
        radius = max(math.dist(centre, corner) for corner in outline)
        for edge, barrier in self._solid.near(centre, radius):
            if altitude < barrier.height and overlap(outline, edge):
                return barrier
        return next((b for b in self._obstacles.around(centre) if altitude < b.height), None)

    def first_barrier(self, hull: Hull, path: Path) -> float | None:
        """How far along the path the hull first touches a barrier."""
        return self._barriers_met(hull, path)

    def _first_barrier(self, hull: Hull, path: Path) -> float | None:
        for (start, end), heading, (before, after) in zip(path.legs, path.headings[1:], pairwise(path.distances)):
            if not (met := self._solid.along(start, end, hull.radius)):
                continue
            outline, first = placed(hull.outline, Pose((0, 0), heading)), math.inf
            for earliest, edge, barrier in met:
                if earliest >= first:
                    break
                if stretch := _below(barrier.height, path.altitude_at(before), path.altitude_at(after)):
                    since, until = stretch
                    share = sweep(outline, between(start, end, since), between(start, end, until), edge)
                    # A hull that turns on the spot may brush a wall; it can always pull away.
                    if share is not None and (share > 0 or since > 0 or not _leaving(edge, start, end)):
                        first = min(first, since + share * (until - since))
            if first <= 1:
                return before + first * (after - before)
        high, low = path.altitudes
        if high > low and low < (roof := self.floor_at(path.end.at)) <= high:
            return path.length * (high - roof) / (high - low)
        return None


def _below(height: float, start: float, end: float) -> tuple[float, float] | None:
    """The shares of a slope between which it is lower than `height`."""
    if min(start, end) >= height:
        return None
    if max(start, end) <= height:
        return 0.0, 1.0
    level = (height - start) / (end - start)
    return (0.0, level) if start < end else (level, 1.0)


def _leaving(edge: Edge, start: Point, end: Point) -> bool:
    x, y = nearest_on(edge, start)
    return (end[0] - start[0]) * (start[0] - x) + (end[1] - start[1]) * (start[1] - y) >= 0
