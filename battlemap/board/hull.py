"""A vehicle's true outline."""

import math
from dataclasses import dataclass

from propcache.api import cached_property

from battlemap.board.geometry import Point


@dataclass(frozen=True)
class Hull:
    length: float
    width: float
    height: float = math.inf
    shape: tuple[Point, ...] = ()  # convex, in shares of the longer side

    @cached_property
    def outline(self) -> tuple[Point, ...]:
        """A convex polygon, nose up about the origin: by default a box that tapers at the front."""
        if self.shape:
            side = max(self.length, self.width)
            return tuple((x * side, y * side) for x, y in self.shape)
        x, y = self.width / 2, self.length / 2
        return (-x / 2, -y), (x / 2, -y), (x, -y / 2), (x, y), (-x, y), (-x, -y / 2)

    @cached_property
    def radius(self) -> float:
        return max(math.hypot(*corner) for corner in self.outline)
