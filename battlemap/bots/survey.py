"""What it is worth to end a move at each of many places: exposure, the next shot, and the way still to go."""

import math
from collections.abc import Generator
from copy import copy
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from battlemap.board.geometry import Point, Pose
from battlemap.bots import mission
from battlemap.bots.mission import Destination
from battlemap.bots.situation import Situation
from battlemap.bots.wayfinding import way
from battlemap.rules.exposure import FireTable, bearings_from, fire_table
from battlemap.rules.lookout import ALL_ROUND, Floats, Gun, Mobility
from battlemap.rules.state import Vehicle

_AFTER_A_MOVE, _AFTER_A_HARD_TURN = 0.75, 0.45  # what a shot counts for if it needs one first
_OUT_OF_SIGHT = 0.4
_DODGED = 0.3  # the tables allow for no dodge, and fire on the way is hard to keep out of
_PROMISE = 0.1  # what its own shot next round counts for
_PULL, _LEAST_PULL = 0.2, 0.01  # what one move nearer its prey is worth: this share of its best shot, and a little
_MOMENTUM = 2.0  # what being bound to go a whole move costs near its goal, in such moves
_ERRAND = 0.35  # what one move nearer to an objective's place is worth
_CORNERED = 0.15


@lru_cache(maxsize=4096)
def next_turn(guns: tuple[Gun, ...], mobility: Mobility) -> FireTable:
    """The fire that a vehicle could bring to bear by moving first."""

    def moved(gun: Gun, share: float, turn: float) -> Gun:
        bands = tuple(band._replace(outer=band.outer + mobility.reach, harm=band.harm * share) for band in gun.bands)
        spans = tuple((start - turn, end + turn) for start, end in gun.spans)
        return gun._replace(spans=spans, bands=bands, exposed=gun.exposed if share == _AFTER_A_MOVE else ALL_ROUND)

    ways = ((_AFTER_A_MOVE, min(mobility.turn, 90)), (_AFTER_A_HARD_TURN, 180)) if mobility.reach else ()
    return fire_table((*guns, *(moved(gun, *each) for gun in guns for each in ways)))


class Duel(NamedTuple):
    foe: Vehicle
    weight: float
    shot: FireTable
    next_shot: FireTable
    threat: FireTable


