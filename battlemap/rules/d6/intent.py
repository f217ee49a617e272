"""What a crew could usefully do this round, before it declares."""

import math

from battlemap.rules.d6.budget import actions_owed, immobility, speeds_in_reach, why_out_of_use
from battlemap.rules.d6.craft import PILOT, Craft, D6State, is_frozen


def might_shoot(state: D6State, craft: Craft, place: int) -> bool:
    """Whether any move could bring an enemy within range of one of this person's weapons."""
    ranges = [
        w.ranges.longest for w in craft.weapons if not why_out_of_use(state, craft, w) and w.operators[0] == place
    ]
    if not ranges:
        return False
    still = craft.moved or immobility(state, craft)
    reach = max(ranges) + (0 if still else speeds_in_reach(craft)[-1].longest(craft.design.move))
    return any(math.dist(craft.at, enemy.at) <= reach for enemy in state.enemies_of(craft))


def sensible_actions(state: D6State, craft: Craft, place: int) -> int:
    """One to move and one to shoot, as far as either is on."""
    if is_frozen(state, craft):
        return 0
    return (place == PILOT and not immobility(state, craft)) + might_shoot(state, craft, place)


def fewest_actions(state: D6State, craft: Craft, place: int) -> int:
    return actions_owed(state, craft) if place == PILOT else 0


def undeclared(state: D6State, craft: Craft) -> list[int]:
    """The crew who have yet to declare and have something to do."""
    return [
        place
        for place, person in enumerate(craft.crew)
        if person.declared is None and sensible_actions(state, craft, place)
    ]
