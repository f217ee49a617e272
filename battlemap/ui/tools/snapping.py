"""Round figures for what is placed by hand."""

import math

from battlemap.board.board import Board
from battlemap.board.geometry import Point, Pose
from battlemap.ui.map.camera import Camera

_COARSE, _FINE = 8.0, 0.7  # layout units between neighbouring places, at least


def snap_step(camera: Camera, board: Board, snap: bool = True) -> float:
    """A square, or else a length that is round in the file's units and finer the closer the view."""
    if board.grid and snap:
        return board.grid
    least = (_COARSE if snap else _FINE) / camera.zoom / board.file_unit
    decade = 10.0 ** math.floor(math.log10(least))
    return min(step * decade for step in (1, 5, 10) if step * decade >= least) * board.file_unit


def snapped(point: Point, step: float) -> Point:
    return round(point[0] / step) * step, round(point[1] / step) * step


def turn_step(board: Board, snap: bool = True) -> int:
    return 45 if board.grid else 15 if snap else 1


def snapped_pose(camera: Camera, board: Board, pose: Pose, footprint: Point | None = None, snap: bool = True) -> Pose:
    """The nearest pose on the map. On squares a vehicle always fills whole ones."""
    heading = round(pose.heading / turn_step(board, snap)) * turn_step(board, snap) % 360
    if not board.grid:
        return Pose(board.clamp(snapped(pose.at, snap_step(camera, board, snap))), heading)
    return board.snapped(pose, footprint)
