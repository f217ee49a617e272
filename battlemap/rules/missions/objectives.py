"""An objective, and how far along it is."""

from dataclasses import dataclass
from enum import StrEnum

from battlemap.board.geometry import Point


class Goal(StrEnum):
    DESTROY = "destroy"
    PROTECT = "protect"
    REACH = "reach"
    ESCAPE = "escape"
    HOLD = "hold"


@dataclass(frozen=True, kw_only=True)
class Objective:
    side: str
    goal: Goal
    vehicles: tuple[str, ...]  # to destroy or protect; otherwise those that count
    needed: int  # so many of the vehicles, or for holding so many rounds
    place: str = ""
    outline: tuple[Point, ...] = ()  # of the place
    reached: tuple[str, ...] = ()
    held: int = 0
