"""A D6 vehicle: what it was built as, and what has happened to it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from fractions import Fraction
from typing import Any, NamedTuple

from battlemap.board.arcs import Arc
from battlemap.board.path import Path
from battlemap.dice import Dice, DieCode
from battlemap.rules.d6.figures import Altitude, Skeleton
from battlemap.rules.d6.people import Person
from battlemap.rules.d6.ranges import Ranges
from battlemap.rules.d6.tables import Cover, Damage, Scale, Speed
from battlemap.rules.state import Vehicle

PILOT = 0  # the pilot's place in the crew
FLIGHT_POSTS = ("pilot", "copilot", "commander", "engineer")
AIRBORNE = 3.0  # metres: from this height it is flying, and can fall
_FLYING_CEILING = 10.0


class Effect(Enum):
    """What a weapon does on a hit."""

    DAMAGE = auto()
    ION = auto()
    STUN = auto()
    HARPOON = auto()
    TRACTOR = auto()


@dataclass(frozen=True, kw_only=True)
class Weapon:
    name: str
    listing: str  # the name that it shares with others of its kind
    arcs: tuple[Arc, ...]
    skill: str
    scale: Scale
    fire_control: DieCode
    ranges: Ranges
    damage: DieCode
    effect: Effect
    is_missile: bool
    blast: tuple[tuple[float, DieCode], ...]  # each step's radius and damage
    fire_rate: Fraction | None
    magazine: int | None
    ammo: int | None
    reloads: int | None  # None is no limit
    crew: int  # how many people it needs
    operators: tuple[int, ...]  # their places in the crew; the first rolls
    broken: str | None = None  # destroyed, or disabled
    fired: tuple[int, ...] = ()  # the round of each shot that still counts against its fire rate

    @property
    def arc_words(self) -> str:
        """Its first arc, with a plus if it has more."""
        return f"{self.arcs[0]}+" if self.arcs[1:] else self.arcs[0]

    @property
    def is_spent(self) -> bool:
        return self.ammo == 0 and self.reloads == 0


@dataclass(frozen=True, kw_only=True)
class Design:
    name: str
    scale: Scale
    move: float  # its Space, in space
    in_space: bool
    is_starship: bool
    altitude: Altitude
    maneuverability: DieCode
    body: DieCode
    rear_body: DieCode | None
    shields: DieCode
    cover: Cover
    crew: int
    skeleton: Skeleton | None
    passengers: int | None
    has_legs: bool
    has_head: bool

    @property
    def flies(self) -> bool:
        return self.in_space or self.altitude.ceiling >= _FLYING_CEILING

    def longest(self, speed: Speed) -> float:
        distance = self.move * speed.moves
        return math.ceil(distance) if self.in_space else distance

    def shortest(self, speed: Speed) -> float:
        return self.move * speed.moves / 2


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
    is_fresh: bool = True  # or left over from the round before


class Cable(NamedTuple):
    walker: str
    wins: int = 0


class Doom(NamedTuple):
    round: int  # it is destroyed as this round ends
    verb: str


class Held(NamedTuple):
    captor: str
    beam: str
    since: int  # the round


class Track(NamedTuple):
    """The move of a file's leader, for a follower to repeat."""

    path: Path
    speed: Speed


@dataclass(frozen=True, kw_only=True)
class Craft(Vehicle):
    design: Design
    crew: tuple[Person, ...]
    absent: int = 0  # of its full crew
    weapons: tuple[Weapon, ...]
    speed: Speed
    last_move: float = 0.0  # how far it went
    moved: bool = False
    under_way: Path | None = None  # the rest of a move that has paused for shots
    track: Track | None = None
    dodge: Dodge | None = None
    shield_arcs: tuple[Arc, ...] = ()  # its pips are dealt round these, so one listed twice gets two shares
    blind: bool = False
    damage: Damage = Damage.NONE
    lost_moves: int = 0
    lost_maneuver: int = 0
    lost_shields: int = 0
    hyperdrive: str = ""  # what is wrong with it
    powerless: bool = False
    weapons_down: bool = False
    doom: Doom | None = None
    cable: Cable | None = None
    held: Held | None = None
    slips: tuple[Slip, ...] = ()
    # The last round of each passing effect.
    ionized: tuple[int, ...] = ()
    frozen_until: int = -1
    spun_until: int = -1
    # The round of each thing that is done once a round.
    head_turned_in: int = -1
    shields_angled_in: int = -1
    launched_in: int = -1  # a starship's missile

    @property
    def pilot(self) -> Person:
        return self.crew[PILOT]

    @property
    def wear(self) -> float:
        return self.damage / Damage.DESTROYED

    @property
    def maneuverability(self) -> DieCode:
        """After lasting damage, before ionization."""
        return self.design.maneuverability - DieCode(self.lost_maneuver)

    @property
    def shields(self) -> DieCode:
        """After lasting damage, before ionization."""
        return self.design.shields - DieCode(self.lost_shields)

    @property
    def top_speed(self) -> Speed:
        if self.powerless or not self.design.move:
            return Speed.STOPPED
        return Speed(max(0, 4 - self.lost_moves)) if self.lost_moves else Speed.ALL_OUT

    @property
    def on_duty(self) -> int:
        """How many of its crew are working, gunners aside."""
        return self.design.crew - self.absent - sum(not p.is_able and p.post in FLIGHT_POSTS for p in self.crew)

    @property
    def lacks_crew(self) -> bool:
        """Whether it has fewer than even a skeleton crew."""
        return self.design.skeleton is not None and self.on_duty < self.design.skeleton.least

    @property
    def is_armed(self) -> bool:
        return not self.weapons_down and any(
            not weapon.broken and not weapon.is_spent and len(weapon.operators) >= weapon.crew
            for weapon in self.weapons
        )

    @property
    def working_weapons(self) -> list[Weapon]:
        return [w for w in self.weapons if not (self.weapons_down or w.broken or w.is_spent) and self.is_manned(w)]

    def is_manned(self, weapon: Weapon) -> bool:
        return len(weapon.operators) >= weapon.crew and all(self.crew[place].is_able for place in weapon.operators)

    def place_of(self, *posts: str) -> int | None:
        """The first able person at the first of these posts that has one."""
        return next((at for post in posts for at, p in enumerate(self.crew) if p.post == post and p.is_able), None)

    def with_person(self, place: int, **changes: Any) -> "Craft":
        crew = list(self.crew)
        crew[place] = crew[place].but(**changes)
        return self.but(crew=tuple(crew))

    def with_weapon(self, weapon: Weapon, **changes: Any) -> "Craft":
        return self.but(weapons=tuple(replace(w, **changes) if w.name == weapon.name else w for w in self.weapons))
