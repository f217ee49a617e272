"""Whatever crosses from an attacker to its target: bolts, missiles, beams, cables and blades."""

import math
from typing import NamedTuple

from battlemap.board.geometry import Point, ahead, bearing, between
from battlemap.rules.events import Shot
from battlemap.ui import theme
from battlemap.ui.animation import particles
from battlemap.ui.animation.cues import AIMING, Cue
from battlemap.ui.animation.motion import ease_out
from battlemap.ui.animation.stage import FIRE, ION, WHITE_HOT, Stage, seed_of
from battlemap.ui.map import sprites
from battlemap.ui.theme import Colour

_VOLLEY = (0.0, 0.18, 0.36)  # when each bolt leaves, as a share of the flight
_DUST = particles.Spray(particles.VAPOUR, 9, 0.7, 0.75, 0.05, drift=0.4)
_SPLASH = particles.SPARKS._replace(number=12, spread=70, life=0.4)


class Flight(NamedTuple):
    """On screen, from the muzzle to wherever the shot ends."""

    start: Point
    end: Point
    colour: Colour

    @property
    def heading(self) -> float:
        return bearing(self.start, self.end)


def flight_of(stage: Stage, cue: Cue, shot: Shot) -> Flight:
    """A miss passes clear of the target's token, however large that is drawn."""
    (start, own), (end, radius) = stage.place_of(shot.vehicle, shot.start), stage.place_of(shot.target, shot.end)
    heading, distance = bearing(start, end), math.dist(start, end)
    if shot.hit:
        end = ahead(end, heading + 180, min(radius * 0.35, distance / 3))
    else:
        wide = ahead(end, heading + (90 if seed_of(cue) % 2 else -90), max(radius, 22) + 16)
        end = ahead(wide, bearing(start, wide), 30 if shot.kind in ("cable", "blow", "beam") else 90)
    colour = ION if shot.kind in ("ion", "beam") else stage.colour_of(shot.vehicle)
    return Flight(ahead(start, bearing(start, end), min(own * 0.75, distance / 3)), end, colour)


def draw_still_shot(stage: Stage, cue: Cue, shot: Shot) -> None:
    flight = flight_of(stage, cue, shot)
    stage.canvas.stroke(flight[:2], theme.INK, 5)
    stage.canvas.stroke(flight[:2], flight.colour, 3)


def draw_shot(stage: Stage, cue: Cue, shot: Shot) -> None:
    flight, seed = flight_of(stage, cue, shot), seed_of(cue)
    flown = ((stage.clock - cue.start) / cue.seconds - AIMING) / (1 - AIMING)  # runs on past 1
    if flown < 0:
        return
    _WAYS.get(shot.kind, _bolts)(stage, flight, flown, seed)
    since = stage.clock - cue.end + (0.15 if shot.kind in ("bolt", "ion") else 0)
    if since < 0 or shot.kind in ("beam", "cable"):
        return
    if shot.hit:
        stage.canvas.picture(sprites.glow(flight.colour, stage.canvas.px(72)), flight.end, 1 - since * 2)
        stage.canvas.picture(sprites.glow(WHITE_HOT, stage.canvas.px(36)), flight.end, 1.5 - since * 4)
        particles.spray(stage.canvas, _SPLASH, flight.end, 20, since, seed, flight.heading + 180)
    elif not stage.in_space and shot.kind != "blow":
        particles.spray(stage.canvas, _DUST, flight.end, 22, since, seed)


