"""Where along a path a target is in arc, and in which band."""

from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from battlemap.board.geometry import Point, Pose, bearing
from battlemap.board.path import Path
from battlemap.rules.actions import refusal_of
from battlemap.rules.lookout import Gun, Spans
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.state import AnyState, Vehicle

_SAMPLES = 48
_EDGE = 1e-6  # degrees; a target on an arc's edge is in it


class Stretch(NamedTuple):
    start: float
    end: float
    label: str  # the band, or why there is no shot
    closeness: float | None  # from 0, the longest band, to 1; None where there is no shot


def covers(spans: Spans, pose: Pose, point: Point) -> bool:
    off_nose = bearing(pose.at, point) - pose.heading + _EDGE
    return any((off_nose - start) % 360 <= end - start + 2 * _EDGE for start, end in spans)


def stretches(
    rules: Ruleset[Any, Any],
    state: AnyState,
    mover: Vehicle,
    path: Path,
    target: Vehicle,
    gun: Gun,
    firing: float | None,
) -> tuple[Stretch, ...]:
    """`firing` is a distance along the path to be sure of looking at."""

    def is_hidden(pose: Pose, along: float) -> bool:
        """Only the rules know what can be seen over or round a barrier, but they are slow to ask."""
        if state.board.sees(pose.at, target.at):
            return False
        there = state.with_vehicle(replace(mover, pose=pose, altitude=path.altitude_at(along)))
        return refusal_of(lambda: rules.what_if(there, mover.id, target.id, gun.name, False)) is not None

    def view(pose: Pose, along: float, distance: float) -> tuple[str, float | None]:
        index = next((i for i, band in enumerate(gun.bands) if distance <= band.outer), None)
        if index is None:
            return "Out of range", None
        if not covers(gun.spans, pose, target.at):
            return "Out of arc", None
        if is_hidden(pose, along):
            return "Out of sight", None
        return gun.bands[index].label, 1 - index / max(1, len(gun.bands) - 1)

    step = path.length / _SAMPLES
    # The very start counts too, as it may fire before it turns.
    stops = [0.0, *((index + 0.5) * step for index in range(1, _SAMPLES - 1)), path.length]
    if firing is not None and step:
        stops[min(_SAMPLES - 1, int(firing / step))] = firing
    poses = [path.pose_at(along) for along in stops]
    ranges = rules.lookout.ranges(state, mover, np.array([pose.at for pose in poses]), target)
    found, done = [], 0
    for seen, alike in groupby(map(view, poses, stops, ranges.tolist())):
        start, done = done, done + len(list(alike))
        found.append(Stretch(start * step, done * step, *seen))
    return tuple(found)
