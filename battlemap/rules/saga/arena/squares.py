"""The map as a grid of squares."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from propcache.api import cached_property

from battlemap.board.board import Barrier, Board
from battlemap.board.geometry import Point, Pose, ahead
from battlemap.board.squares import Box, Cell, Ground, blocks, filled, line, paint, runs
from battlemap.board.squares_reach import cheapest, direct, path_to, straight
from battlemap.rules.display import Mark, Pin, Ring, Squares
from battlemap.rules.lookout import Floats, Spans
from battlemap.rules.saga.arena.base import Arena, Outline, Route, Stop, blockers, impassable, neighbours
from battlemap.rules.saga.craft import Craft, Design, State
from battlemap.rules.saga.tables import SLOW

_box_around = lru_cache(maxsize=4096)(Box.around)


def box_of(craft: Craft, at: Point | None = None) -> Box:
    return _box_around(at or craft.pose.at, craft.footprint or (1, 1))


@lru_cache(maxsize=4096)
def _outline(at: Point, size: Point | None) -> Outline:
    return _box_around(at, size or (1, 1)).outline


@lru_cache(maxsize=16384)
def _offsets(at: Point, size: Point | None, other_at: Point, other_size: Point | None) -> Cell:
    return _box_around(at, size or (1, 1)).offsets(_box_around(other_at, other_size or (1, 1)))


@lru_cache(maxsize=1024)
def _overlapping(size: Cell, other: Box) -> frozenset[Cell]:
    return frozenset(Box(0, 0, *size).overlapping(other))


@lru_cache(maxsize=4096)
def _barrier_by(arena: "SquareArena", design: Design, box: Box) -> Barrier | None:
    """What keeps a vehicle out of a box: something in it, or else at a corner that it would cut."""
    grown, centre = Box(box.x - 1, box.y - 1, box.width + 2, box.height + 2), box.centre_at(box.cell)
    board = arena.board_for(design)
    return board.barrier_under(box.outline, centre) or board.barrier_under(grown.outline, centre)


def _taken(box: Box, others: Sequence[Craft]) -> frozenset[Cell]:
    return frozenset().union(*[_overlapping(box[2:], box_of(other)) for other in others])


class SquareArena(Arena):
    def __init__(self, board: Board, starship: bool) -> None:
        super().__init__(board, starship)
        self._size = int(board.size[0]), int(board.size[1])
        self._slow = np.full(self._size[::-1], board.ground in SLOW)
        for zone in board.zones:
            paint(self._slow, zone.outline, zone.terrain in SLOW)
        self._grounds: dict[tuple[Cell, int, bool], Ground] = {}

    @cached_property
    def land(self) -> Board:
        """An obstacle fills its squares, for sight as for movement."""
        barriers = self.board.barriers
        solid = filled([each.points for each in barriers if each.closed], self._size)
        boxes = (Barrier(box.outline, closed=True) for box in blocks(solid))
        return replace(self.board, barriers=(*(each for each in barriers if not each.closed), *boxes))

    def ground(self, craft: Craft) -> Ground:
        design, size = craft.design, box_of(craft)[2:]
        key = size, self.clearance(design), self.is_slowed(design)
        if key not in self._grounds:
            self._grounds[key] = Ground(self._size, size, self.board_for(design).barriers, self._slow & key[2])
        return self._grounds[key]

    def outline(self, craft: Craft) -> Outline:
        return _outline(craft.pose.at, craft.footprint)

    def faces(self, outline: Outline) -> tuple[Outline, ...]:
        (left, top), _, (right, bottom), _ = outline
        return tuple(square.outline for square in Box(*map(int, (left, top, right - left, bottom - top))).rim())

    def distance(self, craft: Craft, other: Craft) -> int:
        return sum(_offsets(craft.pose.at, craft.footprint, other.pose.at, other.footprint))

    def distances(self, craft: Craft, spots: Floats, other: Craft) -> Floats:
        if len(spots) == 1:  # numpy's overhead would dwarf the sum
            return np.array([sum(_offsets(tuple(spots[0].tolist()), craft.footprint, other.at, other.footprint))])
        size, theirs = np.array(box_of(craft)[2:]), np.array(box_of(other))
        corners = np.floor(spots - size / 2 + 0.5)
        gaps = np.maximum(theirs[:2] - corners - size, corners - theirs[:2] - theirs[2:]) + 1
        return np.asarray(np.maximum(gaps, 0).sum(axis=1))

    def span(self, start: Point, end: Point) -> int:
        return sum(Box.around(start, (1, 1)).offsets(Box.around(end, (1, 1))))

    def gap(self, craft: Craft, point: Point) -> float:
        (left, top, width, height), (x, y) = box_of(craft), point
        return max(0, left - x, x - left - width) + max(0, top - y, y - top - height)

    def adjacent(self, craft: Craft, other: Craft) -> bool:
        return max(_offsets(craft.pose.at, craft.footprint, other.pose.at, other.footprint)) <= 1

    def overlaps(self, craft: Craft, pose: Pose, other: Craft) -> bool:
        return _offsets(pose.at, craft.footprint, other.pose.at, other.footprint) == (0, 0)

    def same_place(self, craft: Craft, first: Point, second: Point) -> bool:
        return box_of(craft, first) == box_of(craft, second)

    def ray(self, craft: Craft, towards: Point, limit: int, solid: Sequence[Craft], onward: bool = False) -> Route:
        box, ground, goal = box_of(craft), self.ground(craft), box_of(craft, towards).cell
        owners = {cell: other for other in solid for cell in _overlapping(box[2:], box_of(other))}
        stops, here, spent = [], box.cell, 0
        last_column, last_row = ground.width - box.width, ground.height - box.height
        blocker: Craft | Barrier | None = None
        for cell in line(box.cell, goal):
            cost = ground.cost(here, cell)
            spent += cost or abs(cell[0] - here[0]) + abs(cell[1] - here[1])
            if spent > limit or not (0 <= cell[0] <= last_column and 0 <= cell[1] <= last_row):
                break
            if not cost or cell in owners:
                blocker = owners[cell] if cost else _barrier_by(self, craft.design, Box(*cell, *box[2:]))
                break
            stops.append(Stop(box.centre_at(here := cell), spent))
            if cell == goal and not onward:
                break
        return Route(craft.pose, tuple(stops), True, blocker)

    def route(self, state: State, craft: Craft, waypoints: Sequence[Point], limit: int) -> tuple[Route, list[Point]]:
        box, ground = box_of(craft), self.ground(craft)
        near = neighbours(state, craft, limit)
        blocked, taken = _taken(box, impassable(state, craft, near)), _taken(box, near)
        cells, stops, reached = [box.cell], list[Stop](), []
        for point in waypoints:
            spent, (x, y) = stops[-1].cost if stops else 0, box_of(craft, point).cell
            # A vehicle may not step back into the square that it has just left.
            goal, barred = (x, y), blocked.union(cells[-2:-1])
            straight_on = direct(ground, cells[-1], goal, limit - spent, barred) if goal not in taken else {}
            costs = straight_on or cheapest(ground, cells[-1], limit - spent, barred)
            if goal not in costs or goal in taken:
                free = (cell for cell in costs if cell not in taken)
                goal = min(free, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2, default=cells[-1])
            if leg := list(straight_on)[1:] or path_to(ground, costs, cells[-1], goal):
                stops += [Stop(box.centre_at(cell), spent + costs[cell]) for cell in leg]
                cells += leg
                reached.append(stops[-1].at)
        return Route(craft.pose, tuple(stops)), reached

    def approach(self, state: State, craft: Craft, target: Craft, limit: int) -> Route:
        if self.distance(craft, target) > limit:
            return Route(craft.pose)
        box, ground = box_of(craft), self.ground(craft)
        others = [other for other in blockers(state, craft, limit) if other.id != target.id]
        blocked, goals = _taken(box, others), list(box.overlapping(box_of(target)))
        nearest = min(goals, key=lambda cell: abs(cell[0] - box.x) + abs(cell[1] - box.y))
        if costs := direct(ground, box.cell, nearest, limit, blocked):
            cells = list(costs)[1:-1]
        else:
            costs = cheapest(ground, box.cell, limit, blocked)
            if not (goals := [cell for cell in goals if cell in costs]):
                return Route(craft.pose)
            cells = path_to(ground, costs, box.cell, min(goals, key=costs.__getitem__))[:-1]
        return Route(craft.pose, tuple(Stop(box.centre_at(cell), costs[cell]) for cell in cells), blocker=target)

    def reach_marks(self, state: State, craft: Craft, limit: int, straight_only: bool) -> tuple[Mark, ...]:
        box, ground = box_of(craft), self.ground(craft)
        blocked = _taken(box, blockers(state, craft, limit))
        if straight_only:
            mask, (left, top) = straight(ground, box.cell, limit, blocked)
        else:
            cells = np.array(list(cheapest(ground, box.cell, limit, blocked)))
            left, top = cells.min(axis=0).tolist()
            columns, rows = (cells - (left, top)).T
            mask = np.zeros((rows.max() + 1, columns.max() + 1), bool)
            mask[rows, columns] = True
        for x, y in _taken(box, neighbours(state, craft, limit)):
            if 0 <= y - top < mask.shape[0] and 0 <= x - left < mask.shape[1]:
                mask[y - top, x - left] = False
        # Shade the square to click, which is the vehicle's middle one.
        return (Squares(runs(mask, (left + (box.width - 1) // 2, top + (box.height - 1) // 2))),)

    def range_marks(self, craft: Craft, rings: Sequence[Ring], spans: Spans) -> tuple[Mark, ...]:
        (x, y, width, height), (rows, columns) = box_of(craft), np.ogrid[: self._size[1], : self._size[0]]
        across = np.maximum(0, np.maximum(x - columns, columns - x - width + 1))
        distance = across + np.maximum(0, np.maximum(y - rows, rows - y - height + 1))
        if spans[0][1] - spans[0][0] < 360:
            bearings = np.degrees(np.arctan2(columns + 0.5 - craft.at[0], craft.at[1] - rows - 0.5))
            distance = distance * np.any([(bearings - a + 1e-7) % 360 <= b - a + 2e-7 for a, b in spans], axis=0)
        marks: list[Mark] = []
        for index, ring in enumerate(rings):
            mask = (distance > ring.inner) & (distance <= ring.outer)
            if mask.any():
                # Labels fan out behind the vehicle, clear of each other and of what it is flying at.
                heading = craft.pose.heading + 100 + 50 * index
                ideal = ahead(craft.at, heading, min(ring.outer, ring.inner + 6) * 0.8 + width / 2)
                found_rows, found_columns = np.nonzero(mask)
                best = np.argmin(np.hypot(found_columns + 0.5 - ideal[0], found_rows + 0.5 - ideal[1]))
                spot = float(found_columns[best]) + 0.5, float(found_rows[best]) + 0.5
                marks += [Squares(runs(mask), ring.tone, 0.7 - 0.1 * index), Pin(spot, ring.label, ring.tone)]
        return tuple(marks)
