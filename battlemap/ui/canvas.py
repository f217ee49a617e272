"""Drawing in layout units, at any window size."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface

from battlemap.board.geometry import Point, between, ring_edges
from battlemap.ui import text as lettering
from battlemap.ui import theme
from battlemap.ui.controls import Controls
from battlemap.ui.theme import Colour

LINE_SPACING = 1.32
_BAND = 32  # pixels
_SMOOTH = 4  # shapes are drawn this much larger, then reduced


class Canvas:
    def __init__(self, surface: Surface, scale: float, controls: Controls | None = None) -> None:
        self.surface = surface
        self.scale = scale
        self.controls = controls or Controls()
        self.is_live = controls is not None  # so another frame can be asked for, to finish what this one leaves
        self.rect = FRect(0, 0, surface.get_width() / scale, surface.get_height() / scale)
        self.least: Point = theme.LEAST_ROOM  # what the screen just drawn needs; with less, the window scrolls

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        left, top = round(rect.left * scale), round(rect.top * scale)
        return Rect(left, top, max(0, round(rect.right * scale) - left), max(0, round(rect.bottom * scale) - top))

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        yield
        self.surface.set_clip(before)

    def fill(self, rect: FRect, colour: Colour) -> None:
        self.surface.fill(colour, self.pixels(rect))

    def box(self, rect: FRect, colour: Colour, radius: float = 10, outline: Colour | None = None) -> None:
        area = self.pixels(rect)
        corner = max(0, min(self.px(radius), min(area.size) // 2))
        (x, y, width, height), cap = area, corner + 1
        image = _rounded((width, min(height, 2 * cap + _BAND)), corner, colour, outline)
        if image.height == height or not width:
            self.surface.blit(image, area)
            return
        # A tall box is a short one with its middle repeated, since whole panels would fill the cache.
        top, bottom = y + cap, y + height - cap
        parts = [(y, 0, cap), (bottom, cap + _BAND, cap)]
        if len(colour) == len(outline or colour) == 3:
            self.surface.fill(colour, Rect(x, top, width, bottom - top).clip(self.surface.get_clip()))
            if outline:
                for side in x, x + width - 1:
                    pygame.draw.line(self.surface, outline, (side, top), (side, bottom - 1))
        else:
            parts += [(row, cap, min(_BAND, bottom - row)) for row in range(top, bottom, _BAND)]
        self.surface.blits([(image, (x, row), (0, source, width, rows)) for row, source, rows in parts])

    def picture(self, image: Surface, centre: Point, alpha: float = 1.0) -> None:
        image.set_alpha(round(255 * min(1.0, max(0.0, alpha))))
        self.surface.blit(image, image.get_rect(center=(self.px(centre[0]), self.px(centre[1]))))

    def width_of(self, text: str, size: float = theme.BODY, bold: bool = False) -> float:
        return (lettering.width_of(text, self.px(size), bold) + 1) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        anchor: str = "midleft",
        width: float | None = None,
    ) -> FRect:
        """One line. If it is wider than `width`, it shrinks a little and then ends in an ellipsis."""
        scale = self.scale
        pixels = round(size * scale)
        if width is not None and lettering.width_of(text, pixels, bold) > (room := round(width * scale)):
            while pixels > size * scale * 0.86 and lettering.width_of(text, pixels, bold) > room:
                pixels -= 1
            text = lettering.shortened(text, pixels, bold, room)
        image = lettering.rendered(text, pixels, bold, colour)
        area = image.get_rect(**{anchor: (round(at[0] * scale), round(at[1] * scale))})
        self.surface.blit(image, area)
        return FRect(area.x / scale, area.y / scale, area.w / scale, area.h / scale)

    def wrap(self, text: str, width: float, size: float = theme.BODY, bold: bool = False) -> tuple[str, ...]:
        return lettering.wrapped(text, self.px(size), bold, max(1, self.px(width)))

    def lines(
        self,
        lines: Sequence[str],
        corner: Point,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        bold: bool = False,
    ) -> float:
        """Gives the y just below them."""
        step = size * LINE_SPACING
        for index, line in enumerate(lines):
            self.text(line, (corner[0], corner[1] + (index + 0.5) * step), size, colour, bold=bold)
        return corner[1] + len(lines) * step

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        """Filled, with smooth edges if it is opaque."""
        if len(colour) == 4:
            self.wash([(points, colour)])
        elif len(inside := _clip(self._scaled(points), self.surface.get_clip())) > 2:
            pygame.draw.polygon(self.surface, colour, inside)
            pygame.draw.aalines(self.surface, colour, True, inside)

    def wash(self, shapes: Sequence[tuple[Sequence[Point], Colour]]) -> None:
        """Translucent polygons in one layer, so that they do not darken where they meet."""
        view = self.surface.get_clip()
        visible = [
            (inside, colour) for points, colour in shapes if len(inside := _clip(self._scaled(points), view)) > 2
        ]
        if not visible:
            return
        xs, ys = zip(*(point for points, _ in visible for point in points))
        area = Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2).clip(view)
        if not area:
            return
        layer, (left, top) = Surface(area.size, pygame.SRCALPHA), area.topleft
        for points, colour in visible:
            pygame.draw.polygon(layer, colour, [(x - left, y - top) for x, y in points])
        self.surface.blit(layer, (left, top))

    def rules(self, rect: FRect, xs: Sequence[float], ys: Sequence[float], colour: Colour) -> None:
        """Translucent hairlines down and across a rectangle."""
        area = self.pixels(rect)
        down, across = _rounded((1, area.height), 0, colour, None), _rounded((area.width, 1), 0, colour, None)
        self.surface.fblits([(down, (self.px(x), area.top)) for x in xs])
        self.surface.fblits([(across, (area.left, self.px(y))) for y in ys])

    def stroke(self, points: Sequence[Point], colour: Colour, width: float = 1, closed: bool = False) -> None:
        scaled, pixels = self._scaled(points), max(1, self.px(width))
        view = FRect(self.surface.get_clip()).inflate(4 * pixels, 4 * pixels)
        for edge in ring_edges(scaled) if closed else pairwise(scaled):
            if inside := view.clipline(*edge):
                pygame.draw.aaline(self.surface, colour, *inside, pixels)

    def dashes(self, points: Sequence[Point], colour: Colour, width: float, dash: float, gap: float) -> None:
        view = FRect(*(value / self.scale for value in self.surface.get_clip()))
        travelled = 0.0
        for edge in pairwise(points):
            if (inside := view.clipline(*edge)) and (length := math.dist(*inside)):
                start = -(travelled % (dash + gap))
                while start < length:
                    if start + dash > 0:
                        ends = (between(*inside, min(1, max(0, at / length))) for at in (start, start + dash))
                        self.stroke(list(ends), colour, width)
                    start += dash + gap
                travelled += length

    def dot(self, centre: Point, radius: float, colour: Colour) -> None:
        self.box(FRect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius), colour, radius)


@lru_cache(maxsize=160)
def _rounded(size: tuple[int, int], radius: int, colour: Colour, outline: Colour | None) -> Surface:
    """Only the corners need smoothing, so they are made small and the rest is filled in."""
    (width, height), side = size, 2 * radius
    image = Surface(size, pygame.SRCALPHA)
    image.fill(outline or colour)
    if outline:
        image.fill(colour, image.get_rect().inflate(-2, -2))
    if radius:
        large = Surface((side * _SMOOTH, side * _SMOOTH), pygame.SRCALPHA)
        large.fill((*(outline or colour)[:3], 0))
        pygame.draw.circle(large, outline or colour, large.get_rect().center, radius * _SMOOTH)
        if outline:
            pygame.draw.circle(large, colour, large.get_rect().center, (radius - 1) * _SMOOTH)
        disc = pygame.transform.smoothscale(large, (side, side))
        for x, from_x in (0, 0), (width - radius, radius):
            for y, from_y in (0, 0), (height - radius, radius):
                image.fill((0, 0, 0, 0), (x, y, radius, radius))
                image.blit(disc, (x, y), (from_x, from_y, radius, radius), pygame.BLEND_RGBA_MAX)
    return image


def _clip(points: list[Point], view: Rect) -> list[Point]:
    """The part of a polygon inside a rectangle. pygame would scan every row of one that is zoomed far off screen."""
    if not points:
        return points
    xs, ys = zip(*points)
    for axis, limit, sign, furthest in (
        (0, view.left - 2, 1, min(xs)),
        (0, view.right + 2, -1, max(xs)),
        (1, view.top - 2, 1, min(ys)),
        (1, view.bottom + 2, -1, max(ys)),
    ):
        if (furthest - limit) * sign >= 0 or not points:
            continue
        kept = []
        for start, end in ring_edges(points):
            before, after = (start[axis] - limit) * sign, (end[axis] - limit) * sign
            if before >= 0:
                kept.append(start)
            if (before >= 0) != (after >= 0):
                kept.append(between(start, end, before / (before - after)))
        points = kept
    return points
