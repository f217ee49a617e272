"""Which part of the board is in view."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from battlemap.board.board import Board
from battlemap.board.geometry import Point

_CLOSEST_VIEW = 40  # metres across the view when zoomed all the way in
_FEWEST_SQUARES = 5


@dataclass(frozen=True)
class Camera:
    view: tuple[float, float, float, float]  # on screen: left, top, width, height
    centre: Point  # on the board
    zoom: float  # layout units to one board unit

    @classmethod
    def framing(cls, view: tuple[float, float, float, float], points: Sequence[Point], margin: float) -> "Camera":
        """`margin` is the room to leave round the points, in layout units."""
        xs, ys = zip(*points)
        width, height = max(1e-3, max(xs) - min(xs)), max(1e-3, max(ys) - min(ys))
        zoom = min(max(1, view[2] - 2 * margin) / width, max(1, view[3] - 2 * margin) / height)
        return cls(view, ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), zoom)

    @classmethod
    def whole(cls, view: tuple[float, float, float, float], board: Board) -> "Camera":
        return cls.framing(view, [(0, 0), board.size], 0)

    def filling(self, board: Board) -> "Camera":
        """Zoomed in and moved just enough to show nothing beyond the board's edge."""
        zoom = max(self.zoom, *(seen / side for seen, side in zip(self.view[2:], board.size)))
        halves = (seen / zoom / 2 for seen in self.view[2:])
        x, y = (min(max(at, half), side - half) for at, half, side in zip(self.centre, halves, board.size))
        return Camera(self.view, (x, y), zoom)

    def to_screen(self, point: Point) -> Point:
        left, top, width, height = self.view
        return (
            left + width / 2 + (point[0] - self.centre[0]) * self.zoom,
            top + height / 2 + (point[1] - self.centre[1]) * self.zoom,
        )

    def trace(self, points: Sequence[Point]) -> list[Point]:
        (x, y), zoom = self.to_screen((0, 0)), self.zoom
        return [(x + px * zoom, y + py * zoom) for px, py in points]

    def to_board(self, point: Point) -> Point:
        x, y = self.to_screen((0, 0))
        return (point[0] - x) / self.zoom, (point[1] - y) / self.zoom

    def panned(self, step: Point, board: Board) -> "Camera":
        return replace(
            self, centre=board.clamp((self.centre[0] - step[0] / self.zoom, self.centre[1] - step[1] / self.zoom))
        )

    def zoomed(self, factor: float, about: Point, board: Board) -> "Camera":
        """The point of the board under `about` stays there."""
        widest = Camera.whole(self.view, board).zoom
        closest = self.view[2] / (_CLOSEST_VIEW if board.unit == "m" else _FEWEST_SQUARES)
        zoomed = replace(self, zoom=min(max(self.zoom * factor, widest * 0.7), max(closest, widest * 2)))
        x, y = zoomed.to_screen(self.to_board(about))
        return zoomed.panned((about[0] - x, about[1] - y), board)

    def showing(self, point: Point, margin: float, board: Board) -> "Camera":
        """The least pan that brings a point into view, if it is out of it."""
        left, top, width, height = self.view
        x, y = self.to_screen(point)
        if left <= x <= left + width and top <= y <= top + height:
            return self
        inside = min(max(x, left + margin), left + width - margin), min(max(y, top + margin), top + height - margin)
        return self.panned((inside[0] - x, inside[1] - y), board)
