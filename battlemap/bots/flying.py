"""Picking a path: hundreds are screened at once, and only the best few are put to the rules."""

import math
from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from battlemap.board.geometry import Point, Pose, ahead, bearing
from battlemap.board.path import Path
from battlemap.bots.options import BOTHER, Option, Weighing, variants
from battlemap.bots.survey import Survey
from battlemap.rules.actions import Action, IllegalActionError, Offer
from battlemap.rules.lookout import Floats

_TURNS = np.array([0.0, -22, 22, -44, 44, -88, 88, -133, 133, 180])  # off its heading
_SLANTS = np.array([0.0, -15, 15, -40, 40])  # off the way to its goal
_LENGTHS = np.array([0.0, 0.1, 0.24, 0.49, 0.75, 1.0])  # from the shortest move to the longest
_AROUND = np.arange(0.0, 360, 45)
_COMPASS = np.arange(0.0, 360, 22.5).tolist()
_TIGHT = 0.15  # with no move safer than this, it is hemmed in
_HARD_TURN = 0.02  # a guess at the risk of each 45 degrees beyond a safe turn
_ALIKE = 0.2  # routes that end within this share of a move tend to disappoint alike
_BLOCKED = 0.03
_GOOD_ENOUGH = 0.02
_MOST_LOOKS = 20


class Routes(NamedTuple):
    """Two legs each."""

    bends: Floats
    ends: Floats


def _steps(bearings: Floats) -> Floats:
    angles = np.radians(bearings)
    return np.column_stack((np.sin(angles), -np.cos(angles)))


def _bearings(steps: Floats) -> Floats:
    return np.degrees(np.arctan2(steps[:, 0], -steps[:, 1]))


def _lengths(steps: Floats) -> Floats:
    return np.hypot(steps[:, 0], steps[:, 1])


def _routes(survey: Survey, reach: float, bends_too: bool) -> Routes:
    """As offsets: fans about its heading and about the way to its goal, and a ring round its prey."""
    situation = survey.situation
    me, prey, least = situation.me, situation.prey, min(situation.mobility.least, reach)
    towards = bearing(me.at, survey.route[0]) if survey.route else me.pose.heading + 66
    bearings = np.concatenate((me.pose.heading + _TURNS, towards + _SLANTS))
    lengths = np.maximum(_LENGTHS * reach, max(least, 1.0 if me.footprint else reach / 25))
    ends = (np.array(sorted(set(lengths.tolist())))[:, None, None] * _steps(bearings)).reshape(-1, 2)
    if prey:
        radii = np.array([0.35, 0.9]) * max(situation.best_range(prey), 3 * (prey.hull.radius + me.hull.radius))
        ring = (radii[:, None, None] * _steps(prey.pose.heading + _AROUND)).reshape(-1, 2)
        ends = np.concatenate((ends, ring + np.subtract(prey.at, me.at)))
    if survey.goal and survey.is_errand:
        ends = np.concatenate((ends, [np.subtract(survey.goal.at, me.at)]))
    bends = ends / 2
    if bends_too:
        # A dog-leg to either side, and a hook that ends nose on to the prey.
        aside = ends[:, ::-1] * (0.2, -0.2)
        variants = [bends, bends + aside, bends - aside]
        if prey:
            onward = np.subtract(prey.at, me.at) - ends
            variants.append(ends - onward * (0.2 * _lengths(ends) / (_lengths(onward) + 1e-9))[:, None])
        bends, ends = np.concatenate(variants), np.tile(ends, (len(variants), 1))
    length = _lengths(bends) + _lengths(ends - bends) + 1e-9
    if me.footprint:
        length = np.maximum(length, np.abs(ends).sum(axis=1))  # a diagonal step costs two squares
    scale = (np.clip(length, least * 1.001, reach * 0.999) / length)[:, None]
    return Routes(bends * scale, np.round(ends * scale) if me.footprint else ends * scale)


class Screening(NamedTuple):
    paths: Routes  # on the map
    lengths: Floats
    places: Floats  # what the end of each is worth
    shots: Floats  # by foe and route


