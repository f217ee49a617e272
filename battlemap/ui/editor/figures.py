"""What is drawn on the map, in the file's own units: zones, walls, obstacles and places."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from battlemap.board.geometry import Point, circle, contains, nearest_on, ring_edges
from battlemap.files.plain import Data, get, items, numeral, put
from battlemap.rules.fields import Place, Position

LAYERS = ("places", "zones", "obstacles", "walls")  # the last lies on top
_POINTS: TypeAdapter[list[Point]] = TypeAdapter(list[Position])


class Figure(NamedTuple):
    place: Place
    grips: tuple[Point, ...]  # its corners; or, if it is round, its centre and a point of its rim
    is_round: bool = False

    @property
    def is_wall(self) -> bool:
        return self.place[1] == "walls"

    @property
    def outline(self) -> tuple[Point, ...]:
        return circle(self.grips[0], math.dist(*self.grips), 32) if self.is_round else self.grips

    @property
    def edges(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.outline)) if self.is_wall else ring_edges(self.outline)

    def written(self) -> Data:
        pairs = [[numeral(x), numeral(y)] for x, y in self.grips]
        if self.is_round:
            return {"at": pairs[0], "radius": numeral(max(0.01, round(math.dist(*self.grips), 2)))}
        return {"points" if self.is_wall else "outline": pairs}


def points_in(value: Any) -> list[Point]:
    """Empty, unless every one can be read."""
    try:
        return _POINTS.validate_python(value)
    except ValidationError:
        return []


def keys_of(item: Any) -> Data:
    """A wall may be written as just its points."""
    return item if isinstance(item, dict) else {"points": item}


def shortest(item: Data) -> Any:
    return item["points"] if item.keys() == {"points"} else item


def figures(data: Data) -> list[Figure]:
    """Those whose shape can be read, lowest first."""
    found = []
    for layer in LAYERS:
        for index, item in enumerate(map(keys_of, items(data, ("map", layer)))):
            if corners := points_in(item.get("outline") or item.get("points")):
                found.append(Figure(("map", layer, index), tuple(corners)))
            elif round_one := points_in([item.get("at"), [item.get("radius"), 0]]):
                (x, y), (radius, _) = round_one
                found.append(Figure(("map", layer, index), ((x, y), (x + radius, y)), True))
    return found


def markers(data: Data) -> list[tuple[str, str, int]]:
    """What a ruleset puts at a point of the map besides vehicles, such as moving hazards."""
    area = get(data, ("map",))
    keys = [key for key in (area if isinstance(area, dict) else ()) if key not in LAYERS]
    return [("map", key, i) for key in keys for i, each in enumerate(items(area, (key,))) if get(each, ("at",))]


def reshaped(data: Data, figure: Figure, grips: Sequence[Point]) -> Data:
    item = keys_of(get(data, figure.place)) | figure._replace(grips=tuple(grips)).written()
    return put(data, figure.place, shortest(item))


def figure_at(candidates: Iterable[Figure], point: Point, reach: float) -> Figure | None:
    """The one whose edge is within reach, or else the smallest that holds the point."""

    def gap(figure: Figure) -> float:
        return min((math.dist(nearest_on(edge, point), point) for edge in figure.edges), default=math.inf)

    def area(figure: Figure) -> float:
        return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in figure.edges))

    candidates = list(candidates)[::-1]
    if (nearest := min(candidates, key=gap, default=None)) and gap(nearest) <= reach:
        return nearest
    return min((f for f in candidates if not f.is_wall and contains(f.outline, point)), key=area, default=None)
