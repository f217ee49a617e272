"""Everything on the board that never moves: ground, zones, the grid, obstacles and walls."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from pygame import FRect, Rect, Surface

from battlemap.board.board import Barrier, Board, Zone
from battlemap.board.geometry import Point, ahead, bearing, between, centre_of, contains, ring_edges
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import sprites
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.ground import LOOKS, draw_ground
from battlemap.ui.theme import Colour, faded, mix

_SUN = 315  # the bearing that light comes from
_SHADOW = (8, 12, 24, 84)
_BEYOND = (14, 18, 27, 165)  # the map's edge
_SMALLEST_SQUARE = 7  # layout units; finer grids show every fifth line
_ZONE_FILLS: dict[str, Colour] = {
    "thicket": (10, 30, 18, 150),
    "trail": (150, 122, 80, 96),
    "water": (36, 92, 150, 170),
    "smoke": (150, 152, 160, 46),
}
_STEEL = ((44, 50, 60), (150, 158, 170), (112, 120, 132))


class Scenery:
    """Keeps its last picture. A pan scrolls that, and draws only the strips that come into view."""

    def __init__(self, board: Board, picture: bytes) -> None:
        self.board, self.picture = board, picture
        self._zones = [_bounds(zone.outline) for zone in board.zones]
        self._barriers = [_bounds(barrier.points).scale_by(1.8).inflate(1e-3, 1e-3) for barrier in board.barriers]
        self._last: tuple[Camera, float, Surface] | None = None

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        area = canvas.pixels(FRect(camera.view))
        kept = self._reuse(canvas, camera, area)
        if kept == area:
            return
        for strip in _around(FRect(area), FRect(kept)) if kept else [FRect(area)]:
            part = FRect(*(value / canvas.scale for value in strip))
            with canvas.clipped(part):
                self._draw_part(canvas, camera, part)
        self._last = camera, canvas.scale, canvas.surface.subsurface(area).copy()

    def _reuse(self, canvas: Canvas, camera: Camera, area: Rect) -> Rect | None:
        """Gives the pixels that the last picture could fill."""
        if not self._last:
            return None
        before, scale, picture = self._last
        shift = [(new - old) * scale for new, old in zip(camera.to_screen((0, 0)), before.to_screen((0, 0)))]
        if (before.view, before.zoom, scale) != (camera.view, camera.zoom, canvas.scale):
            return None
        if any(abs(value - round(value)) > 0.01 for value in shift):
            return None
        return canvas.surface.blit(picture, area.move(round(shift[0]), round(shift[1])))

    def _draw_part(self, canvas: Canvas, camera: Camera, part: FRect) -> None:
        board, margin = self.board, part.inflate(24, 24)
        seen = _bounds([camera.to_board(margin.topleft), camera.to_board(margin.bottomright)])
        if self.picture:
            from battlemap.ui.map.backdrop import draw_backdrop

            canvas.fill(part, (0, 0, 0))
            draw_backdrop(canvas, camera, self.picture, board.size, rough=False)
        else:
            draw_ground(canvas, camera, board.look, Camera.whole(camera.view, board).zoom)
        for zone, bounds in zip(board.zones, self._zones):
            if bounds.scale_by(1.5).colliderect(seen):
                _draw_zone(canvas, camera, zone, board.look, part)
        if board.grid:
            _draw_grid(canvas, camera, board, board.grid)
        for index in seen.collidelistall(self._barriers):
            barrier = board.barriers[index]
            points = camera.trace(barrier.points)
            if self.picture:
                canvas.stroke(points, (200, 210, 225), closed=barrier.closed)
            elif not barrier.closed:
                _draw_wall(canvas, points, LOOKS[board.look].rock)
            elif barrier.look == "tree":
                _draw_tree(canvas, barrier, points)
            else:
                _draw_block(canvas, barrier, points, board.look)
        edge = _bounds(camera.trace([(0, 0), board.size]))
        for strip in _around(margin, edge):
            canvas.polygon(_corners(strip), _BEYOND)
        canvas.stroke(_corners(edge), (96, 112, 138), closed=True)


def _bounds(points: Sequence[Point]) -> FRect:
    xs, ys = zip(*points)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _corners(rect: FRect) -> list[Point]:
    return [rect.topleft, rect.topright, rect.bottomright, rect.bottomleft]


def _around(outer: FRect, inner: FRect) -> list[FRect]:
    """The parts of one rectangle that lie outside another."""
    strips = (
        FRect(outer.left, outer.top, outer.width, inner.top - outer.top),
        FRect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        FRect(outer.left, inner.top, inner.left - outer.left, inner.height),
        FRect(inner.right, inner.top, outer.right - inner.right, inner.height),
    )
    return [strip for strip in strips if strip.width > 0 and strip.height > 0]


def _draw_grid(canvas: Canvas, camera: Camera, board: Board, square: float) -> None:
    while square * camera.zoom < _SMALLEST_SQUARE:
        square *= 5
    area = _bounds(camera.trace([(0, 0), board.size]))
    shown, step = area.clip(FRect(camera.view)), square * camera.zoom
    colour = (120, 150, 215, 52) if board.look in ("space", "forest") else (20, 28, 44, 52)

    def lines(origin: float, low: float, high: float) -> list[float]:
        return [origin + i * step for i in range(math.ceil((low - origin) / step), int((high - origin) / step) + 1)]

    canvas.rules(shown, lines(area.left, shown.left, shown.right), lines(area.top, shown.top, shown.bottom), colour)


@lru_cache(maxsize=512)
def _scatter(outline: tuple[Point, ...]) -> tuple[float, list[Point]]:
    """Evenly spread spots inside an outline, and the spacing between them."""
    rng, area = Random(len(outline)), _bounds(outline)
    spacing = max(math.sqrt(area.width * area.height / 70), max(area.size) / 60, 1e-6)
    spots = [
        (area.left + (column + rng.random()) * spacing, area.top + (row + rng.random()) * spacing)
        for row in range(math.ceil(area.height / spacing))
        for column in range(math.ceil(area.width / spacing))
    ]
    return spacing, [spot for spot in spots if contains(outline, spot)]


def _draw_zone(canvas: Canvas, camera: Camera, zone: Zone, ground: str, view: FRect) -> None:
    shade, light, cap = LOOKS[ground].rock
    outline, (spacing, spots) = camera.trace(zone.outline), _scatter(zone.outline)
    fill = _ZONE_FILLS.get(zone.look, faded(shade, 0.34))
    canvas.polygon(outline, fill)
    size, rng = spacing * camera.zoom, Random(len(spots))
    for index, spot in enumerate(camera.trace(spots)):
        turn, spread = rng.uniform(-35, 35), rng.uniform(0.5, 1)
        if not view.inflate(3 * size, 3 * size).collidepoint(spot):
            continue
        if zone.look == "thicket":
            canvas.picture(sprites.crown(index % 3, canvas.px(size * (0.9 + index % 2 * 0.3))), spot, 0.8)
        elif zone.look == "smoke":
            canvas.picture(sprites.glow((176, 178, 186), canvas.px(size * 3.2)), spot, 0.42 * spread)
        elif zone.look == "rough" and ground == "space":
            canvas.picture(sprites.vehicle("asteroid", canvas.px(size * (0.2 + index % 3 * 0.1)), index % 4 * 90), spot)
        elif zone.look == "rough":
            # A shard of broken ground: a lit face and a shaded one.
            left, right = (ahead(spot, 60 + turn + side, size * spread * 0.55) for side in (180, 0))
            canvas.polygon([left, ahead(spot, 150 + turn, size * spread * 0.3), right], mix(shade, light, 0.3))
            canvas.polygon([left, ahead(spot, 345 + turn, size * spread * 0.22), right], mix(light, cap, spread - 0.2))
    canvas.stroke(outline, mix(fill[:3], cap, 0.45), closed=True)


def _draw_wall(canvas: Canvas, points: list[Point], rock: tuple[Colour, Colour, Colour]) -> None:
    shade, light, cap = rock
    for offset, colour, width in (2, shade, 10), (0, mix(shade, light, 0.25), 10), (-0.5, light, 6):
        moved = [(x + offset, y + offset) for x, y in points]
        canvas.stroke(moved, colour, width)
        for joint in moved:
            canvas.dot(joint, width / 2, colour)
    canvas.stroke([(x - 0.8, y - 1) for x, y in points], cap, 1.5)


def _draw_tree(canvas: Canvas, barrier: Barrier, points: list[Point]) -> None:
    area = _bounds(points)
    size = max(area.size) * 1.12
    canvas.picture(
        sprites.glow((2, 8, 6), canvas.px(size * 1.7)), (area.centerx + size / 6, area.centery + size / 5), 0.9
    )
    canvas.picture(sprites.crown(int(barrier.points[0][0]) % 3, canvas.px(size)), area.center)


def _draw_block(canvas: Canvas, barrier: Barrier, points: list[Point], ground: str) -> None:
    """A rock or a building: facets that rise in tiers to a cap, each shaded by the way it faces."""
    is_rock, rng = barrier.look == "rock", Random(str(barrier.points[0]))
    shade, light, cap = LOOKS[ground].rock if is_rock else _STEEL
    middle, size = centre_of(points), min(_bounds(points).size)
    if ground != "space":
        canvas.polygon([ahead(point, _SUN + 180, min(size * 0.11, 26 + size * 0.02)) for point in points], _SHADOW)
    canvas.polygon(points, shade)
    # Tiers drawn towards the middle would spill out of an outline that bends round it.
    sees_middle = all(contains(points, between(point, middle, share)) for point in points for share in (0.1, 0.3, 0.6))
    if size < 8 or not sees_middle:
        canvas.polygon(points, mix(shade, light, 0.6))
        canvas.stroke(points, shade, 2, closed=True)
        return
    lower, peak = points, ahead(middle, _SUN, size * 0.05 * is_rock)
    for tier, rise in enumerate((0.3, 0.42) if is_rock else (0.16,)):
        upper = [between(point, peak, rise * rng.uniform(0.7, 1.3) if is_rock else rise) for point in lower]
        for (a, b), (c, d) in zip(ring_edges(lower), ring_edges(upper)):
            facing = math.cos(math.radians(bearing(middle, between(a, b, 0.5)) - _SUN))
            for facet in (a, b, c), (b, d, c):
                lit = 0.42 + 0.2 * tier + 0.34 * facing + rng.uniform(-0.08, 0.08) * is_rock
                canvas.polygon(facet, mix(shade, mix(light, cap, 0.3 * tier), min(1, max(0, lit))))
        lower = upper
    canvas.polygon(lower, cap)
    canvas.stroke(points, mix(shade, (0, 0, 0), 0.3), closed=True)
