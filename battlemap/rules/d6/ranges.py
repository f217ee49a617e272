"""A weapon's range listing, and the bands in it."""

import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from battlemap.rules.d6.tables import Difficulty
from battlemap.rules.fields import MAX_LENGTH

_LEVELS = {
    "too-close": Difficulty.VERY_DIFFICULT,
    "point-blank": Difficulty.VERY_EASY,
    "short": Difficulty.EASY,
    "medium": Difficulty.MODERATE,
    "long": Difficulty.DIFFICULT,
}
_NAMES = tuple(_LEVELS)
_FIGURE = re.compile(r"(\d{1,9}(?:\.\d+)?)(km|kilomet(?:er|re)s?|m|met(?:er|re)s?)?")
_SLACK = 1e-6  # a target placed exactly on a limit stays inside it


class Band(NamedTuple):
    name: str
    inner: float
    outer: float

    @property
    def level(self) -> Difficulty:
        return _LEVELS[self.name]


@dataclass(frozen=True)
class Ranges:
    minimum: float
    limits: tuple[float, ...]  # three or four

    @property
    def longest(self) -> float:
        return self.limits[-1]

    @property
    def bands(self) -> tuple[Band, ...]:
        edges = (0.0, self.minimum, *self.limits)
        names = _NAMES[-len(self.limits) - 1 :]
        return tuple(Band(name, *pair) for name, pair in zip(names, pairwise(edges)) if pair[0] < pair[1])

    def band_at(self, distance: float) -> str | None:
        index = -1 if distance < self.minimum - _SLACK else bisect_left(self.limits, distance - _SLACK)
        return _NAMES[index - len(self.limits)] if index < len(self.limits) else None

    def __str__(self) -> str:
        limits = "/".join(f"{limit:g}" for limit in self.limits)
        return f"{self.minimum:g}-{limits}" if self.minimum else limits


def band_level(band: str) -> Difficulty:
    return _LEVELS[band]


def parse_ranges(text: str) -> Ranges:
    """Read a listing of three or four ranges, into metres.

    >>> str(parse_ranges("50–500/1.5/3 Km"))
    '50-500/1500/3000'
    """
    first, *rest = tidy(text).split("/")
    metres = read_lengths(first.split("-", 1) + rest)
    if len(rest) not in (2, 3) or not metres:
        raise ValueError(f"'{text}' is not a range listing such as 50-300/800/1500 or 10-50/100/200/500")
    if metres != sorted(metres) or not 0 < metres[-1] <= MAX_LENGTH:
        raise ValueError(f"the ranges in '{text}' must rise from left to right, to at most {MAX_LENGTH:,} m")
    return Ranges(metres.pop(0) if "-" in first else 0.0, tuple(metres))


def tidy(text: str) -> str:
    """Figures without spaces, fancy dashes and fractions, or commas."""
    plain = unicodedata.normalize("NFKC", "".join(text.lower().split())).replace("\u2044", "/")
    plain = re.sub(r"[\u2010-\u2015\u2212]", "-", plain)
    return re.sub(r",(?=\d{3}(?!\d))", "", plain).replace(",", ".")


def read_lengths(parts: list[str]) -> list[float]:
    """In metres, or none if one is unreadable. A 'km' also covers the figures to its left, if they stay in order."""
    figures = [(float(match[1]), match[2]) for part in parts if (match := _FIGURE.fullmatch(part))]
    if len(figures) != len(parts):
        return []
    metres: list[float] = []
    in_km = False
    for value, unit in reversed(figures):
        in_km = unit[0] == "k" if unit else in_km and value * 1000 <= metres[0]
        metres.insert(0, round(value * 1000, 6) if in_km else value)
    return metres
