"""Setting a picture's scale: by two grid corners and a count of squares, or by two points and a distance."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from battlemap.board.geometry import Point
from battlemap.files import pictures
from battlemap.files.importers import maps
from battlemap.files.importers.maps import Grid, ImportedMap
from battlemap.files.importers.text import sentence
from battlemap.rules.actions import Setting, Value
from battlemap.rules.display import Tone
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.caret import Caret
from battlemap.ui.controls import Command, Hotspot
from battlemap.ui.importing.map_rules import ROW, MapRules, draw_choice, draw_entry, typed_metres, typed_number
from battlemap.ui.importing.picture_pane import PicturePane
from battlemap.ui.screens.frame import GAP, NARROW_PAGE, PANEL, draw_frame
from battlemap.ui.widgets import MAIN_HEIGHT, main_button, paragraph

_GRID, _DISTANCE = "grid", "distance"
_WAYS = Setting("scale by", "Scale by", (Value(_GRID, "Its grid"), Value(_DISTANCE, "A distance")))
_KINDS = Setting("play on", "Play on", (Value("bands", "An open map"), Value("squares", "Squares")))
_HOW = {
    _GRID: "Click two corners of the picture's grid, as far apart as you can, and say how many squares lie between.",
    _DISTANCE: "Click two points, such as the ends of a scale bar or a building, and say how far apart they are.",
}
_LINES = (80, 230, 255, 170)
_NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Layout(NamedTuple):
    box: tuple[int, int, int, int]  # the part of the picture that is kept
    squares: tuple[int, int] | None
    metres: Point


class ScaleScreen:
    """It starts with the points on the picture's own corners, and a guess at the squares."""

    is_busy = False

    def __init__(
        self,
        path: Path,
        picture: bytes,
        rules: MapRules,
        finish: Callable[[Callable[[], ImportedMap]], object],
        back: Command,
    ) -> None:
        self._name, self._picture, self._rules, self._finish, self._back = (
            maps.name_of(path),
            picture,
            rules,
            finish,
            back,
        )
        self._pixels = width, height = pictures.header(picture).size
        self.pane = PicturePane(picture, self._pixels, "m")
        self._way, self._kind = _GRID, "bands"
        self._points: list[Point] = [(0, 0), (width, 0) if width >= height else (0, height)]
        self._moved: int | None = None  # the point that the user set last
        self._typed = {_GRID: str(max(maps.guess_squares(path, self._pixels)[0])), _DISTANCE: ""}
        self._asks = False  # for the figure, by putting the caret there

    def update(self, seconds: float) -> None:
        pass

    def _click(self, at: Point) -> None:
        """The first two clicks place the points; later ones move the nearer."""
        if self._moved is None:
            self._points, self._moved = [at], 0
        elif len(self._points) == 1:
            self._points, self._moved, self._asks = [*self._points, at], 1, True
        else:
            self._moved = min((0, 1), key=lambda index: math.dist(self._points[index], at))
            self._points[self._moved] = at

    def _shift(self, index: int, step: Point, zoom: float = 1) -> None:
        x, y = (min(max(0, at + by / zoom), most) for at, by, most in zip(self._points[index], step, self._pixels))
        self._points[index], self._moved = (x, y), index

    def _pick_way(self, way: str) -> None:
        self._way, self._asks = way, not self._typed[way]

    def _layout(self) -> Layout:
        """Raises ValueError, saying what to do."""
        if len(self._points) < 2 or math.dist(*self._points) < 2:
            raise ValueError("click a second point, away from the first")
        box, (first, second) = (0, 0, *self._pixels), self._points
        if self._way == _GRID:
            grid = Grid.between(first, second, typed_number(self._typed[_GRID], "the number of squares, such as 20"))
            box = grid.whole_squares(self._pixels)
            squares = maps.in_squares((box[2] - box[0], box[3] - box[1]), grid.side)
        else:
            metres_a_pixel = typed_metres(self._typed[_DISTANCE], "the distance") / math.dist(first, second)
            if self._kind == "bands":
                return Layout(box, None, maps.in_metres(self._pixels, metres_a_pixel))
            squares = maps.in_squares(self._pixels, self._rules.square / metres_a_pixel)
        return Layout(box, squares, (squares[0] * self._rules.square, squares[1] * self._rules.square))

    def _made(self, layout: Layout) -> ImportedMap:
        keys = {"kind": "squares" if layout.squares else "bands", "size": layout.squares or layout.metres}
        return ImportedMap(self._name, keys, maps.cropped(self._picture, layout.box))

    def draw(self, canvas: Canvas) -> None:
        note = "Set the scale. Drag to move the picture, and zoom with the wheel or + and −."
        canvas.least = NARROW_PAGE
        body = draw_frame(canvas, self._name, note, self._back)
        try:
            layout, problem = self._layout(), ""
        except ValueError as error:
            layout, problem = None, str(error)
        view = body.move_to(width=body.width - PANEL - GAP)
        self.pane.draw(canvas, view, self._click, partial(self._draw_marks, canvas, view, layout))
        panel = FRect(body.right - PANEL, body.top, PANEL, body.height)
        self._draw_choices(canvas, panel)
        top = panel.bottom - MAIN_HEIGHT - 100
        if layout:
            self._draw_outcome(canvas, panel, top, layout)
        else:
            paragraph(canvas, sentence(problem), panel, top + 30, theme.colour_of(Tone.WARNING))
        go = partial(self._finish, partial(self._made, layout)) if layout else None
        main_button(canvas, panel, "Open in the editor", go)

    def _draw_choices(self, canvas: Canvas, panel: FRect) -> None:
        way, row = self._way, panel.move_to(height=ROW)
        draw_choice(canvas, row, _WAYS, way, self._pick_way, "s")
        row.top = paragraph(canvas, _HOW[way], panel, row.bottom + 2) + 16
        across, down = (abs(a - b) for a, b in zip(self._points[0], self._points[-1]))
        label = f"Squares between, {'across' if across >= down else 'down'}" if way == _GRID else "Metres between them"
        change = partial(self._typed.__setitem__, way)
        draw_entry(canvas, row, "between", label, self._typed[way], change)
        canvas.controls.bind(partial(setattr, self, "_asks", True), "tab")
        if self._asks:
            canvas.controls.focus(Caret("between", self._typed[way], change, 14))
            self._asks, canvas.controls.stale = False, True
        row.top += ROW + 16
        if way == _DISTANCE:
            draw_choice(canvas, row, _KINDS, self._kind, partial(setattr, self, "_kind"), "g")
            row.top += ROW
        self._rules.draw(canvas, row, way == _GRID or self._kind == "squares")

    def _draw_outcome(self, canvas: Canvas, panel: FRect, top: float, layout: Layout) -> None:
        metres = "{:,.6g} by {:,.6g} m".format(*layout.metres)
        size = "{:,} by {:,} squares".format(*layout.squares) if layout.squares else metres
        canvas.text(size, (panel.left, top + 12), theme.TITLE, bold=True, width=panel.width)
        notes = [f"That is {metres}."] * bool(layout.squares)
        notes += ["The part squares at the edges are cut off."] * (layout.box != (0, 0, *self._pixels))
        notes += ["This is a guess until you set the points."] * (self._moved is None and self._way == _GRID)
        canvas.lines(notes, (panel.left, top + 32), 15, theme.MUTED)

    def _draw_marks(self, canvas: Canvas, view: FRect, layout: Layout | None) -> None:
        pane, controls = self.pane, canvas.controls
        if layout and layout.squares:
            pane.draw_grid(canvas, pane.on_screen(layout.box[:2], layout.box[2:]), layout.squares, _LINES)
        spots = pane.camera.trace(self._points)
        for colour, width in (theme.INK, 5), (theme.ACCENT, 2):
            canvas.stroke(spots, colour, width)
            for x, y in spots:
                canvas.stroke([(x - 14, y), (x + 14, y)], colour, width)
                canvas.stroke([(x, y - 14), (x, y + 14)], colour, width)
        for index, spot in enumerate(spots):
            grip = FRect(0, 0, 30, 30).move_to(center=spot).clip(view)
            picture = next(each for each in controls.hotspots if each.name == "picture")
            drag = partial(self._shift, index, zoom=pane.camera.zoom)
            controls.add(Hotspot(f"point {index + 1}", grip, picture.click, drag, picture.wheel))
        for key, step in _NUDGES.items():
            controls.bind(partial(self._shift, -1 if self._moved is None else self._moved, step), key)
