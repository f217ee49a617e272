"""How each objective stands, in figures and in words."""

from typing import NamedTuple

from battlemap.board.geometry import contains
from battlemap.rules.missions.objectives import Goal, Objective
from battlemap.rules.state import ESCAPED, AnyState, Vehicle
from battlemap.rules.words import counted


class Progress(NamedTuple):
    so_far: int
    is_done: bool
    is_lost: bool


def is_beaten(vehicle: Vehicle) -> bool:
    return vehicle.out not in (None, ESCAPED)


def inside(state: AnyState, objective: Objective) -> list[Vehicle]:
    """Every vehicle still fighting in the objective's place."""
    return [v for v in state.fighting() if not v.structure and contains(objective.outline, v.at)]


def progress(state: AnyState, objective: Objective) -> Progress:
    vehicles, needed = [state.roster[each] for each in objective.vehicles], objective.needed
    match objective.goal:
        case Goal.DESTROY:
            count, left = sum(map(is_beaten, vehicles)), sum(not vehicle.out for vehicle in vehicles)
            return Progress(count, count >= needed, count + left < needed)
        case Goal.PROTECT:
            count = sum(not is_beaten(vehicle) for vehicle in vehicles)
            return Progress(count, False, count < needed)
        case Goal.HOLD:
            is_done = objective.held >= needed
            return Progress(objective.held, is_done, not is_done and all(vehicle.out for vehicle in vehicles))
    count, left = len(objective.reached), sum(not v.out and v.id not in objective.reached for v in vehicles)
    return Progress(count, count >= needed, count + left < needed)


def _names(state: AnyState, objective: Objective) -> str:
    names = [state.roster[each].name for each in objective.vehicles]
    listing = (
        f"{len(names)} vehicles" if len(names) > 3 else " and ".join([", ".join(names[:-1]), names[-1]][-len(names) :])
    )
    return listing if objective.needed == len(names) else f"{objective.needed} of {listing}"


def wording(state: AnyState, objective: Objective) -> str:
    needed, place = objective.needed, objective.place
    match objective.goal:
        case Goal.DESTROY | Goal.PROTECT:
            return f"{objective.goal.capitalize()} {_names(state, objective)}"
        case Goal.HOLD:
            return f"Hold {place or 'out'} for {counted(needed, 'round')}"
    verb = "Reach" if objective.goal is Goal.REACH else "Escape by"
    force = [v.id for v in state.roster.values() if v.side == objective.side and not v.structure]
    who = _names(state, objective) if len(objective.vehicles) < len(force) else f"{needed} vehicles" * (needed > 1)
    return f"{verb} {place}" + f" with {who}" * bool(who)


def tally(state: AnyState, objective: Objective) -> str:
    """A few characters for the turn bar."""
    count, is_done, is_lost = progress(state, objective)
    if is_done or is_lost:
        return "done" if is_done else "failed"
    return f"{count}/{objective.needed}" if objective.needed > 1 and objective.goal is not Goal.PROTECT else ""
