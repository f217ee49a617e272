"""Carrying a vehicle along a path, and where it may come to rest."""

import math

from battlemap.board.board import Board
from battlemap.board.geometry import Pose
from battlemap.board.path import Path
from battlemap.board.traffic import first_touch, touching
from battlemap.rules.d6.craft import Craft, D6Scene, D6State
from battlemap.rules.events import Moved

CLEARANCE = 0.05  # metres left between a hull and whatever stopped it


def snapped(board: Board, pose: Pose) -> Pose:
    """On squares, the middle of the square and the nearest 45 degrees."""
    if not board.grid:
        return pose
    x, y = ((math.floor(min(at, size - 1e-6) / board.grid) + 0.5) * board.grid for at, size in zip(pose.at, board.size))
    return Pose((x, y), round(pose.heading / 45) * 45 % 360)


def why_not_stop(state: D6State, craft: Craft, pose: Pose) -> str | None:
    rest = snapped(state.board, pose)
    if state.board.grid and not state.board.sees(pose.at, rest.at):
        return "that square is blocked"
    for other in state.fighting():
        if other.id != craft.id and touching(craft.hull, rest, other.hull, other.pose):
            return f"cannot stop on {other.name}"
    return None


def to_free_ground(state: D6State, craft: Craft, path: Path) -> Path:
    """The path, cut short if need be to end where the vehicle may stop."""
    step = max(craft.hull.length / 4, (state.board.grid or 0) / 2, path.length / 1000)
    while path.length and why_not_stop(state, craft, path.end):
        path = path.cut(path.length - step)
    return path


def first_vehicle(state: D6State, craft: Craft, path: Path) -> tuple[float, Craft] | None:
    touches = [
        (distance, other)
        for other in state.fighting()
        if other.id != craft.id and (distance := first_touch(craft.hull, path, other.hull, other.pose)) is not None
    ]
    return min(touches, key=lambda touch: touch[0], default=None)


def go_part_way(scene: D6Scene, craft: str, path: Path) -> None:
    if path.length:
        scene.change(craft, pose=path.end)
        scene.tell(Moved(vehicle=craft, path=path))


def arrive(scene: D6Scene, craft: str, path: Path) -> None:
    """End a move."""
    path = to_free_ground(scene.state, scene[craft], path)
    board = scene.state.board
    scene.change(craft, pose=snapped(board, Pose(board.clamp(path.end.at), path.end.heading)), under_way=None)
    if path.length:
        scene.tell(Moved(vehicle=craft, path=path))
