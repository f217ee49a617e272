"""Walls, rocks, trees and buildings, lit from the top left."""

import math
from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from battlemap.board.board import Barrier, Board
from battlemap.board.geometry import Point, ahead, bearing, between, centre_of, contains, ring_edges
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import soft, sprites
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.ground import LOOKS
from battlemap.ui.map.layer import bounds
from battlemap.ui.theme import Colour, mix

_SUN = 315  # the bearing that light comes from
_SHADOW = (8, 12, 24, 84)
_STEEL = ((44, 50, 60), (150, 158, 170), (112, 120, 132))
_GLASS = (140, 214, 255)
_FEW = 150  # barriers; a map with more has thin walls until it is seen from close by

Facet = tuple[list[Point], Colour]


def draw_outlines(canvas: Canvas, camera: Camera, barriers: list[Barrier]) -> None:
    """Faint lines, over a picture that shows the things themselves."""
    if not barriers:
        return
    area, scale = canvas.surface.get_clip(), canvas.scale
    layer, zoom = Surface(area.size, pygame.SRCALPHA), camera.zoom * scale
    left, top = (value * scale - corner for value, corner in zip(camera.to_screen((0, 0)), area.topleft))
    for barrier in barriers:
        points = [(left + x * zoom, top + y * zoom) for x, y in barrier.points]
        pygame.draw.lines(layer, (10, 14, 22, 80), barrier.closed, points, canvas.px(3))
        pygame.draw.aalines(layer, (*_GLASS, 150) if barrier.window else (255, 255, 255, 150), barrier.closed, points)
    canvas.surface.blit(layer, area)


def draw_barriers(canvas: Canvas, camera: Camera, board: Board, barriers: list[Barrier]) -> None:
    closeness = camera.zoom / Camera.whole(camera.view, board).zoom
    is_crowded = len(board.barriers) / closeness**2 > _FEW
    for barrier in barriers:
        if barrier.closed and barrier.look == "tree":
            _draw_tree(canvas, barrier, camera.trace(barrier.points))
        elif barrier.closed:
            _draw_block(canvas, camera, barrier, board.look)
        elif barrier.window or is_crowded:
            points, (shade, light, _) = camera.trace(barrier.points), LOOKS[board.look].rock
            canvas.stroke(points, shade, 3 if is_crowded else 5)
            if barrier.window or board.look in ("space", "forest"):
                canvas.stroke(points, _GLASS if barrier.window else light, 1 if is_crowded else 2)
        else:
            _draw_wall(canvas, camera.trace(barrier.points), LOOKS[board.look].rock)


def _draw_wall(canvas: Canvas, points: list[Point], rock: tuple[Colour, Colour, Colour]) -> None:
    shade, light, cap = rock
    for offset, colour, width in (2, shade, 10), (0, mix(shade, light, 0.25), 10), (-0.5, light, 6):
        moved = [(x + offset, y + offset) for x, y in points]
        canvas.stroke(moved, colour, width)
        for joint in moved:
            canvas.dot(joint, width / 2, colour)
    canvas.stroke([(x - 0.8, y - 1) for x, y in points], cap, 1.5)


def _draw_tree(canvas: Canvas, barrier: Barrier, points: list[Point]) -> None:
    area = bounds(points)
    size = max(area.size) * 1.12
    shadow = area.centerx + size / 6, area.centery + size / 5
    canvas.picture(sprites.glow((2, 8, 6), canvas.px(size * 1.7)), shadow, 0.9)
    canvas.picture(soft.crown(int(barrier.points[0][0]) % 3, canvas.px(size)), area.center)


def _draw_block(canvas: Canvas, camera: Camera, barrier: Barrier, ground: str) -> None:
    points = camera.trace(barrier.points)
    size, shade = min(bounds(points).size), (LOOKS[ground].rock if barrier.look == "rock" else _STEEL)[0]
    if ground != "space":
        canvas.polygon([ahead(point, _SUN + 180, min(size * 0.13, 26 + size * 0.02)) for point in points], _SHADOW)
    for outline, colour in _facets(barrier, ground)[: 1 if size < 8 else None]:
        canvas.polygon(camera.trace(outline), colour)
    canvas.stroke(points, mix(shade, (0, 0, 0), 0.3), closed=True)