class Wish(NamedTuple):
    target: str | None
    hopes: Floats  # by route


Tried = dict[tuple[int, str | None], Option | None]


def _screened(survey: Survey, reach: float) -> Generator[None, None, Screening]:
    situation = survey.situation
    me, mobility, board = situation.me, situation.mobility, situation.state.board
    has_arcs = mobility.least or any(duel.shot.arcs.size for duel in survey.duels)
    offsets = _routes(survey, reach, bool(has_arcs) and reach <= 2 * mobility.reach)
    bends, ends = offsets.bends + me.at, offsets.ends + me.at
    inside = ((ends > 0) & (ends < board.size) & (bends > 0) & (bends < board.size)).all(axis=1)
    inside &= offsets.ends.any(axis=1)
    bends, ends, out = bends[inside], ends[inside], offsets.bends[inside]
    first, second = _bearings(out), _bearings(ends - bends)
    sights = None
    if situation.style.is_thorough:
        sights, (distinct, each) = [], np.unique(ends, axis=0, return_inverse=True)
        for duel in survey.duels:
            sights.append(survey.sight(distinct, duel.foe)[each])
            yield
    places = survey.standing(ends, second, sights)[0]
    if survey.route:
        route = Path.through(me.pose, survey.route)
        carrot = route.pose_at(reach).at if len(survey.route) > 1 else survey.route[0]
        places -= survey.journey(_lengths(ends - carrot) + survey.to_go(carrot))
    turns = np.abs((first - me.pose.heading + 180) % 360 - 180) + np.abs((second - first + 180) % 360 - 180)
    lengths = _lengths(out) + _lengths(ends - bends)
    places -= np.maximum(0.0, turns - mobility.turn) * (_HARD_TURN / 45) + turns * 1e-5 + lengths * (1e-3 / reach)
    spots, headings = ends, second
    if mobility.fires_on_the_way:
        spots, headings = np.concatenate((ends, bends, bends - out / 2)), np.concatenate((second, first, first))
    shots = np.zeros((max(1, len(survey.duels)), len(ends)))
    for index, duel in enumerate(survey.duels if len(ends) else ()):
        harm = duel.shot.at(*survey.measure(duel, spots, headings)).reshape(-1, len(ends)).max(axis=0)
        if not sights:
            # One short move seldom brings a far enemy into sight.
            harm = harm * (math.dist(me.at, duel.foe.at) < 3 * reach or situation.sees(me.at, duel.foe))
        elif not (mobility.fires_on_the_way and situation.sees(me.at, duel.foe)):
            harm = harm * sights[index]
        shots[index] = duel.weight * harm * (lengths <= mobility.reach)
    return Screening(Routes(bends, ends), lengths, places, shots)


def _weigh_path(survey: Survey, offer: Offer, action: Action, target: str | None) -> Option | None:
    situation = survey.situation
    state = situation.alone_with(target, situation.state) if situation.mobility.fires_on_the_way else situation.state
    try:
        action = situation.rules.fit(state, action)
        worth = situation.rules.plan(state, action).worth()
    except IllegalActionError:
        return None
    end = worth.end or situation.me.pose
    if state is not situation.state and situation.is_taken(end) and not situation.plan(action):
        return None
    if target and not situation.mobility.fires_on_the_way:
        worth = worth._replace(gain=survey.shot_from(end, target))
    net, place = situation.net(worth, target) - BOTHER, survey.look(end, worth.stride)[0]
    return Option(offer, action, worth, target if worth.gain > 0 else None, net, place)


