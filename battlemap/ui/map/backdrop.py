"""A scenario's own picture of the map, at any zoom. Only the part in view is ever scaled."""

import io
from functools import lru_cache

import pygame
from PIL import Image
from pygame import FRect

from battlemap.board.geometry import Point
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera

_MOST_PIXELS = 72_000_000  # kept in memory, at four bytes each; a larger picture is halved
_SMALLEST = 256


@lru_cache(maxsize=1)
def _pyramid(picture: bytes) -> list[Image.Image]:
    """Each level is half the size of the one before."""
    levels = [Image.open(io.BytesIO(picture)).convert("RGB")]
    while levels[0].width * levels[0].height > _MOST_PIXELS:
        levels = [levels[0].reduce(2)]
    while max(levels[-1].size) > _SMALLEST:
        levels.append(levels[-1].reduce(2))
    return levels


def draw_backdrop(canvas: Canvas, camera: Camera, picture: bytes, size: Point, *, rough: bool) -> None:
    """Stretched over a board of that size. `rough` trades smoothness for speed."""
    left, top = (value * canvas.scale for value in camera.to_screen((0, 0)))
    whole = FRect(left, top, *(side * camera.zoom * canvas.scale for side in size))
    area = canvas.surface.get_clip().clip(pygame.Rect(whole))
    if not area:
        return
    levels, coarseness = _pyramid(picture), 2 if rough else 1
    sharp = [each for each in levels if min(each.width / whole.width, each.height / whole.height) * coarseness >= 0.9]
    level = sharp[-1] if sharp else levels[0]
    x0, x1 = (min(1, max(0, (x - left) / whole.width)) * level.width for x in (area.left, area.right))
    y0, y1 = (min(1, max(0, (y - top) / whole.height)) * level.height for y in (area.top, area.bottom))
    pixels = max(1, area.width // coarseness), max(1, area.height // coarseness)
    part = level.resize(pixels, Image.Resampling.NEAREST if rough else Image.Resampling.BILINEAR, (x0, y0, x1, y1))
    image = pygame.image.frombuffer(part.tobytes("raw", "BGRX"), pixels, "BGRA")
    image.set_alpha(None)
    canvas.surface.blit(pygame.transform.scale(image, area.size) if rough else image, area)
