"""Everything on the board that never moves: ground, zones, the grid, obstacles and walls."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from battlemap.board.board import Board, Zone
from battlemap.board.geometry import Point
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import barriers, zones
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.ground import Ground
from battlemap.ui.map.layer import around, bounds

_BEYOND = (14, 18, 27, 165)  # the map's edge
_SMALLEST_SQUARE = 7  # layout units; finer grids show every fifth line


class Scenery:
    def __init__(self, board: Board, picture: bytes, ground: Ground) -> None:
        self.board, self.picture = board, picture
        self.problem = ""  # why the picture is not shown
        self._zones = [bounds(zone.outline).scale_by(1.5) for zone in board.zones]
        self._barriers = [
            bounds(barrier.points).scale_by(1.8 if barrier.closed else 1).inflate(1e-2, 1e-2)
            for barrier in board.barriers
        ]
        self._ground = ground
        self._backdrop: Callable[[Canvas, Camera], None] | None = None
        self.is_loading = bool(picture)

    def load(self, *, wait: bool) -> bool:
        """Take up the picture once it is decoded. Gives whether that has changed the scenery."""
        if not self.is_loading:
            return False
        from battlemap.ui.map.backdrop import decoded, draw_backdrop

        try:
            if not (levels := decoded(self.picture, wait=wait)):
                return False
            self._backdrop = partial(draw_backdrop, levels=levels, size=self.board.size)
        except ValueError as error:
            self.problem = f"The map's picture {error}"
        self.is_loading = False
        return True

    def zones_in(self, area: FRect) -> list[Zone]:
        return [self.board.zones[index] for index in area.collidelistall(self._zones)]

    def paint(self, canvas: Canvas, camera: Camera, part: FRect) -> None:
        board, is_pictured = self.board, self.is_loading or bool(self._backdrop)
        margin = part.inflate([8 if is_pictured else 64] * 2)
        seen = bounds([camera.to_board(margin.topleft), camera.to_board(margin.bottomright)])
        edge = bounds(camera.trace([(0, 0), board.size]))
        if is_pictured:
            canvas.fill(part, theme.INK)
            if self._backdrop:
                self._backdrop(canvas, camera)
        else:
            self._ground.draw(canvas, camera, board.look, Camera.whole(camera.view, board).zoom)
        for zone in self.zones_in(seen):
            zones.draw_zone(canvas, camera, zone, board.look, part, faint=is_pictured)
        if board.grid:
            _draw_grid(canvas, camera, board, board.grid, edge.clip(margin))
        in_view = [board.barriers[index] for index in seen.collidelistall(self._barriers)]
        if is_pictured:
            barriers.draw_outlines(canvas, camera, in_view)
        else:
            barriers.draw_barriers(canvas, camera, board, in_view)
            for strip in around(margin, edge):
                canvas.box(strip, _BEYOND, 0)
        canvas.stroke(_corners(edge), (96, 112, 138), closed=True)


def _corners(rect: FRect) -> list[Point]:
    return [rect.topleft, rect.topright, rect.bottomright, rect.bottomleft]


def _draw_grid(canvas: Canvas, camera: Camera, board: Board, square: float, shown: FRect) -> None:
    while square * camera.zoom < _SMALLEST_SQUARE:
        square *= 5
    (left, top), step = camera.to_screen((0, 0)), square * camera.zoom
    colour = {"space": (120, 150, 215, 56), "forest": (190, 220, 170, 36)}.get(board.look, (20, 28, 44, 52))

    def lines(origin: float, low: float, high: float) -> list[float]:
        return [origin + i * step for i in range(math.ceil((low - origin) / step), int((high - origin) / step) + 1)]

    view = FRect(camera.view).clip(bounds(camera.trace([(0, 0), board.size])))
    canvas.rules(view, lines(left, shown.left, shown.right), lines(top, shown.top, shown.bottom), colour)
