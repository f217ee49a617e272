"""A handful of dice, and what it shows once rolled."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple


class Wild(Enum):
    """What a 1 on the wild die's first roll does. A 6 always adds and rolls again."""

    REMOVES = "removes"  # itself and the highest other die
    ADDS = "adds"

    __hash__ = object.__hash__  # Enum's own is slow, and dice are cache keys


class Dice(NamedTuple):
    """(`number` dice + `bonus`) x `times`. With `wild`, one of the dice is the wild die."""

    number: int
    sides: int = 6
    bonus: int = 0
    times: int = 1
    wild: Wild | None = None

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus else ""
        if not self.number:
            return str(self.bonus * self.times)
        if self.wild:
            return f"{self.number}D{bonus}"
        plain = f"{self.number}d{self.sides}{bonus}"
        if self.times == 1:
            return plain
        return f"({plain})x{self.times}" if bonus else f"{plain}x{self.times}"


class Rolled(NamedTuple):
    """A result. The faces are empty when only the total is known."""

    dice: Dice
    total: int
    faces: tuple[int, ...] = ()
    wild_faces: tuple[int, ...] = ()
    removed: int | None = None  # index of the face that a wild 1 took away


def roll(dice: Dice, die: Callable[[int], int]) -> Rolled:
    """Roll with `die(sides)` giving each face: the ordinary dice first, then the wild die."""
    faces = tuple(die(dice.sides) for _ in range(dice.number - bool(dice.wild)))
    wild = [die(dice.sides)] if dice.wild else []
    while wild and wild[-1] == dice.sides:
        wild.append(die(dice.sides))
    total, removed = sum(faces) + sum(wild), None
    if wild == [1] and dice.wild is Wild.REMOVES:
        total -= 1 + max(faces, default=0)
        removed = faces.index(max(faces)) if faces else None
    return Rolled(dice, (total + dice.bonus) * dice.times, faces, tuple(wild), removed)
