"""Line of sight, cover and concealment, by the corner test on either kind of map."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from battlemap.board.board import Board
from battlemap.board.geometry import Point, between, centre_of, contains, ring_edges
from battlemap.rules.memo import Kept
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import Arena, Bounds, Outline, touching
from battlemap.rules.saga.craft import Craft, State
from battlemap.rules.saga.tables import CONCEALMENT, IMPROVED_COVER, LOW_OBJECTS, TOTAL_CONCEALMENT

_INSET = 1e-3  # lines start just inside a space, so that a wall along its side is not crossed
_GRAZE = 0.02
_SHRINK = 0.04  # and vehicles are a little smaller than theirs, so that a line may run along one
_HAZY, _UNSEEN = -2, -5
_recent: Kept[Hashable, tuple["View | None", State]] = Kept(512)


class View(NamedTuple):
    cover: int = 0  # added to Reflex
    concealment: int = 0  # added to the attack


@lru_cache(maxsize=4096)
def _shrunk(outline: Outline, share: float) -> Outline:
    centre = centre_of(outline)
    return tuple(between(corner, centre, share) for corner in outline)


def crosses(outline: Outline, start: Point, end: Point) -> bool:
    """Whether any part of a line is inside a polygon."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    for (ax, ay), (bx, by) in ring_edges(outline):
        if (dx * (ay - y) > dy * (ax - x)) != (dx * (by - y) > dy * (bx - x)):
            ex, ey = bx - ax, by - ay
            if (ex * (y - ay) > ey * (x - ax)) != (ex * (end[1] - ay) > ey * (end[0] - ax)):
                return True
    return contains(outline, start)


@lru_cache(maxsize=4096)
def _bounds(points: Outline) -> Bounds:
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs), max(ys)


def _around(mine: Outline, theirs: Outline) -> Bounds:
    a, b = _bounds(mine), _bounds(theirs)
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])


def _among(outlines: Iterable[Outline], bounds: Bounds) -> tuple[Outline, ...]:
    """Those that reach into the bounds."""
    left, top, right, bottom = bounds
    boxes = ((outline, _bounds(outline)) for outline in outlines)
    return tuple([outline for outline, b in boxes if b[0] < right and b[2] > left and b[1] < bottom and b[3] > top])


@lru_cache(maxsize=16384)
def _sees(arena: Arena, aloft: bool, mine: Outline, theirs: Outline) -> bool:
    board = arena.sky if aloft else arena.land
    return not board.barriers or any(board.sees(start, end) for start in _samples(mine) for end in _samples(theirs))


def in_sight(state: State, craft: Craft, target: Craft) -> bool:
    arena = arena_of(state)
    return _sees(arena, craft.design.flies or target.design.flies, arena.outline(craft), arena.outline(target))


def in_plain_sight(state: State, craft: Craft, target: Craft) -> bool:
    """With neither cover nor total concealment, as an attack of opportunity needs."""
    seen = view(state, craft, target)
    return seen is not None and not seen.cover and seen.concealment != _UNSEEN


def view(state: State, craft: Craft, target: Craft) -> View | None:
    """None if there is no line of sight. An offer asks for each of its weapons, so the last answers are kept."""
    key = id(state.vehicles), id(state.board), craft.id, craft.pose, target.id, target.pose
    if key not in _recent:
        _recent.keep(key, (_look(state, craft, target), state))  # keeping the state keeps the ids its own
    return _recent[key][0]


def _look(state: State, craft: Craft, target: Craft) -> View | None:
    arena = arena_of(state)
    if craft.id == target.id:
        return View()
    mine, theirs = arena.outline(craft), arena.outline(target)
    aloft = craft.design.flies or target.design.flies
    if not _sees(arena, aloft, mine, theirs):
        return None
    if arena.adjacent(craft, target):
        return View(0, _concealment(arena, mine, theirs))
    bounds = _around(mine, theirs)
    near = (each for each in touching(state, bounds, craft.id) if each.id != target.id)
    vehicles = _among([arena.outline(each) for each in near if each.design.flies == aloft], bounds)
    return View(_cover(arena, aloft, mine, theirs, vehicles), _concealment(arena, mine, theirs))


def _exposed(arena: Arena, mine: Outline, theirs: Outline, clear: Callable[[Point, Point], bool]) -> bool:
    """The corner test: whether from one of its corners, the lines to all those of one part of the target are clear."""
    corners = _shrunk(mine, _INSET)
    return any(all(clear(a, b) for b in _shrunk(face, _INSET)) for face in arena.faces(theirs) for a in corners)


def _skirts(board: Board, start: Point, end: Point) -> bool:
    """Running along the edge of a wall, or touching its corner, is not crossing it."""
    (ax, ay), (bx, by), (x, y) = start, end, between(start, end, 0.5)
    along = min(abs(ax - bx), abs(ay - by)) < 20 * _INSET
    bends = [(ax, by), (bx, ay)] if along else [(x - _GRAZE, y), (x + _GRAZE, y)]
    return any(board.sees(start, via) and board.sees(via, end) for via in bends)


@lru_cache(maxsize=16384)
def _cover(arena: Arena, aloft: bool, mine: Outline, theirs: Outline, vehicles: tuple[Outline, ...]) -> int:
    board, screens = arena.sky if aloft else arena.land, [_shrunk(each, _SHRINK) for each in vehicles]

    def clear(start: Point, end: Point) -> bool:
        open_way = not board.barriers or board.sees(start, end) or _skirts(board, start, end)
        return open_way and not any(crosses(screen, start, end) for screen in screens)

    def shelters(terrain: str) -> bool:
        """Low cover helps those in it, unless the attacker is in it or beside it too."""
        near = () if aloft else _among(arena.zones.get(terrain, ()), _bounds(theirs))
        inside = [zone for zone in near if contains(zone, centre_of(theirs))]
        reach = [(x + dx, y + dy) for x, y in mine for dx in (-0.5, 0.5) for dy in (-0.5, 0.5)] if inside else []
        return any(not any(contains(zone, point) for point in reach) for zone in inside)

    if shelters(IMPROVED_COVER):
        return 10
    screened = bool(screens or board.barriers) and not _exposed(arena, mine, theirs, clear)
    return 5 * (screened or shelters(LOW_OBJECTS))


@lru_cache(maxsize=16384)
def _concealment(arena: Arena, mine: Outline, theirs: Outline) -> int:
    bounds, ground = _around(mine, theirs), arena.board.ground
    dark, dim = (_among(arena.zones.get(terrain, ()), bounds) for terrain in (TOTAL_CONCEALMENT, CONCEALMENT))
    lines = product(_samples(mine), _samples(theirs)) if dark else ()
    if ground == TOTAL_CONCEALMENT or (dark and all(any(crosses(zone, *line) for zone in dark) for line in lines)):
        return _UNSEEN
    haze = [_shrunk(zone, 5 * _INSET) for zone in (*dark, *dim)]
    veiled = haze and not _exposed(arena, mine, theirs, lambda *line: not any(crosses(zone, *line) for zone in haze))
    return _HAZY if veiled or ground == CONCEALMENT else 0


@lru_cache(maxsize=4096)
def _samples(outline: Outline) -> list[Point]:
    outline = _shrunk(outline, _INSET)
    return [centre_of(outline), *outline, *(between(a, b, 0.5) for a, b in ring_edges(outline))]
