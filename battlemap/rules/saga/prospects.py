"""What a situation is worth, in kills, from the exact odds of the guns concerned."""

import heapq
import math

from battlemap.rules.memo import by_identity
from battlemap.rules.saga import figures
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.craft import Craft, State
from battlemap.rules.saga.lookout import guns

_NEAREST = 4  # enemies that count as a threat
_MOST_SHARING = 3  # friends that their fire is taken to be spread over


def firepower(craft: Craft, target: Craft, distance: int) -> float:
    """The harm to expect from one turn's fire at that range."""
    best: dict[str, float] = {}
    for gun in guns(craft, target):
        harm = gun.number * next((band.harm for band in gun.bands if distance <= band.outer), 0.0)
        best[gun.operator] = max(harm, best.get(gun.operator, 0.0))
    return min(1.0, sum(best.values()))


def _closed(state: State, craft: Craft, target: Craft) -> int:
    """The range after one move."""
    return max(1, arena_of(state).distance(craft, target) - figures.speed(craft))


def per_point(state: State, craft: Craft, target: Craft) -> float:
    """What +1 on its next attack roll against the target is worth."""
    distance = _closed(state, craft, target)
    bands = (next((band for band in gun.bands if distance <= band.outer), None) for gun in guns(craft, target))
    return max((band.harm / band.chance / 20 for band in bands if band and 0.05 < band.chance < 0.95), default=0.0)


def nearest_enemies(state: State, craft: Craft, number: int = _NEAREST) -> list[Craft]:
    at = craft.pose.at
    enemies = (each for each in state.vehicles.values() if each.side != craft.side and not (each.out or each.inert))
    return heapq.nsmallest(number, enemies, key=lambda enemy: math.dist(enemy.pose.at, at))


def next_volley(state: State, craft: Craft) -> float:
    """The harm to expect of its next turn's fire at the nearest enemy."""
    return sum(firepower(craft, enemy, _closed(state, craft, enemy)) for enemy in nearest_enemies(state, craft, 1))


@by_identity(64)
def danger(state: State, craft: Craft) -> float:
    """The harm to expect before its next turn."""
    sharing = min(_MOST_SHARING, sum(each.side == craft.side for each in state.fighting())) or 1
    harm = sum(firepower(enemy, craft, _closed(state, enemy, craft)) for enemy in nearest_enemies(state, craft))
    return min(1.0, harm / sharing)


def safer(state: State, before: Craft, after: Craft) -> float:
    return danger(state, before) - danger(state, after)


def headlong(state: State, craft: Craft) -> float:
    """What going all-out costs, if it is: a worse Reflex, and the next turn of the guns that have fired."""
    if not craft.now.all_out:
        return 0.0
    return safer(state, craft, craft.doing(all_out=False)) + (next_volley(state, craft) if craft.now.early else 0.0)


def dogfight_edge(craft: Craft, rival: Craft, wins: float) -> float:
    """A round in a dogfight against one out of it: each pilot loses a shot for each lost Pilot check."""
    return wins * firepower(rival, craft, 1) - (1 - wins) * firepower(craft, rival, 1)