@lru_cache(maxsize=1024)
def _facets(barrier: Barrier, ground: str) -> list[Facet]:
    """A rock or a building: facets that rise in tiers to a cap, each shaded by the way it faces."""
    is_rock, rng, points = barrier.look == "rock", Random(str(barrier.points[0])), list(barrier.points)
    shade, light, cap = LOOKS[ground].rock if is_rock else _STEEL
    middle, size = centre_of(points), min(bounds(points).size)
    facets: list[Facet] = [(points, mix(shade, light, 0.6))]
    # Tiers drawn towards the middle would spill out of an outline that bends round it.
    if not all(contains(points, between(point, middle, share)) for point in points for share in (0.1, 0.3, 0.6)):
        return facets + _ledges(points, shade, light, cap)
    lower, peak = points, ahead(middle, _SUN, size * 0.05 * is_rock)
    for tier, rise in enumerate((0.3, 0.42) if is_rock else (0.14,)):
        upper = [between(point, peak, rise * rng.uniform(0.7, 1.3) if is_rock else rise) for point in lower]
        for (a, b), (c, d) in zip(ring_edges(lower), ring_edges(upper)):
            facing = math.cos(math.radians(bearing(middle, between(a, b, 0.5)) - _SUN))
            for facet in [a, b, c], [b, d, c]:
                lit = 0.42 + 0.2 * tier + 0.34 * facing + rng.uniform(-0.08, 0.08) * is_rock
                facets.append((facet, mix(shade, mix(light, cap, 0.3 * tier), min(1, max(0, lit)))))
        lower = upper
    return [*facets, (lower, cap), *(_craters(peak, size, ground, rng) if is_rock else _roof(lower, middle))]


def _ledges(points: list[Point], shade: Colour, light: Colour, cap: Colour) -> list[Facet]:
    """A bevel just inside any outline, and a flat top."""
    edges = ring_edges(points)
    twice_area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges)
    inward = [bearing(*edge) + math.copysign(90, twice_area) for edge in edges]
    depth = 0.3 * abs(twice_area) / (sum(math.dist(*edge) for edge in edges) or 1)
    top = [
        between(ahead(point, before, depth), ahead(point, after, depth), 0.5)
        for point, before, after in zip(points, inward[-1:] + inward, inward)
    ]
    if not all(contains(points, point) for point in top):
        return []
    slopes = [
        ([a, b, d, c], mix(shade, light, 0.5 - 0.42 * math.cos(math.radians(heading - _SUN))))
        for (a, b), (c, d), heading in zip(edges, ring_edges(top), inward)
    ]
    return [*slopes, (top, mix(light, cap, 0.5))]


def _craters(peak: Point, size: float, ground: str, rng: Random) -> list[Facet]:
    shade, light, _ = LOOKS[ground].rock
    facets: list[Facet] = []
    for index in range(4 * (ground == "space")):
        at, radius = (
            ahead(peak, index * 97 + rng.uniform(0, 40), size * rng.uniform(0.1, 0.27)),
            size * rng.uniform(0.04, 0.08),
        )
        for shift, share, lit in (0, 1, 0.9), (0.14, 0.9, 0.12), (-0.1, 0.62, 0.36):
            centre = ahead(at, _SUN, radius * shift)
            facets.append(([ahead(centre, turn, radius * share) for turn in range(0, 360, 30)], mix(shade, light, lit)))
    return facets


def _roof(outline: list[Point], middle: Point) -> list[Facet]:
    """Plates with seams between them, round a hatch."""
    shade, light, cap = _STEEL

    def shrunk(share: float) -> list[Point]:
        return [between(middle, point, share) for point in outline]

    plates: list[Facet] = []
    for index, ((a, b), (c, d)) in enumerate(zip(ring_edges(shrunk(0.92)), ring_edges(shrunk(0.46)))):
        centre = centre_of([a, b, c, d])
        plates.append(
            ([between(centre, corner, 0.9) for corner in (a, b, d, c)], mix(cap, light, 0.3 + index % 2 * 0.2))
        )
    return [*plates, (shrunk(0.4), shade), (shrunk(0.32), mix(shade, light, 0.35)), (shrunk(0.1), (255, 150, 70))]
