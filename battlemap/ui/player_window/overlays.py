"""What lies over the map for the table's sake: drawings, pings, fog and the players' frame."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from battlemap.battle.moment import Stroke
from battlemap.board.geometry import Point, ahead, circle
from battlemap.rules.display import Tone
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.marks import MarkPainter

PING_SECONDS = 2.4

_FOG = (8, 11, 18, 190)


class Ping(NamedTuple):
    at: Point
    age: float = 0.0


def draw_strokes(canvas: Canvas, camera: Camera, strokes: Iterable[Stroke]) -> None:
    for stroke in strokes:
        points = camera.trace(stroke.points)
        for colour, width in (theme.INK, 6), (theme.colour_of(stroke.tone), 3.5):
            canvas.stroke(points, colour, width)
            for end in points[0], points[-1]:
                canvas.dot(end, width / 2 if points[1:] else width, colour)


def draw_pings(canvas: Canvas, camera: Camera, pings: Iterable[Ping], is_still: bool) -> None:
    """One outside the view shows at its edge."""
    for ping in pings:
        at = FRect(camera.to_screen(ping.at), (0, 0)).clamp(FRect(camera.view).inflate(-20, -20)).center
        for colour, width in (theme.INK, 6), (theme.ACCENT, 3):
            canvas.dot(at, width + 2, colour)
            for phase in 0, 0.5:
                share = phase + 0.4 if is_still else (ping.age / 0.8 + phase) % 1
                canvas.stroke(circle(at, 10 + 52 * share, 40), colour, width, closed=True)


@dataclass(frozen=True)
class Fog:
    """Darkens the ground that none of the eyes can see. As a map's underlay, it is drawn only when they move."""

    eyes: tuple[Point, ...]
    sights: list[list[Point]] = field(default_factory=list, compare=False)  # worked out when first drawn

    def __call__(self, painter: MarkPainter) -> None:
        board, view = painter.state.board, FRect(painter.camera.view)
        if self.eyes and not board.barriers:
            return
        if not self.sights:
            reach = math.hypot(*board.size)
            self.sights.extend([ahead(eye, *ray) for ray in board.horizon(eye, (0, 360), reach)] for eye in self.eyes)
        clear = [(painter.camera.trace(sight), (0, 0, 0, 0)) for sight in self.sights]
        painter.canvas.wash([([view.topleft, view.topright, view.bottomright, view.bottomleft], _FOG), *clear])


def draw_frame(canvas: Canvas, main: Camera, players: Camera, words: str, drag: Callable[[Point], object]) -> FRect:
    """What the players see, on the main map. Gives where its handle is, which is always in view."""
    view, colour = FRect(players.view), theme.colour_of(Tone.INFO)
    corners = main.trace(
        [players.to_board(at) for at in (view.topleft, view.topright, view.bottomright, view.bottomleft)]
    )
    canvas.stroke(corners, theme.INK, 4, closed=True)
    canvas.stroke(corners, colour, 2, closed=True)
    handle = FRect(0, 0, canvas.width_of(words, theme.SMALL, True) + 20, 26)
    handle = handle.move_to(midbottom=((corners[2][0] + corners[3][0]) / 2, corners[2][1])).clamp(FRect(main.view))
    hovered = canvas.controls.add(Hotspot("players' frame", handle, drag=drag))
    canvas.box(handle, theme.TEXT if hovered else colour, 6)
    canvas.text(words, handle.center, theme.SMALL, theme.INK, bold=True, anchor="center")
    return handle
