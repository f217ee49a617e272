"""A Saga vehicle, the people aboard, and whose turn it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, Self

from battlemap.board.arcs import Arc
from battlemap.dice import Dice
from battlemap.rules.saga.tables import FIGHTERS, GRABBERS, LAST_STEP, MELEE, PERSONAL, Ranges, Size
from battlemap.rules.scene import Scene
from battlemap.rules.state import DESTROYED, Record, Ruling, Vehicle
from battlemap.rules.state import State as AnyRulesState
from battlemap.rules.words import counted

NO_RULING = Ruling()
WAIVED_REACH = 200  # squares that a move may cover when the rules are waived
DISABLED, NO_CREW, HELPLESS, GONE = "disabled", "without crew", "helpless", "gone"


class Budget(NamedTuple):
    """Actions that a person has left, or that something costs."""

    standard: int = 0
    move: int = 0
    swift: int = 0

    @cache  # noqa: B019 (there are few budgets)
    def less(self, cost: "Budget") -> "Budget | None":
        """What is left after trading down as little as possible; None if it is not enough."""
        swift = self.swift - cost.swift
        move = self.move - cost.move + min(0, swift)
        standard = self.standard - cost.standard + min(0, move)
        return Budget(standard, max(0, move), max(0, swift)) if standard >= 0 else None

    def __str__(self) -> str:
        return ", ".join(name for name, count in zip(self._fields, self) if count) or "nothing"


FREE, STANDARD, MOVE, SWIFT, FULL_ROUND = Budget(), Budget(1), Budget(move=1), Budget(swift=1), Budget(1, 1, 1)


@dataclass(frozen=True, kw_only=True)
class Person(Record):
    name: str
    posts: tuple[str, ...]
    level: int  # heroic; generic crew have none
    base_attack: int
    skills: Mapping[str, int]
    trained_pilot: bool
    proficient: bool
    strength: int  # modifiers, not scores
    dexterity: int
    reflex: int
    threshold: int
    max_hp: int
    cover: int | None  # None is total cover
    feats: tuple[str, ...]
    hp: int
    force_points: int
    step: int = 0
    down: bool = False
    left: Budget = FULL_ROUND
    aim: str | None = None  # the vehicle aimed at
    hurry: int = 0  # the penalty of a full attack
    used_force: bool = False


@dataclass(frozen=True, kw_only=True)
class Weapon(Record):
    """One gun, battery or personal weapon. Identical ones share a name."""

    index: int
    name: str
    family: str
    seat: int  # who fires it
    damage: Dice
    ranges: Ranges  # empty where it cannot be used at this scale
    pilots: bool = False  # marked as the pilot's
    printed: int | None = None  # a stat block's attack bonus, less its usual crew's base attack
    gunners: int = 1
    heavy: bool = False  # takes -20 against anything smaller than Colossal
    ammunition: int | None = None
    linked: int = 1
    splash: int = 0
    burst: int = 0
    penetration: int = 0
    autofire: bool = False
    on_autofire: bool = False
    two_handed: bool = False
    arcs: tuple[Arc, ...] = (Arc.TURRET,)

    @property
    def personal(self) -> bool:
        return self.family in PERSONAL

    @property
    def melee(self) -> bool:
        return self.family in MELEE

    @property
    def grabs(self) -> bool:
        return self.family in GRABBERS

    @property
    def empty(self) -> bool:
        return self.ammunition is not None and self.ammunition < self.linked


class Quirks(NamedTuple):
    """How far each printed figure is from its formula."""

    reflex: int = 0
    fortitude: int = 0
    threshold: int = 0
    initiative: int = 0
    grapple: int = 0


@dataclass(frozen=True, kw_only=True)
class Design:
    name: str
    size: Size
    category: str
    hit_points: int
    speed: int  # at the battle's scale
    strength: int = 0  # modifiers, not scores
    dexterity: int = 0
    intelligence: int = 0
    armor: int = 0
    damage_reduction: int = 0
    shield_rating: int = 0
    recharge: int = 5
    max_velocity: int | None = None  # km/h
    flies: bool = False  # above the ground of a character-scale map
    quirks: Quirks = field(default_factory=Quirks)


@dataclass(frozen=True, kw_only=True)
class Stance(Record):
    """What a vehicle has done since its turn began. It lasts until its next turn begins."""

    acted: bool = False
    flat_footed: bool = False
    moved: bool = False
    dogfought: bool = False
    fired_at: str | None = None
    all_out: bool = False
    attack_run: bool = False
    dodge: int = 0
    holds_fire: bool = False  # the pilot has given up all attacks, those of opportunity too
    gunnery: int = 0  # the penalty for flying defensively
    early: tuple[int, ...] = ()  # gunners who acted before the pilot hampered them, and so feel it next turn
    boost: int = 0  # extra speed, which lasts through the next turn too
    outflown: bool = False  # lost a dogfight roll
    committed: bool = False  # to going all-out
    free_move: int = 0  # squares granted by a disengagement or a ram
    slipped: tuple[str, ...] = ()  # those just shaken off, who get no attack of opportunity
    rammed: str | None = None
    worked: tuple[str, ...] = ()  # the long jobs that had swift actions put in
    used_vehicular_combat: bool = False
    used_opportunity: bool = False


class Aid(NamedTuple):
    """Help waiting for a roll. `kind` is "attack" or a skill. Suppression is a negative aid against anyone."""

    kind: str
    bonus: int
    helper: str
    source: tuple[str, int]  # the helper's vehicle and seat
    against: str | None
    round: int


class Grip(NamedTuple):
    """A tractor beam or a harpoon's cable on this vehicle."""

    holder: str
    weapon: int
    total: int  # of the grapple check
    round: int
    cable: bool
    pins: bool  # a beam from something at least as large


