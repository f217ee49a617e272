"""What the objectives mean for one vehicle: whom to attack, where to go, and when to give up."""

import math
from itertools import combinations
from typing import Any, NamedTuple

from battlemap.board.geometry import Point, between, centre_of, contains, nearest_on, ring_edges
from battlemap.rules.exposure import fire_table
from battlemap.rules.lookout import Lookout
from battlemap.rules.missions.objectives import Goal, Objective
from battlemap.rules.missions.progress import is_beaten, progress
from battlemap.rules.state import AnyState, Vehicle

WANTED = 3.0  # an enemy that an objective turns on counts as so many others
_RUNNER = 1.5
_BYSTANDER = 0.1
_HOPELESS = 40  # how many times faster the enemy must be winning
_REMNANT = 3  # a larger force fights on


class Destination(NamedTuple):
    name: str
    at: Point
    slack: float  # anywhere this near will do
    stays: bool = False


def known_enemies(state: AnyState, me: Vehicle) -> list[Vehicle]:
    """Nearest first. Hidden ones count only once nothing else is left to fight."""
    enemies = state.enemies_of(me)
    if any(not enemy.hidden and not enemy.structure for enemy in enemies):
        enemies = [enemy for enemy in enemies if not enemy.hidden]
    return sorted(enemies, key=lambda enemy: math.dist(me.at, enemy.at))


def live(state: AnyState) -> list[Objective]:
    return [objective for objective in state.objectives if not any(progress(state, objective)[1:])]


def importance(objectives: list[Objective], side: str, enemy: Vehicle) -> float:
    """How much more than usual it matters to stop this enemy."""
    found = _BYSTANDER if enemy.structure else 1.0
    for objective in (each for each in objectives if enemy.id in each.vehicles):
        if objective.goal is (Goal.DESTROY if objective.side == side else Goal.PROTECT):
            return WANTED
        if objective.side == enemy.side and objective.goal in (Goal.REACH, Goal.ESCAPE):
            found = _RUNNER if enemy.id not in objective.reached else found
    return found


def wards(objectives: list[Objective], side: str) -> list[str]:
    """The vehicles whose loss would cost this side the battle."""
    wanted = (each for each in objectives if each.goal is (Goal.PROTECT if each.side == side else Goal.DESTROY))
    return [vehicle for objective in wanted for vehicle in objective.vehicles]


def destination(objectives: list[Objective], me: Vehicle) -> Destination | None:
    """A place of its own to reach or hold; or else one that an enemy must not be left to hold."""
    places = [each for each in objectives if each.outline]
    own = (each for each in places if each.side == me.side and me.id in each.vehicles and me.id not in each.reached)
    contested = (each for each in places if each.side != me.side and each.goal is Goal.HOLD)
    if not (objective := next(own, None) or next(contested, None)):
        return None
    outline, stays = objective.outline, objective.goal is Goal.HOLD

    def border(point: Point) -> Point:
        return min((nearest_on(edge, point) for edge in ring_edges(outline)), key=lambda each: math.dist(each, point))

    centre = centre_of(outline)
    middles = (centre, *(centre_of(corners) for corners in combinations(outline[:12], 3)))
    at = next((point for point in middles if contains(outline, point)), centre)
    if not stays and contains(outline, nearer := between(border(me.at), at, 0.5)):
        at = nearer
    return Destination(objective.place, at, 0.9 * math.dist(at, border(at)), stays)


def way_out(state: AnyState, me: Vehicle) -> Destination:
    (x, y), (width, height), inset = me.at, state.board.size, me.hull.length
    at = min(((inset, y), (width - inset, y), (x, inset), (x, height - inset)), key=lambda each: math.dist(each, me.at))
    return Destination("the edge, as the fight is lost", at, 0.0)


def peak(lookout: Lookout[Any, Any], state: AnyState, attacker: Vehicle, target: Vehicle) -> float:
    """The most that one turn's fire could do."""
    return fire_table(lookout.guns(state, attacker, target)).peak


def is_lost(lookout: Lookout[Any, Any], state: AnyState, me: Vehicle, enemies: list[Vehicle]) -> bool:
    """Whether a beaten remnant has nothing left to hope for from its guns, its mission or the round limit."""
    force = [each for each in state.roster.values() if each.side == me.side and not each.structure]
    left = [each for each in force if not is_beaten(each)]
    fighters = [each for each in enemies if not each.structure]
    if len(left) > _REMNANT or not fighters or any(each.id not in state.vehicles for each in left):
        return False
    if any(each.side == me.side and each.goal is not Goal.DESTROY for each in live(state)):
        return False
    theirs = [each for each in state.roster.values() if each.side == fighters[0].side and not each.structure]
    if len(left) / len(force) >= sum(not is_beaten(each) for each in theirs) / len(theirs):
        return False

    def rounds_to_beat(attackers: list[Vehicle], targets: list[Vehicle]) -> float:
        return sum(1 / (1e-6 + sum(peak(lookout, state, a, target) for a in attackers)) for target in targets)

    wanted = [each for each in enemies if importance(live(state), me.side, each) == WANTED]
    return rounds_to_beat(left, wanted or fighters) > _HOPELESS * rounds_to_beat(fighters, left)
