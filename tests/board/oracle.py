"""Slow, plain geometry that shares nothing with the board's own, and random layouts to try it on."""

import math
from itertools import pairwise

from battlemap.board.board import Barrier, Board

SIZE = 400


def spot(rng):
    return rng.uniform(0, SIZE), rng.uniform(0, SIZE)


def layout(rng):
    def near(point, reach):
        return point[0] + rng.uniform(-reach, reach), point[1] + rng.uniform(-reach, reach)

    walls = [Barrier((at, near(at, 80), near(at, 80))) for at in (spot(rng) for _ in range(3))]
    rocks = [Barrier(tuple(near(at, 30) for _ in range(3)), True) for at in (spot(rng) for _ in range(3))]
    return Board((SIZE, SIZE), barriers=(*walls, *rocks))


def edges(board):
    return [edge for each in board.barriers for edge in pairwise(each.points + each.points[:1] * each.closed)]


def crossing(first, second):
    """The share of the first segment at which it crosses the second."""
    ((ax, ay), (bx, by)), ((cx, cy), (dx, dy)) = first, second
    across = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)
    if not across:
        return None
    share = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / across
    other = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / across
    return share if 0 <= share <= 1 and 0 <= other <= 1 else None


def step(point, heading, distance):
    return point[0] + distance * math.sin(math.radians(heading)), point[1] - distance * math.cos(math.radians(heading))


def corners(hull, at, heading):
    return [step(step(at, heading, -y), heading + 90, x) for x, y in hull.outline]


def touches(first, second):
    """Whether no edge of either convex outline separates them."""
    for outline in first, second:
        for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
            ours, theirs = ([(x - ax) * (by - ay) - (y - ay) * (bx - ax) for x, y in each] for each in (first, second))
            if max(ours) < min(theirs) or max(theirs) < min(ours):
                return False
    return True


def first_contact(hull, start, heading, length, outlines):
    """The first moment at which a corner of either crosses an edge of the other."""
    ours, found = corners(hull, start, heading), []
    for theirs in outlines:
        for points, others, way in (ours, theirs, length), (theirs, ours, -length):
            sides = list(pairwise([*others, others[0]]))
            found += [crossing((point, step(point, heading, way)), side) for point in points for side in sides]
    return min((share * length for share in found if share is not None), default=None)
