"""The map without a grid: straight lines, measured in squares and rounded up."""

import math
from collections.abc import Sequence

import numpy as np

from battlemap.board.board import Barrier
from battlemap.board.geometry import Point, Pose, ahead, bearing, between, contains, nearest_on, placed, ring_edges
from battlemap.board.path import Path
from battlemap.board.traffic import first_touch, touching
from battlemap.rules.display import Fan, Mark, Ring
from battlemap.rules.lookout import Floats, Spans
from battlemap.rules.saga.arena.base import Arena, Outline, Route, Stop, blockers
from battlemap.rules.saga.craft import Craft, State
from battlemap.rules.saga.tables import SLOW

_SLACK = 1e-6  # a length of exactly so many squares is not rounded up
_GAP = 0.05  # left between a hull and what stops it


def _whole(length: float) -> int:
    return math.ceil(length - _SLACK)


def _gap(outline: Outline, point: Point) -> float:
    return min(math.dist(nearest_on(edge, point), point) for edge in ring_edges(outline))


class OpenArena(Arena):
    def outline(self, craft: Craft) -> Outline:
        return placed(craft.hull.outline, craft.pose)

    def faces(self, outline: Outline) -> tuple[Outline, ...]:
        return (outline,)

    def distance(self, craft: Craft, other: Craft) -> int:
        return self.span(craft.at, other.at)

    def distances(self, craft: Craft, spots: Floats, other: Craft) -> Floats:
        return np.ceil(np.hypot(spots[:, 0] - other.at[0], spots[:, 1] - other.at[1]) - _SLACK)

    def span(self, start: Point, end: Point) -> int:
        return _whole(math.dist(start, end))

    def gap(self, craft: Craft, point: Point) -> float:
        outline = self.outline(craft)
        return 0.0 if contains(outline, point) else _gap(outline, point)

    def adjacent(self, craft: Craft, other: Craft) -> bool:
        if math.dist(craft.at, other.at) > craft.hull.radius + other.hull.radius + 1:
            return False
        mine, theirs = self.outline(craft), self.outline(other)
        near = any(_gap(a, corner) <= 1 + _SLACK for a, b in ((mine, theirs), (theirs, mine)) for corner in b)
        return near or self.overlaps(craft, craft.pose, other)

    def overlaps(self, craft: Craft, pose: Pose, other: Craft) -> bool:
        return touching(craft.hull, pose, other.hull, other.pose)

    def same_place(self, craft: Craft, first: Point, second: Point) -> bool:
        return math.dist(first, second) < _GAP / 10

    def ray(self, craft: Craft, towards: Point, limit: int, solid: Sequence[Craft], onward: bool = False) -> Route:
        stops, blocker, _ = self._leg(craft, towards, 0.0, limit, solid, onward)
        return Route(craft.pose, tuple(stops), True, blocker)

    def _leg(
        self, craft: Craft, towards: Point, spent: float, limit: int, solid: Sequence[Craft], onward: bool = False
    ) -> tuple[list[Stop], Craft | Barrier | None, float]:
        """The stops of one straight leg, what ends it, and the exact cost so far."""
        start, board = craft.at, self.board_for(craft.design)
        heading, wanted = bearing(start, towards), math.inf if onward else math.dist(start, towards)
        length = min(wanted, limit - spent, board.to_edge(start, heading))
        if length < _GAP:
            return [], None, spent
        path = Path.straight(Pose(start, heading), length)
        contacts: list[tuple[float, Craft | Barrier | None]] = []
        if (reached := board.first_barrier(craft.hull, path)) is not None:
            grown = [(x * 1.05, y * 1.05) for x, y in craft.hull.outline]
            pose = path.pose_at(reached)
            contacts.append((reached, board.barrier_under(placed(grown, pose), pose.at)))
        for other in solid:
            reached = first_touch(craft.hull, path, other.hull, other.pose)
            # A hull that turns on the spot may brush a neighbour; it can always pull away.
            if reached or (
                reached == 0 and math.dist(ahead(start, heading, _GAP), other.at) < math.dist(start, other.at)
            ):
                contacts.append((reached, other))
        reached, blocker = min(contacts, key=lambda contact: contact[0], default=(length + _GAP, None))
        length, stops, gone = reached - _GAP, list[Stop](), 0.0
        slowed = self.is_slowed(craft.design)
        while length - gone > _SLACK:
            here, step = ahead(start, heading, gone), min(1.0, length - gone)
            rate = 2 if slowed and board.terrain_at(between(here, ahead(here, heading, step), 0.5)) in SLOW else 1
            if (step := min(step, (limit - spent) / rate)) < _SLACK:
                return stops, None, spent
            gone, spent = gone + step, spent + step * rate
            stops.append(Stop(board.clamp(ahead(start, heading, gone)), _whole(spent)))
        return stops, blocker, spent

    def route(self, state: State, craft: Craft, waypoints: Sequence[Point], limit: int) -> tuple[Route, list[Point]]:
        route, spent, reached = Route(craft.pose), 0.0, []
        for point in waypoints:
            leg, _, spent = self._leg(craft.but(pose=route.end), point, spent, limit, blockers(state, craft, limit))
            before, whole = len(route.stops), route._replace(stops=(*route.stops, *leg))
            route = self.settled(state, craft, whole)
            if len(route.stops) > before:
                reached.append(route.stops[-1].at)
            if not self.same_place(craft, route.end.at, point):
                break
        return route, reached

    def approach(self, state: State, craft: Craft, target: Craft, limit: int) -> Route:
        return self.ray(craft, target.at, limit, [target, *blockers(state, craft, limit)])

    def reach_marks(self, state: State, craft: Craft, limit: int, straight_only: bool) -> tuple[Mark, ...]:
        return (Fan(craft.at, ((0, 360),), (Ring(0, limit, f"{limit} squares"),)),)

    def range_marks(self, craft: Craft, rings: Sequence[Ring], spans: Spans) -> tuple[Mark, ...]:
        return (Fan(craft.at, spans, tuple(rings)),)
