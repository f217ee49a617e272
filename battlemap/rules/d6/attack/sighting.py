"""Where a shot can be made from: range, arc and sight, and what lies between."""

import math
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from battlemap.board.arcs import Arc, arc_of, in_arcs, spans
from battlemap.board.board import Board
from battlemap.board.geometry import Edge, Point, Pose, bearing, contains, turn_between, within
from battlemap.board.path import Path
from battlemap.rules.d6.craft import Craft, Weapon
from battlemap.rules.d6.play import Conditions, D6Scene, D6State, Shelter, enemies_near, is_waived, slant
from battlemap.rules.d6.ranges import Ranges
from battlemap.rules.d6.tables import SMOKE
from battlemap.rules.display import Fan, Ring
from battlemap.rules.events import Event
from battlemap.rules.lookout import Floats
from battlemap.rules.memo import Kept, by_identity
from battlemap.rules.words import spoken

_SHARES = np.arange(64) / 64  # the places along a path that are tried for the best shot, besides its corners
_MOST_KEPT = 512
_HEAD_ARCS = Arc.LEFT, Arc.FRONT, Arc.RIGHT
_OUT_OF_RANGE, _UNSEEN = "out of range", "no line of sight"


class Station(NamedTuple):
    """A place to fire from."""

    pose: Pose
    altitude: float
    along: float = 0.0  # how far down the vehicle's path it is


class Vantage(NamedTuple):
    """All about a place that changes the odds."""

    band: str
    side: Arc = Arc.FRONT  # of the target
    smoke: str | None = None
    shelter: Shelter | None = None


Places = tuple[tuple[Vantage | str, Station], ...]


def station_on(path: Path, along: float) -> Station:
    return Station(path.pose_at(along), path.altitude_at(along), along)


def firing_path(craft: Craft) -> Path:
    """Everywhere that the vehicle could fire from right now."""
    return craft.under_way or Path((craft.at,), craft.pose.heading, (craft.altitude, craft.altitude))


def is_on_head(craft: Craft, weapon: Weapon) -> bool:
    return craft.design.has_head and weapon.arcs == (Arc.FRONT,)


def head_arc(craft: Craft) -> Arc:
    return _HEAD_ARCS[round(craft.head / 90) + 1]


def arcs_of(state: D6State, craft: Craft, weapon: Weapon) -> tuple[Arc, ...]:
    """A head turns by one arc a round, unless it is following a decoy."""
    if not is_on_head(craft, weapon):
        return weapon.arcs
    index = _HEAD_ARCS.index(head_arc(craft))
    is_free = craft.head_turned_in < state.round and not state.play.decoy_on(craft)
    return _HEAD_ARCS[max(0, index - is_free) : index + is_free + 1]


def turn_head(scene: D6Scene, craft: Craft, towards: Point) -> None:
    """By one arc, if it is free to and does not bear already."""
    now = scene.state.round
    if (
        craft.head_turned_in == now
        or scene.state.play.decoy_on(craft)
        or in_arcs(craft.pose, (head_arc(craft),), towards)
    ):
        return
    wanted = turn_between(craft.pose.heading, bearing(craft.at, towards))
    present = 90 * round(craft.head / 90)
    head = min(90.0, max(-90.0, present + math.copysign(90, wanted - present)))
    if head != craft.head:
        scene.change(craft.id, head=head, head_turned_in=now)
        scene.tell(Event(vehicle=craft.id))


def eye_height(craft: Craft) -> float:
    """Sight runs from the top of one hull to the top of the other."""
    return 0.0 if craft.design.in_space else craft.hull.height


def distance_from(station: Station, target: Craft) -> float:
    return slant(math.dist(station.pose.at, target.at), station.altitude - target.altitude)


def _thickest_smoke(state: D6State, line: Edge, heights: tuple[float, float]) -> str | None:
    crossed = (
        smoke.thickness
        for smoke in state.play.conditions.smoke
        if any(heights[0] + (heights[1] - heights[0]) * share < smoke.height for share in within(smoke.outline, line))
    )
    return max(crossed, key=SMOKE.__getitem__, default=None)


def _shelter(state: D6State, target: Craft, attacker: Point) -> Shelter | None:
    """It is no help against an attacker who is in there too."""
    for shelter in reversed(state.play.conditions.shelters):
        if target.altitude < shelter.height and contains(shelter.outline, target.at):
            return None if contains(shelter.outline, attacker) else shelter
    return None


def vantage_from(state: D6State, craft: Craft, weapon: Weapon, target: Craft, station: Station) -> Vantage | str:
    """Or the reason why there is no shot."""
    band, at = weapon.ranges.band_at(distance_from(station, target)), station.pose.at
    heights = station.altitude + eye_height(craft), target.altitude + eye_height(target)
    if not is_waived(state):
        if band is None:
            return _OUT_OF_RANGE
        if not in_arcs(station.pose, arcs := arcs_of(state, craft, weapon), target.at):
            return f"not in the {' or '.join(arcs)} arc"
        if not state.board.sees(at, target.at, heights):
            return _UNSEEN
    smoke = _thickest_smoke(state, (at, target.at), heights) if state.play.conditions.smoke else None
    return Vantage(band or "long", arc_of(target.pose, at), smoke, _shelter(state, target, at))