class Survey:
    def __init__(self, situation: Situation, goal: Destination | None, pull: float, route: tuple[Point, ...]) -> None:
        self.situation, self.goal, self.pull, self.route = situation, goal, pull, route
        lookout, state, me = situation.lookout, situation.state, situation.me
        self.duels = [
            Duel(
                foe,
                situation.weights[foe.id],
                fire_table(guns := lookout.guns(state, me, foe)),
                next_turn(guns, situation.mobility),
                next_turn(lookout.guns(state, foe, me), lookout.mobility(state, foe)),
            )
            for foe in situation.foes
        ]
        self._looks: dict[tuple[Pose, float], tuple[float, float]] = {}
        # The enemy has its friends to shoot at too.
        self._share = 1 / math.sqrt(1 + min(len(situation.friends), 3))

    def of(self, later: Situation) -> "Survey":
        survey = copy(self)
        survey.situation = later
        return survey

    @property
    def is_errand(self) -> bool:
        """Whether its goal is a place that an objective names."""
        return bool(self.goal and self.goal.name)

    def sight(self, spots: Floats, foe: Vehicle) -> Floats:
        situation = self.situation
        if not situation.state.board.barriers:
            return np.ones(len(spots))
        return np.array([situation.sees((x, y), foe) for x, y in spots.tolist()], float)

    def measure(self, duel: Duel, spots: Floats, headings: Floats) -> tuple[Floats, Floats, Floats]:
        """The range, the foe's bearing off the mover's nose, and the mover's off the foe's."""
        situation, foe = self.situation, duel.foe
        ranges, bearings = (
            situation.lookout.ranges(situation.state, situation.me, spots, foe),
            bearings_from(foe.at, spots),
        )
        if len(spots) == 1:  # the tables read a number faster than an array of one
            ranges, bearings, headings = ranges.tolist()[0], bearings.tolist()[0], headings.tolist()[0]
        return ranges, bearings + 180 - headings, bearings - foe.pose.heading

    def standing(self, spots: Floats, headings: Floats, sights: list[Floats] | None) -> tuple[Floats, Floats]:
        """What each place is worth apart from the journey, and the harm to expect there."""
        danger, promise = np.zeros(len(spots)), np.zeros(len(spots))
        for index, duel in enumerate(self.duels):
            ranges, off_mine, off_theirs = self.measure(duel, spots, headings)
            seen = _OUT_OF_SIGHT + (1 - _OUT_OF_SIGHT) * sights[index] if sights else 1.0
            danger += seen * duel.threat.at(ranges, off_theirs, off_mine)
            promise = np.maximum(promise, seen * duel.weight * duel.next_shot.at(ranges, off_mine, off_theirs))
        danger = 1 - np.exp(-self._share * danger)
        situation = self.situation
        caution = situation.caution * (_DODGED if situation.mobility.fires_on_the_way else situation.attention)
        return _PROMISE * promise - caution * danger, danger

    def shot_from(self, pose: Pose, foe: str) -> float:
        """The harm that all its guns would do, if they were ready."""
        duel, spots = next(duel for duel in self.duels if duel.foe.id == foe), np.array([pose.at])
        harm = duel.shot.at(*self.measure(duel, spots, np.array([pose.heading])))
        return float(harm.item() * self.sight(spots, duel.foe)[0])

    def journey(self, distances: Floats) -> Floats:
        """What it costs to have so far still to go."""
        if not self.goal:
            return np.zeros(len(distances))
        beyond = np.maximum(0.0, distances - self.goal.slack)
        moves = beyond / (self.situation.mobility.reach or math.inf)
        return self.pull * (moves + (beyond > 0) * self.is_errand)

    def to_go(self, at: Point) -> float:
        """By way of the furthest waypoint in sight."""
        rest, board = 0.0, self.situation.state.board
        for index in range(len(self.route) - 1, 0, -1):
            if board.sees(at, self.route[index]):
                return rest + math.dist(at, self.route[index])
            rest += math.dist(self.route[index], self.route[index - 1])
        return rest + math.dist(at, self.route[0]) if self.route else 0.0

    def look(self, pose: Pose, stride: float = 0.0) -> tuple[float, float]:
        """One place in full: its worth, and the harm to expect there."""
        if (pose, stride) not in self._looks:
            self._looks[pose, stride] = self._look(pose, stride)
        return self._looks[pose, stride]

    def _look(self, pose: Pose, stride: float) -> tuple[float, float]:
        spots, board = np.array([pose.at]), self.situation.state.board
        worth, danger = self.standing(spots, np.array([pose.heading]), [self.sight(spots, d.foe) for d in self.duels])
        value = float(worth[0] - self.journey(np.array([self.to_go(pose.at)]))[0])
        if stride:
            room = max(board.clear_run(pose.at, pose.heading + turn, 1.5 * stride) for turn in (-45, 0, 45))
            value -= _CORNERED * (1 - room / (1.5 * stride))
            if self.goal and self.to_go(pose.at) < self.goal.slack + 2 * stride:
                value -= _MOMENTUM * self.pull * stride / (self.situation.mobility.reach or stride)
        return value, float(danger[0])


def surveyed(situation: Situation) -> Generator[None, None, Survey]:
    me, prey, board = situation.me, situation.prey, situation.state.board
    goal, pull = mission.destination(situation.objectives, me), _ERRAND
    if situation.is_lost:
        goal = mission.way_out(situation.state, me)
    if not goal and prey and not situation.lies_low:
        goal = Destination("", prey.at, situation.best_range(prey))
        # The better shot at the end of a long march is spread over all of its moves.
        moves = (math.dist(me.at, prey.at) - goal.slack) / (situation.mobility.reach or math.inf)
        pull = _LEAST_PULL + _PULL * situation.weights[prey.id] * situation.peak(me, prey) / max(1.0, moves / 3)
        pull = max(pull, _ERRAND / 2) if situation.is_wanted(prey.id) else pull
    route: tuple[Point, ...] = ()
    if goal:
        margin = 1.2 * me.hull.radius + max((board.grid or 0) / 2, min(board.size) / 100)
        is_plain = prey and not goal.name and situation.sees(me.at, prey)
        route = (goal.at,) if is_plain else (yield from way(board, me.at, goal.at, margin))
        if len(route) > 1 and not goal.name:
            # Being near is no use with a wall between.
            goal = goal._replace(slack=min(goal.slack, math.dist(*route[-2:])))
    return Survey(situation, goal, pull, route)
