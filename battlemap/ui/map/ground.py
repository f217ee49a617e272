"""Ground made from noise: one seamless tile for each look."""

import math
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.soft import along
from battlemap.ui.theme import Colour, mix

_SIDE = 768


class Look(NamedTuple):
    ramp: tuple[Colour, ...]  # from deepest shade to brightest light
    relief: float  # how strongly slopes catch the light
    patches: float  # how strongly the height itself shows
    drifts: int  # wind-blown ridges across one tile
    rock: tuple[Colour, Colour, Colour]  # shade, light, cap


LOOKS = {
    "snow": Look(
        ((84, 106, 144), (126, 148, 182), (160, 179, 205), (206, 218, 234)), 0.085, 0.04, 9,
        ((48, 60, 82), (142, 158, 184), (226, 235, 246)),
    ),
    "desert": Look(
        ((92, 70, 58), (132, 106, 84), (158, 132, 104), (194, 170, 138)), 0.09, 0.04, 7,
        ((58, 38, 32), (166, 114, 82), (204, 162, 122)),
    ),
    "forest": Look(
        ((22, 34, 26), (52, 56, 34), (46, 74, 42), (82, 110, 56)), 0.09, 0.12, 0,
        ((38, 42, 42), (122, 128, 118), (104, 130, 80)),
    ),
    "space": Look(
        ((6, 8, 16), (10, 14, 29), (17, 21, 46), (40, 30, 70)), 0.0, 0.19, 0,
        ((40, 34, 32), (150, 130, 110), (138, 120, 102)),
    ),
}  # fmt: skip


def _heights() -> NDArray[np.float32]:
    """Noise that wraps at its edges, shaped in the frequency domain."""
    down = np.fft.fftfreq(_SIDE, 1 / _SIDE).astype(np.float32)[:, None]
    across = np.fft.rfftfreq(_SIDE, 1 / _SIDE).astype(np.float32)[None, :]
    strength = down**2 + (across**2 + 12)
    strength **= np.float32(-1.16)
    noise = np.frombuffer(Random(1).randbytes(2 * strength.size), np.int8).astype(np.float32).view(np.complex64)
    spectrum: NDArray[Any] = noise.reshape(strength.shape)
    spectrum *= strength
    heights = np.asarray(np.fft.irfft(np.fft.ifft(spectrum, axis=0, out=spectrum)), np.float32)
    heights -= heights.mean()
    heights /= heights.std()
    return heights


def _drifts(heights: NDArray[np.float32], count: int) -> NDArray[np.float32]:
    """Sharp-crested ridges that wander with the ground, and fade out in places."""
    axis = np.linspace(0, np.pi, _SIDE, endpoint=False, dtype=np.float32)
    ridges: NDArray[np.float32] = 0.9 * heights
    ridges += axis[:, None] * (count // 2)
    ridges += axis * count
    np.abs(np.sin(ridges, out=ridges), out=ridges)
    fading = heights.T.clip(-4 / 3, 4 / 3)
    fading += 4 / 3
    ridges *= fading
    ridges *= -1.32
    return ridges


@lru_cache(maxsize=1)
def _tile(name: str) -> Surface:
    """The sums are done in place, since getting fresh memory for each takes longer than doing it."""
    look, heights = LOOKS[name], _heights()
    light = look.patches * heights
    if look.drifts:
        heights += _drifts(heights, look.drifts)
    if look.relief:
        slope = np.subtract(heights, np.roll(heights, (1, 1), (0, 1)), out=heights)
        slope *= look.relief / slope.std()
        light += slope
    light += 0.55
    light *= 255
    indexed = pygame.surfarray.make_surface(light.clip(0, 255, out=light).astype(np.uint8))
    indexed.set_palette([along(look.ramp, index / 256) for index in range(256)])
    tile = Surface(indexed.get_size(), depth=32)
    tile.blit(indexed)
    if name in _SPRINKLES:
        _SPRINKLES[name](tile, Random(2))
    return tile


def _ferns(tile: Surface, rng: Random) -> None:
    for _ in range(520):
        x, y, size = rng.uniform(8, _SIDE - 8), rng.uniform(8, _SIDE - 8), rng.uniform(3, 8)
        colour = mix((40, 72, 40), (92, 128, 62), rng.random())
        for angle in (rng.random() + frond * 0.9 for frond in range(7)):
            pygame.draw.aaline(tile, colour, (x, y), (x + math.cos(angle) * size, y + math.sin(angle) * size))


def _stars(tile: Surface, rng: Random) -> None:
    for _ in range(330):
        at, glow = (rng.randrange(2, _SIDE - 2), rng.randrange(2, _SIDE - 2)), rng.random() ** 2.5
        colour = mix((70, 78, 110), rng.choice([(255, 255, 255), (190, 210, 255), (255, 226, 196)]), glow)
        if glow > 0.6:
            pygame.draw.aacircle(tile, colour, at, 1)
        else:
            tile.set_at(at, colour)


_SPRINKLES = {"forest": _ferns, "space": _stars}


def _sized_tile(name: str, side: int, finer: float) -> Surface:
    """`finer` is how strongly four tiles of half the size show over it."""
    tile = pygame.transform.smoothscale(_tile(name), (side, side))
    if finer > 0:
        half = pygame.transform.smoothscale(_tile(name), (side // 2, side // 2))
        half.set_alpha(round(255 * finer))
        tile.blits([(half, (x, y)) for x in (0, side // 2) for y in (0, side // 2)])
    return tile


class Ground:
    """One for each view, since it keeps the tile at that view's zoom."""

    def __init__(self) -> None:
        self._sized: dict[tuple[str, int, float], Surface] = {}

    def draw(self, canvas: Canvas, camera: Camera, name: str, home_zoom: float) -> None:
        """The tile grows with the zoom, and fades into a finer one at each doubling so that it always shows detail."""
        octave = 0.0 if name == "space" else (math.log2(camera.zoom / home_zoom) + 0.55) % 1 - 0.55
        side = 2 * round(_SIDE / 2 * 2**octave * min(2.0, max(1.0, canvas.scale / 1.2)))
        if (key := (name, side, max(0.0, (octave - 0.15) / 0.3))) not in self._sized:
            self._sized.clear()  # first, so that the new one can have its memory
            self._sized[key] = _sized_tile(*key)
        tile, area = self._sized[key], canvas.surface.get_clip()
        x, y = (canvas.px(value) for value in camera.to_screen((0, 0)))
        columns = range(area.left - (area.left - x) % side, area.right, side)
        rows = range(area.top - (area.top - y) % side, area.bottom, side)
        canvas.surface.fblits([(tile, (left, top)) for left in columns for top in rows])
