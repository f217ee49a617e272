"""Who answers when the rules ask for a roll."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from battlemap.dice import Dice, Rolled, distribution, roll

# A total, or every face: the ordinary dice, then the wild die's.
Given = int | Sequence[int]


class ImpossibleRollError(Exception):
    """The dice asked for cannot show what was given."""

    def __init__(self, dice: Dice, given: Given, index: int) -> None:
        super().__init__(f"{dice} cannot roll {given if isinstance(given, int) else list(given)}")
        self.index = index


@dataclass(frozen=True)
class DiceCup:
    """The battle's nth roll depends only on the seed and n, so undo rewinds the dice as well."""

    seed: int
    given: tuple[Given, ...] = ()  # results to use before any is rolled
    table: frozenset[str] = frozenset()  # the sides that roll real dice
    first_given: int = 0  # the roll that `given` starts at

    def roll(self, dice: Dice, index: int) -> Rolled:
        if 0 <= (place := index - self.first_given) < len(self.given):
            return _as_given(dice, self.given[place], place)
        # Only `random()` is promised to repeat on every version of Python.
        uniform = Random(f"{self.seed}/{index}").random
        return roll(dice, lambda sides: int(uniform() * sides) + 1)


def is_possible(dice: Dice, total: int, wild_faces: Sequence[int] = ()) -> bool:
    # The odds leave out very long runs of sixes, so take off all but the first.
    run = sum(wild_faces[1:-1]) * dice.times
    return total - run in dict(distribution(dice))


def _as_given(dice: Dice, given: Given, index: int) -> Rolled:
    problem = ImpossibleRollError(dice, given, index)
    if isinstance(given, int):
        if not is_possible(dice, given):
            raise problem
        return Rolled(dice, given)
    faces = list(reversed(given))

    def next_face(sides: int) -> int:
        if not faces or not 1 <= faces[-1] <= sides:
            raise problem
        return faces.pop()

    rolled = roll(dice, next_face)
    if faces:
        raise problem
    return rolled
