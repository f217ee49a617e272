"""Fire arcs: four quarters about the heading, and the turret's full circle."""

from collections.abc import Iterable
from enum import StrEnum

from battlemap.board.geometry import Point, Pose, bearing, turn_between

# A target on the boundary is in both arcs, whatever rounding did to its bearing.
_TOLERANCE = 1e-7


class Arc(StrEnum):
    FRONT = "front"
    RIGHT = "right"
    BACK = "back"
    LEFT = "left"
    TURRET = "turret"


QUARTERS = Arc.FRONT, Arc.RIGHT, Arc.BACK, Arc.LEFT

# Each arc's middle, relative to the heading, and how far it spreads to either side.
_SHAPE = {Arc.FRONT: (0, 45), Arc.RIGHT: (90, 45), Arc.BACK: (180, 45), Arc.LEFT: (270, 45), Arc.TURRET: (0, 180)}


def in_arcs(pose: Pose, arcs: Iterable[Arc], point: Point) -> bool:
    off_nose = bearing(pose.at, point) - pose.heading
    for arc in arcs:
        middle, spread = _SHAPE[arc]
        if abs(turn_between(middle, off_nose)) <= spread + _TOLERANCE:
            return True
    return False


def arc_of(pose: Pose, point: Point) -> Arc:
    """The one quarter that a point lies in."""
    return QUARTERS[round((bearing(pose.at, point) - pose.heading) / 90) % 4]


def spans(heading: float, arcs: Iterable[Arc]) -> tuple[tuple[float, float], ...]:
    """The bearings that the arcs cover, as (from, to) clockwise, with neighbours joined."""
    joined: list[tuple[float, float]] = []
    listed = set(arcs)
    shapes = [_SHAPE[Arc.TURRET]] if Arc.TURRET in listed else [_SHAPE[arc] for arc in listed]
    for start, end in sorted((middle - spread, middle + spread) for middle, spread in shapes):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    if len(joined) > 1 and joined[-1][1] >= joined[0][0] + 360:
        joined[0] = (joined.pop()[0] - 360, joined[0][1])
    return tuple((heading + start, heading + end) for start, end in joined)
