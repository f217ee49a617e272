"""A first vehicle for each side of an imported map, so that it can be played as it is."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

VEHICLE = "speeder-bike"  # both rulesets have it, and it fits indoors
_SPACE = 2  # squares along each side
_FINE = 5  # cells to a square, when walls are drawn
_INDOORS = 0.15  # an enclosed area with this share of the free squares is where the map's action is

Square = tuple[int, int]


def starting_vehicles(board: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Two, well apart, where one can drive to the other. Raises ValueError."""
    free = _free(board)
    last = board["size"][0] - _SPACE, board["size"][1] - _SPACE
    areas = sorted(_areas(set(free)), key=len, reverse=True)
    enclosed = [area for area in areas if all(0 < x < last[0] and 0 < y < last[1] for x, y in area)]
    for area in *(each for each in enclosed if len(each) > _INDOORS * len(free)), *areas[:1], free:
        if pair := _apart(area):
            ends = zip(pair, ("gold-1", "blue-1"), (90, 270))
            return [{"id": name, "type": VEHICLE, "at": at, "heading": heading} for at, name, heading in ends]
    raise ValueError(f"there is no room on the map for two vehicles of {_SPACE} by {_SPACE} squares")


def _free(board: Mapping[str, Any]) -> list[Square]:
    """Each top left square of a space with no wall inside it. One along its edge does no harm."""
    width, height = board["size"]
    if min(width, height) < _SPACE:
        return []
    pen = ImageDraw.Draw(image := Image.new("1", (width * _FINE + 1, height * _FINE + 1)))

    def cells(points: Any) -> list[Square]:
        # Only what is on a grid line is drawn on it.
        fine = ([at * _FINE if at % 1 == 0 else at // 1 * _FINE + 1 + at % 1 * (_FINE - 1) for at in p] for p in points)
        return [(int(x), int(y)) for x, y in fine]

    for wall in board.get("walls", ()):
        for edge in pairwise(cells(wall["points"] if isinstance(wall, dict) else wall)):
            pen.line(edge, 1)
    for obstacle in board.get("obstacles", ()):
        pen.polygon(cells(obstacle["outline"]), 1, 1)
    inside = _SPACE * _FINE - 1
    spaces = np.lib.stride_tricks.sliding_window_view(np.asarray(image)[1:-1, 1:-1], (inside, inside))
    return [(x, y) for y, x in np.argwhere(~spaces[::_FINE, ::_FINE].any(axis=(2, 3))).tolist()]


def _areas(free: set[Square]) -> Iterator[list[Square]]:
    while free:
        area = [free.pop()]
        for x, y in area:
            near = free & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            free -= near
            area += near
        yield area


def _apart(area: list[Square]) -> tuple[Square, Square] | None:
    """Near the middle of either end."""
    if not area:
        return None
    squares = np.array(sorted(area))
    low, high = squares.min(axis=0), squares.max(axis=0)
    for share in (0.15, 0.5), (0, 0):
        spots = low + (high - low) * share, high - (high - low) * share
        first, second = (squares[np.square(squares - spot).sum(axis=1).argmin()] for spot in spots)
        if np.abs(first - second).max() >= _SPACE:
            return (int(first[0]), int(first[1])), (int(second[0]), int(second[1]))
    return None
