"""The flat faces that give rocks and buildings their height, lit from the top left."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random

from battlemap.board.board import Barrier
from battlemap.board.geometry import Point, ahead, bearing, between, centre_of, circle, contains, ring_edges
from battlemap.ui.map.ground import LOOKS
from battlemap.ui.map.layer import bounds
from battlemap.ui.theme import Colour, mix

SUN = 315  # the bearing that light comes from
STEEL = ((44, 50, 60), (150, 158, 170), (112, 120, 132))

Facet = tuple[list[Point], Colour]


@lru_cache(maxsize=1024)
def facets_of(barrier: Barrier, ground: str) -> list[Facet]:
    """A rock or a building: facets that rise in tiers to a cap, each shaded by the way it faces."""
    is_rock, rng, points = barrier.look == "rock", Random(str(barrier.points[0])), list(barrier.points)
    shade, light, cap = LOOKS[ground].rock if is_rock else STEEL
    middle, size = centre_of(points), min(bounds(points).size)
    facets: list[Facet] = [(points, mix(shade, light, 0.6))]
    # Tiers drawn towards the middle would spill out of an outline that bends round it.
    if not all(contains(points, between(point, middle, share)) for point in points for share in (0.1, 0.3, 0.6)):
        facets += _ledges(points, (shade, light, cap), rng if is_rock else None)
        top, level = facets[-1]
        return facets + (_ledges(top, (mix(level, shade, 0.4), mix(level, cap, 0.9), cap), rng) if is_rock else [])
    lower, peak = points, ahead(middle, SUN, size * 0.05 * is_rock)
    for tier, rise in enumerate((0.3, 0.42) if is_rock else (0.14,)):
        upper = [between(point, peak, rise * rng.uniform(0.7, 1.3) if is_rock else rise) for point in lower]
        for (a, b), (c, d) in zip(ring_edges(lower), ring_edges(upper)):
            facing = math.cos(math.radians(bearing(middle, between(a, b, 0.5)) - SUN))
            for facet in [a, b, c], [b, d, c]:
                lit = 0.42 + 0.2 * tier + 0.34 * facing + rng.uniform(-0.08, 0.08) * is_rock
                facets.append((facet, mix(shade, mix(light, cap, 0.3 * tier), min(1, max(0, lit)))))
        lower = upper
    return [*facets, (lower, cap), *(_craters(peak, size, ground, rng) if is_rock else _roof(lower, middle))]


def _ledges(points: list[Point], colours: tuple[Colour, ...], rng: Random | None) -> list[Facet]:
    """A bevel just inside any outline, and a flat top. With `rng` it is craggy."""
    shade, light, cap = colours
    around = sum(math.dist(*edge) for edge in ring_edges(points)) or 1
    points = divided([*points, points[0]], around / 36)[:-1] if rng else points
    edges = ring_edges(points)
    twice_area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges)
    inward = [bearing(*edge) + math.copysign(90, twice_area) for edge in edges]
    depths = [0.3 * abs(twice_area) / around * (rng.uniform(0.6, 1.5) if rng else 0.7) for _ in points]
    top = [
        between(ahead(point, before, depth), ahead(point, after, depth), 0.5)
        for point, before, after, depth in zip(points, inward[-1:] + inward, inward, depths)
    ]
    top = [raised if contains(points, raised) else point for point, raised in zip(points, top)]
    slopes = [
        (facet, mix(shade, light, lit_by(heading + 180, rng)))
        for (a, b), (c, d), heading in zip(edges, ring_edges(top), inward)
        for facet in ([a, b, c], [b, d, c])
    ]
    return [*slopes, (top, mix(light, cap, 0.5))]


def lit_by(facing: float, rng: Random | None) -> float:
    return 0.5 + 0.36 * math.cos(math.radians(facing - SUN)) + (rng.uniform(-0.12, 0.12) if rng else 0)


def divided(points: Sequence[Point], longest: float) -> list[Point]:
    """The same line, with more points along it."""
    parts = [(edge, math.ceil(math.dist(*edge) / longest)) for edge in pairwise(points)]
    return [*(between(*edge, index / count) for edge, count in parts for index in range(count)), points[-1]]


def _craters(middle: Point, size: float, ground: str, rng: Random) -> list[Facet]:
    shade, light, _ = LOOKS[ground].rock
    facets: list[Facet] = []
    turn = rng.uniform(0, 360)
    for index, share in enumerate((0.13, 0.08, 0.055, 0.045, 0.03)[rng.randrange(2) :] if ground == "space" else ()):
        at = ahead(middle, turn + index * 137, size * (0.36 - share) * rng.uniform(0.7, 1))
        for shift, width, lit in (0, 1, 0.85), (0.14, 0.9, 0.25), (-0.08, 0.66, 0.45):
            outline = circle(ahead(at, SUN, size * share * shift), size * share * width, 9, turn)
            facets.append((list(outline), mix(shade, light, lit)))
    return facets


def _roof(outline: list[Point], middle: Point) -> list[Facet]:
    """Plates with seams between them, round a hatch."""
    shade, light, cap = STEEL

    def shrunk(share: float) -> list[Point]:
        return [between(middle, point, share) for point in outline]

    plates: list[Facet] = []
    for index, ((a, b), (c, d)) in enumerate(zip(ring_edges(shrunk(0.92)), ring_edges(shrunk(0.46)))):
        centre = centre_of([a, b, c, d])
        plates.append(
            ([between(centre, corner, 0.9) for corner in (a, b, d, c)], mix(cap, light, 0.3 + index % 2 * 0.2))
        )
    return [*plates, (shrunk(0.4), shade), (shrunk(0.32), mix(shade, light, 0.35)), (shrunk(0.1), (255, 150, 70))]
