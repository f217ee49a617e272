"""One shot from one place: whether it can be made, and its odds."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from battlemap.board.arcs import Arc, in_arcs, spans
from battlemap.board.geometry import Pose, nearest_on
from battlemap.board.path import Path
from battlemap.dice import Dice, DieCode
from battlemap.rules.check import Check
from battlemap.rules.d6.craft import PILOT, Craft, D6State, Dodge, Weapon
from battlemap.rules.d6.damage import Strike
from battlemap.rules.d6.dodge import dodge_terms
from battlemap.rules.d6.pools import Pool, own_pool, piloting_pool, with_vehicle_dice
from battlemap.rules.d6.ranges import band_level
from battlemap.rules.display import Fan, Ring, Row, signed
from battlemap.rules.words import spoken

HULL, WEAK_POINT, BEST = "hull", "weak-point", "best"
CLOSE_BANDS = ("too-close", "point-blank", "short")
FLANKS = Arc.LEFT, Arc.RIGHT, Arc.BACK
_STOPS = 64  # how many places along a path are tried for the best shot
_SURVIVES_A_LOOP = 0.9  # a guess at the chance of living through each round of circling


@dataclass(frozen=True)
class Aim:
    state: D6State
    craft: Craft
    weapon: Weapon
    target: Craft
    pose: Pose
    band: str
    along: float = 0.0  # how far down the vehicle's path `pose` is
    at_weak_point: bool = False

    @property
    def scale_dice(self) -> int:
        """What the target's dodge gains for being smaller."""
        return self.weapon.scale.above(self.target.design.scale)

    @property
    def hooks(self) -> bool:
        """Whether a hit attaches a tow cable."""
        return self.weapon.harpoon and self.target.design.has_legs and self.state.play.house.tow_cable is not None

    def check(self, dodge: Dodge | None) -> Check:
        state, weapon, house = self.state, self.weapon, self.state.play.house
        pool = own_pool(state, self.craft, weapon.operators[0], weapon.skill)
        pool = with_vehicle_dice(pool, self.craft, "Fire control", weapon.fire_control)
        larger = self.target.design.scale
        pool = pool.plus(f"{spoken(str(weapon.scale))} against {larger}", DieCode(larger.above(weapon.scale)))
        number = house.number(band_level(self.band))
        distance = math.dist(self.pose.at, self.target.at)
        reasons = [Row(f"{spoken(self.band)}, {distance:,.0f} m", str(number))]
        added: list[Dice] = []
        if dodge:
            terms = dodge_terms(dodge, self.scale_dice)
            number, reasons = (number + terms.number, reasons) if dodge.full else (terms.number, [])
            reasons += terms.rows
            added += terms.added
        if self.at_weak_point and house.weak_point:
            reasons.append(Row("Weak point", signed(house.weak_point.difficulty)))
            added.append(house.weak_point.difficulty.pool(wild=None))
        return pool.check(state, number, tuple(reasons), tuple(added))

    @cached_property
    def strike(self) -> Strike:
        weak_point = self.state.play.house.weak_point
        damage = Pool.of("Damage", self.weapon.damage).minus("Controls ionized", DieCode(len(self.craft.ionized)))
        body = Pool.of("Weak point", weak_point.body) if self.at_weak_point and weak_point else None
        return Strike.of(self.state, self.target, damage, self.weapon.scale, body)

    @cached_property
    def chance(self) -> float:
        return self.check(self.target.dodge).chance

    @property
    def harm(self) -> float:
        rule = self.state.play.house.tow_cable
        if not self.hooks or not rule:
            return self.strike.harm
        circling = tug(self.state, self.craft.with_person(PILOT, declared=1), self.target)
        return 0.0 if self.craft.cable else (circling.chance * _SURVIVES_A_LOOP) ** rule.wins

    @property
    def gain(self) -> float:
        return self.chance * self.harm


