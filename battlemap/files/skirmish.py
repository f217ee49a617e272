"""Battles made on the spot: a generated map, and forces picked by hand or rolled to be even.

The terrains, and what each vehicle is worth there, are data in assets/skirmish/.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from pydantic import Field, RootModel

from battlemap.battle.battle import Scenario
from battlemap.data import ASSETS
from battlemap.files.document import Document, read
from battlemap.files.scenarios import scenario_from
from battlemap.files.validation import validated
from battlemap.rules.fields import Model, Name
from battlemap.rules.words import slug

Force = Mapping[str, int]  # how many of each library vehicle

SIDES = ("Gold", "Blue")
MOST_IN_A_FORCE = 8
_FRONT = 0.2  # where each force's first rank stands, as a share of the map's width from its own edge
_FAIR = 0.06  # the most by which rolled forces may differ, as a share of their points
_ROLLED, _MOST_ROLLED = (2, 6), 8  # vehicles in one rolled force, and in both
_DRAWS = 3000


class Scatter(Model):
    pairs: int
    radius: tuple[float, float]
    keys: dict[str, str] = Field(default_factory=dict)


class Terrain(Model):
    name: Name
    scenario: dict[str, Any]  # all but the sides and what is scattered
    spacing: float  # between vehicles at the start
    obstacles: Scatter | None = None
    zones: Scatter | None = None
    points: dict[str, float]  # by library vehicle


@cache
def terrains(rules: str) -> tuple[Terrain, ...]:
    return validated(RootModel[tuple[Terrain, ...]], read(ASSETS / "skirmish" / f"{rules}.yaml")).root


def points_of(terrain: Terrain, force: Force) -> float:
    return sum(terrain.points[vehicle] * count for vehicle, count in force.items())


def fair_forces(terrain: Terrain, rng: Random) -> tuple[Force, Force]:
    """Two different forces with nearly the same points; the same one twice if none are found."""

    def draw() -> Counter[str]:
        kinds = rng.sample(list(terrain.points), min(2, len(terrain.points)))
        return Counter(rng.choices(kinds, k=rng.randint(*_ROLLED)))

    for _ in range(_DRAWS):
        first, second = draw(), draw()
        is_fair = abs(points_of(terrain, first) / points_of(terrain, second) - 1) <= _FAIR
        if is_fair and first != second and first.total() + second.total() <= _MOST_ROLLED:
            return first, second
    return first, first


def skirmish(rules: str, terrain: Terrain, forces: Sequence[Force], seed: int) -> Scenario:
    """The map is the same from either end."""
    rng, board = Random(seed), dict(terrain.scenario["map"])
    size = float(board["size"][0]), float(board["size"][1])
    on_squares = board["kind"] == "squares"
    taken: list[tuple[float, float, float]] = []
    for key, scatter in ("zones", terrain.zones), ("obstacles", terrain.obstacles):
        board[key] = list(_scattered(scatter, size, terrain.spacing, taken, rng)) if scatter else []
    sides = [
        {"name": side, "vehicles": list(_deployed(side, force, size, terrain.spacing, bool(far), on_squares))}
        for far, (side, force) in enumerate(zip(SIDES, forces))
    ]
    data = {**terrain.scenario, "name": f"{terrain.name} skirmish", "rules": rules, "map": board, "sides": sides}
    return scenario_from(Document(Path("skirmish"), data))


def _scattered(
    scatter: Scatter, size: tuple[float, float], spacing: float, taken: list[tuple[float, float, float]], rng: Random
) -> Iterator[dict[str, Any]]:
    """Opposite pairs between the two fronts, clear of one another."""
    (width, height), pairs = size, 0
    for _ in range(40 * scatter.pairs):
        radius = rng.uniform(*scatter.radius)
        x, y = rng.uniform(width * _FRONT + radius + spacing, width / 2), rng.uniform(radius, height - radius)
        spots = (x, y, radius), (width - x, height - y, radius)
        crowded = any(math.dist((x, y), other[:2]) < 1.25 * (radius + other[2]) for other in (*taken, spots[1]))
        if pairs < scatter.pairs and not crowded:
            pairs += 1
            taken += spots
            yield from ({"at": spot[:2], "radius": radius, **scatter.keys} for spot in spots)


def _deployed(
    side: str, force: Force, size: tuple[float, float], spacing: float, far: bool, on_squares: bool
) -> Iterator[dict[str, Any]]:
    kinds, (width, height) = list(Counter(force).elements()), size
    abreast = max(1, min(len(kinds), int(height * 0.8 / spacing)))
    for index, kind in enumerate(kinds):
        rank, place = divmod(index, abreast)
        x, y = width * _FRONT - rank * spacing, height / 2 + (place - (abreast - 1) / 2) * spacing
        x, y = (width - x, height - y) if far else (x, y)
        at = (math.floor(x - spacing / 4), math.floor(y - spacing / 4)) if on_squares else (x, y)
        name = f"{side} {index + 1}"
        yield {"id": slug(name), "name": name, "type": kind, "at": at, "heading": 270 if far else 90}
