"""Cached pictures: vehicles at any size and angle, and the rings round them."""

import io
import math
import re
from functools import cache, lru_cache

import pygame
from pygame import Surface

from battlemap.board.geometry import circle
from battlemap.data import ASSETS
from battlemap.files import pictures
from battlemap.ui.map import soft
from battlemap.ui.map.keeping import kept
from battlemap.ui.theme import Colour, Livery, faded, mix

LARGEST = 1400  # pixels; a sprite zoomed past this stops growing
_SMOOTH_BELOW = 200  # smaller sprites are drawn at twice the size, then reduced
_EXACT_BELOW = 80
_LARGEST_OWN = 4096  # pixels
_FRAME = re.compile(rb'width="([\d.]+)" height="([\d.]+)" viewBox="[^"]*"')
_HEAD = b'id="head" transform="rotate('
_ROOM_TO_TURN = 2


@cache
def _drawings() -> dict[str, bytes]:
    return {path.stem: path.read_bytes() for path in (ASSETS / "art").glob("*.svg")}


@kept(2)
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
    loaded = pygame.image.load_sized_svg(io.BytesIO(drawing), (length, length))
    # With its bytes in the window's order, a picture is drawn thirty times as fast.
    return pygame.image.frombytes(pygame.image.tobytes(loaded, "BGRA"), loaded.size, "BGRA")


@lru_cache(maxsize=32)
def _own_token(art: str) -> Surface | None:
    """A picture that a vehicle's file holds in place of a name, if it can be read and is of a sane size."""
    if not art.startswith(pictures.EMBEDDED):
        return None
    try:
        if max(pictures.header(png := pictures.unembedded(art)).size) > _LARGEST_OWN:
            return None
        decoded = pictures.decode(png).convert("RGBA")
    except ValueError:
        return None
    image = pygame.image.frombuffer(decoded.tobytes("raw", "BGRA"), decoded.size, "BGRA")
    return pygame.transform.smoothscale_by(image, min(1.0, LARGEST / 2 / max(image.size)))


@lru_cache(maxsize=64)
def has_head(art: str) -> bool:
    return _HEAD in _drawings().get(art, b"")


@lru_cache(maxsize=64)
def proportions(art: str) -> tuple[float, float]:
    """Its length and width, as shares of the longer."""
    width, length = _upright(art, 100, 0).size
    return length / 100, width / 100


@kept(2)
def _turned(art: str, length: int, heading: int, head: int, tint: Colour | None, bank: int) -> Surface:
    if tint:
        image = _turned(art, length, heading, head, None, bank).copy()
        image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
        return image
    detail = 2 if length < _SMOOTH_BELOW else 1
    # Art is drawn at few sizes and scaled between them, or a zoom would draw it anew for every frame.
    drawn = length * detail if length <= _EXACT_BELOW else round(2 ** (math.ceil(math.log2(length * detail) * 2) / 2))
    upright = _upright(art, drawn, head)
    return pygame.transform.rotozoom(_rolled(upright, bank) if bank else upright, -heading, length / drawn)


def _rolled(upright: Surface, bank: int) -> Surface:
    """Narrower, with the lower wing in shade."""
    image = pygame.transform.smoothscale(
        upright, (max(1, upright.width * math.cos(math.radians(bank))), upright.height)
    )
    shade = Surface((2, 2), pygame.SRCALPHA)
    shade.fill((255, 255, 255))
    shade.fill([255 - 2 * abs(bank)] * 3, (bank > 0, 0, 1, 2))
    image.blit(pygame.transform.smoothscale(shade, image.size), special_flags=pygame.BLEND_RGB_MULT)
    return image


def vehicle(
    art: str, length: int, heading: float = 0, head: float = 0, tint: Colour | None = None, bank: int = 0
) -> Surface:
    """`length` is its longer side, in pixels."""
    return _turned(
        art, min(max(4, length), LARGEST), round(heading) % 360, round(head / 5) * 5 * has_head(art), tint, bank
    )


@kept(1)
def ring(livery: Livery, radius: int, width: int, fill: float) -> Surface:
    """The outline round a token that says whose it is."""
    side, smooth = 2 * (radius + width) + 4, 3 if radius < _EXACT_BELOW else 2
    image = Surface((side * smooth, side * smooth), pygame.SRCALPHA)
    image.fill(faded(livery.colour, 0))
    middle = (side * smooth / 2, side * smooth / 2)
    inset = width / math.cos(math.pi / livery.corners)
    if fill:
        # A dark edge, so that a pale colour shows on snow.
        pygame.draw.polygon(image, (14, 20, 30, 170), circle(middle, (radius + inset * 0.55) * smooth, livery.corners))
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


def glow(colour: Colour, diameter: int) -> Surface:
    """A disc that fades to nothing at its rim."""
    return soft.tinted(soft.disc, colour, diameter)
