"""What a vehicle's guns could do from anywhere, worked out by the same `Aim` as a real shot."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace

import numpy as np

from battlemap.board.arcs import QUARTERS, Arc, spans
from battlemap.board.board import Barrier
from battlemap.board.geometry import Point
from battlemap.rules.d6.attack.aim import Aim, sides_differ, speed_penalty
from battlemap.rules.d6.attack.parts import BEST, gun_name, open_parts
from battlemap.rules.d6.attack.sighting import Station, Vantage, arcs_of, eye_height, head_arc, slants
from battlemap.rules.d6.budget import speeds_in_reach
from battlemap.rules.d6.craft import PILOT, Craft, Weapon
from battlemap.rules.d6.motion.stunts import FREE_TURNS, SIMPLE_TURN
from battlemap.rules.d6.play import D6State, is_frozen, measured
from battlemap.rules.d6.pools import own_pool
from battlemap.rules.d6.tables import Speed
from battlemap.rules.lookout import ALL_ROUND, Band, Floats, Gun, Mobility
from battlemap.rules.memo import Kept, by_identity, kind_of
from battlemap.rules.words import spoken

_MOST_CRAFT = 1024
_known: Kept[Hashable, tuple[Gun, ...]] = Kept(20_000)


def _fresh(craft: Craft) -> Craft:
    """As a round begins, with a move and a shot declared."""
    crew = tuple(person.but(declared=1, left=1, aiming=None, force_in=-1, stuns=()) for person in craft.crew)
    ready = craft.but(crew=crew, dodge=None, slips=(), under_way=None, head_turned_in=-1, launched_in=-1)
    return ready.with_person(PILOT, declared=2 if craft.top_speed else 1)


def _common(craft: Craft) -> Hashable:
    """What matters at either end of a shot."""
    crew = tuple((person.name, person.post, person.wound, *person.skills.items()) for person in craft.crew)
    return craft.design, crew, craft.lost_maneuver, bool(craft.top_speed), len(craft.ionized), craft.blind


@by_identity(_MOST_CRAFT)
def _as_attacker(craft: Craft) -> object:
    """All that its guns depend on, once it is fresh."""
    weapons = tuple(
        (w.name, w.arcs, w.skill, w.scale, w.fire_control, w.ranges, w.damage, w.effect, w.is_missile, w.operators)
        for w in craft.working_weapons
    )
    return kind_of(_common(craft), weapons, craft.absent, bool(craft.cable), head_arc(craft))


@by_identity(_MOST_CRAFT)
def _as_target(craft: Craft) -> object:
    defences = craft.damage, craft.lost_shields, craft.shield_arcs
    return kind_of(_common(craft), defences, craft.structure, bool(craft.held), speed_penalty(craft))


_as_setting = by_identity(64)(kind_of)


def _tactics(state: D6State, attacker: Craft, target: Craft) -> Hashable:
    play = state.play
    decoys = tuple(d for d in play.decoys if d.walker in (attacker.id, target.id))
    return play.is_following(target), decoys and (decoys, attacker.id, target.id)


def _guns(state: D6State, craft: Craft, weapon: Weapon, target: Craft) -> Iterator[Gun]:
    """One for each part worth aiming at, and for each group of the target's sides that differ."""
    station, found = Station(craft.pose, craft.altitude), dict[tuple[str, tuple[Band, ...]], list[Arc]]()
    aims, by_side = dict[Hashable, Aim](), sides_differ(state, target)
    for side in QUARTERS:
        parts: dict[str, list[Band]] = {}
        for band in weapon.ranges.bands:
            vantage = Vantage(band.name, side)
            for part in open_parts(state, weapon, target, vantage, BEST):
                fresh = Aim(state, craft, weapon, target, station, vantage, part)
                aim = aims.setdefault((part, band.name, by_side and side), fresh)
                parts.setdefault(part, []).append(Band(band.outer, spoken(band.name), aim.chance, aim.gain))
        for part, bands in parts.items():
            found.setdefault((part, tuple(bands)), []).append(side)
    operator, arcs = craft.crew[weapon.operators[0]].name, spans(0, arcs_of(state, craft, weapon))
    for (part, each), sides in found.items():
        yield Gun(
            gun_name(weapon, part), operator, arcs, each, ALL_ROUND if len(sides) == len(QUARTERS) else spans(0, sides)
        )


class D6Lookout:
    def guns(self, state: D6State, attacker: Craft, target: Craft) -> tuple[Gun, ...]:
        play = state.play
        tactics = _tactics(state, attacker, target) if play.files or play.decoys else None
        setting = _as_setting(play.house, play.conditions)
        key = setting, _as_attacker(attacker), _as_target(target), is_frozen(state, target), tactics
        if (known := _known.get(key)) is None:
            state, craft, target = replace(state, ruling=None), _fresh(attacker), _fresh(target)
            found = (
                gun
                for weapon in craft.working_weapons
                if own_pool(state, craft, weapon.operators[0], weapon.skill).code.dice
                for gun in _guns(state, craft, weapon, target)
            )
            known = _known.keep(key, tuple(found))
        return known

    def has_shot_left(self, vehicle: Craft) -> bool:
        gunners = (vehicle.crew[place] for weapon in vehicle.weapons for place in weapon.operators[:1])
        return any(person.left or person.declared is None for person in gunners)

    def ranges(self, state: D6State, mover: Craft, spots: Floats, other: Craft) -> Floats:
        flat = np.hypot(spots[:, 0] - other.at[0], spots[:, 1] - other.at[1])
        return flat if mover.altitude == other.altitude else slants(flat, mover.altitude - other.altitude)

    def blinds(self, state: D6State, one: Craft, other: Craft) -> tuple[Barrier, ...]:
        middle = sum(craft.altitude + eye_height(craft) for craft in (one, other)) / 2
        return tuple(barrier for barrier in state.board.above(middle).barriers if not barrier.window)

    def mobility(self, state: D6State, vehicle: Craft) -> Mobility:
        speeds = [speed for speed in speeds_in_reach(vehicle) if speed < Speed.ALL_OUT]
        if not speeds or vehicle.held or vehicle.spun_until > state.round - (not vehicle.moved):
            return Mobility(0.0, 0.0)
        design = vehicle.design
        if vehicle.frozen_until > state.round - (not vehicle.moved):
            return Mobility(design.shortest(vehicle.speed), 0.0, design.shortest(vehicle.speed))
        turn = 180.0 if speeds[0] is Speed.CAUTIOUS else FREE_TURNS * SIMPLE_TURN
        least = design.shortest(speeds[0]) if vehicle.speed >= Speed.CRUISING else 0.0
        return Mobility(design.longest(speeds[-1]), turn, least, fires_on_the_way=True)

    def measure(self, state: D6State, start: Point, end: Point) -> str:
        return measured(state, math.dist(start, end))
