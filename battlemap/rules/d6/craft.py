"""A D6 vehicle, its crew, and the state of the round."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple

from battlemap.board.arcs import Arc
from battlemap.board.path import Path
from battlemap.dice import Dice, DieCode, Wild
from battlemap.rules.d6.ranges import Ranges
from battlemap.rules.d6.tables import Damage, Difficulty, Scale, Speed
from battlemap.rules.scene import Scene
from battlemap.rules.state import State, Vehicle

PILOT = 0  # the pilot's place in the crew


@dataclass(frozen=True, kw_only=True)
class Person:
    name: str
    post: str
    skills: Mapping[str, DieCode]  # attributes too
    declared: int | None = None  # actions this round, which set the multiple-action penalty
    left: int = 0
    next_pass: int = 1  # the pass in which their next action falls

    def is_up(self, this_pass: int) -> bool:
        return self.left > 0 and self.next_pass <= this_pass


@dataclass(frozen=True, kw_only=True)
class Weapon:
    name: str
    arcs: tuple[Arc, ...]
    skill: str
    scale: Scale
    fire_control: DieCode
    ranges: Ranges
    damage: DieCode
    fire_rate: Fraction | None
    crew: int  # how many people it needs
    operators: tuple[int, ...]  # their places in the crew; the first rolls
    harpoon: bool
    destroyed: bool = False
    fired: tuple[int, ...] = ()  # the round of each shot that still counts against its fire rate


@dataclass(frozen=True, kw_only=True)
class Design:
    name: str
    scale: Scale
    move: float
    maneuverability: DieCode
    body: DieCode
    has_legs: bool


@dataclass(frozen=True)
class Dodge:
    """This round's dodge. To preview one that has not been rolled yet, `unrolled` holds its dice."""

    full: bool
    total: int = 0
    unrolled: Dice | None = None
    scale_rolls: Mapping[int, int] = field(default_factory=dict)  # by the number of scale dice


class Slip(NamedTuple):
    round: int
    dice: int


class Cable(NamedTuple):
    walker: str
    wins: int = 0


class Doom(NamedTuple):
    round: int  # it is destroyed as this round ends
    verb: str


@dataclass(frozen=True, kw_only=True)
class Craft(Vehicle):
    design: Design
    crew: tuple[Person, ...]
    weapons: tuple[Weapon, ...]
    speed: Speed
    moved: bool = False
    under_way: Path | None = None  # the rest of a move that has paused for shots
    dodge: Dodge | None = None
    damage: Damage = Damage.NONE
    lost_moves: int = 0
    lost_maneuver: int = 0
    powerless: bool = False
    weapons_down: bool = False
    doom: Doom | None = None
    cable: Cable | None = None
    slips: tuple[Slip, ...] = ()
    # The last round of each passing effect.
    ionized: tuple[int, ...] = ()
    frozen_until: int = -1
    spun_until: int = -1

    @property
    def pilot(self) -> Person:
        return self.crew[PILOT]

    @property
    def maneuverability(self) -> DieCode:
        """After lasting damage, before ionization."""
        return self.design.maneuverability - DieCode(self.lost_maneuver)

    @property
    def top_speed(self) -> Speed:
        return Speed.STOPPED if self.powerless or not self.design.move else Speed(max(0, 4 - self.lost_moves))

    @property
    def working_weapons(self) -> list[Weapon]:
        return [] if self.weapons_down else [w for w in self.weapons if not w.destroyed and len(w.operators) >= w.crew]

    def with_person(self, place: int, **changes: Any) -> "Craft":
        crew = list(self.crew)
        crew[place] = replace(crew[place], **changes)
        return replace(self, crew=tuple(crew))

    def with_weapon(self, weapon: Weapon, **changes: Any) -> "Craft":
        return replace(self, weapons=tuple(replace(w, **changes) if w.name == weapon.name else w for w in self.weapons))


class WeakPoint(NamedTuple):
    difficulty: DieCode
    body: DieCode


class TowCable(NamedTuple):
    wins: int


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    wild_one: Wild
    difficulties: tuple[int, ...]
    weak_point: WeakPoint | None
    tow_cable: TowCable | None

    def number(self, level: Difficulty) -> int:
        return self.difficulties[level]


@dataclass(frozen=True, kw_only=True)
class Play:
    """A round is a series of passes down the order: first actions, second actions, and so on."""

    house: HouseRules
    order: tuple[str, ...] = ()
    position: int = 0
    this_pass: int = 1


D6State = State[Craft, Play]
D6Scene = Scene[Craft, Play]


def is_frozen(state: D6State, craft: Craft) -> bool:
    return craft.frozen_until >= state.round


def acting(state: D6State) -> Craft:
    return state.vehicles[state.play.order[state.play.position]]
