"""A battle at one instant: immutable plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from battlemap.board.board import Board
from battlemap.board.geometry import Point, Pose
from battlemap.board.hull import Hull

DESTROYED = "destroyed"
WITHDRAWN = "withdrawn"
NEUTRAL = ""  # the side of hazards and other things that nobody commands


@dataclass(frozen=True, kw_only=True)
class Vehicle:
    """What every ruleset's vehicle has. Each ruleset adds its own figures in a subclass."""

    id: str
    name: str
    side: str
    art: str
    hull: Hull
    pose: Pose  # of its centre
    altitude: float = 0.0
    head: float = 0.0  # degrees to the right of the heading, for a head that turns on its own
    footprint: Point | None = None  # the width and height that it fills, where it takes up whole squares
    out: str | None = None  # why it is out of the fight

    @property
    def at(self) -> Point:
        return self.pose.at

    @property
    def on_map(self) -> bool:
        return self.out != WITHDRAWN


@dataclass(frozen=True)
class Result:
    winner: str | None
    reason: str


V = TypeVar("V", bound=Vehicle)
P = TypeVar("P")


@dataclass(frozen=True, kw_only=True)
class State(Generic[V, P]):
    board: Board
    sides: tuple[str, ...]
    vehicles: Mapping[str, V]
    play: P  # the ruleset's own record of whose turn it is, and its house rules
    round: int = 0
    round_limit: int = 30
    result: Result | None = None

    def with_vehicle(self, vehicle: V) -> Self:
        return replace(self, vehicles={**self.vehicles, vehicle.id: vehicle})

    def fighting(self) -> list[V]:
        return [v for v in self.vehicles.values() if not v.out and v.side != NEUTRAL]

    def enemies_of(self, vehicle: Vehicle) -> list[V]:
        return [other for other in self.fighting() if other.side != vehicle.side]


AnyState = State[Any, Any]
