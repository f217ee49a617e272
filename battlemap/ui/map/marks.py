"""What the rules want drawn on the map: bands, reachable areas, paths and lines of fire."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from battlemap.board.geometry import Point, ahead, between
from battlemap.board.path import Path
from battlemap.rules.display import Fan, Ghost, Line, Mark, Pin, Squares, Tone, Trail
from battlemap.rules.state import AnyState
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.labels import Label
from battlemap.ui.map.tokens import Token, draw_token
from battlemap.ui.theme import Colour, faded

_EDGE = (16, 22, 34)  # under bright lines, so that they show on snow
_NARROWEST_LABELLED = 16  # layout units across a ring


def _deepened(colour: Colour) -> Colour:
    """A thin wash of a pale colour turns grey on the ground, so it is made more saturated first."""
    return tuple(round(255 * (channel / 255) ** 1.7) for channel in colour)


@dataclass
class MarkPainter:
    """Draws marks, and collects their labels to be placed later."""

    canvas: Canvas
    camera: Camera
    state: AnyState
    side: Colour
    token_scale: float = 1.0
    labels: list[Label] = field(default_factory=list)

    def draw(self, marks: Iterable[Mark]) -> None:
        marks = list(marks)
        self._squares([mark for mark in marks if isinstance(mark, Squares)])
        for mark in marks:
            match mark:
                case Fan():
                    self._fan(mark)
                case Trail():
                    self._trail(mark)
                case Line():
                    self._line(mark)
                case Pin():
                    self._pin(mark)
                case Ghost():
                    token = Token.of(self.state.vehicles[mark.vehicle], mark.pose, self.camera, self.token_scale)
                    draw_token(self.canvas, self.state, token, alpha=0.62)

    def _colour(self, tone: Tone) -> Colour:
        return theme.colour_of(tone, self.side)

    def _label(self, at: Point, text: str, colour: Colour, clearance: float = 0) -> None:
        if text:
            self.labels.append(Label(at, ((text, colour),), clearance, persistent=bool(clearance)))

    def _fan(self, fan: Fan) -> None:
        if not fan.rings:
            return
        origin, zoom = self.camera.to_screen(fan.origin), self.camera.zoom
        for span in fan.spans:
            horizon = self.state.board.horizon(fan.origin, span, max(ring.outer for ring in fan.rings))
            rays = [(ahead((0, 0), angle, zoom), far) for angle, far in horizon]

            def rim(radius: float, rays: list[tuple[Point, float]] = rays) -> list[Point]:
                return [(origin[0] + x * min(far, radius), origin[1] + y * min(far, radius)) for (x, y), far in rays]

            # From the outside in, each ring paints over the middle of the one before.
            rings, layers = sorted(fan.rings, key=lambda ring: -ring.outer), []
            for index, ring in enumerate(rings):
                strength = (0.17 + 0.09 * index if ring.tone is Tone.SIDE else 0.2) * (0.45 if fan.faint else 1)
                layers.append(([origin, *rim(ring.outer)], faded(_deepened(self._colour(ring.tone)), strength)))
            hollow = [([origin, *rim(rings[-1].inner)], (0, 0, 0, 0))] if rings[-1].inner else []
            self.canvas.wash(layers + hollow)
            for ring in rings:
                colour = self._colour(ring.tone)
                if not fan.faint:
                    is_wedge = span[1] - span[0] < 360 and ring is rings[0]
                    self.canvas.stroke([origin, *rim(ring.outer), origin] if is_wedge else rim(ring.outer), colour)
                if (ring.outer - ring.inner) * zoom >= _NARROWEST_LABELLED:
                    self._label_ring(fan, horizon, ring.inner, ring.outer, ring.label, colour)

    def _label_ring(
        self, fan: Fan, horizon: list[tuple[float, float]], inner: float, outer: float, text: str, colour: Colour
    ) -> None:
        """Towards one side of the fan, where targets are least likely to be, and in view."""
        left, top, width, height = self.camera.view
        start = len(horizon) * 4 // 5
        for angle, far in (horizon[start::-3] + horizon[start::3]) if text else ():
            reach = min(far, outer)
            x, y = at = self.camera.to_screen(ahead(fan.origin, angle, inner + (reach - inner) * 0.62))
            roomy = (reach - inner) * self.camera.zoom >= min(80, (outer - inner) * self.camera.zoom * 0.9)
            if roomy and left + 60 < x < left + width - 60 and top + 20 < y < top + height - 20:
                self._label(at, text, colour)
                return

    def _squares(self, marks: list[Squares]) -> None:
        side, shapes = self.state.board.grid or 1.0, []
        for mark in marks:
            colour = faded(_deepened(self._colour(mark.tone)), 0.22 * mark.strength)
            for row, first, last in mark.runs:
                left, right, top, bottom = first * side, (last + 1) * side, row * side, (row + 1) * side
                shapes.append((self.camera.trace([(left, top), (right, top), (right, bottom), (left, bottom)]), colour))
        self.canvas.wash(shapes)

    def _trail(self, trail: Trail) -> None:
        points, colour = self.camera.trace(trail.points), self._colour(trail.tone)
        if trail.tone is Tone.MUTED:
            self.canvas.dashes(points, theme.TEXT, 1.5, 4, 6)
        else:
            self.canvas.stroke(points, _EDGE, 5)
            self.canvas.stroke(points, colour, 3)
            for corner in points[1:-1]:
                self.canvas.dot(corner, 3, colour)
        if trail.label and len(points) > 1:
            path = Path(tuple(points), 0)
            self._label(path.pose_at(path.length / 2).at, trail.label, theme.TEXT, 10)

    def _line(self, line: Line) -> None:
        ends, colour = self.camera.trace([line.start, line.end]), self._colour(line.tone)
        if math.dist(*ends) > 1:
            self.canvas.dashes([(x + 1, y + 1) for x, y in ends], _EDGE, 2, 9, 6)
            self.canvas.dashes(ends, colour, 2, 9, 6)
        self._label(between(ends[0], ends[1], 0.5), line.label, colour, 8)

    def _pin(self, pin: Pin) -> None:
        at, colour = self.camera.to_screen(pin.at), self._colour(pin.tone)
        self.canvas.dot(at, 6.5, _EDGE)
        self.canvas.dot(at, 5, colour)
        self._label(at, pin.label, colour, 8)
