"""A route of straight legs. A vehicle faces along the leg that it is on."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise

from propcache.api import cached_property

from battlemap.board.geometry import Edge, Point, Pose, ahead, bearing, between, nearest_on, turn_between

_SAME_POINT = 1e-6


@dataclass(frozen=True)
class Path:
    points: tuple[Point, ...]
    heading: float  # before the first leg
    altitudes: tuple[float, float] = (0.0, 0.0)  # at the start and the end, with an even slope between

    @classmethod
    def through(cls, start: Pose, waypoints: Iterable[Point]) -> "Path":
        points = [start.at]
        for point in waypoints:
            if math.dist(point, points[-1]) > _SAME_POINT:
                points.append(point)
        return cls(tuple(points), start.heading)

    @classmethod
    def straight(cls, start: Pose, length: float) -> "Path":
        return cls.through(start, [ahead(*start, length)])

    @classmethod
    def banked(cls, start: Pose, waypoints: Iterable[Point], step: float, leg: float) -> "Path":
        """Reach each waypoint in turns of at most `step` degrees, with legs of at most `leg` between them."""
        (at, heading), points = start, []
        for goal in waypoints:
            # Short legs keep a near goal outside the turning circle.
            stride = min(leg, math.dist(at, goal) * min(0.2, step / 225))
            if stride <= _SAME_POINT:
                continue
            while abs(turn := turn_between(heading, bearing(at, goal))) > step + 1e-6:
                heading += math.copysign(step, turn)
                at = ahead(at, heading, stride)
                points.append(at)
            at, heading = goal, bearing(at, goal)
            points.append(at)
        return cls.through(start, points)

    @cached_property
    def legs(self) -> tuple[Edge, ...]:
        return tuple(pairwise(self.points))

    @cached_property
    def distances(self) -> tuple[float, ...]:
        """How far along the path each point lies."""
        return tuple(accumulate((math.dist(*leg) for leg in self.legs), initial=0.0))

    @cached_property
    def headings(self) -> tuple[float, ...]:
        """The heading on arrival at each point."""
        return (self.heading, *(bearing(*leg) for leg in self.legs))

    @property
    def length(self) -> float:
        return self.distances[-1]

    @property
    def rise(self) -> float:
        return self.altitudes[1] - self.altitudes[0]

    @property
    def start(self) -> Pose:
        return Pose(self.points[0], self.heading)

    @property
    def end(self) -> Pose:
        return Pose(self.points[-1], self.headings[-1])

    @property
    def turns(self) -> list[float]:
        """The size of the turn onto each leg."""
        return [abs(turn_between(*pair)) for pair in pairwise(self.headings)]

    def pose_at(self, distance: float) -> Pose:
        if distance >= self.length:
            return self.end
        if distance <= 0:
            return self.start
        index = bisect_left(self.distances, distance)
        before, after = self.distances[index - 1], self.distances[index]
        return Pose(between(*self.legs[index - 1], (distance - before) / (after - before)), self.headings[index])

    def sloping(self, start: float, end: float) -> "Path":
        return self if self.altitudes == (start, end) else Path(self.points, self.heading, (start, end))

    def altitude_at(self, distance: float) -> float:
        start, end = self.altitudes
        return end if distance >= self.length else start + (end - start) * max(0.0, distance) / (self.length or 1)

    def cut(self, length: float) -> "Path":
        """The path made `length` long: its start, or all of it and then straight on."""
        last = ahead(*self.end, length - self.length) if length > self.length else self.pose_at(length).at
        path = Path.through(self.start, (*self.points[1 : bisect_left(self.distances, length)], last))
        return path.sloping(self.altitudes[0], self.altitude_at(length))

    def after(self, distance: float) -> "Path":
        path = Path.through(self.pose_at(distance), self.points[bisect_left(self.distances, distance) :])
        return path.sloping(self.altitude_at(distance), self.altitudes[1])

    def distance_to(self, point: Point) -> float:
        """How far along the path it comes nearest to the point."""
        spots = [(nearest_on(leg, point), leg[0], before) for leg, before in zip(self.legs, self.distances)]
        if not spots:
            return 0.0
        nearest, corner, before = min(spots, key=lambda spot: math.dist(spot[0], point))
        return before + math.dist(corner, nearest)
