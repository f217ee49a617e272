"""How every battle ends."""

from fractions import Fraction

from battlemap.rules.missions.objectives import Goal
from battlemap.rules.missions.progress import is_beaten, progress, wording
from battlemap.rules.state import AnyState, Result


def decided(state: AnyState) -> Result | None:
    """A side wins by meeting all of its goals, or by being the last one in the fight."""
    standing = {objective: progress(state, objective) for objective in state.objectives}
    failed = [o for o, now in standing.items() if o.goal is Goal.PROTECT and now.is_lost]
    beaten = {objective.side for objective in failed}
    winners = {}
    for side in state.sides:
        goals = [o for o in state.objectives if o.side == side and o.goal is not Goal.PROTECT]
        if goals and side not in beaten and all(standing[goal].is_done for goal in goals):
            winners[side] = "Mission complete: " + "; ".join(_lower(wording(state, goal)) for goal in goals)
    if winners:
        return (
            Result(*winners.popitem()) if len(winners) == 1 else Result(None, "Missions completed at the same moment")
        )
    present = {v.side for v in (*state.fighting(), *(each.vehicle for each in state.reserves)) if not v.structure}
    sides = present - beaten
    if len(sides) > 1:
        return None
    if not sides:
        return Result(None, "No side is left in the fight")
    if failed and len(present) > 1:
        return Result(sides.pop(), f"{failed[-1].side} failed to {_lower(wording(state, failed[-1]))}")
    return Result(sides.pop(), "The last side with a vehicle in the fight")


def on_points(state: AnyState) -> Result:
    """At the round limit, the side that has kept the larger share of its vehicles wins."""
    beaten = {o.side for o in state.objectives if o.goal is Goal.PROTECT and progress(state, o).is_lost}
    kept = {}
    for side in (side for side in state.sides if side not in beaten):
        force = [vehicle for vehicle in state.roster.values() if vehicle.side == side and not vehicle.structure]
        kept[side] = Fraction(sum(not is_beaten(vehicle) for vehicle in force), max(1, len(force)))
    leaders = [side for side, share in kept.items() if share == max(kept.values())]
    if len(leaders) > 1:
        return Result(None, "Round limit: equal shares of the forces are left")
    return Result(leaders[0], "Round limit: it has kept the larger share of its force")


def _lower(text: str) -> str:
    return text[:1].lower() + text[1:]
