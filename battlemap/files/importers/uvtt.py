"""Universal VTT maps, as Dungeondraft, Dungeon Alchemist and others export them. Their points are in squares."""

import binascii
import json
import math
from collections import Counter
from collections.abc import Iterable
from itertools import groupby, pairwise
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from battlemap.board.geometry import Point, between
from battlemap.files import pictures
from battlemap.files.document import FileError
from battlemap.files.importers.maps import ImportedMap, name_of
from battlemap.rules.fields import MAX_LENGTH
from battlemap.rules.spec import MAX_SQUARES

MAX_POINTS = 40_000

_COMMAS_A_POINT = 10  # ample; it bounds what parsing can build, and the picture has none
_LARGEST_OBSTACLE = 64  # squares in its bounding box; a larger outline may be a room, so it stays hollow
_OrNone = BeforeValidator(lambda value: value or ())
Line = list[Point]


class _Point(BaseModel):
    model_config = ConfigDict(defer_build=True)
    x: Annotated[float, Field(ge=-MAX_LENGTH, le=MAX_LENGTH)]
    y: Annotated[float, Field(ge=-MAX_LENGTH, le=MAX_LENGTH)]


class _Resolution(BaseModel):
    map_origin: _Point | None = None
    map_size: _Point


class _Portal(BaseModel):
    bounds: tuple[_Point, ...]
    closed: bool | None = True


class _File(BaseModel):
    resolution: _Resolution
    line_of_sight: Annotated[tuple[tuple[_Point, ...], ...], _OrNone] = ()
    objects_line_of_sight: Annotated[tuple[tuple[_Point, ...], ...], _OrNone] = ()
    portals: Annotated[tuple[_Portal, ...], _OrNone] = ()
    image: str | None = None


def read_uvtt(path: Path) -> ImportedMap:
    """Raises FileError."""
    file = _load(path)
    given = file.resolution.map_size
    size = round(given.x), round(given.y)
    if not all(1 <= side <= MAX_SQUARES for side in size):
        raise FileError(path, None, f"map_size is {given.x:g} by {given.y:g}; a side is 1 to {MAX_SQUARES:,} squares")
    origin = file.resolution.map_origin or _Point(x=0, y=0)

    def line(points: Iterable[_Point]) -> Line:
        moved = (((p.x - origin.x) * size[0] / given.x, (p.y - origin.y) * size[1] / given.y) for p in points)
        return [point for point, _ in groupby(map(_rounded, moved))]

    outlines = [line(each) for each in file.objects_line_of_sight]
    solid = [_is_obstacle(each, size, bool(file.line_of_sight)) for each in outlines]
    doors, windows = ([line(p.bounds) for p in file.portals if (p.closed is False) is lets] for lets in (False, True))
    imported = ImportedMap(
        name_of(path), {"kind": "squares", "size": size}, summary=[f"{size[0]} by {size[1]} squares"]
    )
    if size != (given.x, given.y):
        imported.summary[0] += f", rounded from {given.x:g} by {given.y:g}"
    imported.summary.append(_picture(imported, file.image or ""))
    walls: list[Any] = _clipped(imported, "wall segments", [line(each) for each in file.line_of_sight], always=True)
    obstacles = [{"outline": each[:-1] if each[0] == each[-1] else each} for each, ok in zip(outlines, solid) if ok]
    imported.summary += [f"obstacles: {len(obstacles)}"] * bool(obstacles)
    hollow = [each for each, ok in zip(outlines, solid) if not ok]
    walls += _clipped(imported, "segments of open, large or cut outlines, as walls", hollow)
    walls += _clipped(imported, "closed portals, as walls", doors)
    walls += [{"points": each, "window": True} for each in _clipped(imported, "open portals, as windows", windows)]
    imported.map |= {key: value for key, value in (("walls", walls), ("obstacles", obstacles)) if value}
    return imported


def _load(path: Path) -> _File:
    try:
        if path.stat().st_size > pictures.MAX_BYTES:
            raise FileError(path, None, f"larger than the limit of {pictures.MAX_BYTES // 10**6} MB")
        raw = path.read_bytes()
        if raw.count(b'"x"') > MAX_POINTS or raw.count(b",") > _COMMAS_A_POINT * MAX_POINTS:
            raise FileError(path, None, f"more than the limit of {MAX_POINTS:,} points")
        return _File.model_validate(json.loads(raw, strict=False))  # some break the picture into lines
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"not a Universal VTT map, or cut short: {error.msg}") from None
    except (UnicodeDecodeError, RecursionError):
        raise FileError(path, 1, "not a Universal VTT map, which is JSON text") from None
    except ValidationError as failure:
        first = failure.errors()[0]
        place = ".".join(map(str, first["loc"])) or "resolution"
        cause = "is missing" if first["type"] == "missing" or not first["loc"] else f"is wrong: {first['msg'].lower()}"
        raise FileError(path, None, f"not a usable Universal VTT map: '{place}' {cause}") from None


def _picture(imported: ImportedMap, image: str) -> str:
    """Gives its line of the summary. The walls are worth having even without it."""
    if not image.strip():
        return "no picture in the file"
    if image.lower().endswith(pictures.SUFFIXES):
        return "no picture: the file only names one"
    try:
        data = binascii.a2b_base64(image.rpartition(",")[2] + "==")
        (width, height), suffix = pictures.header(data)
    except ValueError as error:
        return f"no picture: the one in the file {'is damaged' if isinstance(error, binascii.Error) else error}"
    imported.picture = data
    return f"picture: {width:,} by {height:,} pixels, {suffix[1:].upper()}"


def _rounded(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)


def _is_obstacle(points: Line, size: Point, has_walls: bool) -> bool:
    """Where a file has no walls, they are among its outlines, so only closed ones count."""
    if len(set(points)) < 3 or not all(0 <= x <= size[0] and 0 <= y <= size[1] for x, y in points):
        return False
    width, height = (max(axis) - min(axis) for axis in zip(*points))
    gap, length = math.dist(points[0], points[-1]), sum(math.dist(*edge) for edge in pairwise(points))
    return 0 < width * height <= _LARGEST_OBSTACLE and gap <= (length / 3 + 0.01 if has_walls else 0.01)


def _clipped(imported: ImportedMap, what: str, lines: list[Line], always: bool = False) -> list[Line]:
    """What is on the map, joined wherever one piece ends at the start of the next."""
    kept: list[Line] = []
    tally: Counter[str] = Counter()
    for edge in (edge for each in lines for edge in pairwise(each)):
        inside = _inside(*edge, imported.map["size"])
        tally["outside" if not inside else "whole" if inside == edge else "cut"] += 1
        if inside and kept and kept[-1][-1] == inside[0]:
            kept[-1].append(inside[1])
        elif inside:
            kept.append(list(inside))
    if tally or always:
        cut = f", {tally['cut']} of them clipped at the edge" * bool(tally["cut"])
        outside = f"; {tally['outside']} more lay outside the map" * bool(tally["outside"])
        imported.summary.append(f"{what}: {tally['whole'] + tally['cut']}{cut}{outside}")
    return kept


def _inside(start: Point, end: Point, size: Point) -> tuple[Point, Point] | None:
    enters, leaves = 0.0, 1.0
    for at, to, side in zip(start, end, size):
        if at != to:
            low, high = sorted((-at / (to - at), (side - at) / (to - at)))
            enters, leaves = max(enters, low), min(leaves, high)
        elif not 0 <= at <= side:
            return None
    first, last = (_rounded(between(start, end, share)) for share in (enters, leaves))
    return (first, last) if enters < leaves and first != last else None
