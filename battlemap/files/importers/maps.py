"""A map on its way to being a scenario."""

import io
import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from battlemap.board.geometry import Point
from battlemap.files import pictures
from battlemap.files.importers.text import as_name
from battlemap.rules.fields import MAX_LENGTH
from battlemap.rules.spec import MAX_SQUARES

DEFAULT_RULES = "saga"
SIDES = ("Gold", "Blue")
USUAL_SQUARE = {"saga": 1.5, "d6": 25.0}  # metres
USUAL_PIXELS = (70, 140, 100, 128, 256, 72, 150, 200, 300, 64, 50)  # to a square, in maps made for virtual tabletops

_LEAST_SQUARES = 8  # along the shorter side of a map whose scale is guessed
_ON_THE_LINE = 0.06  # of a square; an edge this near a grid line is taken to be on it


@dataclass
class ImportedMap:
    name: str
    map: dict[str, Any]  # a scenario's keys for it
    picture: bytes = b""
    summary: list[str] = field(default_factory=list)

    def scenario(self, rules: str) -> dict[str, Any]:
        """With no vehicles yet."""
        sides = [{"name": side, "vehicles": []} for side in SIDES]
        return {"name": self.name, "rules": rules, "map": dict(self.map), "sides": sides}


def name_of(path: Path) -> str:
    """
    >>> name_of(Path("red_tower-night [30x20].png"))
    'Red tower night'
    """
    words = re.sub(r"[\[(]?\d+ ?[x×] ?\d+[\])]?|[_-]", " ", path.stem)
    return as_name("".join(filter(str.isprintable, words))) or "Imported map"


def guess_squares(path: Path, pixels: tuple[int, int]) -> tuple[tuple[int, int], str]:
    """The picture's size in squares, and why."""
    width, height = pixels
    for across, down in re.findall(r"(?<!\d)([1-9]\d{0,2}) ?[x×] ?([1-9]\d{0,2})(?!\d)", path.stem, re.IGNORECASE):
        if math.isclose(int(across) / int(down), width / height, rel_tol=0.03) and width / int(across) >= 10:
            return (int(across), int(down)), "as the file's name says"
    exact = (
        each for each in USUAL_PIXELS if not (width % each or height % each) and min(pixels) >= each * _LEAST_SQUARES
    )
    side = max(min(next(exact, USUAL_PIXELS[0]), min(pixels) / _LEAST_SQUARES), max(pixels) / MAX_SQUARES)
    return in_squares(pixels, side), f"at {side:.3g} pixels a square"


def in_squares(pixels: tuple[int, int], side: float) -> tuple[int, int]:
    """To the nearest whole square of `side` pixels. Raises ValueError."""
    across, down = (max(1, round(each / side)) for each in pixels)
    if max(across, down) > MAX_SQUARES:
        raise ValueError(f"that makes {across:,} by {down:,} squares, past the limit of {MAX_SQUARES:,} a side")
    return across, down


def in_metres(pixels: tuple[int, int], metres_a_pixel: float) -> Point:
    """Raises ValueError."""
    width, height = (round(each * metres_a_pixel, 1) for each in pixels)
    if min(width, height) < 1 or max(width, height) > MAX_LENGTH:
        raise ValueError(f"that makes {width:,g} by {height:,g} m; each side must be from 1 to {MAX_LENGTH:,} m")
    return width, height


@dataclass(frozen=True)
class Grid:
    """The squares drawn on a picture, in its pixels."""

    corner: Point  # of any square
    side: float

    @classmethod
    def between(cls, first: Point, second: Point, squares: float) -> "Grid":
        """`squares` are counted across or down, whichever is farther."""
        return cls(first, max(abs(a - b) for a, b in zip(first, second)) / squares)

    def whole_squares(self, pixels: tuple[int, int]) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of the part of a picture that they cover. Raises ValueError."""
        slack = self.side * _ON_THE_LINE
        left, top = ((at + slack) % self.side - slack for at in self.corner)
        right, bottom = (
            start + (end + slack - start) // self.side * self.side for start, end in zip((left, top), pixels)
        )
        if right <= left or bottom <= top:
            raise ValueError("that leaves no whole square on the picture")
        edges = zip((left, top, right, bottom), (0, 0, *pixels))
        left, top, right, bottom = (edge if abs(at - edge) <= slack else round(at) for at, edge in edges)
        return int(left), int(top), int(right), int(bottom)


def cropped(data: bytes, box: tuple[int, int, int, int]) -> bytes:
    """The file itself if nothing is cut off."""
    size, suffix = pictures.header(data)
    if box == (0, 0, *size):
        return data
    part, buffer = pictures.decode(data).crop(box), io.BytesIO()
    if part.mode == "RGB" and suffix != ".png":
        part.save(buffer, "JPEG", quality=92)
    else:
        part.save(buffer, "PNG", compress_level=2)
    return buffer.getvalue()
