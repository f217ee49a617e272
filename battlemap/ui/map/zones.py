"""Areas of different ground: broken rock, thickets, trails, water and smoke."""

import math
from collections.abc import Iterator
from random import Random

from pygame import FRect

from battlemap.board.board import Zone
from battlemap.board.geometry import Point, ahead, contains
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import soft, sprites
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.ground import LOOKS
from battlemap.ui.map.layer import bounds
from battlemap.ui.theme import Colour, faded, mix

_FILLS: dict[str, Colour] = {
    "thicket": (10, 30, 18, 150),
    "trail": (150, 122, 80, 96),
    "water": (36, 92, 150, 170),
    "smoke": (110, 112, 122, 46),
}
_FINEST_SPACING, _WIDEST_SPACING = 5, 90  # layout units
_SMOKES = {"space": (120, 104, 170), "snow": (138, 144, 160), "desert": (176, 156, 130)}


def _scatter(zone: Zone, camera: Camera, view: FRect) -> Iterator[tuple[Point, float, Random]]:
    """Evenly spread spots on screen, each with their spacing. Seen from close by, there are more of them."""
    area = bounds(zone.outline)
    spacing = max(math.sqrt(area.width * area.height / 70), max(area.size) / 60, 1e-6)
    spacing /= 2 ** max(0, math.ceil(math.log2(spacing * camera.zoom / _WIDEST_SPACING)))
    spacing *= 2 ** max(0, math.ceil(math.log2(_FINEST_SPACING / (spacing * camera.zoom))))
    near = bounds([camera.to_board(view.topleft), camera.to_board(view.bottomright)]).inflate(4 * spacing, 4 * spacing)
    near = near.clip(area)
    for row in range(math.floor(near.top / spacing), math.ceil(near.bottom / spacing)):
        for column in range(math.floor(near.left / spacing), math.ceil(near.right / spacing)):
            rng = Random(row * 7919 + column)
            if contains(zone.outline, spot := ((column + rng.random()) * spacing, (row + rng.random()) * spacing)):
                yield camera.to_screen(spot), spacing * camera.zoom, rng


def draw_zone(canvas: Canvas, camera: Camera, zone: Zone, ground: str, view: FRect, *, faint: bool) -> None:
    """`faint` is for a map whose own picture shows the ground already."""
    shade, _, cap = LOOKS[ground].rock
    outline = camera.trace(zone.outline)
    fill = _FILLS.get(zone.look, faded(shade, 0.34))
    canvas.polygon(outline, faded(fill, 0.16) if faint else fill)
    for at, size, rng in _scatter(zone, camera, view) if zone.look == "smoke" or not faint else ():
        _draw_detail(canvas, zone.look, ground, at, size, rng)
    canvas.stroke(outline, mix(fill[:3], cap, 0.45), closed=True)


def _draw_detail(canvas: Canvas, look: str, ground: str, at: Point, size: float, rng: Random) -> None:
    index, turn, spread = rng.randrange(12), rng.uniform(-35, 35), rng.uniform(0.5, 1)
    shade, light, cap = LOOKS[ground].rock
    if look == "thicket":
        canvas.picture(soft.crown(index % 3, canvas.px(size * (1.2 + index % 2 * 0.4))), at, 0.85)
    elif look == "smoke":
        colour = mix(_SMOKES.get(ground, (150, 152, 160)), (232, 232, 236), index % 3 * 0.28)
        canvas.picture(soft.tinted(soft.cloud, colour, canvas.px(size * 3.3)), at, 0.5 * spread)
    elif look == "water":
        ripple = [ahead(ahead(at, 90, size * spread * step / 8), 0, size * 0.04 * (step % 2)) for step in range(-2, 3)]
        canvas.stroke(ripple, (126, 178, 220))
    elif look == "trail":
        canvas.dot(at, min(2.5, max(1.0, size * 0.03 * spread)), (168, 146, 108))
    elif ground == "space":
        canvas.picture(sprites.vehicle("asteroid", canvas.px(size * (0.3 + index % 3 * 0.2)), index % 4 * 90), at)
    else:
        # A shard of broken ground: a lit face and a shaded one.
        left, right = (ahead(at, 60 + turn + side, size * spread * 0.55) for side in (180, 0))
        canvas.polygon([left, ahead(at, 150 + turn, size * spread * 0.3), right], mix(shade, light, 0.3))
        canvas.polygon([left, ahead(at, 345 + turn, size * spread * 0.22), right], mix(light, cap, spread - 0.2))
