"""A map's picture, to pan, zoom and click on."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from battlemap.board.board import Board
from battlemap.board.geometry import Point
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot
from battlemap.ui.map.backdrop import draw_backdrop, pyramid
from battlemap.ui.map.camera import Camera

_FINEST_GRID = 5  # layout units between lines


class PicturePane:
    """`size` is in the units that the caller works in."""

    def __init__(self, picture: bytes, size: Point, unit: str) -> None:
        self._picture, self._board = picture, Board(size, unit=unit)
        self.camera = Camera((0, 0, 0, 0), (0, 0), 1)
        self._drawn: tuple[Camera, float] | None = None
        self._kept = Surface((0, 0))

    def _fit(self, rect: FRect) -> None:
        self.camera = Camera.framing((rect.left, rect.top, rect.width, rect.height), [(0, 0), self._board.size], 22)

    def _zoom(self, about: Point, notches: float) -> None:
        self.camera = self.camera.zoomed(1.4**notches, about, self._board)

    def _pan(self, step: Point) -> None:
        self.camera = self.camera.panned(step, self._board)

    @property
    def extent(self) -> FRect:
        return self.on_screen((0, 0), self._board.size)

    def on_screen(self, corner: Point, far: Point) -> FRect:
        (left, top), (right, bottom) = self.camera.trace([corner, far])
        return FRect(left, top, right - left, bottom - top)

    def draw(
        self, canvas: Canvas, rect: FRect, click: Callable[[Point], object], overlay: Callable[[], object]
    ) -> None:
        controls = canvas.controls
        if self.camera.view != tuple(rect):
            self._fit(rect)

        def pointer() -> Point:
            return controls.pointer or rect.center

        def clicked() -> None:
            click(self._board.clamp(self.camera.to_board(pointer())))

        controls.add(Hotspot("picture", rect, clicked, self._pan, lambda notches: self._zoom(pointer(), notches)))
        with canvas.clipped(rect):
            self._draw_picture(canvas, rect)
            overlay()
        buttons = [
            widgets.Button("−", partial(self._zoom, rect.center, -2), "-"),
            widgets.Button("+", partial(self._zoom, rect.center, 2), "+,="),
            widgets.Button("See all", partial(self._fit, rect), "home,f"),
        ]
        canvas.box(bar := FRect(rect.left + 12, rect.bottom - 54, 168, 42), theme.GLASS, 10, theme.OUTLINE)
        widgets.button_row(canvas, bar.inflate(-10, -10), buttons, gap=4)

    def _draw_picture(self, canvas: Canvas, rect: FRect) -> None:
        """Scaling it takes most of a frame, so it is kept until the view changes."""
        area, now = canvas.pixels(rect), (self.camera, canvas.scale)
        if now == self._drawn:
            canvas.surface.blit(self._kept, area)
            return
        canvas.fill(rect, theme.INK)
        if self._picture:
            draw_backdrop(canvas, self.camera, pyramid(self._picture), self._board.size)
        else:
            canvas.fill(self.extent.clip(rect), theme.PANEL)
        self._drawn, self._kept = now, canvas.surface.subsurface(area.clip(canvas.surface.get_rect())).copy()

    def draw_grid(self, canvas: Canvas, area: FRect, squares: tuple[int, int], colour: theme.Colour) -> None:
        """Over an area of the screen, unless the lines would be too close to tell apart."""
        if area.width / squares[0] < _FINEST_GRID or not (seen := area.clip(FRect(self.camera.view))):
            return
        lines = []
        for start, length, count, low, high in zip(area.topleft, area.size, squares, seen.topleft, seen.bottomright):
            step = length / count
            numbers = range(math.ceil((low - start) / step - 0.01), math.floor((high - start) / step + 0.01) + 1)
            lines.append([start + step * each for each in numbers])
        canvas.rules(seen, lines[0], lines[1], colour)
