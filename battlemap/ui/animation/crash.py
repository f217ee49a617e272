"""A collision: the hulls meet as they are drawn, tumble as rigid bodies, and settle where the rules left them."""

import math
from collections.abc import Mapping

from battlemap.board.geometry import Point, Pose, ahead, bearing, between, circle, placed
from battlemap.board.hull import Hull
from battlemap.board.path import Path
from battlemap.board.traffic import first_touch
from battlemap.board.tumble import Frame, tumble
from battlemap.rules.events import Contact
from battlemap.ui.animation import particles
from battlemap.ui.animation.blows import draw_flash, draw_shock
from battlemap.ui.animation.cues import TUMBLE_SECONDS, Cue
from battlemap.ui.animation.motion import ease
from battlemap.ui.animation.stage import FIRE, WHITE_HOT, Stage, seed_of
from battlemap.ui.map import sprites
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.tokens import Token

_SETTLING = 0.5  # the share of a tumble after which the bodies are drawn back to their places
_SHOWER = particles.SPARKS._replace(number=40, spread=45, reach=3.2, life=0.9, lasts=0.45)
_SHARD_COLOURS = (208, 214, 222), (92, 102, 116), (255, 150, 60), (44, 50, 60)


def _as_drawn(token: Token) -> Hull:
    length, width = sprites.proportions(token.vehicle.art)
    return Hull(token.length * length * 0.92, token.length * width * 0.92)


def meeting(cue: Cue, contact: Contact, tokens: Mapping[str | None, Token], camera: Camera) -> tuple[float, float]:
    """Which way, and how far from its place, the mover must be drawn to touch. Tokens are seldom of true size."""
    mover, other = tokens[contact.vehicle], tokens.get(contact.other)
    if other:
        rest, room = camera.to_screen(cue.after.vehicles[mover.vehicle.id].at), mover.length + other.length
        # On squares two vehicles can collide without being in line, and then it swerves into the other.
        for heading in contact.heading, bearing(rest, other.at):
            run = Path.straight(Pose(ahead(rest, heading, -room), heading), 2 * room + math.dist(rest, other.at))
            touch = first_touch(_as_drawn(mover), run, _as_drawn(other), Pose(other.at, other.heading))
            if touch is not None:
                return heading, touch - room
    return contact.heading, 0.0


def _frame(cue: Cue, contact: Contact, share: float) -> Frame:
    """Time runs slowly at first."""
    mover, other = cue.after.vehicles[contact.vehicle or ""], cue.after.vehicles.get(contact.other or "")
    angle = other.pose.heading - contact.heading if other else 0.0
    frames = tumble(mover.hull, other.hull if other else None, angle, seed_of(cue))
    index, part = divmod(min(0.999, share) ** 1.45 * (len(frames) - 1), 1)
    first, second = ((frame.mover, frame.struck, *frame.shards) for frame in frames[int(index) : int(index) + 2])
    poses = [Pose(between(a.at, b.at, part), a.heading + (b.heading - a.heading) * part) for a, b in zip(first, second)]
    return Frame(poses[0], poses[1], tuple(poses[2:]))


def _thrown(start: Point, step: Point, heading: float, unit: float) -> Point:
    return placed([(step[0] * unit, step[1] * unit)], Pose(start, heading))[0]


def tumble_tokens(cue: Cue, contact: Contact, tokens: dict[str | None, Token], camera: Camera, clock: float) -> None:
    share, mover = (clock - cue.start) / TUMBLE_SECONDS, tokens[contact.vehicle]
    frame, loose = _frame(cue, contact, share), 1 - ease((share - _SETTLING) / (1 - _SETTLING))
    way, reach = meeting(cue, contact, tokens, camera)
    bodies = zip((contact.vehicle, contact.other), frame[:2], _frame(cue, contact, 1)[:2], (reach, 0.0))
    for vehicle, pose, last, past in bodies:
        if (token := tokens.get(vehicle)) and not token.vehicle.structure:
            at = _thrown(ahead(token.at, way, past), pose.at, way, mover.length)
            # One that has spun most of the way round goes on to finish the turn.
            heading = token.heading + pose.heading * loose + round(last.heading / 360) * 360 * (1 - loose)
            tokens[vehicle] = token._replace(
                at=between(token.at, at, loose), heading=heading, ring=1 - loose, yields=1 - loose
            )


def draw_crash(stage: Stage, cue: Cue, contact: Contact, resting: Mapping[str | None, Token]) -> None:
    """`resting` are the tokens before they were thrown about."""
    canvas, age, seed, mover = stage.canvas, stage.clock - cue.start, seed_of(cue), resting[contact.vehicle]
    rest, size = cue.after.vehicles[mover.vehicle.id].at, min(90.0, mover.length * 0.6)
    way, reach = meeting(cue, contact, resting, stage.camera)
    at, share = ahead(stage.camera.to_screen(rest), way, reach + _as_drawn(mover).length / 2), age / TUMBLE_SECONDS
    particles.spray(canvas, particles.SMOKE, at, size * 0.8, age * 0.85, seed)
    for index, shard in enumerate(_frame(cue, contact, share).shards):
        radius = size * (0.06 + 0.02 * (index % 4)) * min(1.0, 4 * (1 - share))
        corners = circle(_thrown(at, shard.at, way, size / 0.6), radius, 5, shard.heading)[:4]
        canvas.polygon(corners, _SHARD_COLOURS[index // 2 % 4])
        canvas.stroke(corners, (16, 21, 28), closed=True)
    draw_shock(canvas, at, size * 3, age / 0.8)
    draw_flash(canvas, at, size * 3, FIRE, 0.9 - age * 1.3)
    particles.spray(canvas, particles.FIREBALL, at, size * 0.55, age * 0.8, seed)
    for side in -100, 100:
        particles.spray(canvas, _SHOWER, at, size, age, seed + side, way + side)
    draw_flash(canvas, at, size * 1.8, WHITE_HOT, 1.5 - age * 5)
