"""From a scenario file to its objectives and reinforcements."""

from dataclasses import replace
from typing import Any

from battlemap.rules.fields import MisfitError
from battlemap.rules.spec import distinct
from battlemap.rules.state import AnyState, Reserve


def with_mission(state: AnyState, spec: Any) -> AnyState:
    """`spec` is the ruleset's ScenarioSpec. Raises MisfitError."""
    vehicles, reserves = dict(state.vehicles), []
    for place, _, placement in spec.placements():
        vehicle = replace(vehicles[placement.id], structure=placement.type.structure, hidden=placement.hidden)
        vehicles[vehicle.id] = vehicle
        if placement.round > spec.round_limit:
            raise MisfitError(
                f"'{vehicle.id}' would arrive after the round limit of {spec.round_limit}", *place, "round"
            )
        if placement.round > 1:
            reserves.append(Reserve(placement.round, vehicles.pop(vehicle.id)))
    if not any(vehicle.side and not vehicle.structure for vehicle in vehicles.values()):
        raise MisfitError("no vehicle is on the map in round 1", "sides")
    state = replace(state, vehicles=vehicles, reserves=tuple(reserves))
    distinct("place", [(each.name, ("map", "places", index)) for index, each in enumerate(spec.map.places)])
    unit = state.board.file_unit
    places = {each.name: tuple((x * unit, y * unit) for x, y in each.points()) for each in spec.map.places}
    objectives = (
        objective.objective(state, side.name, places, ("sides", s, "objectives", index))
        for s, side in enumerate(spec.sides)
        for index, objective in enumerate(side.objectives)
    )
    return replace(state, objectives=tuple(objectives))
