"""What a vehicle may do, and what it declares."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from battlemap.board.geometry import Point, Pose
from battlemap.rules.display import Mark
from battlemap.rules.words import pick


class IllegalActionError(Exception):
    """The rules refuse an action. The message says why, and `marks` may show it."""

    def __init__(self, reason: str, *marks: Mark) -> None:
        super().__init__(reason)
        self.marks = marks


def refuse(reason: str | None) -> None:
    if reason:
        raise IllegalActionError(reason)


def refusal_of(plan: Callable[[], object]) -> str | None:
    try:
        plan()
    except IllegalActionError as error:
        return str(error)
    return None


def named(what: str, name: str | None, known: Iterable[str]) -> str:
    """The name that a part of an action means."""
    if name is None:
        raise IllegalActionError(f"pick a {what}")
    try:
        return pick(what, name, known)
    except ValueError as error:
        raise IllegalActionError(str(error)) from None


@dataclass(frozen=True)
class Action:
    name: str  # in kebab case
    vehicle: str
    target: str | None = None
    weapon: str | None = None
    path: tuple[Point, ...] = ()  # waypoints, without the start
    spot: Point | None = None
    options: Mapping[str, str] = field(default_factory=dict, hash=False)  # by `Setting.key`

    def with_option(self, key: str, value: str) -> Self:
        return replace(self, options={**self.options, key: value})


class Need(Enum):
    """What must be picked on the map before an offer is a whole action."""

    NOTHING = auto()
    PATH = auto()
    TARGET = auto()
    SPOT = auto()
    TARGET_AND_SPOT = auto()  # the rules pick the best spot if none is given


class Purpose(Enum):
    """What an action is for, in terms that any bot understands."""

    ATTACK = auto()
    MOVE = auto()
    SUPPORT = auto()
    PROCEED = auto()  # always legal as offered, and brings the end of the turn nearer
    WITHDRAW = auto()


class Value(NamedTuple):
    key: str
    label: str
    refusal: str | None = None


class Setting(NamedTuple):
    """A pick-one part of an action, such as its speed. The offer's action holds the sensible value."""

    key: str
    label: str
    values: tuple[Value, ...]
    stepper: bool = False  # show one value between two arrows, not all of them in a row


@dataclass(frozen=True, kw_only=True)
class Offer:
    action: Action  # as far as it can be filled in
    label: str
    purpose: Purpose
    need: Need = Need.NOTHING
    note: str = ""  # its cost or figures, in a few words
    hint: str = ""  # what to do next, once it is picked
    key: str = ""  # a letter, or "space"
    refusal: str | None = None  # why it is unavailable, in a few words
    suggested: bool = False  # the one to preselect
    targets: tuple[str, ...] = ()  # the legal ones, best first
    settings: tuple[Setting, ...] = ()
    reach: float = 0.0  # the longest path


class Turn(NamedTuple):
    """Whose action the battle is waiting for."""

    vehicle: str
    prompt: str
    lesson: str = ""  # a sentence or two shown over the map, in a scenario that teaches


class Worth(NamedTuple):
    """A legal action as a bot sees it. Harm is in vehicles: 1 is one certain kill."""

    gain: float = 0.0  # expected harm to the enemy, or the like in help to a friend
    risk: float = 0.0  # expected harm to itself
    end: Pose | None = None  # where it would stop
    stride: float = 0.0  # how far it would be bound to go next turn
    guard: float = 0.0  # how much of the gain less the risk is enemy fire kept off it, or drawn on it
    undodged: float = 1.0  # the share of an attack's gain that is left if its target dodges as usual
    volley: tuple[float, ...] = ()  # the gain, after that dodge, of each shot that it allows in this turn
