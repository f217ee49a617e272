"""What happened, in the board's terms. Animation and the log read nothing else."""

from dataclasses import dataclass
from typing import Literal

from battlemap.board.geometry import Point
from battlemap.board.path import Path
from battlemap.dice import Rolled
from battlemap.rules.actions import Action
from battlemap.rules.display import Tone


@dataclass(frozen=True, kw_only=True)
class Event:
    """A plain event is a line of the log. One without `text` stays out of the log."""

    text: str = ""
    detail: str = ""  # where its numbers came from
    vehicle: str | None = None
    caption: str = ""  # a word or two to float over the vehicle
    tone: Tone = Tone.SIDE


@dataclass(frozen=True, kw_only=True)
class Declared(Event):
    """An action, reaction or maneuver begins."""

    action: Action


@dataclass(frozen=True, kw_only=True)
class Reasoned(Event):
    """Why a bot does what it does next, in `detail`."""


@dataclass(frozen=True, kw_only=True)
class RoundBegan(Event):
    pass


@dataclass(frozen=True, kw_only=True)
class DiceRolled(Event):
    label: str
    rolled: Rolled


@dataclass(frozen=True, kw_only=True)
class Moved(Event):
    path: Path
    spin: bool = False
    slip: bool = False  # the pilot all but loses control on the way


ShotKind = Literal["bolt", "ion", "missile", "beam", "cable", "blow"]


@dataclass(frozen=True, kw_only=True)
class Shot(Event):
    start: Point
    end: Point
    hit: bool
    kind: ShotKind = "bolt"
    target: str | None = None


@dataclass(frozen=True, kw_only=True)
class Blast(Event):
    """An explosion that fills an area."""

    at: Point
    radius: float


@dataclass(frozen=True, kw_only=True)
class Contact(Event):
    at: Point
    heading: float
    other: str | None = None  # the vehicle that is struck, if it is one


@dataclass(frozen=True, kw_only=True)
class Damaged(Event):
    severity: float  # from 0, a scratch, to 1, destroyed
    shielded: bool = False  # shields took some or all of the blow
    ion: bool = False  # it leaves the vehicle's controls crackling


@dataclass(frozen=True, kw_only=True)
class Ended(Event):
    pass
