"""Expected fire at many spots at once, from the lookout's guns. Sight lines are left to the caller."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from battlemap.board.geometry import Point
from battlemap.rules.lookout import Floats, Gun, Lookout, Spans
from battlemap.rules.state import AnyState, Vehicle


class FireTable(NamedTuple):
    """One turn's expected harm by range, by bearing off the attacker's nose, and by bearing off the target's."""

    ranges: Floats  # where each stretch but the last ends
    arcs: Floats
    aspects: Floats
    harm: Floats
    peak: float

    def at(self, ranges: Floats, off_nose: Floats | None = None, aspect: Floats | None = None) -> Floats:
        """A bearing left out is taken to be the attacker's best."""
        harm = self.harm
        if off_nose is None:
            harm = harm.max(axis=1, keepdims=True)
        if aspect is None:
            harm = harm.max(axis=2, keepdims=True)
        arc = self.arcs.searchsorted(off_nose % 360) if off_nose is not None and self.arcs.size else 0
        side = self.aspects.searchsorted(aspect % 360) if aspect is not None and self.aspects.size else 0
        return np.asarray(harm[self.ranges.searchsorted(ranges), arc, side])


def _edges(spans: Sequence[Spans]) -> list[float]:
    return sorted({edge % 360 for each in spans for span in each if span[1] - span[0] < 360 for edge in span})


def _covered(spans: Spans, edges: Sequence[float]) -> list[bool]:
    middles = ((start + end) / 2 for start, end in pairwise([0, *edges, 360]))
    return [any((middle - start) % 360 <= end - start for start, end in spans) for middle in middles]


@lru_cache(maxsize=4096)
def fire_table(guns: tuple[Gun, ...]) -> FireTable:
    """Each operator fires the best of their guns that bears."""
    ranges = sorted({band.outer for gun in guns for band in gun.bands})
    arcs, aspects = _edges([gun.spans for gun in guns]), _edges([gun.exposed for gun in guns])
    nothing = np.zeros((len(ranges) + 1, len(arcs) + 1, len(aspects) + 1))
    best: dict[str, Floats] = {}
    for gun in guns:
        by_range = [next((band.harm for band in gun.bands if band.outer >= outer), 0.0) for outer in ranges]
        bears = np.outer(_covered(gun.spans, arcs), _covered(gun.exposed, aspects))
        harm = gun.number * np.multiply.outer([*by_range, 0.0], bears)
        best[gun.operator] = np.maximum(best.get(gun.operator, nothing), harm)
    total = sum(best.values(), nothing)
    return FireTable(np.array(ranges), np.array(arcs), np.array(aspects), total, float(total.max()))


def bearings_from(origin: Point, spots: Floats) -> Floats:
    return np.degrees(np.arctan2(spots[:, 0] - origin[0], origin[1] - spots[:, 1]))


def fire_taken(
    lookout: Lookout[Any, Any],
    state: AnyState,
    mover: Vehicle,
    spots: Floats,
    shooter: Vehicle,
    headings: Floats | None = None,
) -> Floats:
    """The harm, as in `Worth`, that one turn's fire from where `shooter` stands would do to the mover at each spot."""
    bearings = bearings_from(shooter.at, spots)
    return fire_table(lookout.guns(state, shooter, mover)).at(
        lookout.ranges(state, mover, spots, shooter),
        bearings - shooter.pose.heading,
        None if headings is None else bearings + 180 - headings,
    )
