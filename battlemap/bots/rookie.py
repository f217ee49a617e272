"""A sensible beginner: makes for its objective or the nearest enemy, fires its best gun, and looks one move ahead."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from battlemap.battle.moment import Moment, Reply
from battlemap.board.geometry import Point, ahead, bearing, turn_between
from battlemap.bots import mission
from battlemap.bots.advice import Advice, Thought
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Worth
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.state import AnyState, Vehicle

_CAUTION = 1.5  # its own skin counts for more than the enemy's
_CLOSING = 0.08  # what one full move towards the enemy is worth, in kills
_FACING = 0.04
_CORNERED = 0.15
_TARGETS = 3


def think(rules: Ruleset[Any, Any], moment: Moment, rng: Random) -> Thought:
    if moment.choice:
        return Advice(Reply(moment.choice.suggested))
    state, offers = moment.state, rules.offers(moment.state)
    available = [offer for offer in offers if not offer.refusal]
    me = state.vehicles[offers[-1].action.vehicle]
    goal, reason = _goal(state, me)
    reach = max((offer.reach for offer in available if offer.purpose is Purpose.MOVE), default=0.0)

    def score(action: Action) -> tuple[float, Action]:
        try:
            action = rules.fit(state, action)
            worth = rules.plan(state, action).worth()
        except IllegalActionError:
            return -math.inf, action
        return worth.gain - _CAUTION * worth.risk + (_position(state, me, goal, worth, reach) if reach else 0), action

    # Equal scores go to the earlier action, so it does nothing that gains nothing.
    actions = [offers[-1].action]
    for offer in available:
        if offer.purpose is Purpose.MOVE and offer.need is Need.PATH:
            actions += [replace(offer.action, path=path) for path in _routes(me, goal, offer.reach, rng)]
        elif offer.purpose in (Purpose.ATTACK, Purpose.SUPPORT, Purpose.MOVE):
            actions += _aimed(offer, goal)
    scored = []
    for action in actions:
        scored.append(score(action))
        yield
    best = max(scored, key=lambda each: each[0])[1]
    return Advice(best, reason * bool(best.path))


def _goal(state: AnyState, me: Vehicle) -> tuple[Point, str]:
    """The place or the enemy that an objective names; or else the nearest enemy. With why it goes there."""
    objectives, enemies = mission.live(state), mission.known_enemies(state, me)
    if place := mission.destination(objectives, me):
        return place.at, f"Heads for {place.name}"
    if not enemies:
        return (state.board.size[0] / 2, state.board.size[1] / 2), "Looks for an enemy"
    prey = max(enemies, key=lambda enemy: mission.importance(objectives, me.side, enemy))
    return prey.at, f"Goes for {prey.name}, " + ("the nearest enemy" if prey is enemies[0] else "its target")


def _aimed(offer: Offer, goal: Point) -> list[Action]:
    if offer.targets:
        return [replace(offer.action, target=target) for target in offer.targets[:_TARGETS]]
    return [replace(offer.action, spot=goal) if offer.need is Need.SPOT else offer.action]


def _routes(me: Vehicle, goal: Point, reach: float, rng: Random) -> Iterator[tuple[Point, ...]]:
    """A handful of paths: at the enemy, past it on either side, and on round from the present heading."""
    towards, distance = bearing(me.at, goal), math.dist(me.at, goal)
    for share in 0.12, 0.3, 0.5, 1.0:
        yield (ahead(me.at, towards, reach * share),)
    if distance < reach:
        yield (goal,)  # which the rules refuse if an enemy stands there
    for side in -1, 1:
        beside = ahead(goal, towards + 90 * side, reach * rng.uniform(0.1, 0.3))
        if distance < reach * 1.2:
            yield beside, ahead(goal, towards - 30 * side, reach * 0.15)
            yield (ahead(beside, towards, reach * 0.15),)
        yield (ahead(me.at, towards + side * rng.uniform(10, 40), reach * rng.uniform(0.4, 0.5)),)
        for turn in 30, 70, 130:
            yield (ahead(me.at, me.pose.heading + side * turn, reach * rng.uniform(0.12, 0.5)),)


def _position(state: AnyState, me: Vehicle, goal: Point, worth: Worth, reach: float) -> float:
    """Nearer the enemy and facing it is better. Nose to a wall or the edge is worse."""
    at, heading = worth.end or me.pose
    closed = (math.dist(me.at, goal) - math.dist(at, goal)) / reach
    facing = abs(turn_between(heading, bearing(at, goal))) / 180 if not me.footprint else 0.0
    cornered = 0.0
    if worth.stride:
        room = max(state.board.clear_run(at, heading + turn, 2 * worth.stride) for turn in (-30, 0, 30))
        cornered = 1 - room / (2 * worth.stride)
    return _CLOSING * closed - _FACING * facing - _CORNERED * cornered
