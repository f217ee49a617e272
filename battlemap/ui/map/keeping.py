"""A cache for pictures that is bounded by their size, since a few large ones outweigh thousands of small."""

from collections.abc import Callable, Hashable
from typing import TypeVar, TypeVarTuple

from pygame import Surface

Arguments = TypeVarTuple("Arguments")
Made = TypeVar("Made")

_FEWEST = 6


def _bytes_in(made: object) -> int:
    if isinstance(made, Surface):
        return 4 * made.width * made.height + 256
    return sum(map(_bytes_in, made)) if isinstance(made, list | tuple) else 0


def kept(megabytes: float) -> Callable[[Callable[[*Arguments], Made]], Callable[[*Arguments], Made]]:
    """The least recently used go first. The newest few stay, however large, since a close-up needs them all."""

    def decorate(make: Callable[[*Arguments], Made]) -> Callable[[*Arguments], Made]:
        found: dict[Hashable, Made] = {}
        total = 0

        def keeping(*arguments: *Arguments) -> Made:
            nonlocal total
            if (made := found.pop(arguments, None)) is None:
                made = make(*arguments)
                total += _bytes_in(made)
                while len(found) >= _FEWEST and total > megabytes * 2**20:
                    total -= _bytes_in(found.pop(next(iter(found))))
            found[arguments] = made
            return made

        return keeping

    return decorate
