"""Cached soft shapes: glows, smoke, shock waves, shields and foliage."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from battlemap.ui.map.keeping import kept
from battlemap.ui.theme import Colour, mix

_SIDE = 128
_LARGEST = 700  # pixels


def along(colours: Sequence[Colour], share: float) -> Colour:
    """The colour part of the way along a ramp."""
    index, part = divmod(min(0.9999, share) * (len(colours) - 1), 1)
    return mix(colours[int(index)], colours[int(index) + 1], part)


def _polar() -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each pixel's distance from the middle, which is 1 at the rim, and its bearing in radians."""
    axis = np.linspace(-1, 1, _SIDE)
    return np.hypot(axis[:, None], axis[None, :]), np.arctan2(axis[:, None], -axis[None, :])


def _shape(opacity: NDArray[np.float64], colour: Colour = (255, 255, 255)) -> Surface:
    image = Surface((_SIDE, _SIDE), pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = opacity.clip(0, 1) * 255
    return image


@cache
def disc() -> Surface:
    return _shape((1 - _polar()[0] ** 2).clip(0, 1) ** 2)


@cache
def cloud() -> Surface:
    """A lumpy puff, lit from the top left."""
    rng, axis, density = Random(3), np.linspace(-1, 1, _SIDE), np.zeros((_SIDE, _SIDE))
    for index in range(16):
        angle, far, radius = index * 2.4, 0.14 * math.sqrt(index), rng.uniform(0.3, 0.44)
        apart = (axis[:, None] - math.cos(angle) * far) ** 2 + (axis[None, :] - math.sin(angle) * far) ** 2
        density += (1 - apart / radius**2).clip(0, 1) ** 2
    image = _shape(1 - np.exp(-1.7 * density))
    light = (0.92 + 0.17 * (density - np.roll(density, (4, 4), (0, 1)))).clip(0, 1)
    pygame.surfarray.pixels3d(image)[:] = light[:, :, None] * 255
    return image


@cache
def wave() -> Surface:
    """A ring that is sharp outside and trails off within."""
    far = _polar()[0]
    return _shape(np.minimum(far**9, (1 - far) * 22))


@kept(2)
def _tinted(shape: Callable[[], Surface], colour: Colour, side: int) -> Surface:
    image = pygame.transform.smoothscale(shape(), (side, side))
    image.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def tinted(shape: Callable[[], Surface], colour: Colour, diameter: int) -> Surface:
    return _tinted(shape, colour, min(max(2, diameter), _LARGEST))


@kept(1)
def shield(diameter: int, side: int) -> Surface:
    """A bubble that shows only towards one bearing, where it is struck."""
    far, bearing = _polar()
    facing = ((np.cos(bearing - math.radians(side)) + 0.25) / 1.25).clip(0, 1)
    glare = np.minimum(far**5 * 1.5 + 0.1 + 0.07 * np.cos(far * 42), (1 - far) * 16) * facing**1.5
    image = _shape(glare * 1.25)
    pygame.surfarray.pixels3d(image)[:] = (50, 170, 255) + glare.clip(0, 1)[:, :, None] ** 2 * (175, 80, 0)
    return pygame.transform.smoothscale(image, [min(2 * _LARGEST, max(2, diameter))] * 2)


@cache
def _crown(variety: int) -> Surface:
    """Leaves in rising tiers, lit from the top left."""
    rng, image = Random(variety), Surface((320, 320), pygame.SRCALPHA)
    image.fill((16, 34, 22, 0))
    dark, light = (16, 40, 28), ((112, 160, 78), (84, 150, 96), (136, 164, 72))[variety]
    for tier, (reach, count) in enumerate([(132, 44), (104, 36), (76, 26), (48, 16), (20, 7)]):
        for index in range(count):
            angle, distance = (index + rng.random()) * math.tau / count, reach * rng.uniform(0.86, 1.02)
            x, y = 160 + math.cos(angle) * distance - tier * 3, 160 + math.sin(angle) * distance - tier * 3
            lit = 0.2 + tier * 0.12 - 0.16 * math.cos(angle - 0.8) + rng.uniform(-0.05, 0.05)
            radius = rng.uniform(15, 23)
            pygame.draw.circle(image, mix(dark, light, max(0, lit - 0.22)), (x + 3, y + 3), radius)
            pygame.draw.circle(image, mix(dark, light, max(0, lit)), (x, y), radius * 0.88)
            pygame.draw.circle(image, mix(dark, light, lit + 0.12), (x - 4, y - 4), radius * 0.45)
    return image


@kept(3)
def crown(variety: int, diameter: int) -> Surface:
    side = min(max(2, diameter), 2 * _LARGEST)
    return pygame.transform.smoothscale(_crown(variety % 3), (side, side))