class Chase(NamedTuple):
    """What a locked-on missile is after."""

    launcher: str
    weapon: int
    target: str
    bonus: int
    side: str
    threat: float  # the harm to expect of it


@dataclass(frozen=True, kw_only=True)
class Craft(Vehicle):
    """A vehicle; or, with nobody aboard, a hazard or a missile."""

    design: Design
    hp: int
    sr: int = 0
    crew: tuple[Person, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    shields_up: bool = True
    step: int = 0
    stopped: bool = False
    now: Stance = Stance()
    last: Stance = Stance()
    dogfight: tuple[str, ...] = ()
    aids: tuple[Aid, ...] = ()
    grips: tuple[Grip, ...] = ()
    jobs: Mapping[str, int] = field(default_factory=dict)  # swift actions put in so far
    aiming: bool = False  # someone aboard may be
    routine: bool = True  # idle generic crew find their own work
    chase: Chase | None = None
    ruling: Ruling = NO_RULING  # the state's, lent to the acting vehicle for the length of an action

    @property
    def on_map(self) -> bool:
        return not self.out or (super().on_map and self.out != GONE)

    @property
    def solid(self) -> bool:
        """Whether it takes up room."""
        return not self.chase and (not self.out or (self.on_map and self.out != DESTROYED))

    @property
    def inert(self) -> bool:
        """Whether it is only something to shoot at."""
        return not self.crew or (self.structure and not self.weapons)

    @property
    def fighter(self) -> bool:
        return self.design.category in FIGHTERS

    @property
    def held(self) -> bool:
        return bool(self.grips) and any(grip.pins for grip in self.grips)

    @property
    def suppression(self) -> int:
        return sum(aid.bonus for aid in self.aids if aid.bonus < 0)

    @property
    def owes_dogfight(self) -> bool:
        return bool(self.dogfight) and not self.now.dogfought

    @property
    def early(self) -> tuple[int, ...]:
        """The gunners who have acted before the pilot this turn."""
        seats = {weapon.seat for weapon in self.weapons if not weapon.personal} - {self.helm}
        return tuple(seat for seat in sorted(seats) if not self.crew[seat].left.standard)

    def stances_on(self, seat: int) -> tuple[Stance, ...]:
        """The turns whose flying hampers that gunner now."""
        return (self.now, self.last) if seat in self.last.early else (self.now,)

    @property
    def wear(self) -> float:
        return max(1 - self.hp / self.design.hit_points, self.step / LAST_STEP)

    def barred(self, reason: str | None) -> str | None:
        """A reason to refuse an action, unless the game master has waived the rules."""
        return None if self.ruling.allows else reason or None

    def reach(self, squares: int) -> int:
        return max(squares, WAIVED_REACH) if self.ruling.allows else squares

    @property
    def unruled(self) -> Self:
        """As it is once a check has used up the game master's modifier."""
        return self if self.ruling is NO_RULING else self.but(ruling=Ruling(allows=self.ruling.allows))

    def seat_of(self, post: str) -> int | None:
        for seat, person in enumerate(self.crew):
            if post in person.posts and not person.down:
                return seat
        return None

    @property
    def helm(self) -> int:
        """The pilot's seat."""
        return self.seat_of("pilot") or 0

    @property
    def pilot(self) -> Person:
        return self.crew[self.helm]

    def is_routine(self, seat: int) -> bool:
        """Whether that person finds their own work as the turn ends. Nobody gives up an aim for it."""
        return self.routine and not self.crew[seat].level and not self.crew[seat].aim

    def who(self, seat: int) -> str:
        """A person's name with the vehicle's, unless it is called after them."""
        name = self.crew[seat].name
        return name if name == self.name else f"{name} of {self.name}"

    def doing(self, **changes: Any) -> Self:
        return self.but(now=self.now.but(**changes))

    def with_person(self, seat: int, **changes: Any) -> Self:
        return self.but(crew=(*self.crew[:seat], self.crew[seat].but(**changes), *self.crew[seat + 1 :]))

    def with_weapon(self, index: int, **changes: Any) -> Self:
        weapon = self.weapons[index].but(**changes)
        return self.but(weapons=(*self.weapons[:index], weapon, *self.weapons[index + 1 :]))


@dataclass(frozen=True, kw_only=True)
class Play(Record):
    starship: bool  # the scale
    fire_arcs: bool = False
    order: tuple[str, ...] = ()
    scores: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # each one's initiative and its modifier
    position: int = -1
    open: bool = False  # the turn at `position` has begun and not ended
    paused: tuple[str, ...] = ()  # turns that the game master has interrupted


State = AnyRulesState[Craft, Play]
Stage = Scene[Craft, Play]


def acting(state: State) -> Craft:
    play = state.play
    return state.vehicles[play.order[play.position]] if play.order else state.fighting()[0]


def has_turn(state: State, vehicle: str) -> bool:
    return state.play.open and acting(state).id == vehicle


def count(number: int, thing: str = "square") -> str:
    return counted(number, thing)
