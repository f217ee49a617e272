"""A sensible beginner: closes on the nearest enemy, fires its best weapon, and looks one move ahead for trouble."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from battlemap.battle.moment import Moment, Reply
from battlemap.board.geometry import Point, ahead, bearing, turn_between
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
    prey = min(state.enemies_of(me), key=lambda enemy: math.dist(me.at, enemy.at), default=me)
    reach = max((offer.reach for offer in available if offer.purpose is Purpose.MOVE), default=0.0)

    def score(action: Action) -> tuple[float, Action]:
        try:
            action = rules.fit(state, action)
            worth = rules.plan(state, action).worth()
        except IllegalActionError:
            return -math.inf, action
        return worth.gain - _CAUTION * worth.risk + (_position(state, me, prey, worth, reach) if reach else 0), action

    # Equal scores go to the earlier action, so it does nothing that gains nothing.
    actions = [offers[-1].action]
    for offer in available:
        if offer.purpose is Purpose.MOVE and offer.need is Need.PATH:
            actions += [replace(offer.action, path=path) for path in _routes(me, prey, offer.reach, rng)]
        elif offer.purpose in (Purpose.ATTACK, Purpose.SUPPORT, Purpose.MOVE):
            actions += _aimed(offer, prey)
    scored = []
    for action in actions:
        scored.append(score(action))
        yield
    best = max(scored, key=lambda each: each[0])[1]
    return Advice(best, f"Goes for {prey.name}, the nearest enemy" * bool(best.path))


def _aimed(offer: Offer, prey: Vehicle) -> list[Action]:
    if offer.targets:
        return [replace(offer.action, target=target) for target in offer.targets[:_TARGETS]]
    return [replace(offer.action, spot=prey.at) if offer.need is Need.SPOT else offer.action]


def _routes(me: Vehicle, prey: Vehicle, reach: float, rng: Random) -> Iterator[tuple[Point, ...]]:
    """A handful of paths: at the enemy, past it on either side, and on round from the present heading."""
    towards, distance = bearing(me.at, prey.at), math.dist(me.at, prey.at)
    for share in 0.12, 0.3, 0.5, 1.0:
        yield (ahead(me.at, towards, reach * share),)
    for side in -1, 1:
        beside = ahead(prey.at, towards + 90 * side, reach * rng.uniform(0.1, 0.3))
        if distance < reach * 1.2:
            yield beside, ahead(prey.at, towards - 30 * side, reach * 0.15)
            yield (ahead(beside, towards, reach * 0.15),)
        yield (ahead(me.at, towards + side * rng.uniform(10, 40), reach * rng.uniform(0.4, 0.5)),)
        for turn in 30, 70, 130:
            yield (ahead(me.at, me.pose.heading + side * turn, reach * rng.uniform(0.12, 0.5)),)


def _position(state: AnyState, me: Vehicle, prey: Vehicle, worth: Worth, reach: float) -> float:
    """Nearer the enemy and facing it is better. Nose to a wall or the edge is worse."""
    at, heading = worth.end or me.pose
    closed = (math.dist(me.at, prey.at) - math.dist(at, prey.at)) / reach
    facing = abs(turn_between(heading, bearing(at, prey.at))) / 180 if not me.footprint else 0.0
    cornered = 0.0
    if worth.stride:
        room = max(state.board.clear_run(at, heading + turn, 2 * worth.stride) for turn in (-30, 0, 30))
        cornered = 1 - room / (2 * worth.stride)
    return _CLOSING * closed - _FACING * facing - _CORNERED * cornered
