"""Keeping objectives up to date, and bringing on reinforcements. Each step gives the new state and what to tell."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from battlemap.board.collision import overlap
from battlemap.board.geometry import Point, placed
from battlemap.rules.display import Tone
from battlemap.rules.events import Event
from battlemap.rules.missions.objectives import Goal, Objective
from battlemap.rules.missions.progress import inside
from battlemap.rules.state import ESCAPED, AnyState, Vehicle

Changes = Iterator[tuple[AnyState, Event]]

_FURTHEST_SHIFT = 12  # hull lengths or squares from the planned spot


def _with(state: AnyState, index: int, objective: Objective) -> AnyState:
    return replace(state, objectives=(*state.objectives[:index], objective, *state.objectives[index + 1 :]))


def arrivals(state: AnyState) -> Changes:
    """Vehicles that have just reached the place that they were making for."""
    for index, objective in enumerate(state.objectives):
        if objective.goal not in (Goal.REACH, Goal.ESCAPE):
            continue
        for vehicle in inside(state, objective):
            if vehicle.id in objective.vehicles and vehicle.id not in objective.reached:
                objective = replace(objective, reached=(*objective.reached, vehicle.id))
                state, verb = _with(state, index, objective), "reaches"
                if objective.goal is Goal.ESCAPE:
                    state, verb = state.with_vehicle(replace(vehicle, out=ESCAPED)), "escapes by"
                yield state, Event(vehicle=vehicle.id, text=f"{vehicle.name} {verb} {objective.place}", tone=Tone.GOOD)


def holdings(state: AnyState) -> Changes:
    """As a round ends. A place is held by a side that has it to itself."""
    for index, objective in enumerate(state.objectives):
        if objective.goal is not Goal.HOLD:
            continue
        there = inside(state, objective) if objective.outline else state.fighting()
        is_alone = not objective.outline or all(vehicle.side == objective.side for vehicle in there)
        if is_alone and any(vehicle.id in objective.vehicles for vehicle in there):
            state = _with(state, index, replace(objective, held=objective.held + 1))
            text = f"{objective.side}: {objective.place} held for {objective.held + 1} of {objective.needed} rounds"
            yield state, Event(text=text if objective.outline else "", tone=Tone.GOOD)


def reinforcements(state: AnyState) -> Changes:
    """As a round begins. One with no room waits for the next."""
    for reserve in state.reserves:
        if reserve.round <= state.round and (vehicle := _with_room(state, reserve.vehicle)):
            waiting = tuple(each for each in state.reserves if each is not reserve)
            state = replace(state.with_vehicle(vehicle), reserves=waiting)
            yield state, Event(vehicle=vehicle.id, text=f"{vehicle.name} arrives", caption="Reinforcement")


def _with_room(state: AnyState, vehicle: Vehicle) -> Vehicle | None:
    board, (x, y) = state.board, vehicle.at
    step = 1.0 if vehicle.footprint else board.grid or 2 * vehicle.hull.radius
    shifts = range(-_FURTHEST_SHIFT, _FURTHEST_SHIFT + 1)
    for dx, dy in sorted(product(shifts, shifts), key=lambda shift: shift[0] ** 2 + shift[1] ** 2):
        moved = replace(vehicle, pose=vehicle.pose._replace(at=(x + dx * step, y + dy * step)))
        outline = _box(moved) if moved.footprint else placed(moved.hull.outline, moved.pose)
        is_open = all(map(board.holds, outline)) and board.sees(vehicle.at, moved.at)
        # The planned spot itself was checked when the scenario was read.
        is_clear = not (dx or dy) or (is_open and not board.barrier_under(outline, moved.at, moved.altitude))
        if is_clear and not any(_overlap(moved, other) for other in state.vehicles.values() if other.on_map):
            return moved
    return None


def _box(vehicle: Vehicle) -> tuple[Point, ...]:
    (x, y), (width, height) = vehicle.at, vehicle.footprint or (0, 0)
    return tuple((x + dx * width * 0.49, y + dy * height * 0.49) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def _overlap(first: Vehicle, second: Vehicle) -> bool:
    if first.footprint and second.footprint:
        return overlap(_box(first), _box(second))
    return first.touches(second)
