"""Carrying a vehicle along a path, what is in its way, and where it may come to rest."""

import math
from collections.abc import Iterable
from typing import Any

from battlemap.board.geometry import Point, Pose
from battlemap.board.hull import Hull
from battlemap.board.path import Path
from battlemap.board.traffic import first_touch, level_with, touching
from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.play import D6Scene, D6State
from battlemap.rules.events import Moved

_CLEARANCE = 0.01  # the share of a hull's length that is left between it and whatever stopped it
_SPECK = Hull(0.001, 0.001)

Obstruction = tuple[float, Craft | None]  # how far along the path, and the vehicle or wreck if it is one


def level(craft: Craft, path: Path) -> Path:
    """At the height that it is at now."""
    return path.sloping(craft.altitude, craft.altitude)


def level_path(craft: Craft, waypoints: Iterable[Point]) -> Path:
    return level(craft, Path.through(craft.pose, waypoints))


def short_of(craft: Craft, path: Path, distance: float) -> Path:
    return path.cut(distance - _CLEARANCE * craft.hull.length)


def why_not_stop(state: D6State, craft: Craft, path: Path) -> str | None:
    board, hull, altitude = state.board, craft.hull, path.altitudes[1]
    rest = board.snapped(path.end)
    if board.grid and board.first_barrier(_SPECK, Path((path.end.at, rest.at), 0, (altitude, altitude))) is not None:
        return "that square is blocked"
    if board.has_low_barriers and altitude < board.floor_at(rest.at):
        return "cannot stop inside an obstacle"
    for other in _others_near(state, craft, rest.at, 0.0):
        if level_with(hull, altitude, other.hull, other.altitude) and touching(hull, rest, other.hull, other.pose):
            return f"cannot stop on {other.name}"
    return None


def _others_near(state: D6State, craft: Craft, at: Point, reach: float) -> list[Craft]:
    reach += craft.hull.radius
    return [
        other
        for other in state.vehicles.values()
        if math.dist(at, other.pose.at) <= reach + other.hull.radius and other.id != craft.id and other.on_map
    ]


def to_free_ground(state: D6State, craft: Craft, path: Path) -> Path:
    """The path, cut short if need be to end where the vehicle may stop."""
    step = max(craft.hull.length / 4, (state.board.grid or 0) / 2, path.length / 1000)
    while path.length and why_not_stop(state, craft, path):
        path = path.cut(path.length - step)
    return path


def first_obstacle(state: D6State, craft: Craft, path: Path, *, vehicles: bool = False) -> Obstruction | None:
    """The first barrier or wreck on the path. A vehicle in control slips past others that are still in the fight."""
    found: list[Obstruction] = []
    reach = path.length + craft.hull.radius
    if (barrier := state.board.first_barrier(craft.hull, path)) is not None:
        found.append((barrier, None))
    solid = (
        other
        for other in state.vehicles.values()
        if (other.out or vehicles)
        and math.dist(path.points[0], other.pose.at) <= reach + other.hull.radius
        and other.on_map
    )
    for other in solid:
        distance = None if other.id == craft.id else first_touch(craft.hull, path, other.hull, other.pose)
        # It can always pull away from a wreck that has come down on top of it.
        if distance is None or (distance == 0 and other.out):
            continue
        if level_with(craft.hull, path.altitude_at(distance), other.hull, other.altitude):
            found.append((distance, other))
    return min(found, key=lambda each: each[0], default=None)


def go_part_way(scene: D6Scene, craft: str, path: Path, **changes: Any) -> None:
    scene.change(craft, pose=path.end, altitude=path.altitudes[1], **changes)
    _tell(scene, scene[craft], path)


def arrive(scene: D6Scene, craft: str, path: Path) -> None:
    """End a move."""
    path, board = to_free_ground(scene.state, scene[craft], path), scene.state.board
    pose = board.snapped(Pose(board.clamp(path.end.at), path.end.heading))
    _tell(scene, scene.change(craft, pose=pose, altitude=path.altitudes[1], under_way=None), path)


def _tell(scene: D6Scene, craft: Craft, path: Path) -> None:
    if path.length:
        slips = any(slip.round == scene.state.round and slip.is_fresh for slip in craft.slips)
        scene.tell(Moved(vehicle=craft.id, path=path, slip=slips))