def moves(survey: Survey, offer: Offer, *, to_fire: bool) -> Weighing:
    """A few good ways to take up an offer to move: the best for each wish, and the way round any wall."""
    situation, found = survey.situation, list[Option]()
    screening = yield from _screened(survey, offer.reach)
    if not to_fire:
        screening.shots.fill(0.0)
    yield
    for count in range(min(len(survey.route), 4) if survey.route[1:] else 0, 0, -1):
        prey = situation.prey.id if situation.prey and to_fire else None
        if option := _weigh_path(survey, offer, replace(offer.action, path=survey.route[:count]), prey):
            found.append(option)
            break
        yield
    tried: Tried = {}
    for wish in _wishes(survey, screening):
        yield from _search(survey, offer, screening, wish, tried)
    found += filter(None, tried.values())
    if not found or (situation.mobility.least and min(option.worth.risk for option in found) > _TIGHT):
        found += yield from _ways_out(survey, offer)
    return found


def _ways_out(survey: Survey, offer: Offer) -> Weighing:
    """Hemmed in, it tries every direction, and then each setting, since running on unsteered is worse."""
    (at, heading), hull = survey.situation.me.pose, survey.situation.me.hull
    lengths = max(hull.length, offer.reach / 100), offer.reach / 10, offer.reach / 3
    for action, length in product((offer.action, *variants(offer, offer.action)), lengths):
        found = list[Option]()
        for turn in _COMPASS:
            way_out = replace(action, path=(ahead(at, heading + turn, length),))
            found += filter(None, [_weigh_path(survey, offer, way_out, None)])
            yield
        if found:
            return found
    return []


def _wishes(survey: Survey, screening: Screening) -> Iterator[Wish]:
    """What a shot or a speed is really worth shows only once the rules are asked, so each kind gets its chance."""
    situation, (_, lengths, places, shots) = survey.situation, screening
    style, mobility, best = situation.style, situation.mobility, shots.max(axis=1, initial=0.0)
    foes = [int(index) for index in np.argsort(-best, kind="stable") if best[index] > 0]
    for rank, index in enumerate(foes):
        foe, hopes = survey.duels[index].foe.id, np.where(shots[index] > 0, places + shots[index], -np.inf)
        if (
            rank < (style.targets if style.is_thorough else 1)
            or situation.is_wanted(foe)
            or foe == situation.under_fire
        ):
            slow = np.where(lengths < (2 * mobility.least or mobility.reach / 2), hopes, -np.inf)
            yield Wish(foe, hopes)
            if mobility.fires_on_the_way:
                yield Wish(foe, slow)
    if not foes or not mobility.fires_on_the_way or style.is_thorough or survey.is_errand:
        yield Wish(None, places.copy())


def _search(
    survey: Survey, offer: Offer, screening: Screening, wish: Wish, tried: Tried
) -> Generator[None, None, None]:
    """Plan the most hopeful routes until one is as good as it looked."""
    target, hopes = wish
    situation, (bends, ends) = survey.situation, screening.paths
    me, board, plans, value = situation.me, situation.state.board, 0, -math.inf
    for look in range(min(len(hopes), _MOST_LOOKS)):
        best = int(hopes.argmax())
        if hopes[best] <= value + _GOOD_ENOUGH or plans >= situation.style.routes + 4 * (not any(tried.values())):
            return
        bend, end, letdown = _point(bends[best]), _point(ends[best]), _BLOCKED
        # What stops one vehicle may not stop another, so the rules have the last word on the first route.
        if not look or me.altitude or (board.sees(me.at, bend) and board.sees(bend, end)):
            if (best, target) not in tried:
                path = (end,) if _is_straight(me.pose, bend, end) else (bend, end)
                tried[best, target] = _weigh_path(survey, offer, replace(offer.action, path=path), target)
                yield
            if option := tried[best, target]:
                plans, value, letdown = plans + 1, max(value, option.value), max(0.0, hopes[best] - option.value)
        hopes -= letdown * np.exp(-((_lengths(ends - end) / (_ALIKE * offer.reach)) ** 2))
        hopes[best] = -math.inf


def _point(row: Floats) -> Point:
    return float(row[0]), float(row[1])


def _is_straight(start: Pose, bend: Point, end: Point) -> bool:
    return math.dist(start.at, bend) + math.dist(bend, end) < 1.04 * math.dist(start.at, end)
