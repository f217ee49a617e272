"""What a ruleset wants shown, in terms that mean the same under any rules."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from battlemap.board.geometry import Point, Pose


class Tone(Enum):
    PLAIN = auto()
    MUTED = auto()
    GOOD = auto()
    INFO = auto()
    WARNING = auto()
    SERIOUS = auto()
    BAD = auto()
    SIDE = auto()  # the colour of the side that it concerns

    __hash__ = object.__hash__  # Enum's own is slow, and rows are cache keys


class Row(NamedTuple):
    label: str
    value: str
    tone: Tone = Tone.PLAIN
    strong: bool = False


class Share(NamedTuple):
    label: str
    chance: float
    tone: Tone


class Spread(NamedTuple):
    """Outcomes whose chances add up to 1, drawn as one bar."""

    title: str
    shares: tuple[Share, ...]


class Ring(NamedTuple):
    inner: float
    outer: float
    label: str = ""
    tone: Tone = Tone.SIDE


class Fan(NamedTuple):
    """Rings about a point, between pairs of bearings, cut off wherever sight is."""

    origin: Point
    spans: tuple[tuple[float, float], ...]
    rings: tuple[Ring, ...]
    faint: bool = False
    height: float = 0.0  # barriers no taller than this cast no shadow


class Squares(NamedTuple):
    """Shaded squares of the board's grid, as runs of (row, first column, last column)."""

    runs: tuple[tuple[int, int, int], ...]
    tone: Tone = Tone.SIDE
    strength: float = 1.0


class Trail(NamedTuple):
    """A path to be travelled."""

    points: tuple[Point, ...]
    label: str = ""
    tone: Tone = Tone.SIDE
    steps: tuple[tuple[Point, str], ...] = ()  # squares on the way, each with the cost so far


class Ghost(NamedTuple):
    vehicle: str
    pose: Pose


class Line(NamedTuple):
    """A line of fire, or anything else that joins two points."""

    start: Point
    end: Point
    label: str = ""
    tone: Tone = Tone.PLAIN
    joins: bool = False  # drawn round the two vehicles at its ends, and not between them


class Pin(NamedTuple):
    at: Point
    label: str = ""
    tone: Tone = Tone.SIDE


Mark = Fan | Squares | Trail | Ghost | Line | Pin


@dataclass(frozen=True, kw_only=True)
class Preview:
    """What an action would do, before it is declared."""

    title: str
    chance: float | None = None
    rows: tuple[Row, ...] = ()
    spreads: tuple[Spread, ...] = ()
    marks: tuple[Mark, ...] = ()
    # The heart of an attack, for scripts.
    band: str | None = None
    roll: str | None = None
    target: int | None = None


class Card(NamedTuple):
    subtitle: str
    rows: tuple[Row, ...]


class Order(NamedTuple):
    """The turn bar: its title, then each vehicle with whether it has had its turn."""

    title: str
    vehicles: tuple[tuple[str, bool], ...]


def percent(chance: float) -> str:
    """A chance that reads 0% or 100% only when it is impossible or certain."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def signed(value: object, negative: bool = False) -> str:
    """A modifier with its sign: a number's own, or the one given."""
    return f"{value:+}".replace("-", "−") if isinstance(value, int) else f"{'−' if negative else '+'}{value}"
