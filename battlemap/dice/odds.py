"""Exact odds, by convolution."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from propcache.api import cached_property

from battlemap.dice.rolling import Dice, Wild

# A wild die that shows this many sixes in a row is rarer than one in 10^13.
_EXPLOSIONS = 17

Weights = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Distribution:
    """`weights[i]` is the chance of the total `lowest + i`."""

    lowest: int
    weights: Weights

    def __add__(self, other: "Distribution") -> "Distribution":
        return Distribution(self.lowest + other.lowest, _convolve(self.weights, other.weights))

    def __sub__(self, other: "Distribution") -> "Distribution":
        highest = other.lowest + len(other.weights) - 1
        return self + Distribution(-highest, other.weights[::-1])

    def __iter__(self) -> Iterator[tuple[int, float]]:
        """Each possible total with its chance."""
        return ((total, p) for total, p in enumerate(self.weights.tolist(), self.lowest) if p)

    @cached_property
    def _tails(self) -> list[float]:
        tails: list[float] = np.minimum(1.0, np.cumsum(self.weights[::-1])[::-1]).tolist()
        return tails

    def at_least(self, total: int) -> float:
        index = total - self.lowest
        if index <= 0:
            return 1.0
        return self._tails[index] if index < len(self.weights) else 0.0

    def split(self, thresholds: Sequence[int]) -> tuple[float, ...]:
        """The chance of falling below the first threshold, from each to the next, and from the last up."""
        tails = [1.0, *map(self.at_least, thresholds), 0.0]
        return tuple(a - b for a, b in pairwise(tails))

    def raised_to(self, floor: int) -> "Distribution":
        """The distribution of max(total, floor)."""
        index = floor - self.lowest
        if index <= 0:
            return self
        return Distribution(floor, np.concatenate(([self.weights[: index + 1].sum()], self.weights[index + 1 :])))


def _convolve(a: Weights, b: Weights) -> Weights:
    if len(a) * len(b) < 50_000_000:
        return np.convolve(a, b).astype(np.float64, copy=False)
    # The largest pools allowed would take many seconds the direct way.
    size = len(a) + len(b) - 1
    return np.maximum(np.fft.irfft(np.fft.rfft(a, size) * np.fft.rfft(b, size), size), 0.0)


@lru_cache(maxsize=4096)
def _sums(number: int, highest: int, sides: int) -> Weights:
    """The chance of each sum, counted from 0, with no die above `highest`."""
    if number == 0:
        return np.ones(1)
    if number == 1:
        return np.array([0.0] + [1 / sides] * highest)
    half = number // 2
    return _convolve(_sums(half, highest, sides), _sums(number - half, highest, sides))


def _without_highest(number: int, sides: int) -> Weights:
    """The chance of each sum, counted from 0, once the highest die is taken away."""
    if number == 0:
        return np.ones(1)
    weights = np.zeros((number - 1) * sides + 1)
    below = np.zeros(1)
    for highest in range(1, sides + 1):
        up_to = _sums(number, highest, sides)
        exactly = up_to.copy()
        exactly[: len(below)] -= below
        weights[: len(exactly) - highest] += exactly[highest:]
        below = up_to
    return np.maximum(weights, 0.0)


@lru_cache(maxsize=16)
def _wild_die(sides: int, wild: Wild) -> Weights:
    """The wild die's total, leaving out a first 1 when that removes dice."""
    weights = np.repeat(float(sides) ** -np.arange(1, _EXPLOSIONS + 1), sides)
    weights[::sides] = 0.0
    if wild is Wild.REMOVES:
        weights[1] = 0.0
    return weights


@lru_cache(maxsize=4096)
def distribution(dice: Dice) -> Distribution:
    if dice.wild:
        others = dice.number - 1
        weights = _convolve(_sums(others, dice.sides, dice.sides), _wild_die(dice.sides, dice.wild))
        if dice.wild is Wild.REMOVES:
            mishap = _without_highest(others, dice.sides)
            weights[: len(mishap)] += mishap / dice.sides
    else:
        weights = _sums(dice.number, dice.sides, dice.sides)
    if dice.times > 1:
        spread = np.zeros((len(weights) - 1) * dice.times + 1)
        spread[:: dice.times] = weights
        weights = spread
    return Distribution(dice.bonus * dice.times, weights)


@lru_cache(maxsize=4096)
def chance(first: Dice, second: Dice) -> float:
    """The chance that `first` rolls at least what `second` does.

    >>> round(chance(Dice(1, 20, 5), Dice(0, bonus=15)), 2)
    0.55
    """
    return (distribution(first) - distribution(second)).at_least(0)
