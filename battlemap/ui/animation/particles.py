"""Smoke, fire and sparks. A particle's place is worked out from its age, so nothing is kept between frames."""

import math
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from battlemap.board.geometry import Point, ahead
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import soft
from battlemap.ui.map.keeping import kept
from battlemap.ui.map.soft import along
from battlemap.ui.map.tokens import WIND
from battlemap.ui.theme import Colour

_STAGES = 16
_WIDEST = 320  # pixels


class Puff(NamedTuple):
    """How one particle looks through its life."""

    colours: tuple[Colour, ...]  # with opacity, from birth to death
    widths: tuple[float, float]  # at birth and at death, as shares of the effect's size
    ragged: bool = True


class Spray(NamedTuple):
    puff: Puff
    number: int
    reach: float  # as a share of the effect's size
    life: float  # the longest, in seconds
    lasts: float = 0.0  # seconds over which they are born
    spread: float = 180  # degrees to either side of the heading
    drift: float = 0.0  # down the wind, as a share of the size
    streaks: bool = False


FLAME = Puff(
    ((255, 252, 230, 255), (255, 214, 90, 250), (250, 130, 36, 230), (170, 56, 26, 160), (50, 38, 38, 0)), (0.5, 1.1)
)
SOOT = Puff(((60, 52, 50, 0), (44, 42, 46, 190), (62, 62, 68, 130), (90, 90, 98, 60), (110, 110, 118, 0)), (0.4, 1.4))
VAPOUR = Puff(((255, 244, 220, 230), (214, 216, 224, 130), (190, 194, 204, 60), (180, 184, 196, 0)), (0.35, 1.2))
SPARK = Puff(((255, 255, 240, 255), (255, 216, 110, 255), (255, 130, 40, 255), (170, 60, 30, 0)), (0.14, 0.07), False)

FIREBALL = Spray(FLAME, 30, 0.95, 0.85, 0.16)
SMOKE = Spray(SOOT, 20, 1.15, 1.6, 0.25, drift=0.6)
SPARKS = Spray(SPARK, 26, 2.4, 0.6, 0.05, streaks=True)
EMBERS = Spray(SPARK, 24, 2.0, 1.4, 0.1)


@kept(4)
def _stages(puff: Puff, size: int) -> list[tuple[Surface, int]]:
    """Each picture of a particle's life, with half its width."""
    pictures = []
    for stage in range(_STAGES):
        share = (stage + 0.5) / _STAGES
        side = min(_WIDEST, max(2, round(size * (puff.widths[0] + (puff.widths[1] - puff.widths[0]) * share**0.6))))
        image = pygame.transform.smoothscale(soft.cloud() if puff.ragged else soft.disc(), (side, side))
        image.fill(along(puff.colours, share), special_flags=pygame.BLEND_RGBA_MULT)
        pictures.append((image, side // 2))
    return pictures


def _stepped(size: float) -> int:
    """Sizes go up in steps, or a moving camera would need new pictures for every frame."""
    return round(1.15 ** round(math.log(max(1, size), 1.15)))


def stamp(canvas: Canvas, puff: Puff, size: float, spots: Iterable[tuple[float, float, float]]) -> None:
    """Each spot is an x, a y, and how far through its life it is."""
    stages, scale = _stages(puff, _stepped(size * canvas.scale)), canvas.scale
    blits = []
    for x, y, age in spots:
        if 0 <= age < 1:
            image, half = stages[int(age * _STAGES)]
            blits.append((image, (x * scale - half, y * scale - half)))
    canvas.surface.fblits(blits)


@lru_cache(maxsize=256)
def _scattered(kind: Spray, seed: int, heading: int) -> list[tuple[float, float, float, float]]:
    """For each particle: where it ends, across and down; when it is born; and how long it lives."""
    rng, rows = Random(seed + kind.number), []
    for _ in range(kind.number):
        direction = heading + rng.uniform(-kind.spread, kind.spread)
        end = ahead((0, 0), direction, kind.reach * rng.uniform(0.02, 1) ** 0.6)
        rows.append((*end, kind.lasts * rng.random() ** 1.5, kind.life * rng.uniform(0.5, 1)))
    return sorted(rows, key=lambda row: row[2] + row[3])


def spray(canvas: Canvas, kind: Spray, at: Point, size: float, age: float, seed: int, heading: float = 0) -> None:
    """`age` is in seconds since the first particle could be born. Each flies out fast, and slows."""
    if not 0 <= age < kind.lasts + kind.life:
        return
    scale, surface, blits = canvas.scale, canvas.surface, []
    x, y, reach, width = at[0] * scale, at[1] * scale, size * scale, round(1.7 * scale)
    if not surface.get_clip().inflate([2 * reach * (kind.reach + kind.drift + 1)] * 2).collidepoint(x, y):
        return
    wind_x, wind_y = ahead((0, 0), WIND, reach * kind.drift)
    colours, stages = (_colours(kind.puff), []) if kind.streaks else ([], _stages(kind.puff, _stepped(reach)))
    for across, down, born, life in _scattered(kind, seed, round(heading)):
        if not 0 <= (share := (age - born) / life) < 1:
            continue
        left = 1 - share
        flown = reach * (1 - left * left * left)
        if stages:
            image, half = stages[int(share * _STAGES)]
            blits.append(
                (image, (x + across * flown + wind_x * share - half, y + down * flown + wind_y * share - half))
            )
        elif share < 0.8:
            tail = reach * (1 - (left + 0.09) ** 3) if share > 0.09 else 0
            ends = (x + across * flown, y + down * flown), (x + across * tail, y + down * tail)
            pygame.draw.line(surface, colours[int(share * _STAGES)], *ends, width)
    surface.fblits(blits)


@lru_cache(maxsize=8)
def _colours(puff: Puff) -> list[Colour]:
    return [along(puff.colours, stage / _STAGES) for stage in range(_STAGES)]
