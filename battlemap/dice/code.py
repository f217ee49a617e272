"""D6 die codes, such as 4D+2."""

from typing import NamedTuple

from battlemap.dice.rolling import Dice, Wild

PIPS_PER_DIE = 3


class DieCode(NamedTuple):
    """So many six-sided dice plus pips. Pips never carry in a sum.

    >>> str(DieCode(4, 1) + DieCode(2, 2)), str(DieCode(6) - DieCode(1, 2))
    ('6D+3', '4D+1')
    """

    dice: int = 0
    pips: int = 0

    @classmethod
    def of_pips(cls, pips: int) -> "DieCode":
        return cls(*divmod(pips, PIPS_PER_DIE))

    @property
    def in_pips(self) -> int:
        return self.dice * PIPS_PER_DIE + self.pips

    def __add__(self, other: "DieCode") -> "DieCode":  # type: ignore[override]
        return DieCode(self.dice + other.dice, self.pips + other.pips)

    def __sub__(self, other: "DieCode") -> "DieCode":
        """Borrow a die when the pips run short, and stop at 0D."""
        dice, pips = self.dice - other.dice, self.pips - other.pips
        while pips < 0:
            dice, pips = dice - 1, pips + PIPS_PER_DIE
        return DieCode(dice, pips) if dice >= 0 else DieCode()

    def __bool__(self) -> bool:
        return bool(self.dice or self.pips)

    def __str__(self) -> str:
        return f"{self.dice}D+{self.pips}" if self.pips else f"{self.dice}D"

    def pool(self, wild: Wild | None = Wild.REMOVES) -> Dice:
        """The dice to pick up. `wild` says what a 1 on the wild die does, or is None for plain dice."""
        return Dice(self.dice, 6, self.pips, 1, wild if self.dice else None)
