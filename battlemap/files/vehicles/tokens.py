"""A user's own picture of a vehicle: cut out, turned nose up, and outlined for its hull."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from battlemap.board.geometry import Point
from battlemap.files.pictures import as_png, decode

SIDE = 384  # pixels, at most
_SOLID = 128  # the least opacity that is hull and not shadow
_BACKDROP = 24  # how far from the corners' colour a backdrop may stray
_CORNERS = 16


def cut_out(data: bytes) -> Image.Image:
    """The vehicle alone. A picture with no transparency loses its plain backdrop. Raises ValueError."""
    image = decode(data)
    image.thumbnail((SIDE, SIDE))
    image = image.convert("RGBA")
    if np.asarray(image.getchannel("A")).min() >= _SOLID:
        image.putalpha(_foreground(image.convert("RGB")))
    return _cropped(image)


def _foreground(image: Image.Image) -> Image.Image:
    difference = ImageChops.difference(image, Image.new("RGB", image.size, image.getpixel((0, 0))))
    plain = np.asarray(difference).max(axis=2) <= _BACKDROP
    if plain.all() or not plain[[0, 0, -1, -1], [0, -1, 0, -1]].all():
        return Image.new("L", image.size, 255)
    # Only what is joined to the edge goes, so that a white cockpit stays on white paper.
    mask = Image.fromarray(np.pad(np.where(plain, 254, 255).astype(np.uint8), 1, constant_values=254)).copy()
    ImageDraw.floodfill(mask, (0, 0), 0)
    return mask.crop((1, 1, image.width + 1, image.height + 1)).point(lambda value: 255 * (value > 0))


def _cropped(image: Image.Image) -> Image.Image:
    box = image.getchannel("A").point(lambda value: 255 * (value >= _SOLID)).getbbox()
    if box is None:
        raise ValueError("is transparent all over")
    return image.crop(box)


def nose_up(image: Image.Image, nose: float) -> Image.Image:
    """`nose` is where it points in the picture, in degrees clockwise from up."""
    turned = _cropped(image.rotate(nose, Image.Resampling.BICUBIC, expand=True))
    turned.thumbnail((SIDE, SIDE))
    return turned


def outline(image: Image.Image) -> tuple[Point, ...]:
    """A convex polygon, clockwise about the picture's middle, in shares of the picture's longer side."""
    rows, columns = np.nonzero(np.asarray(image.getchannel("A")) >= _SOLID)
    if not len(rows):
        raise ValueError("is transparent all over")
    pixels = np.column_stack([columns + 0.5 - image.width / 2, rows + 0.5 - image.height / 2])
    angles = (np.arange(_CORNERS) + 0.5) * 2 * np.pi / _CORNERS
    ways = np.column_stack([np.sin(angles), -np.cos(angles)])
    # The farthest pixel each way, and of that pixel the farthest corner.
    corners = (pixels[(pixels @ ways.T).argmax(axis=0)] + np.sign(ways) / 2) / max(image.size)
    return tuple(dict.fromkeys((round(x, 4), round(y, 4)) for x, y in corners.tolist()))


@lru_cache(maxsize=32)
def token(data: bytes) -> tuple[bytes, tuple[Point, ...]]:
    """A nose-up picture as a small PNG, and its outline. Raises ValueError."""
    image = cut_out(data)
    return as_png(image), outline(image)
