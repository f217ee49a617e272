"""A vehicle's true outline."""

import math
from dataclasses import dataclass
from functools import cached_property

from battlemap.board.geometry import Point


@dataclass(frozen=True)
class Hull:
    length: float
    width: float
    height: float = math.inf

    @cached_property
    def outline(self) -> tuple[Point, ...]:
        """A convex polygon, nose up about the origin: a box that tapers at the front."""
        x, y = self.width / 2, self.length / 2
        return (-x / 2, -y), (x / 2, -y), (x, -y / 2), (x, y), (-x, y), (-x, -y / 2)

    @cached_property
    def radius(self) -> float:
        return math.hypot(self.length, self.width) / 2
