"""How every battle ends, under any ruleset."""

from fractions import Fraction

from battlemap.rules.state import AnyState, Result


def last_side_standing(state: AnyState) -> Result | None:
    sides = {vehicle.side for vehicle in state.fighting()}
    if len(sides) > 1:
        return None
    if not sides:
        return Result(None, "No vehicle is left in the fight")
    return Result(sides.pop(), "The last side with a vehicle in the fight")


def on_points(state: AnyState) -> Result:
    """At the round limit, the side that has kept the larger share of its vehicles wins."""
    kept = {}
    for side in state.sides:
        force = [vehicle for vehicle in state.vehicles.values() if vehicle.side == side]
        kept[side] = Fraction(sum(not vehicle.out for vehicle in force), len(force))
    leaders = [side for side, share in kept.items() if share == max(kept.values())]
    if len(leaders) > 1:
        return Result(None, "Round limit: equal shares of the forces are left")
    return Result(leaders[0], "Round limit: it has kept the larger share of its force")
