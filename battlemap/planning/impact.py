"""Where and how a ram meets its target."""

import math
from dataclasses import dataclass

from battlemap.board.arcs import Arc, arc_of
from battlemap.board.geometry import Point, Pose, between, nearest_on, placed, ring_edges, turn_between
from battlemap.board.path import Path
from battlemap.board.traffic import first_touch
from battlemap.rules.display import Spread
from battlemap.rules.state import Vehicle

_FACES = {Arc.FRONT: "nose", Arc.RIGHT: "right side", Arc.BACK: "tail", Arc.LEFT: "left side"}


@dataclass(frozen=True)
class Impact:
    rammer: Vehicle  # where the rules stop it
    target: Vehicle
    outcomes: Spread
    dealt: Spread
    taken: Spread

    @property
    def pose(self) -> Pose:
        """The rammer's, as the hulls touch. On squares the rules stop it in the square before."""
        rammer, target = self.rammer, self.target
        for path in Path.straight(rammer.pose, rammer.hull.length), Path.through(rammer.pose, [target.at]):
            if (distance := first_touch(rammer.hull, path, target.hull, target.pose)) is not None:
                return path.pose_at(distance)
        return rammer.pose

    @property
    def outlines(self) -> tuple[tuple[Point, ...], tuple[Point, ...]]:
        return placed(self.rammer.hull.outline, self.pose), placed(self.target.hull.outline, self.target.pose)

    @property
    def at(self) -> Point:
        """Where the two outlines are nearest."""
        ours, theirs = self.outlines
        gaps = [
            (math.dist(corner, near), between(corner, near, 0.5))
            for one, other in ((ours, theirs), (theirs, ours))
            for corner in one
            for near in (nearest_on(edge, corner) for edge in ring_edges(other))
        ]
        # Flat against flat, it is the middle of where they touch.
        touching = [at for gap, at in gaps if gap <= min(gaps)[0] + self.rammer.hull.width * 1e-3]
        return between(min(touching), max(touching), 0.5)

    @property
    def angle(self) -> float:
        """Between the two headings: 0 from dead astern, 180 head-on."""
        return abs(turn_between(self.pose.heading, self.target.pose.heading))

    def __str__(self) -> str:
        return f"{self.angle:.0f}° into its {_FACES[arc_of(self.target.pose, self.pose.at)]}"
