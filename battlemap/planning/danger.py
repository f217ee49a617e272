"""Incoming fire: the guns that bear on one place, and a survey of the whole map."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from battlemap.board.board import Board
from battlemap.board.geometry import Point
from battlemap.planning.bearing import covers
from battlemap.rules.actions import IllegalActionError
from battlemap.rules.exposure import bearings_from, fire_taken
from battlemap.rules.lookout import Floats
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.state import AnyState, Vehicle

_MOST_CELLS = 60_000


class Incoming(NamedTuple):
    enemy: Vehicle
    weapon: str
    number: int
    chance: float  # for each of them


def likeliest_first(shots: Iterable[Incoming]) -> tuple[Incoming, ...]:
    return tuple(sorted(shots, key=lambda each: -each.chance))


def shots_by(rules: Ruleset[Any, Any], state: AnyState, enemy: Vehicle, vehicle: Vehicle) -> Iterator[Incoming]:
    """Each of its gunners' best shot from where it stands, with no reaction to it."""
    distance = rules.lookout.ranges(state, vehicle, np.array([vehicle.at]), enemy)[0]
    in_range = [
        (band.harm, gun)
        for gun in rules.lookout.guns(state, enemy, vehicle)
        if covers(gun.exposed, vehicle.pose, enemy.at)
        and (band := next((b for b in gun.bands if distance <= b.outer), None))
    ]
    busy = set()
    for _, gun in sorted(in_range, key=lambda each: -each[0]):
        if gun.operator in busy:
            continue
        try:
            chance = rules.what_if(state, enemy.id, vehicle.id, gun.name, False).preview().chance
        except IllegalActionError:
            continue
        busy.add(gun.operator)
        yield Incoming(enemy, gun.name, gun.number, chance or 0.0)


def chance_of_a_hit(shots: Iterable[Incoming]) -> float:
    return 1 - math.prod((1 - each.chance) ** each.number for each in shots)


class Survey(NamedTuple):
    cell: float  # the side of each
    harm: Floats  # by column and row: the share of the vehicle that one round of fire is expected to destroy


def survey(rules: Ruleset[Any, Any], state: AnyState, vehicle: Vehicle) -> Survey:
    """What the enemy could do from where they stand, wherever the vehicle stopped."""
    board = state.board
    cell = math.sqrt(board.size[0] * board.size[1] / _MOST_CELLS)
    if board.grid:
        cell = board.grid * math.ceil(cell / board.grid)
    xs, ys = ((np.arange(math.ceil(side / cell - 1e-9)) + 0.5) * cell for side in board.size)
    spots = np.stack(np.meshgrid(xs, ys, indexing="ij"), axis=-1).reshape(-1, 2)
    harm = np.zeros(len(spots))
    blinding = cache(lambda barriers: replace(board, barriers=barriers))
    for enemy in state.enemies_of(vehicle):
        taken = fire_taken(rules.lookout, state, vehicle, spots, enemy)
        reached = np.flatnonzero(taken)
        harm[reached] += taken[reached] * _in_sight(
            blinding(rules.lookout.blinds(state, enemy, vehicle)), enemy.at, spots[reached]
        )
    return Survey(cell, harm.reshape(len(xs), len(ys)))


def _in_sight(board: Board, origin: Point, spots: Floats) -> Floats:
    if not board.barriers or not len(spots):
        return np.ones(len(spots))
    distances = np.hypot(*(spots - origin).T)
    angles, reaches = np.array(board.horizon(origin, (0, 360), distances.max() + 1)).T
    # The horizon's corners are joined by straight lines, and along one of those 1/distance is nearly linear.
    nearness = np.interp(bearings_from(origin, spots) % 360, angles, 1 / np.maximum(reaches, 1e-9))
    return np.asarray(distances * nearness <= 1.002, dtype=np.float64)
