"""What a vehicle's guns could do from anywhere, for the bots and the planner to weigh many places at once."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from battlemap.board.board import Barrier
from battlemap.board.geometry import Point
from battlemap.rules.state import P, State, V

Spans = tuple[tuple[float, float], ...]  # pairs of bearings, clockwise from a vehicle's heading
Floats = NDArray[np.float64]

ALL_ROUND: Spans = ((0.0, 360.0),)


class Band(NamedTuple):
    """One shot at any range beyond the band before and up to `outer`, in the open and with no reaction."""

    outer: float
    label: str
    chance: float
    harm: float  # expected, as in `Worth`


class Gun(NamedTuple):
    """One way for a weapon to attack one target."""

    name: str
    operator: str  # of the guns that share one, only the best counts
    spans: Spans  # where it bears
    bands: tuple[Band, ...]
    exposed: Spans = ALL_ROUND  # where the attacker must be, seen from the target
    number: int = 1  # of such guns, each with its own operator


class Mobility(NamedTuple):
    """What a vehicle can do with its next move and still attack."""

    reach: float
    turn: float  # degrees to either side that it can safely come round
    least: float = 0.0  # how far it is bound to go
    fires_on_the_way: bool = False


class Lookout(Protocol[V, P]):
    def guns(self, state: State[V, P], attacker: V, target: V) -> tuple[Gun, ...]:
        """As on a fresh turn, and from the same checks as an attack. Quick to ask again."""

    def has_shot_left(self, vehicle: V) -> bool:
        """Whether any of its gunners would still have an action after a move in this turn."""

    def ranges(self, state: State[V, P], mover: V, spots: Floats, other: V) -> Floats:
        """The range to `other`, as bands measure it, with the mover's centre at each row of `spots`."""

    def blinds(self, state: State[V, P], one: V, other: V) -> tuple[Barrier, ...]:
        """The barriers that are tall enough to hide the two from each other."""

    def mobility(self, state: State[V, P], vehicle: V) -> Mobility: ...

    def measure(self, state: State[V, P], start: Point, end: Point) -> str:
        """What the ruler reads."""
