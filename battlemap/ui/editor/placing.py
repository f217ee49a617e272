"""Where a vehicle goes, and which way it faces, when the user does not say."""

import math

from battlemap.board.board import Board
from battlemap.board.geometry import Point, bearing, placed
from battlemap.rules.state import AnyState, Vehicle

_ABREAST = 24  # vehicles along the map's longer side
_HOMES = ((0.2, 0.5), (0.8, 0.5), (0.5, 0.15), (0.5, 0.85), (0.15, 0.15), (0.85, 0.85))  # by side, in shares of the map
_STEPS = sorted(((i, j) for i in range(-8, 9) for j in range(-8, 9)), key=lambda s: (3 * s[0] ** 2 + s[1] ** 2, -s[1]))


def elbow_room(board: Board) -> int:
    """In the file's units."""
    return math.ceil(max(board.size) / board.file_unit / _ABREAST)


def inwards(board: Board, at: Point) -> float:
    return round(bearing((at[0] / board.size[0], at[1] / board.size[1]), (0.5, 0.5)) / 90) % 4 * 90


def home(state: AnyState, side: int) -> Point:
    """With the rest of its side, or else at the side's own end of the map."""
    own_end = _HOMES[side][0] * state.board.size[0], _HOMES[side][1] * state.board.size[1]
    return next((vehicle.at for vehicle in state.vehicles.values() if vehicle.side == str(side)), own_end)


def room_near(state: AnyState, spot: Point, vehicle: Vehicle) -> Point:
    """The nearest place that is clear of barriers and of the state's vehicles, by whole squares from its own."""
    board, unit = state.board, state.board.file_unit
    stride = max(elbow_room(board), math.ceil(2 * vehicle.hull.radius / unit)) * unit
    x, y = (own + round((wanted - own) / unit) * unit for own, wanted in zip(vehicle.at, spot))

    def is_clear(at: Point) -> bool:
        outline = placed(vehicle.hull.outline, vehicle.pose._replace(at=at))
        gaps = ((math.dist(at, o.at), o.hull.radius + vehicle.hull.radius) for o in state.vehicles.values())
        is_alone = all(gap >= max(stride * 0.9, needed) for gap, needed in gaps)
        return is_alone and all(map(board.holds, outline)) and not board.barrier_under(outline, at)

    return next(filter(is_clear, ((x + i * stride, y + j * stride) for i, j in _STEPS)), (x, y))
