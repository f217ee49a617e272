"""Cached pictures: vehicles at any size and angle, and soft shapes for foliage, smoke and fire."""

import base64
import io
import math
import re
from functools import cache, lru_cache
from random import Random

import numpy as np
import pygame
from pygame import Surface

from battlemap.board.geometry import circle
from battlemap.data import ASSETS
from battlemap.ui.theme import Colour, Livery, faded, mix

LARGEST = 1400  # pixels; a sprite zoomed past this stops growing
_SMOOTH_BELOW = 200  # smaller sprites are drawn at twice the size, then reduced
_OWN_TOKEN = "data:image/png;base64,"
_LARGEST_OWN = 4096  # pixels
_FRAME = re.compile(rb'width="([\d.]+)" height="([\d.]+)" viewBox="[^"]*"')
_HEAD = b'id="head" transform="rotate('
_ROOM_TO_TURN = 1.5


@cache
def _drawings() -> dict[str, bytes]:
    return {path.stem: path.read_bytes() for path in (ASSETS / "art").glob("*.svg")}


@lru_cache(maxsize=64)
def _upright(art: str, length: int, head: int) -> Surface:
    if own := _own_token(art):
        return pygame.transform.smoothscale(own, [max(1, side * length // max(own.size)) for side in own.size])
    drawing = _drawings().get(art) or _drawings()["generic"]
    if head and (frame := _FRAME.search(drawing)):
        # A turned gun sticks out of the frame, so that is made larger about the same middle.
        width, height = float(frame[1]), float(frame[2])
        side, length = max(width, height) * _ROOM_TO_TURN, round(length * _ROOM_TO_TURN)
        box = side, side, (width - side) / 2, (height - side) / 2, side, side
        drawing = drawing.replace(frame[0], b'width="%f" height="%f" viewBox="%f %f %f %f"' % box)
        drawing = drawing.replace(_HEAD + b"0 ", _HEAD + b"%d " % head)
    return pygame.image.load_sized_svg(io.BytesIO(drawing), (length, length))


@lru_cache(maxsize=32)
def _own_token(art: str) -> Surface | None:
    """A picture that a vehicle's file holds in place of a name, if it can be read and is of a sane size."""
    if not art.startswith(_OWN_TOKEN):
        return None
    try:
        png = base64.b64decode(art.removeprefix(_OWN_TOKEN))
        if png[12:16] != b"IHDR" or max(int.from_bytes(png[16:20]), int.from_bytes(png[20:24])) > _LARGEST_OWN:
            return None
        loaded = pygame.image.load(io.BytesIO(png), "png")
    except (ValueError, pygame.error):
        return None
    image = Surface(loaded.size, pygame.SRCALPHA)
    image.blit(loaded)
    return pygame.transform.smoothscale_by(image, min(1.0, LARGEST / 2 / max(image.size)))


@lru_cache(maxsize=64)
def has_head(art: str) -> bool:
    return _HEAD in _drawings().get(art, b"")


@lru_cache(maxsize=256)
def _small_vehicle(art: str, length: int, heading: int, head: int, tint: Colour | None) -> Surface:
    return _turned(_upright(art, 2 * length, head), heading, 0.5, tint)


@lru_cache(maxsize=8)
def _large_vehicle(art: str, length: int, heading: int, head: int, tint: Colour | None) -> Surface:
    return _turned(_upright(art, length, head), heading, 1, tint)


def _turned(upright: Surface, heading: int, zoom: float, tint: Colour | None) -> Surface:
    image = pygame.transform.rotozoom(upright, -heading, zoom)
    if tint:
        image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def vehicle(art: str, length: int, heading: float = 0, head: float = 0, tint: Colour | None = None) -> Surface:
    """`length` is its longer side, in pixels."""
    draw = _small_vehicle if length < _SMOOTH_BELOW else _large_vehicle
    return draw(art, min(max(4, length), LARGEST), round(heading) % 360, round(head / 5) * 5 * has_head(art), tint)


@lru_cache(maxsize=48)
def ring(livery: Livery, radius: int, width: int, fill: float) -> Surface:
    """The outline round a token that says whose it is."""
    side, smooth = 2 * radius + 4, 3
    image = Surface((side * smooth, side * smooth), pygame.SRCALPHA)
    image.fill(faded(livery.colour, 0))
    middle = (side * smooth / 2, side * smooth / 2)
    inset = width / math.cos(math.pi / livery.corners)
    pygame.draw.polygon(image, livery.colour, circle(middle, radius * smooth, livery.corners))
    inner = faded(mix((14, 20, 30), livery.colour, 0.22), fill)
    if inset < radius:
        pygame.draw.polygon(image, inner, circle(middle, (radius - inset) * smooth, livery.corners))
    return pygame.transform.smoothscale(image, (side, side))


def badge(livery: Livery, radius: int) -> Surface:
    """A side's shape, small. At this size a hexagon would pass for a circle, so only the circle is solid."""
    return (
        ring(livery, radius, max(1, radius // 3), 0)
        if livery.corners in (5, 6, 8)
        else ring(livery, radius - 1, radius, 0)
    )


@lru_cache(maxsize=32)
def _soft_disc(colour: Colour) -> Surface:
    axis = np.linspace(-1, 1, 96)
    image = Surface((96, 96), pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = (1 - axis[:, None] ** 2 - axis[None, :] ** 2).clip(0, 1) ** 2 * 255
    return image


@lru_cache(maxsize=48)
def glow(colour: Colour, diameter: int) -> Surface:
    """A disc that fades to nothing at its rim."""
    side = min(max(2, diameter), LARGEST // 2)
    return pygame.transform.smoothscale(_soft_disc(colour), (side, side))


@cache
def _crown(variety: int) -> Surface:
    """Leaves in rising tiers, lit from the top left."""
    rng, image = Random(variety), Surface((320, 320), pygame.SRCALPHA)
    image.fill((16, 34, 22, 0))
    dark, light = (16, 40, 28), ((112, 160, 78), (84, 150, 96), (136, 164, 72))[variety]
    for tier, (reach, count) in enumerate([(132, 44), (104, 36), (76, 26), (48, 16), (20, 7)]):
        for index in range(count):
            angle, distance = (index + rng.random()) * math.tau / count, reach * rng.uniform(0.86, 1.02)
            x, y = 160 + math.cos(angle) * distance - tier * 3, 160 + math.sin(angle) * distance - tier * 3
            lit = 0.2 + tier * 0.12 - 0.16 * math.cos(angle - 0.8) + rng.uniform(-0.05, 0.05)
            radius = rng.uniform(15, 23)
            pygame.draw.circle(image, mix(dark, light, max(0, lit - 0.22)), (x + 3, y + 3), radius)
            pygame.draw.circle(image, mix(dark, light, max(0, lit)), (x, y), radius * 0.88)
            pygame.draw.circle(image, mix(dark, light, lit + 0.12), (x - 4, y - 4), radius * 0.45)
    return image


@lru_cache(maxsize=48)
def crown(variety: int, diameter: int) -> Surface:
    side = min(max(2, diameter), LARGEST)
    return pygame.transform.smoothscale(_crown(variety % 3), (side, side))
