"""The figures of a stat block that are more than one number. Each reads from text, and prints as it is read."""

import re
from dataclasses import dataclass
from fractions import Fraction

from battlemap.dice import DieCode, parse_code
from battlemap.rules.d6.ranges import read_lengths, tidy
from battlemap.rules.fields import MAX_LENGTH

_MOST_STEPS = 8


@dataclass(frozen=True)
class Altitude:
    floor: float = 0.0
    ceiling: float = 0.0

    def clamp(self, altitude: float) -> float:
        return min(max(altitude, self.floor), self.ceiling)

    def __str__(self) -> str:
        return f"{self.floor:.10g}-{self.ceiling:.10g}"


def parse_altitude(text: str) -> Altitude:
    """
    >>> str(parse_altitude("Ground level – 1.5 km")), str(parse_altitude("25"))
    ('0-1500', '0-25')
    """
    metres = read_lengths(re.sub(r"^ground(-?level)?", "0", tidy(text)).split("-"))
    if not 1 <= len(metres) <= 2 or metres != sorted(metres) or metres[-1] > MAX_LENGTH:
        raise ValueError(f"'{text}' is not an altitude range such as 0-250, up to {MAX_LENGTH:,} m")
    return Altitude(*[0.0, *metres][-2:])


@dataclass(frozen=True)
class Skeleton:
    least: int
    penalty: int

    def __str__(self) -> str:
        return f"{self.least}/+{self.penalty}"


def parse_skeleton(text: str) -> Skeleton:
    if not (match := re.fullmatch(r"([1-9]\d{0,6})/\+?(\d{1,3})", tidy(text))):
        raise ValueError(f"'{text}' is not a skeleton crew such as 3/+10")
    return Skeleton(int(match[1]), int(match[2]))


@dataclass(frozen=True)
class BlastRadius:
    steps: tuple[float, ...]

    def __str__(self) -> str:
        return "/".join(f"{step:g}" for step in self.steps)


def parse_blast(text: str) -> BlastRadius:
    metres = read_lengths(tidy(text).removeprefix("0-").split("/"))
    if not 1 <= len(metres) <= _MOST_STEPS or metres != sorted(set(metres)) or not 0 < metres[0] <= MAX_LENGTH:
        raise ValueError(f"'{text}' is not a blast radius such as 5 or 0-2/4/6/10")
    return BlastRadius(tuple(metres))


@dataclass(frozen=True)
class DamageCodes:
    """One code, or one for each step of a blast."""

    steps: tuple[DieCode, ...]

    def __str__(self) -> str:
        return "/".join(map(str, self.steps))


def parse_damage(text: str) -> DamageCodes:
    return DamageCodes(tuple(map(parse_code, text.split("/", _MOST_STEPS - 1))))


def parse_fire_rate(text: str) -> Fraction:
    if not re.fullmatch(r"(1/)?0*[1-9]\d?", tidy(text)):
        raise ValueError(f"'{text}' is not a fire rate such as 2 (shots a round) or 1/3 (one shot in three rounds)")
    return Fraction(tidy(text))