def tug(state: D6State, craft: Craft, walker: Craft) -> Check:
    """One loop of the tow cable."""
    body = walker.design.body
    reason = Row(f"{walker.name}'s body", str(body))
    return piloting_pool(state, craft).check(state, 0, (reason,), (body.pool(state.play.house.wild_one),))


def has_weak_point(state: D6State, weapon: Weapon, target: Craft) -> bool:
    rule = state.play.house.weak_point
    return bool(rule and target.design.has_legs and target.design.body.dice > rule.body.dice and not weapon.harpoon)


def _sees_weak_point(state: D6State, weapon: Weapon, target: Craft, pose: Pose, band: str) -> bool:
    return band in CLOSE_BANDS and has_weak_point(state, weapon, target) and in_arcs(target.pose, FLANKS, pose.at)


def _band(state: D6State, weapon: Weapon, target: Craft, pose: Pose) -> tuple[str | None, str]:
    """The range band, or None with the reason why there is no shot."""
    band = weapon.ranges.band_at(math.dist(pose.at, target.at))
    if band is None:
        return None, "out of range"
    if not in_arcs(pose, weapon.arcs, target.at):
        return None, f"not in the {' or '.join(weapon.arcs)} arc"
    return (band, "") if state.board.sees(pose.at, target.at) else (None, "no line of sight")


@lru_cache(maxsize=8)
def _stops(path: Path) -> list[tuple[float, Pose]]:
    distances = {path.length * i / _STOPS for i in range(_STOPS)} | set(path.distances)
    return [(distance, path.pose_at(distance)) for distance in sorted(distances)]


def best_aim(
    state: D6State, craft: Craft, weapon: Weapon, target: Craft, path: Path, part: str = BEST, only: float | None = None
) -> Aim | str:
    """The best shot from anywhere on the path (or `only` that far along it), or the reason why there is none."""
    if only is None and path.legs:
        nearest = min(math.dist(nearest_on(leg, target.at), target.at) for leg in path.legs)
        if nearest > weapon.ranges.longest:
            return "out of range"
    aims: dict[tuple[str, bool], Aim] = {}
    reason = "out of range"
    for along, pose in _stops(path) if only is None else [(only, path.pose_at(only))]:
        band, why = _band(state, weapon, target, pose)
        if band is None:
            reason = why if reason == "out of range" else reason
            continue
        weak = part != HULL and _sees_weak_point(state, weapon, target, pose, band)
        if part == WEAK_POINT and not weak:
            reason = "a weak point needs a walker's side or back at short range"
        elif (band, weak) not in aims:
            aims[band, weak] = Aim(state, craft, weapon, target, pose, band, along, weak)
    hull_shots = [replace(aim, at_weak_point=False) for aim in aims.values() if aim.at_weak_point and part == BEST]
    return max((*aims.values(), *hull_shots), key=lambda aim: (aim.gain, aim.chance), default=reason)


def aims_with(state: D6State, craft: Craft, weapon: Weapon, path: Path, part: str = BEST) -> list[Aim]:
    """The best shot at each enemy, best first."""
    aims = (best_aim(state, craft, weapon, enemy, path, part) for enemy in state.enemies_of(craft))
    return sorted((aim for aim in aims if isinstance(aim, Aim)), key=lambda aim: (-aim.gain, -aim.chance))


def firing_path(craft: Craft) -> Path:
    """Everywhere that the vehicle could fire from right now."""
    return craft.under_way or Path.through(craft.pose, ())


def range_fan(state: D6State, weapon: Weapon, pose: Pose, *, faint: bool = False) -> Fan:
    number = state.play.house.number
    rings = (
        Ring(band.inner, band.outer, "" if faint else f"{spoken(band.name)} · {number(band.level)}")
        for band in weapon.ranges.bands
    )
    return Fan(pose.at, spans(pose.heading, weapon.arcs), tuple(rings), faint)
