"""What a vehicle's guns could do from anywhere, worked out by the same `Aim` as a real shot."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace

import numpy as np

from battlemap.board.arcs import spans
from battlemap.board.geometry import Point
from battlemap.rules.d6.aim import CLOSE_BANDS, FLANKS, Aim, has_weak_point
from battlemap.rules.d6.budget import speeds_in_reach
from battlemap.rules.d6.course import FREE_TURNS, SIMPLE_TURN
from battlemap.rules.d6.craft import PILOT, Craft, D6State, Weapon
from battlemap.rules.d6.pools import own_pool
from battlemap.rules.d6.tables import Speed
from battlemap.rules.lookout import Band, Floats, Gun, Mobility
from battlemap.rules.words import spoken

_MOST_KEPT = 20_000


def _fresh(craft: Craft) -> Craft:
    """As a round begins, with a move and a shot declared."""
    crew = tuple(replace(person, declared=1, left=1) for person in craft.crew)
    ready = replace(craft, crew=crew, dodge=None, slips=(), under_way=None)
    return ready.with_person(PILOT, declared=2 if craft.top_speed else 1)


def _traits(craft: Craft) -> Hashable:
    """All that its guns, and guns against it, depend on."""
    crew = tuple((person.name, *person.skills.items()) for person in craft.crew)
    weapons = tuple(replace(weapon, fired=()) if weapon.fired else weapon for weapon in craft.weapons)
    hurt = craft.damage, craft.lost_maneuver, craft.top_speed, len(craft.ionized), craft.weapons_down
    return craft.design, crew, weapons, hurt, bool(craft.cable)


def _guns(state: D6State, craft: Craft, weapon: Weapon, target: Craft) -> Iterator[Gun]:
    def bands(*, weak: bool) -> tuple[Band, ...]:
        aims = (
            (band, Aim(state, craft, weapon, target, craft.pose, band.name, at_weak_point=weak))
            for band in weapon.ranges.bands
            if not weak or band.name in CLOSE_BANDS
        )
        return tuple(Band(band.outer, spoken(band.name), aim.chance, aim.gain) for band, aim in aims)

    gun = Gun(weapon.name, craft.crew[weapon.operators[0]].name, spans(0, weapon.arcs), bands(weak=False))
    yield gun
    if has_weak_point(state, weapon, target):
        yield gun._replace(name=f"{weapon.name}, weak point", bands=bands(weak=True), exposed=spans(0, FLANKS))


class D6Lookout:
    def __init__(self) -> None:
        self._seen: dict[int, tuple[object, int]] = {}  # by identity; holding the thing keeps its id its own
        self._kinds: dict[Hashable, int] = {}
        self._known: dict[tuple[int, int, int], tuple[Gun, ...]] = {}

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """Identities mean nothing in another process."""
        return D6Lookout, ()

    def _kind(self, thing: Hashable | Craft) -> int:
        if not (seen := self._seen.get(id(thing))):
            traits = _traits(thing) if isinstance(thing, Craft) else thing
            seen = self._seen[id(thing)] = thing, self._kinds.setdefault(traits, len(self._kinds))
        return seen[1]

    def guns(self, state: D6State, attacker: Craft, target: Craft) -> tuple[Gun, ...]:
        if len(self._seen) > _MOST_KEPT:
            self._seen, self._kinds, self._known = {}, {}, {}
        key = self._kind(state.play.house), self._kind(attacker), self._kind(target)
        if (known := self._known.get(key)) is None:
            state, craft, target = replace(state, ruling=None), _fresh(attacker), _fresh(target)
            known = self._known[key] = tuple(
                gun
                for weapon in craft.working_weapons
                if own_pool(state, craft, weapon.operators[0], weapon.skill).code.dice
                for gun in _guns(state, craft, weapon, target)
            )
        return known

    def ranges(self, state: D6State, mover: Craft, spots: Floats, other: Craft) -> Floats:
        return np.hypot(spots[:, 0] - other.at[0], spots[:, 1] - other.at[1])

    def mobility(self, state: D6State, vehicle: Craft) -> Mobility:
        speeds = [speed for speed in speeds_in_reach(vehicle) if speed < Speed.ALL_OUT]
        if not speeds or vehicle.spun_until > state.round - (not vehicle.moved):
            return Mobility(0.0, 0.0)
        move = vehicle.design.move
        if vehicle.frozen_until > state.round - (not vehicle.moved):
            return Mobility(vehicle.speed.shortest(move), 0.0, vehicle.speed.shortest(move))
        turn = 180.0 if speeds[0] is Speed.CAUTIOUS else FREE_TURNS * SIMPLE_TURN
        least = speeds[0].shortest(move) if vehicle.speed >= Speed.CRUISING else 0.0
        return Mobility(speeds[-1].longest(move), turn, least, fires_on_the_way=True)

    def measure(self, state: D6State, start: Point, end: Point) -> str:
        return f"{math.dist(start, end):,.0f} {state.board.unit}"
