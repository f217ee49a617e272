"""A scenario's own picture of the map, at any zoom. Only the part in view is ever scaled."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

import pygame
from PIL import Image
from pygame import FRect, Rect, Surface

from battlemap.board.geometry import Point
from battlemap.files.pictures import decode, header
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera

_MOST_PIXELS = 72_000_000  # kept in memory, at four bytes each; a larger picture is halved
_QUICK = 4_000_000  # pixels; a picture with fewer is always waited for
_DECODER = ThreadPoolExecutor(1)
_SMALLEST = 256
_BAND = 256  # rows that are scaled at a time, to keep the copies small


def _halved(image: Image.Image) -> Image.Image:
    """A band at a time, because Pillow copies all of a transparent picture before it scales any of it."""
    half = Image.new(image.mode, (math.ceil(image.width / 2), math.ceil(image.height / 2)))
    for top in range(0, image.height, _BAND):
        half.paste(image.crop((0, top, image.width, min(image.height, top + _BAND))).reduce(2), (0, top // 2))
    return half


@lru_cache(maxsize=1)
def pyramid(picture: bytes) -> list[Image.Image]:
    """Each level is half the size of the one before. Raises ValueError for a damaged picture."""
    levels = [decode(picture)]
    while levels[0].width * levels[0].height > _MOST_PIXELS:
        levels = [_halved(levels[0])]
    while max(levels[-1].size) > _SMALLEST:
        levels.append(_halved(levels[-1]))
    return levels


@lru_cache(maxsize=1)
def _decoding(picture: bytes) -> Future[list[Image.Image]]:
    return _DECODER.submit(pyramid, picture)


def decoded(picture: bytes, *, wait: bool) -> list[Image.Image] | None:
    """The pyramid, made in the background: None until it is ready, unless it is waited for. Raises ValueError."""
    decoding = _decoding(picture)
    return decoding.result() if wait or decoding.done() or math.prod(header(picture).size) < _QUICK else None


def draw_backdrop(canvas: Canvas, camera: Camera, levels: list[Image.Image], size: Point) -> None:
    """Stretched over a board of that size."""
    left, top = (value * canvas.scale for value in camera.to_screen((0, 0)))
    width, height = (side * camera.zoom * canvas.scale for side in size)
    if not (area := canvas.surface.get_clip().clip(Rect(FRect(left, top, width + 1, height + 1)))):
        return
    sharp = [each for each in levels if min(each.width / width, each.height / height) >= 0.75]
    level = sharp[-1] if sharp else levels[0]
    rows = max(_BAND, _BAND**2 // area.width)  # a narrow strip is done in one go
    for row in range(area.top, area.bottom, rows):
        band = area.clip(area.left, row, area.width, rows)
        x0, x1 = (min(1, max(0, (x - left) / width)) * level.width for x in (band.left, band.right))
        y0, y1 = (min(1, max(0, (y - top) / height)) * level.height for y in (band.top, band.bottom))
        canvas.surface.blit(_scaled(level, (x0, y0, x1, y1), band.size), band)


def _scaled(level: Image.Image, part_of_it: tuple[float, float, float, float], size: tuple[int, int]) -> Surface:
    x0, y0, x1, y1 = part_of_it
    # Smoothing reads a little past the edge, so that strips drawn one by one still join.
    crop = Rect(x0, y0, x1 - x0, y1 - y0).inflate(8, 8).clip((0, 0), level.size)
    box = x0 - crop.left, y0 - crop.top, x1 - crop.left, y1 - crop.top
    part = level.crop((*crop.topleft, *crop.bottomright)).resize(size, Image.Resampling.BILINEAR, box)
    image = pygame.image.frombuffer(part.tobytes("raw", "BGRA" if part.mode == "RGBA" else "BGRX"), size, "BGRA")
    if part.mode != "RGBA":
        image.set_alpha(None)
    return image
