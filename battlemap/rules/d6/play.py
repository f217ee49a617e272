"""What a D6 battle holds besides its vehicles: house rules, conditions, maneuvers under way, and whose turn it is."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

from battlemap.board.geometry import Point
from battlemap.dice import Dice, DieCode, Wild
from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.tables import DIFFICULTY_DICE, Cover, Difficulty
from battlemap.rules.scene import Scene
from battlemap.rules.state import Record, State

METRES_A_SPACE_UNIT = 100.0  # the book fixes none, but its ranges in atmosphere are about this many times longer


class WeakPoint(NamedTuple):
    difficulty: DieCode = DieCode(2)
    body: DieCode = DieCode(3)


class TowCable(NamedTuple):
    wins: int = 2


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    wild_one: str
    difficulties: tuple[int, ...]
    weak_point: WeakPoint | None
    tow_cable: TowCable | None
    scatter: bool
    occupant_damage: bool
    scale_without_dodge: bool
    from_behind: bool
    untrained_penalty: bool
    rolled_difficulty: bool = False
    particle_shields: bool = False

    @property
    def wild(self) -> Wild:
        return Wild.REMOVES if self.wild_one == "removes" else Wild.ADDS

    def number(self, level: Difficulty) -> int:
        return self.difficulties[level]

    def rolled(self, level: Difficulty) -> Dice | None:
        """The dice that stand in for that number, if difficulties are rolled."""
        return DieCode(DIFFICULTY_DICE[level]).pool(self.wild) if self.rolled_difficulty else None


class Smoke(NamedTuple):
    outline: tuple[Point, ...]
    height: float
    thickness: str


class Shelter(NamedTuple):
    """Ground that gives cover to whatever is in it."""

    outline: tuple[Point, ...]
    height: float
    cover: Cover
    body: DieCode


class Thicket(NamedTuple):
    """Ground where what a vehicle may run into gives way."""

    outline: tuple[Point, ...]
    dice: int  # off the damage


@dataclass(frozen=True, kw_only=True)
class Conditions:
    in_space: bool
    light: str
    gravity: str
    smoke: tuple[Smoke, ...]
    shelters: tuple[Shelter, ...]
    thickets: tuple[Thicket, ...] = ()


class File(NamedTuple):
    """Attack Pattern Delta."""

    members: tuple[str, ...]  # from the front
    target: str


class Decoy(NamedTuple):
    """A walker that a Bantha Decoy has fooled."""

    walker: str
    lead: str
    trailer: str
    until: int  # its last round
    has_bonus: bool = True  # the trailer has yet to attack


@dataclass(frozen=True, kw_only=True)
class Play(Record):
    """A round is a series of passes down the order: first actions, second actions, and so on."""

    house: HouseRules
    conditions: Conditions
    ambush: str | None = None  # the side that has surprise
    lesson: str | None = None
    files: tuple[File, ...] = ()
    formed_in: int = -1  # the last round in which a file tried to form
    decoys: tuple[Decoy, ...] = ()
    wrecked: tuple[str, ...] = ()  # vehicles whose crews have yet to roll for their lives
    order: tuple[str, ...] = ()
    position: int = 0
    this_pass: int = 1

    def file_of(self, craft: Craft) -> File | None:
        return next((file for file in self.files if craft.id in file.members), None) if self.files else None

    def is_following(self, craft: Craft) -> bool:
        return any(craft.id in file.members[1:] for file in self.files)

    def decoy_on(self, walker: Craft) -> Decoy | None:
        return next((decoy for decoy in self.decoys if decoy.walker == walker.id), None) if self.decoys else None


D6State = State[Craft, Play]
D6Scene = Scene[Craft, Play]


def is_frozen(state: D6State, craft: Craft) -> bool:
    return craft.frozen_until >= state.round


def is_waived(state: D6State) -> bool:
    """Whether the game master has allowed the next action, whatever the rules say."""
    return state.ruling is not None and state.ruling.allows


def acting(state: D6State) -> Craft:
    return state.vehicles[state.play.order[state.play.position]]


def is_acting(state: D6State, craft: Craft) -> bool:
    return state.play.order[state.play.position : state.play.position + 1] == (craft.id,)


def enemies_near(state: D6State, craft: Craft, reach: float) -> list[Craft]:
    at, side, reach = craft.pose.at, craft.side, math.inf if is_waived(state) else reach + 1e-6
    return [
        other
        for other in state.vehicles.values()
        if other.side != side and not other.out and other.side and math.dist(at, other.pose.at) <= reach
    ]


def with_play(state: D6State, **changes: Any) -> D6State:
    return state.but(play=state.play.but(**changes))


def on_board(metres: float, in_space: bool) -> float:
    return metres / METRES_A_SPACE_UNIT if in_space else metres


def metre(state: D6State) -> float:
    """In the board's unit."""
    return on_board(1.0, state.play.conditions.in_space)


def figure(state: D6State, length: float) -> str:
    return f"{round(length, 1):,g}" if state.play.conditions.in_space else f"{length:,.0f}"


def measured(state: D6State, length: float) -> str:
    return f"{figure(state, length)} {state.board.unit}"


def slant(flat: float, rise: float) -> float:
    """The book's distance with height: the larger part plus half of the smaller."""
    return max(flat, abs(rise)) + min(flat, abs(rise)) / 2


def flat_part(distance: float, rise: float) -> float:
    """How far over the ground a slant distance goes."""
    return max(0.0, min(distance - abs(rise) / 2, 2 * (distance - abs(rise))))


def range_between(first: Craft, second: Craft) -> float:
    return slant(math.dist(first.at, second.at), first.altitude - second.altitude)
