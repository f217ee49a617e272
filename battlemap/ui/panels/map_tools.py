"""Looking round the map: pan, zoom, following the action, and the ruler."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from battlemap.board.geometry import Point
from battlemap.rules.display import Line, Mark, Pin, Tone
from battlemap.rules.state import AnyState
from battlemap.ui import theme, widgets
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.follower import Follower
from battlemap.ui.map.view import MapView, draw_scale_bar

_ZOOM_STEP = 1.25
_SHOW_MARGIN = 160


class MapTools:
    def __init__(self, view: MapView, state: AnyState) -> None:
        self._view, self._board = view, state.board
        self._ruler: list[Point] | None = None  # its ends so far; None when it is put away
        self._follower = Follower(view.camera, state.board)

    @property
    def is_measuring(self) -> bool:
        return self._ruler is not None

    @property
    def rect(self) -> FRect:
        """The buttons, and the scale bar at its longest."""
        left, top, _, _ = self._view.camera.view
        return FRect(left + 12, top + 12, 424, 42)

    def resize(self, rect: FRect) -> None:
        camera, area = self._view.camera, (rect.left, rect.top, rect.width, rect.height)
        if area != camera.view:
            growth = Camera.whole(area, self._board).zoom / Camera.whole(camera.view, self._board).zoom
            self._view.camera = replace(camera, view=area, zoom=camera.zoom * growth)

    def pan(self, step: Point) -> None:
        self._view.camera = self._view.camera.panned(step, self._board)

    def zoom(self, about: Point | None, steps: float) -> None:
        camera = self._view.camera
        self._view.camera = camera.zoomed(_ZOOM_STEP**steps, about or FRect(camera.view).center, self._board)
        self._view.is_hurried = True

    def show(self, point: Point) -> None:
        self._view.camera = self._view.camera.showing(point, _SHOW_MARGIN, self._board)

    def follow(self, playback: Playback, acting: str | None) -> None:
        self._view.camera = self._follower.follow(self._view.camera, playback, acting)

    def measure_to(self, end: Point) -> None:
        self._ruler = [*self._ruler, end] if self._ruler and len(self._ruler) == 1 else [end]

    def ruler_marks(self, state: AnyState, pointer: Point | None) -> list[Mark]:
        ends = list(self._ruler or ())
        if len(ends) == 1 and pointer:
            ends.append(self._view.camera.to_board(pointer))
        if len(ends) < 2:
            return []
        start, end = ends
        text = self._view.rules.lookout.measure(state, start, end)
        text += "" if state.board.sees(start, end) else " · no line of sight"
        return [Line(start, end), Pin(start, tone=Tone.PLAIN), Pin(end, text, Tone.PLAIN)]

    def draw(self, canvas: Canvas, state: AnyState) -> None:
        left, top = self.rect.topleft
        canvas.box(FRect(left, top, 232, 42), theme.GLASS, 10, theme.OUTLINE)
        out, closer = FRect(left + 5, top + 5, 36, 32), FRect(left + 45, top + 5, 36, 32)
        widgets.button(canvas, out, "−", partial(self.zoom, None, -1), "-", name="Zoom out", size=theme.LARGE)
        widgets.button(canvas, closer, "+", partial(self.zoom, None, 1), "+", "=", name="Zoom in", size=theme.LARGE)
        widgets.button(canvas, FRect(left + 85, top + 5, 69, 32), "See all", self._see_all, "home", size=theme.SMALL)
        ruler, lit = FRect(left + 158, top + 5, 69, 32), theme.MUTED if self.is_measuring else None
        widgets.button(canvas, ruler, "Ruler", self._toggle_ruler, "x", lit=lit, size=theme.SMALL)
        if self._view.camera.view[2] > self.rect.width + 12:
            draw_scale_bar(canvas, self._view.camera, state, (left + 240, top))

    def _see_all(self) -> None:
        self._view.camera = Camera.whole(self._view.camera.view, self._board)

    def _toggle_ruler(self) -> None:
        self._ruler = None if self.is_measuring else []
