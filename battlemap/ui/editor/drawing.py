"""Drawing new figures on the map, and the grips that reshape one."""

import math
from functools import partial

from pygame import FRect

from battlemap.board.geometry import Point, between
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command, Controls, Hotspot
from battlemap.ui.editor.bench import Bench
from battlemap.ui.editor.figures import Figure, figure_at
from battlemap.ui.map.view import MapView, length_in_words
from battlemap.ui.tools.handles import ARROWS, add_grip, draw_knob
from battlemap.ui.tools.snapping import snap_step, snapped

_REACH = 9  # layout units
_MOST_GRIPS = 200


class Drawing:
    """Figures are in the file's units, and the pointer in the screen's."""

    def __init__(self, bench: Bench, view: MapView) -> None:
        self._bench, self._view = bench, view
        self.boxes = bool(bench.sketch.state.board.grid)  # whether a drag makes a box or a round area
        self.held: Figure | None = None  # the selected figure, if the button went down on it
        self._start: Point = (0, 0)
        self._ghost: Figure | None = None

    @property
    def _unit(self) -> float:
        return self._bench.sketch.state.board.file_unit

    @property
    def _step(self) -> float:
        return snap_step(self._view.camera, self._bench.sketch.state.board, self._bench.snap) / self._unit

    def _in_file(self, pointer: Point | None) -> Point:
        x, y = self._view.camera.to_board(pointer or (0, 0))
        return x / self._unit, y / self._unit

    def _corner(self, pointer: Point | None) -> Point:
        width, height = (side / self._unit for side in self._bench.sketch.state.board.size)
        x, y = snapped(self._in_file(pointer), self._step)
        return min(max(x, 0), width), min(max(y, 0), height)

    def trace(self, points: tuple[Point, ...] | list[Point]) -> list[Point]:
        return self._view.camera.trace([(x * self._unit, y * self._unit) for x, y in points])

    def figure_under(self, pointer: Point) -> Figure | None:
        return self._figure_among(self._bench.sketch.figures, pointer)

    def _figure_among(self, figures: list[Figure], pointer: Point) -> Figure | None:
        return figure_at(figures, self._in_file(pointer), _REACH / self._view.camera.zoom / self._unit)

    def _new(self, grips: list[Point], is_round: bool = False) -> Figure:
        return Figure(("map", self._bench.tool.layer), tuple(grips), is_round)

    @property
    def finish(self) -> Command | None:
        corners = self._bench.corners
        is_whole = len(corners) >= (2 if self._new([]).is_wall else 3)
        return partial(self._bench.draw, self._new(corners)) if is_whole else None

    def click(self, controls: Controls) -> None:
        """Add a corner. The last one again, or the first, ends the figure."""
        corners, corner, pointer = self._bench.corners, self._corner(controls.pointer), controls.pointer or (0, 0)

        def repeats(index: int) -> bool:
            return corner == corners[index] or math.dist(self.trace([corners[index]])[0], pointer) <= _REACH

        if not corners or not (repeats(-1) or repeats(0)):
            corners.append(corner)
            return
        if self._new([]).is_wall and len(corners) > 2 and not repeats(-1):
            corners.append(corners[0])
        if finish := self.finish:
            finish()

    def press(self, controls: Controls) -> None:
        self._start, self._ghost, figure = controls.pointer or (0, 0), None, self._bench.figure
        self.held = figure and self._figure_among([figure], self._start)

    def stretch(self, controls: Controls, _: Point) -> None:
        """A drag draws a straight wall, a box, or a round area from its middle."""
        start, end = self._corner(self._start), self._corner(controls.pointer)
        if self._new([]).is_wall:
            self._ghost = self._new([start, end]) if start != end else None
        elif self.boxes:
            box = [start, (end[0], start[1]), end, (start[0], end[1])]
            self._ghost = self._new(box) if len(set(box)) == 4 else None
        else:
            self._ghost = self._new([start, self._rim(start, end)], True)

    def _rim(self, centre: Point, towards: Point) -> Point:
        return centre[0] + max(1, round(math.dist(centre, towards) / self._step)) * self._step, centre[1]

    def release(self) -> None:
        ghost, self._ghost = self._ghost, None
        if ghost and len(ghost.place) == 2:
            self._bench.draw(ghost)
        elif ghost:
            self._bench.reshape(ghost, ghost.grips)

    def slide(self, controls: Controls, figure: Figure) -> None:
        start, end = self._in_file(self._start), self._in_file(controls.pointer)
        self._ghost = _shifted(figure, snapped((end[0] - start[0], end[1] - start[1]), self._step))

    def _pull(self, controls: Controls, figure: Figure, index: int, _: Point) -> None:
        corner = self._corner(controls.pointer)
        corner = self._rim(figure.grips[0], corner) if figure.is_round else corner
        self._ghost = figure._replace(grips=(*figure.grips[:index], corner, *figure.grips[index + 1 :]))

    def _drop_corner(self) -> None:
        """A corner that is dropped on its neighbour goes."""
        if (ghost := self._ghost) and not ghost.is_round:
            grips = tuple(
                grip for i, grip in enumerate(ghost.grips) if grip != ghost.grips[i - 1] or (ghost.is_wall and not i)
            )
            self._ghost = ghost._replace(grips=grips) if len(grips) >= (2 if ghost.is_wall else 3) else None
        self.release()

    def draw(self, canvas: Canvas) -> None:
        bench, controls = self._bench, canvas.controls
        if self._ghost and controls.dragging:
            self._outline(canvas, self._ghost, theme.ACCENT)
            self._measure(canvas, self._ghost)
        elif bench.tool.layer:
            pointed = [self._corner(controls.pointer)] * (controls.hovered == "map")
            if len(points := self.trace([*bench.corners, *pointed])) > 1:
                canvas.stroke(points, theme.INK, 5)
                canvas.stroke(points, theme.ACCENT, 3)
            for point in points:
                draw_knob(canvas, point, 4, theme.ACCENT)
        elif figure := bench.figure:
            self._outline(canvas, figure, theme.TEXT)
            self._add_grips(canvas, figure)

    def _outline(self, canvas: Canvas, figure: Figure, colour: theme.Colour) -> None:
        for shade, width in (theme.INK, 4), (colour, 2):
            canvas.stroke(self.trace(figure.outline), shade, width, closed=not figure.is_wall)

    def _measure(self, canvas: Canvas, figure: Figure) -> None:
        sides = (
            figure.edges[:2]
            if len(figure.grips) == 4 and len(figure.place) == 2
            else [figure.grips] * (len(figure.grips) == 2)
        )
        text = " × ".join(
            length_in_words(round(math.dist(*side) * self._unit, 1), self._bench.sketch.state) for side in sides
        )
        if text and (pointer := canvas.controls.pointer):
            text = f"radius {text}" if figure.is_round else text
            rect = FRect(pointer[0] + 16, pointer[1] + 14, canvas.width_of(text, theme.SMALL, True) + 20, 24)
            canvas.box(rect, theme.GLASS, 12)
            canvas.text(text, rect.center, theme.SMALL, bold=True, anchor="center")

    def _add_grips(self, canvas: Canvas, figure: Figure) -> None:
        """One on each corner, and a smaller one along each edge that makes a new corner."""
        controls, view = canvas.controls, FRect(self._view.camera.view)
        for key, (x, y) in ARROWS.items():
            controls.bind(
                partial(self._bench.reshape, figure, _shifted(figure, (x * self._step, y * self._step)).grips), key
            )
        grips = [(f"corner {i}", figure, i, 5) for i in range(figure.is_round, len(figure.grips))]
        for i, edge in enumerate([] if figure.is_round else figure.edges[:_MOST_GRIPS], 1):
            if math.dist(*self.trace(edge)) > 5 * _REACH:
                bent = figure._replace(grips=(*figure.grips[:i], between(*edge, 0.5), *figure.grips[i:]))
                grips.append((f"edge {i}", bent, i, 3))
        for name, shape, index, radius in grips:
            at = self.trace([shape.grips[index]])[0]
            rect, pull = (
                FRect(0, 0, 2 * _REACH, 2 * _REACH).move_to(center=at),
                partial(self._pull, controls, shape, index),
            )
            is_hot = add_grip(controls, view, Hotspot(name, rect, drag=pull, release=self._drop_corner))
            if view.collidepoint(at):
                draw_knob(canvas, at, radius + 2 * is_hot, theme.ACCENT if radius > 3 else theme.TEXT)


def _shifted(figure: Figure, step: Point) -> Figure:
    return figure._replace(grips=tuple((x + step[0], y + step[1]) for x, y in figure.grips))
