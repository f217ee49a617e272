"""What the rules want drawn on the map: bands, reachable areas, paths and lines of fire."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from pygame import SRCALPHA, FRect, Rect, Surface

from battlemap.board.geometry import Point, ahead, bearing, between
from battlemap.board.path import Path
from battlemap.rules.display import Fan, Ghost, Line, Mark, Pin, Squares, Tone, Trail
from battlemap.rules.state import AnyState
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.fans import deepened, sectors_of
from battlemap.ui.map.labels import Label
from battlemap.ui.map.tokens import Token, draw_token
from battlemap.ui.theme import Colour, faded

_STEP = 9  # the radius of a numbered step
_EDGE = (16, 22, 34)  # under bright lines, so that they show on snow


@lru_cache(maxsize=16)
def _border(runs: tuple[tuple[int, int, int], ...]) -> list[tuple[int, int, int, int]]:
    """The edges round some squares, as rectangles with no width or no height."""
    sides: set[tuple[int, int]] = set()
    corners: dict[int, set[int]] = defaultdict(set)
    for row, first, last in runs:
        # An edge that two runs share is inside the shape, and cancels out.
        sides ^= {(first, row), (last + 1, row)}
        corners[row] ^= {first, last + 1}
        corners[row + 1] ^= {first, last + 1}
    edges = [(column, row, 0, 1) for column, row in sides]
    for row, columns in corners.items():
        ends = sorted(columns)
        edges += [(start, row, end - start, 0) for start, end in zip(ends[::2], ends[1::2])]
    return edges


@dataclass
class MarkPainter:
    """Draws marks, and collects their labels to be placed later."""

    canvas: Canvas
    camera: Camera
    state: AnyState
    side: Colour
    token_scale: float = 1.0
    labels: list[Label] = field(default_factory=list)
    steps: list[FRect] = field(default_factory=list)  # the numbered ones, which labels keep off

    def draw(self, marks: Iterable[Mark]) -> None:
        marks = list(marks)
        self._squares([mark for mark in marks if isinstance(mark, Squares)])
        for mark in marks:
            match mark:
                case Fan():
                    self._fan(mark)
                case Trail():
                    self._trail(mark)
                case Line(joins=True):
                    self._capsule(mark)
                case Line():
                    self._line(mark)
                case Pin():
                    self._pin(mark)
                case Ghost():
                    token = Token.of(self.state.vehicles[mark.vehicle], mark.pose, self.camera, self.token_scale)
                    draw_token(self.canvas, self.state, token, alpha=0.7)

    def _colour(self, tone: Tone) -> Colour:
        return theme.colour_of(tone, self.side)

    def _label(self, at: Point, text: str, colour: Colour, clearance: float = 0) -> None:
        if text:
            self.labels.append(Label(at, ((text, colour),), clearance, persistent=bool(clearance)))

    def _fan(self, fan: Fan) -> None:
        for sector in sectors_of(self.state.board, fan, self.side):
            sector.draw(self.canvas, self.camera)
            self.labels += sector.labels(self.camera)

    def _tint(self, mark: Squares) -> Colour:
        """One that covers most of the map would only change the colour of the ground, so it is fainter."""
        board = self.state.board
        covered = sum(last + 1 - first for _, first, last in mark.runs) * (board.grid or 1) ** 2 / math.prod(board.size)
        return faded(deepened(self._colour(mark.tone)), 0.24 * mark.strength * (1 - 0.75 * min(1.0, covered)))

    def _squares(self, marks: list[Squares]) -> None:
        if not marks:
            return
        canvas, side = self.canvas, (self.state.board.grid or 1.0) * self.camera.zoom
        (left, top), view = self.camera.to_screen((0, 0)), canvas.surface.get_clip()

        def pixels(column: int, row: int, width: int, height: int) -> Rect:
            x, y = canvas.px(left + column * side), canvas.px(top + row * side)
            return Rect(x, y, canvas.px(left + (column + width) * side) - x, canvas.px(top + (row + height) * side) - y)

        fills = [
            (inside, colour)
            for mark, colour in zip(marks, map(self._tint, marks))
            for row, first, last in mark.runs
            if (inside := pixels(first, row, last + 1 - first, 1).clip(view))
        ]
        if fills:
            area = fills[0][0].unionall([rect for rect, _ in fills])
            layer = Surface(area.size, SRCALPHA)
            for rect, colour in fills:
                layer.fill(colour, rect.move(-area.left, -area.top))
            canvas.surface.blit(layer, area)
        for mark in marks:
            colour, width = self._colour(mark.tone), max(1, canvas.px(1.5 * mark.strength))
            for edge in _border(mark.runs):
                canvas.surface.fill(colour, pixels(*edge).inflate(width, width).clip(view))

    def _trail(self, trail: Trail) -> None:
        points, colour = self.camera.trace(trail.points), self._colour(trail.tone)
        if trail.tone is Tone.MUTED:
            self.canvas.dashes(points, theme.TEXT, 1.5, 4, 6)
        else:
            self.canvas.stroke(points, _EDGE, 5)
            self.canvas.stroke(points, colour, 3)
            for corner in points[1:-1]:
                self.canvas.dot(corner, 3, colour)
            for at, text in trail.steps if (self.state.board.grid or 0) * self.camera.zoom >= _STEP * 2.4 else ():
                self.canvas.dot(spot := self.camera.to_screen(at), _STEP + 1, _EDGE)
                self.canvas.dot(spot, _STEP, colour)
                self.canvas.text(text, spot, 12, theme.INK, bold=True, anchor="center")
                self.steps.append(FRect(0, 0, 2 * _STEP, 2 * _STEP).move_to(center=spot))
        if trail.label and len(points) > 1:
            path = Path(tuple(points), 0)
            self._label(path.pose_at(path.length / 2).at, trail.label, theme.TEXT, 12)

    def _line(self, line: Line) -> None:
        ends, colour = self.camera.trace([line.start, line.end]), self._colour(line.tone)
        if math.dist(*ends) > 1:
            self.canvas.dashes([(x + 1, y + 1) for x, y in ends], _EDGE, 2, 9, 6)
            self.canvas.dashes(ends, colour, 2, 9, 6)
        self._label(between(ends[0], ends[1], 0.5), line.label, colour, 8)

    def _capsule(self, line: Line) -> None:
        (start, end), colour = self.camera.trace([line.start, line.end]), self._colour(line.tone)
        joined = (each for each in self.state.vehicles.values() if each.at in (line.start, line.end))
        radius = 7 + max(
            (Token.of(each, each.pose, self.camera, self.token_scale).radius for each in joined), default=20
        )
        heading = bearing(start, end) if start != end else 135
        start, end = (
            (start, end) if start != end else (ahead(start, heading, -radius / 2), ahead(end, heading, radius / 2))
        )
        rim = [
            ahead(at, heading + side + turn, radius)
            for at, side in ((end, -90), (start, 90))
            for turn in range(0, 181, 12)
        ]
        self.canvas.polygon(rim, faded(deepened(colour), 0.18))
        self.canvas.stroke(rim, colour, 2, closed=True)
        self._label(between(start, end, 0.5), line.label, colour, radius)

    def _pin(self, pin: Pin) -> None:
        at, colour = self.camera.to_screen(pin.at), self._colour(pin.tone)
        self.canvas.dot(at, 6.5, _EDGE)
        self.canvas.dot(at, 5, colour)
        self._label(at, pin.label, colour, 8)
