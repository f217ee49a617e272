"""One of the crew, and their wounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from battlemap.dice import DieCode
from battlemap.rules.d6.tables import Ladder
from battlemap.rules.state import Record

WOUND_MARGINS = (1, 4, 9, 13, 16)  # the least that damage must exceed Strength by: to stun, to wound, and so on


class Wound(Ladder):
    HEALTHY = 0
    WOUNDED = 1
    WOUNDED_TWICE = 2
    UNCONSCIOUS = 3
    INCAPACITATED = 4
    MORTALLY_WOUNDED = 5
    KILLED = 6

    def __str__(self) -> str:
        return self.key.replace("-", " ")

    def on_top_of(self, before: "Wound") -> "Wound":
        """What a fresh injury comes to on someone who is hurt already."""
        if self is Wound.WOUNDED and before in (Wound.WOUNDED, Wound.INCAPACITATED):
            return Wound(before + 1)
        if self is Wound.WOUNDED and before is Wound.WOUNDED_TWICE:
            return Wound.INCAPACITATED
        if self is before is Wound.INCAPACITATED:
            return Wound.MORTALLY_WOUNDED
        if before is Wound.MORTALLY_WOUNDED and self >= Wound.INCAPACITATED:
            return Wound.KILLED
        return max(self, before)


class Aiming(NamedTuple):
    target: str
    rounds: int

    @property
    def dice(self) -> int:
        """One for each doubling of the time that the shot takes."""
        return min(3, (self.rounds + 1).bit_length() - 1)


@dataclass(frozen=True, kw_only=True)
class Person(Record):
    name: str
    post: str
    skills: Mapping[str, DieCode]  # attributes and armor too
    is_named: bool = False
    character_points: int = 0
    force_points: int = 0
    wound: Wound = Wound.HEALTHY
    wakes_after: int = 0  # the last round of unconsciousness
    wakes_as: Wound = Wound.HEALTHY
    aiming: Aiming | None = None
    # The round in which each of these happened.
    stuns: tuple[int, ...] = ()
    wounded_in: int = -1
    force_in: int = -1
    points_in: int = -1
    declared: int | None = None  # actions this round, which set the multiple-action penalty
    left: int = 0
    next_pass: int = 1  # the pass in which their next action falls

    @property
    def is_able(self) -> bool:
        return self.wound < Wound.UNCONSCIOUS

    def is_up(self, this_pass: int) -> bool:
        return self.left > 0 and self.next_pass <= this_pass
