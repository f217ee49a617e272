"""A picture of the map that is kept from frame to frame."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Rect, Surface

from battlemap.board.geometry import Point
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera


def bounds(points: Sequence[Point]) -> FRect:
    xs, ys = zip(*points)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def around(outer: FRect, inner: FRect) -> list[FRect]:
    """The parts of one rectangle that lie outside another."""
    inner = inner.clip(outer)
    strips = (
        FRect(outer.left, outer.top, outer.width, inner.top - outer.top),
        FRect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        FRect(outer.left, inner.top, inner.left - outer.left, inner.height),
        FRect(inner.right, inner.top, outer.right - inner.right, inner.height),
    )
    return [strip for strip in strips if strip.width > 0.01 and strip.height > 0.01] if inner else [outer]


class Layer:
    """A pan paints only the strips that come into view. The picture wraps round, so that the rest need not move."""

    def __init__(self) -> None:
        self.camera: Camera | None = None  # of the last picture
        self._picture = Surface((0, 0))
        self._seam = 0, 0  # where in the view the picture's top left corner lies
        self._key: object = None

    def draw(self, canvas: Canvas, camera: Camera, key: object, paint: Callable[[FRect], None]) -> None:
        """`key` stands for everything that `paint` depends on. The camera must be snapped to whole pixels."""
        area, surface = canvas.pixels(FRect(camera.view)), canvas.surface
        key, kept = (key, camera.view, camera.zoom, canvas.scale), Rect()
        if self.camera and key == self._key and area:
            dx, dy = (canvas.px(a - b) for a, b in zip(camera.to_screen((0, 0)), self.camera.to_screen((0, 0))))
            self._seam, kept = ((self._seam[0] + dx) % area.w, (self._seam[1] + dy) % area.h), area.move(dx, dy)
            surface.fblits([(self._picture, corner) for corner in self._corners(area)])
        else:
            self._seam = 0, 0
            self._picture = self._picture if self._picture.size == area.size else Surface(area.size, 0, surface)
        for strip in around(FRect(area), FRect(kept)):
            part = FRect(*(value / canvas.scale for value in strip))
            with canvas.clipped(part):
                paint(part)
            self._picture.blits([(surface, (strip.x - x, strip.y - y), strip) for x, y in self._corners(area)])
        self.camera, self._key = camera, key

    def _corners(self, area: Rect) -> list[tuple[int, int]]:
        """Of the four copies of the picture that cover the view."""
        x, y = area.left + self._seam[0], area.top + self._seam[1]
        return [(x, y), (x - area.w, y), (x, y - area.h), (x - area.w, y - area.h)]

    def covers(self, camera: Camera) -> FRect:
        """Where the last picture lies in another camera's view."""
        if not (own := self.camera):
            return FRect()
        view = FRect(own.view)
        return bounds(camera.trace([own.to_board(view.topleft), own.to_board(view.bottomright)]))

    def _unwrap(self) -> None:
        self._picture.scroll(*self._seam, pygame.SCROLL_REPEAT)
        self._seam = 0, 0

    def miniature(self) -> "Layer":
        """A copy in a quarter of the memory, which is good only for stretching."""
        self._unwrap()
        small = Layer()
        small.camera = self.camera
        small._picture = pygame.transform.scale(self._picture, [math.ceil(side / 2) for side in self._picture.size])
        return small

    def stretch(self, canvas: Canvas, camera: Camera) -> None:
        """The last picture, for another camera: blocky, but at once."""
        self._unwrap()
        left, top, width, _ = (value * canvas.scale for value in self.covers(camera))
        ratio, clip = width / self._picture.width, canvas.surface.get_clip()
        seen = Rect((clip.left - left) / ratio, (clip.top - top) / ratio, *(side / ratio + 2 for side in clip.size))
        if seen := seen.clip(self._picture.get_rect()):
            size = [math.ceil(side * ratio) for side in seen.size]
            part = pygame.transform.scale(self._picture.subsurface(seen), size)
            canvas.surface.blit(part, (left + seen.left * ratio, top + seen.top * ratio))
