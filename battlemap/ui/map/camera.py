"""Which part of the board is in view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from battlemap.board.board import Board
from battlemap.board.geometry import Point, between

_CLOSEST_VIEWS = {"m": 32, "units": 0.8}  # across the view when zoomed all the way in, by the board's unit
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
        return replace(self, zoom=zoom).within(board)

    def within(self, board: Board, slack: float = 0) -> "Camera":
        """Moved to show no more than `slack` layout units beyond the board's edge, or else to centre the board."""
        halves = (min(side / 2, (seen / 2 - slack) / self.zoom) for seen, side in zip(self.view[2:], board.size))
        x, y = (min(max(at, half), side - half) for at, half, side in zip(self.centre, halves, board.size))
        return replace(self, centre=(x, y))

    def snapped(self, scale: float) -> "Camera":
        """Moved by less than a pixel, so that the board's corner is on one."""
        x, y = (
            at + (value - round(value * scale) / scale) / self.zoom
            for at, value in zip(self.centre, self.to_screen((0, 0)))
        )
        return Camera(self.view, (x, y), self.zoom)

    def towards(self, other: "Camera", share: float) -> "Camera":
        """Part of the way to another view. The zoom changes by even factors, about one point that stays put."""
        zoom = self.zoom * math.pow(other.zoom / self.zoom, share)
        if not math.isclose(self.zoom, other.zoom):
            share = (1 / zoom - 1 / self.zoom) / (1 / other.zoom - 1 / self.zoom)
        return Camera(self.view, between(self.centre, other.centre, share), zoom)

    def closest(self, board: Board) -> float:
        """The greatest zoom."""
        closest = self.view[2] / _CLOSEST_VIEWS.get(board.unit, _FEWEST_SQUARES)
        return max(closest, Camera.whole(self.view, board).zoom * 2)

    def to_screen(self, point: Point) -> Point:
        (left, top, width, height), (x, y), zoom = self.view, self.centre, self.zoom
        return left + width / 2 + (point[0] - x) * zoom, top + height / 2 + (point[1] - y) * zoom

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
        zoomed = replace(self, zoom=min(max(self.zoom * factor, widest * 0.7), self.closest(board)))
        x, y = zoomed.to_screen(self.to_board(about))
        return zoomed.panned((about[0] - x, about[1] - y), board)

    def showing(self, point: Point, margin: float, board: Board, edge: float = 0) -> "Camera":
        """The least pan that brings a point into view, if it is out of it or within `edge` of being so."""
        left, top, width, height = self.view
        x, y = self.to_screen(point)
        if left + edge <= x <= left + width - edge and top + edge <= y <= top + height - edge:
            return self
        inside = min(max(x, left + margin), left + width - margin), min(max(y, top + margin), top + height - margin)
        return self.panned((inside[0] - x, inside[1] - y), board)
