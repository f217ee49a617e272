"""What a blow looks like where it lands: shields, ion arcs, explosions and blasts."""

import math
from random import Random

from battlemap.board.geometry import Point, ahead, bearing, circle
from battlemap.rules.events import Blast, Damaged
from battlemap.rules.state import DESTROYED
from battlemap.ui import theme
from battlemap.ui.animation import particles
from battlemap.ui.animation.cues import Cue
from battlemap.ui.animation.motion import ease_out
from battlemap.ui.animation.particles import Spray, spray
from battlemap.ui.animation.stage import FIRE, ION, WHITE_HOT, Stage, seed_of
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import soft, sprites
from battlemap.ui.map.tokens import Token

_LARGEST = 76  # layout units; a capital ship's explosion is no larger
_CRACKLE_SECONDS = 1.3
_BURNING = Spray(particles.FLAME._replace(widths=(0.45, 0.3)), 46, 0.4, 0.6, 2.9, drift=0.45)
_PLUME = Spray(particles.SOOT._replace(widths=(0.3, 1.1)), 34, 0.35, 1.5, 2.2, drift=1.9)
_GLANCE = particles.SPARKS._replace(number=14, spread=75, reach=1.6)


def draw_damage(stage: Stage, cue: Cue, blow: Damaged, token: Token) -> None:
    canvas, age, seed = stage.canvas, stage.clock - cue.start, seed_of(cue)
    side = bearing(cue.after.vehicles[token.vehicle.id].at, cue.source) if cue.source else token.heading
    radius = min(_LARGEST, token.radius)
    struck = ahead(token.at, side, token.radius * 0.5 * (1 - blow.severity))
    if blow.shielded:
        shield = soft.shield(canvas.px(token.radius * 2.7), round(side))
        canvas.picture(shield, token.at, min(age * 14, 1.9 - age * 2.2))
    if blow.ion:
        _crackle(canvas, token, age, seed)
    if blow.severity > (0.3 if blow.ion else 0.02):
        size = radius * 1.6 if blow.severity == 1 else min(radius, 55) * (0.4 + 0.8 * blow.severity)
        if cue.after.vehicles[token.vehicle.id].out == DESTROYED and blow.severity == 1:
            spray(canvas, _PLUME._replace(drift=0, reach=1.3) if stage.in_space else _PLUME, struck, radius, age, seed)
            spray(canvas, _BURNING, struck, radius, age - 0.4, seed)
            draw_shock(canvas, struck, size * 2.6, age / 0.6)
        explode(canvas, struck, size, age, seed)
    elif not blow.ion and not blow.shielded:
        spray(canvas, _GLANCE, struck, radius, age, seed, side)


def explode(canvas: Canvas, at: Point, size: float, age: float, seed: int) -> None:
    spray(canvas, particles.SMOKE, at, size, age, seed)
    draw_flash(canvas, at, size * 4, FIRE, 0.9 - age * 1.6)
    spray(canvas, particles.FIREBALL, at, size, age, seed)
    spray(canvas, particles.EMBERS, at, size, age, seed)
    spray(canvas, particles.SPARKS, at, size, age, seed)
    draw_flash(canvas, at, size * 2.4, WHITE_HOT, min(age * 25, 1.7 - age * 7))


def draw_flash(canvas: Canvas, at: Point, diameter: float, colour: theme.Colour, strength: float) -> None:
    if strength > 0.04:
        canvas.picture(sprites.glow(colour, canvas.px(diameter) // 16 * 16 + 16), at, strength)


def draw_shock(canvas: Canvas, at: Point, radius: float, share: float) -> None:
    if 0 < share < 1:
        canvas.picture(
            soft.tinted(soft.wave, WHITE_HOT, canvas.px(2 * radius * ease_out(share))), at, 1.2 * (1 - share)
        )


def _crackle(canvas: Canvas, token: Token, age: float, seed: int) -> None:
    """Forks of lightning over the hull, which jump ten times a second."""
    strength, rng = 1 - age / _CRACKLE_SECONDS, Random(seed + int(age * 10))
    draw_flash(canvas, token.at, token.radius * 3, ION, strength * 0.7)
    for _ in range(math.ceil(6 * strength)):
        heading = rng.uniform(0, 360)
        fork = [
            ahead(token.at, heading + step * 17 + rng.uniform(-8, 8), token.radius * rng.uniform(0.3, 1.05))
            for step in range(7)
        ]
        canvas.stroke(fork, (50, 110, 240), 3.5)
        canvas.stroke(fork, (230, 244, 255), 1)


def draw_blast(stage: Stage, cue: Cue, blast: Blast) -> None:
    at, age = stage.camera.to_screen(blast.at), stage.clock - cue.start
    radius = max(18.0, blast.radius * stage.camera.zoom)
    if age < 1.2:
        stage.canvas.polygon(circle(at, radius * ease_out(age * 3), 48), theme.faded(FIRE, 0.3 * (1 - age / 1.2)))
    draw_shock(stage.canvas, at, radius * 1.1, age / 0.7)
    explode(stage.canvas, at, min(_LARGEST, radius * 0.7), age, seed_of(cue))


def draw_still_blast(stage: Stage, blast: Blast) -> None:
    rim = circle(stage.camera.to_screen(blast.at), max(18.0, blast.radius * stage.camera.zoom), 48)
    stage.canvas.polygon(rim, theme.faded(FIRE, 0.3))
    stage.canvas.stroke(rim, FIRE, 2, closed=True)