@lru_cache(maxsize=8)
def _stops(path: Path) -> tuple[Floats, Floats, Floats, Floats]:
    """Places along a path: how far down it each is, its x and y, and its heading in quarter turns."""
    along = np.sort(np.concatenate((_SHARES * path.length, path.distances[1:])))
    xs, ys = (np.interp(along, path.distances, each) for each in zip(*path.points))
    return along, xs, ys, np.array(path.headings)[np.array(path.distances).searchsorted(along)] / 90


def slants(flat: Floats, rise: Floats | float) -> Floats:
    """`slant`, for many at once."""
    return np.maximum(flat, np.abs(rise)) + np.minimum(flat, np.abs(rise)) / 2


def _candidates(ranges: Ranges, target: Pose, altitude: float, path: Path, nearest: bool) -> list[tuple[float, int]]:
    """Places along the path, each with a number that it shares with those of the same band and arcs."""
    along, xs, ys, headings = _stops(path)
    east, north = target.at[0] - xs, ys - target.at[1]
    distances, quarters = np.hypot(east, north), np.arctan2(east, north) * (2 / math.pi)
    if path.altitudes != (altitude, altitude):
        distances = slants(distances, np.interp(along, (0, path.length), path.altitudes) - altitude)
    bands = np.array((ranges.minimum, *ranges.limits)).searchsorted(distances)
    sides, arcs = (np.rint(quarters - facing).astype(int) & 3 for facing in (target.heading / 90, headings))
    kinds, order = bands * 16 + sides * 4 + arcs, distances.argsort(kind="stable") if nearest else slice(None)
    return list(zip(along[order].tolist(), kinds[order].tolist()))


@by_identity(4)
def _sighted(board: Board, conditions: Conditions) -> Kept[Hashable, Places]:
    return Kept(_MOST_KEPT)


def vantages(
    state: D6State, craft: Craft, weapon: Weapon, target: Craft, path: Path, *, nearest: bool = False
) -> Places:
    """Each different shot that the path gives, or reason for none, from the first (or the nearest) place that does."""
    # One path is asked about as it is weighed, plotted and flown. The key is all that `vantage_from` reads.
    gun = weapon.ranges, arcs_of(state, craft, weapon), eye_height(craft), is_waived(state)
    key = gun, target.pose, target.altitude, eye_height(target), path, nearest
    known = _sighted(state.board, state.play.conditions)
    if (found := known.get(key)) is None:
        found = known.keep(key, tuple(_search(state, craft, weapon, target, path, nearest)))
    return found


def _search(
    state: D6State, craft: Craft, weapon: Weapon, target: Craft, path: Path, nearest: bool
) -> Iterator[tuple[Vantage | str, Station]]:
    if not path.legs:
        station = station_on(path, 0.0)
        yield vantage_from(state, craft, weapon, target, station), station
        return
    detour = math.dist(path.points[0], target.at) + math.dist(target.at, path.points[-1]) - path.length
    if detour > 2 * weapon.ranges.longest and not is_waived(state):
        return
    settled, told = set(), set()
    for along, kind in _candidates(weapon.ranges, target.pose, target.altitude, path, nearest):
        if kind not in settled:
            station = station_on(path, along)
            vantage = vantage_from(state, craft, weapon, target, station)
            if vantage != _UNSEEN and (isinstance(vantage, str) or not (vantage.smoke or vantage.shelter)):
                settled.add(kind)
            if vantage not in told:
                told.add(vantage)
                yield vantage, station


def why_no_shot(reasons: Iterable[str]) -> str:
    return next((reason for reason in reasons if reason != _OUT_OF_RANGE), _OUT_OF_RANGE)


def has_target(state: D6State, craft: Craft, weapon: Weapon, path: Path) -> bool:
    """Most targets are in sight from where the path starts, which saves searching along it."""
    enemies, start = enemies_near(state, craft, weapon.ranges.longest + path.length), station_on(path, 0.0)
    at_once = (vantage_from(state, craft, weapon, enemy, start) for enemy in enemies)
    later = (each for enemy in enemies if path.legs for each, _ in vantages(state, craft, weapon, enemy, path))
    return any(isinstance(vantage, Vantage) for vantage in chain(at_once, later))


def range_fan(state: D6State, craft: Craft, weapon: Weapon, station: Station, *, faint: bool = False) -> Fan:
    (at, heading), house = station.pose, state.play.house
    rings = (
        Ring(
            band.inner,
            band.outer,
            "" if faint else f"{spoken(band.name)} · {house.rolled(band.level) or house.number(band.level)}",
        )
        for band in weapon.ranges.bands
    )
    arcs = spans(heading, arcs_of(state, craft, weapon))
    return Fan(at, arcs, tuple(rings), faint, station.altitude + eye_height(craft))
