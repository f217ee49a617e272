"""Which vehicles are close enough to touch, without trying every pair."""

import math
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Generic

from battlemap.board.geometry import Point
from battlemap.rules.state import V


class Neighbours(Generic[V]):
    def __init__(self, all_to_come: Iterable[V]) -> None:
        """It starts empty. The largest of them sets how near counts as near."""
        self._side = max(
            (max(2 * each.hull.radius, math.hypot(*each.footprint or ())) for each in all_to_come), default=1.0
        )
        self._cells: dict[Point, list[V]] = {}

    def add(self, vehicle: V) -> None:
        self._cells.setdefault(self._cell(vehicle), []).append(vehicle)

    def of(self, vehicle: V) -> Iterator[V]:
        x, y = self._cell(vehicle)
        for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            yield from self._cells.get(cell, ())

    def _cell(self, vehicle: V) -> Point:
        return vehicle.at[0] // self._side, vehicle.at[1] // self._side
