"""A picture of the map that is kept from frame to frame."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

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


class Snapshot(NamedTuple):
    camera: Camera
    scale: float
    picture: Surface

    def stretch(self, canvas: Canvas, camera: Camera) -> None:
        """Drawn for another camera: blurred or blocky, but at once."""
        ratio, scale = camera.zoom / self.camera.zoom * canvas.scale / self.scale, canvas.scale
        left, top = (value * scale for value in camera.to_screen(self.camera.to_board(self.camera.view[:2])))
        clip = canvas.surface.get_clip()
        seen = Rect((clip.left - left) / ratio, (clip.top - top) / ratio, *(side / ratio + 2 for side in clip.size))
        if seen := seen.clip(self.picture.get_rect()):
            part = pygame.transform.scale(
                self.picture.subsurface(seen), [math.ceil(side * ratio) for side in seen.size]
            )
            canvas.surface.blit(part, (left + seen.left * ratio, top + seen.top * ratio))


class Layer:
    """A pan scrolls the last picture, and paints only the strips that come into view."""

    def __init__(self) -> None:
        self.last: Snapshot | None = None
        self._key: object = None

    def draw(self, canvas: Canvas, camera: Camera, key: object, paint: Callable[[FRect], None]) -> None:
        """`key` stands for everything that `paint` depends on. The camera must be snapped to whole pixels."""
        area, last = canvas.pixels(FRect(camera.view)), self.last
        key, kept = (key, camera.view, camera.zoom, canvas.scale), Rect()
        if last and key == self._key:
            now, before = camera.to_screen((0, 0)), last.camera.to_screen((0, 0))
            kept = canvas.surface.blit(last.picture, area.move([canvas.px(a - b) for a, b in zip(now, before)]))
        if kept == area:
            return
        for strip in around(FRect(area), FRect(kept)):
            part = FRect(*(value / canvas.scale for value in strip))
            with canvas.clipped(part):
                paint(part)
        picture = last.picture if last and last.picture.size == area.size else Surface(area.size, 0, canvas.surface)
        picture.blit(canvas.surface, (0, 0), area)
        self.last, self._key = Snapshot(camera, canvas.scale, picture), key
