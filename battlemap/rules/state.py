"""A battle at one instant: immutable plain data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from battlemap.board.board import Board
from battlemap.board.geometry import Point, Pose
from battlemap.board.hull import Hull
from battlemap.board.traffic import level_with, touching
from battlemap.rules.missions.objectives import Objective

DESTROYED = "destroyed"
WITHDRAWN = "withdrawn"
ESCAPED = "escaped"
NEUTRAL = ""  # the side of hazards and other things that nobody commands


class Record:
    """For frozen dataclasses that change at every step, and cache nothing."""

    def but(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, which is ten times slower."""
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", self.__dict__ | changes)
        return copy


@dataclass(frozen=True, kw_only=True)
class Vehicle(Record):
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
    structure: bool = False  # it can be attacked, but does not keep its side in the fight
    hidden: bool = False  # from the player window
    out: str | None = None  # why it is out of the fight

    @property
    def at(self) -> Point:
        return self.pose.at

    @property
    def wear(self) -> float:
        """How battered it looks, from 0 to 1."""
        return 0.0

    @property
    def on_map(self) -> bool:
        return self.out not in (WITHDRAWN, ESCAPED)

    def touches(self, other: "Vehicle") -> bool:
        is_level = level_with(self.hull, self.altitude, other.hull, other.altitude)
        return is_level and touching(self.hull, self.pose, other.hull, other.pose)


@dataclass(frozen=True)
class Result:
    winner: str | None
    reason: str


@dataclass(frozen=True)
class Reserve:
    round: int  # in which it arrives
    vehicle: Vehicle


@dataclass(frozen=True)
class Ruling:
    """The game master's word on what comes next."""

    label: str = ""  # the modifier's name
    modifier: int = 0  # to the next check that is rolled, which uses it up
    difficulty: int | None = None  # in place of that check's own
    allows: bool = False  # the next action, even if the rules would refuse it


V = TypeVar("V", bound=Vehicle)
P = TypeVar("P")


@dataclass(frozen=True, kw_only=True)
class State(Record, Generic[V, P]):
    board: Board
    sides: tuple[str, ...]
    vehicles: Mapping[str, V]
    play: P  # the ruleset's own record of whose turn it is, and its house rules
    round: int = 0
    round_limit: int = 30
    objectives: tuple[Objective, ...] = ()
    reserves: tuple[Reserve, ...] = ()
    ruling: Ruling | None = None
    result: Result | None = None

    @property
    def roster(self) -> Mapping[str, Vehicle]:
        """Every vehicle, whether it has arrived or not."""
        return {**self.vehicles, **{each.vehicle.id: each.vehicle for each in self.reserves}}

    def forces(self) -> list[Vehicle]:
        """The roster side by side, without what is neutral."""
        roster = self.roster.values()
        return [vehicle for side in self.sides for vehicle in roster if vehicle.side == side]

    def with_vehicle(self, vehicle: V) -> Self:
        return self.but(vehicles={**self.vehicles, vehicle.id: vehicle})

    def fighting(self) -> list[V]:
        return [v for v in self.vehicles.values() if not v.out and v.side != NEUTRAL]

    def enemies_of(self, vehicle: Vehicle) -> list[V]:
        return [other for other in self.fighting() if other.side != vehicle.side]


AnyState = State[Any, Any]
