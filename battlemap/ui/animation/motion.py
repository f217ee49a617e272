"""How a vehicle gets from the start of a move to its end."""

import math

from battlemap.board.geometry import Pose, ahead, bearing, turn_between
from battlemap.board.path import Path
from battlemap.rules.events import Moved
from battlemap.ui.animation.cues import Cue

_SLOW_HULLS = 2.5  # a ram's slow motion would cover this many of its own lengths in the whole move
_SLIP = 55  # degrees that the tail swings out


def ease(share: float) -> float:
    """From 0 to 1, gently at both ends."""
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def ease_out(share: float, power: float = 3) -> float:
    return 1 - math.pow(1 - min(1.0, max(0.0, share)), power)


def distance_at(cue: Cue, move: Moved, share: float) -> float:
    """How far along its path it has come."""
    length = move.path.length
    if cue.chained:
        return length * share
    if not cue.contact or not length:
        return length * ease(share)
    crawl = min(0.5, _SLOW_HULLS * cue.after.vehicles[move.vehicle or ""].hull.length / length)
    return length * (crawl * share + (1 - crawl) * ease_out(ease(share), 3))


def heading_at(path: Path, along: float) -> float:
    """Looking a little ahead and behind rounds off the corners."""
    look = path.length * 0.07
    return bearing(path.pose_at(along - look).at, path.pose_at(along + look).at) if look else path.heading


def pose_at(cue: Cue, move: Moved, share: float) -> Pose:
    """It ends just as the rules left it, even where they snapped it to a square."""
    path, vehicle = move.path, cue.after.vehicles[move.vehicle or ""]
    if move.spin:
        turn = (720 + turn_between(path.heading, vehicle.pose.heading)) * ease_out(share, 2.4)
        skid = vehicle.hull.length * 0.8 * math.sin(math.pi * ease_out(share, 2))
        return Pose(ahead(vehicle.at, path.heading + 60 * share, skid), path.heading + turn)
    along = distance_at(cue, move, share)
    (x, y), heading, arriving = path.pose_at(along).at, heading_at(path, along), ease(share * 4 - 3)
    heading += turn_between(heading, path.heading) * (1 - ease(share * 4))
    heading += turn_between(heading, vehicle.pose.heading) * arriving
    if move.slip:
        heading += _SLIP * math.sin(3 * math.pi * share) * (1 - share)
    (end_x, end_y), (rest_x, rest_y) = path.end.at, vehicle.at
    return Pose((x + (rest_x - end_x) * arriving, y + (rest_y - end_y) * arriving), heading)
