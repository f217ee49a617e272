"""Range bands and other rings about a point, cut off wherever sight is."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from propcache.api import cached_property
from pygame import FRect, Surface

from battlemap.board.board import Board
from battlemap.board.geometry import Point, ahead
from battlemap.rules.display import Fan, Ring, Tone
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.labels import Label
from battlemap.ui.map.layer import bounds
from battlemap.ui.theme import Colour, faded

_BLEED = 5  # pixels round a kept picture, for the width of its lines
_NARROWEST_LABELLED = 16  # layout units across a ring


def deepened(colour: Colour) -> Colour:
    """A thin wash of a pale colour turns grey on the ground, so it is made more saturated first."""
    return tuple(round(255 * (channel / 255) ** 1.7) for channel in colour)


def _stroke(canvas: Canvas, points: list[Point], colour: Colour, scale: float) -> None:
    """A darker line under it, so that a pale one shows on snow."""
    canvas.stroke(points, theme.mix(deepened(colour), theme.INK, 0.4), 2.6 * scale)
    canvas.stroke(points, colour, 1.1 * scale)


class _Outline(NamedTuple):
    points: list[Point]
    colour: Colour


class Sector:
    """One span of a fan. Tracing its horizon is the slow part, so a sector is worth keeping."""

    def __init__(self, board: Board, fan: Fan, span: tuple[float, float], side: Colour) -> None:
        self._fan, self._side, self._is_wedge = fan, side, span[1] - span[0] < 360
        self._rings = sorted(fan.rings, key=lambda ring: -ring.outer)
        self._horizon = board.above(fan.height).horizon(fan.origin, span, self._rings[0].outer)
        self._rays = [(*ahead((0, 0), angle, 1), far) for angle, far in self._horizon]
        self._kept: tuple[float, Surface] | None = None

    def _rim(self, radius: float) -> list[Point]:
        left, top = self._fan.origin
        return [(left + x * min(far, radius), top + y * min(far, radius)) for x, y, far in self._rays]

    @cached_property
    def _shapes(self) -> tuple[list[_Outline], list[_Outline]]:
        """Fills and lines, on the board. From the outside in, each ring paints over the middle of the one before."""
        fan, fills, lines = self._fan, [], []
        for index, ring in enumerate(self._rings):
            rim, colour = self._rim(ring.outer), theme.colour_of(ring.tone, self._side)
            strength = (0.17 + 0.09 * index if ring.tone is Tone.SIDE else 0.2) * (0.45 if fan.faint else 1)
            fills.append(_Outline([fan.origin, *rim], faded(deepened(colour), strength)))
            lines.append(_Outline([fan.origin, *rim, fan.origin] if self._is_wedge and not index else rim, colour))
        if inner := self._rings[-1].inner:
            fills.append(_Outline([fan.origin, *self._rim(inner)], (0, 0, 0, 0)))
        return fills, [] if fan.faint else lines

    @cached_property
    def area(self) -> FRect:
        return bounds(self._shapes[0][0].points)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        self._kept = None
        if canvas.pixels(bounds(camera.trace([self.area.topleft, self.area.bottomright]))).colliderect(
            canvas.surface.get_clip()
        ):
            fills, lines = self._shapes
            canvas.wash([(camera.trace(points), colour) for points, colour in fills])
            for points, colour in lines:
                _stroke(canvas, camera.trace(points), colour, 1)

    def draw_kept(self, canvas: Canvas, camera: Camera) -> None:
        """From a picture of all of it, which is made once for each zoom."""
        zoom, (left, top) = camera.zoom * canvas.scale, self.area.topleft
        if not self._kept or self._kept[0] != zoom:
            image = Surface([math.ceil(side * zoom) + 2 * _BLEED for side in self.area.size], pygame.SRCALPHA)
            fills, lines = (
                [
                    ([((x - left) * zoom + _BLEED, (y - top) * zoom + _BLEED) for x, y in points], colour)
                    for points, colour in each
                ]
                for each in self._shapes
            )
            for points, colour in fills:
                pygame.draw.polygon(image, colour, points)
            for points, colour in lines:
                _stroke(Canvas(image, 1), points, colour, canvas.scale)
            self._kept = zoom, image
        canvas.surface.blit(self._kept[1], [canvas.px(value) - _BLEED for value in camera.to_screen((left, top))])

    def labels(self, camera: Camera) -> Iterator[Label]:
        for ring in self._rings:
            is_wide = (ring.outer - ring.inner) * camera.zoom >= _NARROWEST_LABELLED
            if ring.label and is_wide and (at := self._place_for(ring, camera)):
                yield Label(at, ((ring.label, theme.colour_of(ring.tone, self._side)),))

    def _place_for(self, ring: Ring, camera: Camera) -> Point | None:
        """Towards one side of the fan, where targets are least likely to be, and in view."""
        view, horizon = FRect(camera.view).inflate(-120, -40), self._horizon
        start, stride = len(horizon) * 4 // 5, max(3, len(horizon) // 24)
        for angle, far in horizon[start::-stride] + horizon[start::stride]:
            depth = min(far, ring.outer) - ring.inner
            if depth >= min(80 / camera.zoom, (ring.outer - ring.inner) * 0.9):
                at = camera.to_screen(ahead(self._fan.origin, angle, ring.inner + depth * 0.62))
                if view.collidepoint(at):
                    return at
        return None


def sectors_of(board: Board, fan: Fan, side: Colour) -> list[Sector]:
    return [Sector(board, fan, span, side) for span in fan.spans if fan.rings]
