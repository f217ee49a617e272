"""A collision played out with rigid bodies, for show. The rules have already said where everything ends up."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pymunk

from battlemap.board.geometry import Point, Pose, ahead, circle
from battlemap.board.hull import Hull

_FRAMES, _STEPS = 60, 4
_SPEED = 10.0  # of the mover, in its own lengths over the whole tumble
_SWERVE, _SPIN = 24, 14  # degrees and radians: nobody hits quite straight
_DRAG = 0.02  # the share of any speed that is left at the end
_SHARDS = 14


class Frame(NamedTuple):
    """How far each body has come since the moment of contact, in the mover's lengths, with its nose up."""

    mover: Pose
    struck: Pose
    shards: tuple[Pose, ...]  # from the mover's nose


def _body(space: pymunk.Space, outline: list[Point], pose: Pose, density: float) -> pymunk.Body:
    body = pymunk.Body()
    body.position, body.angle = pose.at, math.radians(pose.heading)
    shape = pymunk.Poly(body, outline)
    shape.density, shape.elasticity, shape.friction = density, 0.75, 0.15
    space.add(body, shape)
    return body


def _rounded(hull: Hull, unit: float) -> list[Point]:
    """Curved sides glance off one another, where flat ones would only stop."""
    return [(x * hull.width / unit, y * hull.length / unit) for x, y in circle((0, 0), 0.5, 14)]


@lru_cache(maxsize=8)
def tumble(mover: Hull, struck: Hull | None, angle: float, seed: int) -> tuple[Frame, ...]:
    """`angle` is the struck vehicle's heading less the mover's. With no vehicle, the mover hits a cliff."""
    rng, space, unit = Random(seed), pymunk.Space(), mover.length
    space.damping = _DRAG
    target = struck or Hull(30 * unit, 30 * unit)
    first, side = _body(space, _rounded(mover, unit), Pose((0, 0)), 1), rng.choice((-1, 1))
    off_centre = side * 0.2 * min(target.length, target.width) / unit
    second = _body(space, _rounded(target, unit), Pose((off_centre, -1 - target.radius / unit), angle), 1)
    # Close the gap, so that the first frame is the moment of contact.
    gap = min(shape.point_query((0, -0.5)).distance for shape in second.shapes)
    first.position, first.velocity = (0, 0.02 - gap), ahead((0, 0), -side * _SWERVE, _SPEED)
    first.angular_velocity = -side * _SPIN * min(1.0, 2 * second.mass / (first.mass + second.mass))
    nose, shards = first.local_to_world((0, -0.5)), []
    for index in range(_SHARDS):
        heading = (-1) ** index * rng.uniform(60, 140)
        shard = _body(space, list(circle((0, 0), 0.04, 3)), Pose(ahead(nose, heading, rng.uniform(0.1, 0.3))), 0.2)
        shard.velocity, shard.angular_velocity = ahead((0, 0), heading, rng.uniform(4, 15)), rng.uniform(-40, 40)
        shards.append(shard)
    starts = [Pose(first.position), Pose(second.position, angle), *[Pose(nose)] * _SHARDS]
    frames = []
    for _ in range(_FRAMES):
        poses = [
            Pose((body.position.x - x, body.position.y - y), math.degrees(body.angle) - heading)
            for body, ((x, y), heading) in zip((first, second, *shards), starts)
        ]
        frames.append(Frame(poses[0], poses[1], tuple(poses[2:])))
        for _ in range(_STEPS):
            space.step(1 / _FRAMES / _STEPS)
    return tuple(frames)