def _bolts(stage: Stage, flight: Flight, flown: float, _: int) -> None:
    canvas, (start, end, colour), heading = stage.canvas, flight, flight.heading
    length = math.dist(start, end)
    for index, delay in enumerate(_VOLLEY):
        share = (flown - delay) / (1 - _VOLLEY[-1])
        if not 0 <= share < 1:
            continue
        muzzle = ahead(start, heading + 90, 4 * (-1) ** index)
        canvas.picture(sprites.glow(colour, canvas.px(50)), muzzle, 1 - 4 * share)
        canvas.picture(sprites.glow(WHITE_HOT, canvas.px(22)), muzzle, 1.2 - 5 * share)
        tip = between(muzzle, end, share)
        tail = ahead(tip, heading + 180, min(max(46, length / 11), length * share))
        for part in 0.15, 0.3, 0.45, 0.6, 0.75, 0.9:
            canvas.picture(sprites.glow(colour, canvas.px(26)), between(tail, tip, part), 0.2 + 0.5 * part)
        canvas.stroke([tail, tip], theme.mix(colour, theme.INK, 0.25), 5)
        canvas.stroke([between(tail, tip, 0.2), tip], WHITE_HOT, 2)


def _missile(stage: Stage, flight: Flight, flown: float, seed: int) -> None:
    """It swings wide, and gathers speed as it homes in."""
    start, end, _ = flight
    length = math.dist(start, end)
    bend = ahead(between(start, end, 0.3), flight.heading + (90 if seed % 2 else -90), min(160, length * 0.35))

    def at(share: float) -> Point:
        return between(between(start, bend, share), between(bend, end, share), share)

    puffs = min(160, max(8, round(length / 4)))
    shares = (index / puffs for index in range(puffs))
    particles.stamp(stage.canvas, particles.VAPOUR, 20, ((*at(s), (flown - s**0.6) / 0.95) for s in shares))
    if flown < 1:
        share = math.pow(flown, 1 / 0.6)
        stage.canvas.picture(sprites.glow(FIRE, stage.canvas.px(44)), at(share), 0.8)
        missile = sprites.vehicle("missile", stage.canvas.px(36), bearing(at(share), at(share + 0.01)))
        stage.canvas.picture(missile, at(share))


def _cable(stage: Stage, flight: Flight, flown: float, _: int) -> None:
    """It snakes out, and then pulls taut."""
    if flown < 1.3:
        tip, slack = between(flight.start, flight.end, ease_out(flown, 2)), 14 * max(0.0, 1.1 - flown)
        points = [
            ahead(between(flight.start, tip, i / 24), flight.heading + 90, slack * math.sin(i * math.pi / 6))
            for i in range(25)
        ]
        stage.canvas.stroke(points, theme.INK, 4)
        stage.canvas.stroke(points, theme.TEXT, 1.5)
        stage.canvas.dot(tip, 4, theme.TEXT)


def _beam(stage: Stage, flight: Flight, flown: float, _: int) -> None:
    """A cone, with ripples that run back up it."""
    strength, tip = min(1.0, 2 * (1.8 - flown)), between(flight.start, flight.end, ease_out(flown * 1.5))
    if strength > 0:
        left, right = (ahead(tip, flight.heading + side, 24) for side in (-90, 90))
        stage.canvas.polygon([flight.start, left, right], theme.faded(flight.colour, 0.3 * strength))
        for share in ((index / 6 - flown * 0.5) % 1 for index in range(round(6 * strength))):
            ripple = between(flight.start, left, share), between(flight.start, right, share)
            stage.canvas.stroke(ripple, flight.colour, 2)


def _blade(stage: Stage, flight: Flight, flown: float, _: int) -> None:
    if flown < 1.2:
        pivot, swing = ahead(flight.end, flight.heading + 180, 30), -70 + 140 * ease_out(flown, 2)
        arc = [ahead(pivot, flight.heading + max(-70, swing - behind), 42) for behind in range(0, 70, 10)]
        stage.canvas.polygon([pivot, *arc], theme.faded(flight.colour, 0.4))
        stage.canvas.stroke([pivot, arc[0]], flight.colour, 5)
        stage.canvas.stroke([pivot, arc[0]], WHITE_HOT, 2)


_WAYS = {"missile": _missile, "cable": _cable, "beam": _beam, "blow": _blade}
