"""What the rules ask of the map. One subclass answers for squares and one for open ground."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from propcache.api import cached_property

from battlemap.board.board import Barrier, Board
from battlemap.board.geometry import Point, Pose, bearing
from battlemap.board.path import Path
from battlemap.rules.display import Mark, Ring, Tone
from battlemap.rules.lookout import Floats, Spans
from battlemap.rules.saga.craft import Craft, Design, State, Weapon
from battlemap.rules.saga.tables import BANDS, FLIERS, rank_of

Outline = tuple[Point, ...]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom
_BAND_TONES = Tone.GOOD, Tone.INFO, Tone.WARNING, Tone.SERIOUS


class Stop(NamedTuple):
    at: Point
    cost: int  # from the start


class Route(NamedTuple):
    """A way across the map, about a square at a time."""

    start: Pose
    stops: tuple[Stop, ...] = ()
    straight: bool = False
    blocker: Craft | Barrier | None = None  # what it runs into after the last stop

    @property
    def cost(self) -> int:
        return self.stops[-1].cost if self.stops else 0

    @property
    def path(self) -> Path:
        return Path.through(self.start, (stop.at for stop in (self.stops[-1:] if self.straight else self.stops)))

    @property
    def end(self) -> Pose:
        if not self.stops:
            return self.start
        before = self.start.at if self.straight or len(self.stops) == 1 else self.stops[-2].at
        return Pose(self.stops[-1].at, bearing(before, self.stops[-1].at))

    def first(self, stops: int) -> "Route":
        return self if stops >= len(self.stops) else Route(self.start, self.stops[:stops], self.straight)


def _stops_fliers(barrier: Barrier) -> bool:
    """Only a wall with no height does."""
    return not barrier.closed and math.isinf(barrier.height)


def obstacle_rank(barrier: Barrier) -> int:
    return rank_of(max(max(values) - min(values) for values in zip(*barrier.points)))


def neighbours(state: State, craft: Craft, within: float) -> list[Craft]:
    """The vehicles that it cannot stop on: all that are within so many squares of it, and perhaps a few more."""
    (x, y), reach = craft.pose.at, within + craft.hull.length + 1
    return touching(state, (x - reach, y - reach, x + reach, y + reach), craft.id)


def touching(state: State, bounds: Bounds, but: str) -> list[Craft]:
    """The solid vehicles, but one, that reach into the bounds, and perhaps a few more."""
    left, top, right, bottom = bounds
    found = []
    for each in state.vehicles.values():
        (x, y), size = each.pose.at, each.hull.length
        if top - size < y < bottom + size and left - size < x < right + size and each.id != but and each.solid:
            found.append(each)
    return found


def blockers(state: State, craft: Craft, within: float) -> list[Craft]:
    return impassable(state, craft, neighbours(state, craft, within))


def impassable(state: State, craft: Craft, vehicles: list[Craft]) -> list[Craft]:
    """Those that it cannot pass through."""
    others = [other for other in vehicles if other.id != craft.now.rammed]
    if state.play.starship:
        return [other for other in others if other.side != craft.side or not craft.crew]
    return [other for other in others if other.design.flies == craft.design.flies]


def range_rings(weapon: Weapon) -> list[Ring]:
    edges = zip(BANDS.items(), (0, *weapon.ranges), weapon.ranges, _BAND_TONES)
    return [
        Ring(inner, outer, f"{name.replace('-', ' ').capitalize()} {penalty or ''}".strip().replace("-", "−"), tone)
        for (name, penalty), inner, outer, tone in edges
    ]


class Arena(ABC):
    def __init__(self, board: Board, starship: bool) -> None:
        self.board = board
        self.sky = replace(board, barriers=tuple(filter(_stops_fliers, board.barriers)))
        self._starship = starship
        self._boards: dict[int, Board] = {}
        self.zones: dict[str, list[Outline]] = {}  # by terrain
        for zone in board.zones:
            self.zones.setdefault(zone.terrain, []).append(zone.outline)

    @cached_property
    def land(self) -> Board:
        """The board as it stops sight along the ground."""
        return self.board

    def clearance(self, design: Design) -> int:
        """The largest size of obstacle that it passes over."""
        if design.flies:
            return 99
        return design.size.rank - 3 if design.category == "walker" and not self._starship else -9

    def board_for(self, design: Design) -> Board:
        """The board with only the barriers that stop such a vehicle."""
        if design.flies:
            return self.sky
        over = self.clearance(design)
        if over not in self._boards:
            kept = tuple(each for each in self.board.barriers if not each.closed or obstacle_rank(each) > over)
            self._boards[over] = replace(self.board, barriers=kept)
        return self._boards[over]

    def is_slowed(self, design: Design) -> bool:
        """By difficult terrain. In space that means debris, which slows every ship."""
        if self._starship and self.board.look == "space":
            return True
        return design.category not in ("speeder", "tracked", *FLIERS)

    def is_free(self, state: State, craft: Craft, pose: Pose) -> bool:
        return not any(self.overlaps(craft, pose, other) for other in neighbours(state, craft.but(pose=pose), 0))

    def settled(self, state: State, craft: Craft, route: Route) -> Route:
        """The route, cut back to the last place where it may stop."""
        while route.stops and not self.is_free(state, craft, route.end):
            route = route._replace(stops=route.stops[:-1])
        return route

    @abstractmethod
    def outline(self, craft: Craft) -> Outline: ...

    @abstractmethod
    def faces(self, outline: Outline) -> tuple[Outline, ...]:
        """The parts of it that an attacker may choose among for the cover test."""

    @abstractmethod
    def distance(self, craft: Craft, other: Craft) -> int: ...

    @abstractmethod
    def distances(self, craft: Craft, spots: Floats, other: Craft) -> Floats:
        """With its centre at each row of `spots`."""

    @abstractmethod
    def span(self, start: Point, end: Point) -> int:
        """The distance between two points."""

    @abstractmethod
    def gap(self, craft: Craft, point: Point) -> float:
        """From a point to the nearest part of a vehicle."""

    @abstractmethod
    def adjacent(self, craft: Craft, other: Craft) -> bool: ...

    @abstractmethod
    def overlaps(self, craft: Craft, pose: Pose, other: Craft) -> bool: ...

    @abstractmethod
    def ray(self, craft: Craft, towards: Point, limit: int, solid: Sequence[Craft], onward: bool = False) -> Route:
        """Straight to a point, or `onward` through it, until the limit, the edge or something solid."""

    @abstractmethod
    def route(self, state: State, craft: Craft, waypoints: Sequence[Point], limit: int) -> tuple[Route, list[Point]]:
        """The way through the waypoints as far as it is open, and the waypoints that it does reach."""

    @abstractmethod
    def approach(self, state: State, craft: Craft, target: Craft, limit: int) -> Route:
        """The way into another's space. Its blocker is the target if that is within reach."""

    @abstractmethod
    def same_place(self, craft: Craft, first: Point, second: Point) -> bool: ...

    @abstractmethod
    def reach_marks(self, state: State, craft: Craft, limit: int, straight_only: bool) -> tuple[Mark, ...]: ...

    @abstractmethod
    def range_marks(self, craft: Craft, rings: Sequence[Ring], spans: Spans) -> tuple[Mark, ...]: ...
