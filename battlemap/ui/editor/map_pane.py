"""The editor's map: what a click or a drag does with the tool in hand, and everything drawn there."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from battlemap.board.geometry import Point, Pose, centre_of
from battlemap.files.editing.shapes import is_on, written
from battlemap.files.plain import get
from battlemap.rules.display import Tone
from battlemap.rules.spec import VehicleSpec
from battlemap.rules.state import Vehicle
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Controls, Hotspot
from battlemap.ui.editor.bench import Bench
from battlemap.ui.editor.drawing import Drawing
from battlemap.ui.editor.edits import PLACES
from battlemap.ui.editor.toolbox import VEHICLE
from battlemap.ui.map import sprites
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.labels import Label, draw_labels
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.tokens import Token
from battlemap.ui.map.view import MapView
from battlemap.ui.panels.map_tools import MapTools
from battlemap.ui.tools.handles import ARROWS, KNOB, Handles
from battlemap.ui.tools.snapping import snapped_pose

_NAME = "map"
_MARGIN = 20


def _outline_barriers(painter: MarkPainter) -> None:
    """A picture has its own walls, so a battle hardly marks them; but here they must be seen."""
    for barrier in painter.state.board.barriers:
        points = painter.camera.trace(barrier.points)
        painter.canvas.stroke(points, theme.INK, 4, barrier.closed)
        painter.canvas.stroke(points, theme.colour_of(Tone.INFO if barrier.window else Tone.SERIOUS), 2, barrier.closed)


class MapPane:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self.view = MapView(bench.sketch.rules, Camera((0, 0, 1, 1), (0, 0), 1))
        self.drawing = Drawing(bench, self.view)
        self.tools = MapTools(self.view, bench.sketch.state)
        self._handles = Handles(bench.move, lambda token: bench.select(bench.sketch.pieces[token]))
        self._framed: object = None

    def _frame(self, rect: FRect) -> None:
        """A map of a new size is shown whole."""
        state = self._bench.sketch.state
        if self._framed != (state.board.size, state.board.grid):
            self._framed = state.board.size, state.board.grid
            area = (rect.left, rect.top, rect.width, rect.height)
            self.view.camera = Camera.framing(area, [(0, 0), state.board.size], _MARGIN)
            self.tools, self.drawing.boxes = MapTools(self.view, state), bool(state.board.grid)
        self.tools.resize(rect)

    def show_selection(self) -> None:
        bench = self._bench
        if bench.vehicle:
            self.tools.show(bench.vehicle.at)
        elif bench.figure:
            self.tools.show(self.view.camera.to_board(centre_of(self.drawing.trace(bench.figure.outline))))

    def _click(self, controls: Controls) -> None:
        bench, camera, pointer = self._bench, self.view.camera, controls.pointer or FRect(self.view.camera.view).center

        def fit(vehicle: Vehicle) -> Point:
            board = bench.sketch.state.board
            return snapped_pose(camera, board, Pose(camera.to_board(pointer)), vehicle.footprint, bench.snap).at

        if self.tools.is_measuring:
            self.tools.measure_to(camera.to_board(pointer))
        elif bench.tool.layer:
            self.drawing.click(controls)
        elif bench.tool is VEHICLE and bench.armed:
            bench.place_vehicle(fit)
        elif (figure := self.drawing.figure_under(pointer)) or bench.tool is not VEHICLE:
            bench.select(figure.place if figure else None)

    def _nudge(self, controls: Controls, step: Point) -> None:
        """Arrow keys steer the pointer."""
        rect = FRect(self.view.camera.view)
        x, y = controls.pointer if controls.hovered == _NAME and controls.pointer else rect.center
        controls.pointer = FRect(x + step[0] * 20, y + step[1] * 20, 1, 1).clamp(rect).topleft

    def _listen(self, controls: Controls, rect: FRect) -> None:
        bench, drawing = self._bench, self.drawing
        spot = Hotspot(
            _NAME,
            rect,
            partial(self._click, controls),
            self.tools.pan,
            lambda steps: self.tools.zoom(controls.pointer, steps),
            partial(drawing.press, controls),
            drawing.release,
        )
        figure = bench.figure
        if bench.tool.layer and not bench.corners:
            spot = replace(spot, drag=partial(drawing.stretch, controls))
        elif figure and not bench.tool.layer:
            spot = replace(spot, drag=partial(self._drag, controls))
        controls.add(spot, ".")
        for key, (x, y) in ARROWS.items():
            controls.bind(partial(self.tools.pan, (-80 * x, -80 * y)), key, f"shift+{key}")
            if bench.tool.layer:
                controls.bind(partial(self._nudge, controls, (x, y)), key)

    def _drag(self, controls: Controls, step: Point) -> None:
        """From the selected figure it moves that, and from anywhere else the map."""
        if self.drawing.held:
            self.drawing.slide(controls, self.drawing.held)
        else:
            self.tools.pan(step)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        bench, view, state = self._bench, self.view, self._bench.sketch.state
        self._frame(rect)
        self._listen(canvas.controls, rect)
        view.rules = bench.sketch.rules
        view.picture = bench.draft.picture if get(bench.data, ("map", "picture")) else b""
        view.underlay = _outline_barriers if view.picture else None
        with canvas.clipped(rect):
            painter = (
                view.painter(canvas, state, theme.ACCENT)
                if state.vehicles
                else MarkPainter(canvas, view.camera, state, theme.ACCENT)
            )
            view.draw_backdrop(painter, ())
            labels = self._draw_places(canvas)
            view.draw_tokens(painter, {}, None)
            painter.draw(self.tools.ruler_marks(state, canvas.controls.pointer))
            labels = [*painter.labels, *map(self._label, reversed(view.tokens)), *labels, *view.zone_labels(state)]
            taken = [self.tools.rect, *(token.rect for token in view.tokens)]
            if not bench.tool.layer and not self.tools.is_measuring:
                self._handles.snap = bench.snap
                self._handles.draw(canvas, view.camera, state, view.tokens, bench.vehicle.id if bench.vehicle else None)
            taken += [spot.rect for spot in canvas.controls.hotspots if spot.name == KNOB]
            draw_labels(canvas, rect.inflate(-8, -8), labels, taken)
            self.drawing.draw(canvas)
            self._draw_armed(canvas)
            self.tools.draw(canvas, state)

    def _draw_places(self, canvas: Canvas) -> list[Label]:
        labels = []
        for figure in self._bench.sketch.figures:
            if figure.place[:2] == PLACES:
                points, colour = self.drawing.trace(figure.outline), theme.colour_of(Tone.WARNING)
                canvas.polygon(points, theme.faded(colour, 0.16))
                canvas.stroke(points, theme.INK, 3, closed=True)
                canvas.dashes([*points, points[0]], colour, 2.5, 12, 7)
                name = written(get(self._bench.data, (*figure.place, "name")))
                labels.append(Label(centre_of(points), ((f"★ {name}", colour),)))
        return labels

    def _label(self, token: Token) -> Label:
        bench, place = self._bench, self._bench.sketch.pieces[token.vehicle.id]
        arrival = written(get(bench.data, (*place, "round")))
        notes = [
            (f"round {arrival}", Tone.INFO, arrival not in ("", "1")),
            ("hidden", Tone.MUTED, is_on(get(bench.data, (*place, "hidden")))),
            ("⚠", Tone.BAD, any(at[: len(place)] == place for at in bench.sketch.problems)),
        ]
        parts = [
            (token.vehicle.name, theme.TEXT),
            *((text, theme.colour_of(tone)) for text, tone, shown in notes if shown),
        ]
        return Label(token.at, tuple(parts), token.radius + 6, len(self.view.tokens) < 60)

    def _draw_armed(self, canvas: Canvas) -> None:
        """The vehicle to be placed follows the pointer."""
        bench, controls = self._bench, canvas.controls
        if bench.tool is VEHICLE and bench.armed and controls.hovered == _NAME and controls.pointer:
            spec = bench.sketcher.vehicle(bench.sketch.rules, bench.armed)
            if isinstance(spec, VehicleSpec) and not self.tools.is_measuring:
                canvas.picture(
                    sprites.ring(theme.LIVERIES[bench.side], canvas.px(26), canvas.px(2), 0.6), controls.pointer, 0.7
                )
                canvas.picture(sprites.vehicle(spec.art, canvas.px(38)), controls.pointer, 0.8)
