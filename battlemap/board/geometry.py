"""Points, headings and polygons."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]
Edge = tuple[Point, Point]


class Pose(NamedTuple):
    at: Point
    heading: float = 0.0


def bearing(start: Point, end: Point) -> float:
    """The heading that leads from `start` to `end`."""
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])) % 360


def turn_between(heading: float, wanted: float) -> float:
    """The shorter turn from one heading to another; positive is to the right."""
    return (wanted - heading + 180) % 360 - 180


def ahead(start: Point, heading: float, distance: float) -> Point:
    angle = math.radians(heading)
    return start[0] + math.sin(angle) * distance, start[1] - math.cos(angle) * distance


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def placed(outline: Sequence[Point], pose: Pose) -> tuple[Point, ...]:
    """An outline drawn nose up about the origin, turned and moved to `pose`."""
    (x, y), angle = pose.at, math.radians(pose.heading)
    cos, sin = math.cos(angle), math.sin(angle)
    return tuple((x + dx * cos - dy * sin, y + dx * sin + dy * cos) for dx, dy in outline)


def circle(centre: Point, radius: float, corners: int = 16, start: float = 0.0) -> tuple[Point, ...]:
    return tuple(ahead(centre, start + 360 * i / corners, radius) for i in range(corners))


def centre_of(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def ring_edges(outline: Sequence[Point]) -> list[Edge]:
    return list(zip(outline, (*outline[1:], outline[0])))


def nearest_on(edge: Edge, point: Point) -> Point:
    (ax, ay), (bx, by) = edge
    squared = (bx - ax) ** 2 + (by - ay) ** 2
    share = ((point[0] - ax) * (bx - ax) + (point[1] - ay) * (by - ay)) / squared if squared else 0.0
    return between(*edge, min(1.0, max(0.0, share)))


def contains(outline: Sequence[Point], point: Point) -> bool:
    """Whether a polygon, convex or not, holds the point."""
    x, y = point
    inside = False
    for (ax, ay), (bx, by) in ring_edges(outline):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
    return inside


def within(outline: Sequence[Point], line: Edge) -> list[float]:
    """The shares of the way along a line at which it enters or leaves a polygon, and its ends if they are inside."""
    (x, y), (end_x, end_y) = line
    dx, dy = end_x - x, end_y - y
    shares = [share for share, end in zip((0.0, 1.0), line) if contains(outline, end)]
    for (ax, ay), (bx, by) in ring_edges(outline):
        if cross := dx * (by - ay) - dy * (bx - ax):
            share = ((ax - x) * (by - ay) - (ay - y) * (bx - ax)) / cross
            if 0 <= share <= 1 and 0 <= ((ax - x) * dy - (ay - y) * dx) / cross <= 1:
                shares.append(share)
    return shares
