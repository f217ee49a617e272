"""Finding the outlines that a point lies in."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from battlemap.board.geometry import Point, contains

Owner = TypeVar("Owner")


class OutlineIndex(Generic[Owner]):
    """Most outlines are ruled out by their bounding boxes."""

    def __init__(self, outlines: Iterable[tuple[Sequence[Point], Owner]]) -> None:
        self._boxed = [
            (min(xs), max(xs), min(ys), max(ys), outline, owner)
            for outline, owner in outlines
            for xs, ys in [zip(*outline)]
        ]

    def around(self, point: Point) -> Iterator[Owner]:
        """In the order given."""
        x, y = point
        for left, right, top, bottom, outline, owner in self._boxed:
            if top <= y <= bottom and left <= x <= right and contains(outline, point):
                yield owner
