"""Hulls meeting other hulls."""

import math

from battlemap.board.collision import overlap, sweep
from battlemap.board.geometry import Pose, nearest_on, placed
from battlemap.board.hull import Hull
from battlemap.board.path import Path


def level_with(hull: Hull, altitude: float, other: Hull, other_altitude: float) -> bool:
    """Whether their heights overlap, so that neither passes over the other."""
    return altitude < other_altitude + other.height and other_altitude < altitude + hull.height


def touching(hull: Hull, pose: Pose, other: Hull, other_pose: Pose) -> bool:
    if math.dist(pose.at, other_pose.at) > hull.radius + other.radius:
        return False
    return overlap(placed(hull.outline, pose), placed(other.outline, other_pose))


def first_touch(hull: Hull, path: Path, other: Hull, other_pose: Pose) -> float | None:
    """How far along the path the hull first touches another that stands still."""
    for leg, heading, before in zip(path.legs, path.headings[1:], path.distances):
        if math.dist(nearest_on(leg, other_pose.at), other_pose.at) <= hull.radius + other.radius:
            share = sweep(placed(hull.outline, Pose((0, 0), heading)), *leg, placed(other.outline, other_pose))
            if share is not None:
                return before + share * math.dist(*leg)
    return None
