"""Line of sight, cover and concealment, by the corner test on either kind of map."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from battlemap.board.geometry import Point, Pose, between, centre_of, contains, ring_edges
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import Arena, Outline, neighbours
from battlemap.rules.saga.craft import Craft, State
from battlemap.rules.saga.tables import CONCEALMENT, IMPROVED_COVER, LOW_OBJECTS, TOTAL_CONCEALMENT

_INSET = 1e-3  # lines start just inside a space, so that a wall along its side is not crossed
_SHRINK = 0.04  # and vehicles are a little smaller than theirs, so that a line may run along one
_MOST_RECENT = 512
_recent: dict[Hashable, tuple["View | None", State]] = {}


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


def _among(outlines: Iterable[Outline], points: Sequence[Point]) -> tuple[Outline, ...]:
    """Those that reach into the points' bounding box."""
    xs, ys = zip(*points)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    found = []
    for outline in outlines:
        xs, ys = zip(*outline)
        if min(xs) < right and max(xs) > left and min(ys) < bottom and max(ys) > top:
            found.append(outline)
    return tuple(found)


class _Scene(NamedTuple):
    """Everything that one view depends on."""

    arena: Arena
    aloft: bool
    mine: Outline
    theirs: Outline
    vehicles: tuple[Outline, ...]
    adjacent: bool


def view(state: State, craft: Craft, target: Craft) -> View | None:
    """None if there is no line of sight. An offer asks for each of its weapons, so the last answers are kept."""
    key = id(state.vehicles), id(state.board), craft.id, craft.pose, target.id, target.pose
    if key not in _recent:
        if len(_recent) > _MOST_RECENT:
            _recent.clear()
        _recent[key] = _look(state, craft, target), state  # keeping the state keeps the ids its own
    return _recent[key][0]


def _look(state: State, craft: Craft, target: Craft) -> View | None:
    arena = arena_of(state)
    if craft.id == target.id:
        return View()
    mine, theirs = arena.outline(craft), arena.outline(target)
    aloft = craft.design.flies or target.design.flies
    (x, y), (to_x, to_y) = craft.pose.at, target.pose.at
    # Only what is near the middle of the line can come between them.
    middle = craft.but(pose=Pose(((x + to_x) / 2, (y + to_y) / 2)))
    near = neighbours(state, middle, max(abs(to_x - x), abs(to_y - y)) / 2 + target.hull.length)
    others = [arena.outline(each) for each in near if each.id != target.id and each.design.flies == aloft]
    vehicles = _among(others, mine + theirs) if others else ()
    return _view(_Scene(arena, aloft, mine, theirs, vehicles, arena.adjacent(craft, target)))


@lru_cache(maxsize=16384)
def _view(scene: _Scene) -> View | None:
    arena, aloft, mine, theirs, vehicles, adjacent = scene
    sees = (arena.sky if aloft else arena.board).sees
    starts, ends = _samples(mine), _samples(theirs)
    if not any(sees(start, end) for start in starts for end in ends):
        return None

    def zones(terrain: str) -> tuple[Outline, ...]:
        return _among((zone.outline for zone in arena.board.zones if zone.terrain == terrain), mine + theirs)

    def skirts(start: Point, end: Point) -> bool:
        """Running along the edge of a wall is not crossing it."""
        (ax, ay), (bx, by) = start, end
        along = min(abs(ax - bx), abs(ay - by)) < 20 * _INSET
        return along and any(sees(start, via) and sees(via, end) for via in ((ax, by), (bx, ay)))

    def exposed(screens: Sequence[Outline], walls: bool) -> bool:
        def clear(start: Point, end: Point) -> bool:
            open_way = not walls or sees(start, end) or skirts(start, end)
            return open_way and not any(crosses(screen, start, end) for screen in screens)

        corners = _shrunk(mine, _INSET)
        return any(all(clear(a, b) for b in _shrunk(face, _INSET)) for face in arena.faces(theirs) for a in corners)

    def shelters(terrain: str) -> bool:
        """Low cover helps those in it, unless the attacker is in it or beside it too."""
        reach = [(x + dx, y + dy) for x, y in mine for dx in (-0.5, 0.5) for dy in (-0.5, 0.5)]
        inside = [zone for zone in zones(terrain) if contains(zone, centre_of(theirs))]
        return not aloft and any(not any(contains(zone, point) for point in reach) for zone in inside)

    cover = 0
    if not adjacent:
        screened = shelters(LOW_OBJECTS) or not exposed([_shrunk(each, _SHRINK) for each in vehicles], True)
        cover = 10 if shelters(IMPROVED_COVER) else 5 * screened
    dark = zones(TOTAL_CONCEALMENT)
    if dark and all(any(crosses(zone, start, end) for zone in dark) for start in starts for end in ends):
        return View(cover, -5)
    haze = [_shrunk(zone, 5 * _INSET) for zone in (*dark, *zones(CONCEALMENT))]
    return View(cover, -2 if haze and not exposed(haze, False) else 0)


@lru_cache(maxsize=4096)
def _samples(outline: Outline) -> list[Point]:
    outline = _shrunk(outline, _INSET)
    return [centre_of(outline), *outline, *(between(a, b, 0.5) for a, b in ring_edges(outline))]
