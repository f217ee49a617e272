"""One attack roll against one victim, as bare numbers. The preview, the bots and the dice all go through it."""

from functools import lru_cache
from typing import NamedTuple

from battlemap.dice import Dice
from battlemap.rules.saga import damage
from battlemap.rules.saga.damage import DOUBLE, FULL, HALF, NONE, Defences, Forecast

_FACES = range(1, 21)
_AREA_MINIMUM = 10  # an area attack with a lower total does nothing


def hits(natural: int, result: int, reflex: int) -> bool:
    return natural == 20 or (natural != 1 and result >= reflex)


@lru_cache(maxsize=1024)
def chance_to_hit(bonus: int, reflex: int) -> float:
    return sum(hits(face, face + bonus, reflex) for face in _FACES) / len(_FACES)


class Blow(NamedTuple):
    bonus: int
    reflex: int
    defences: Defences
    dice: Dice
    spare_dice: int = 0  # a battery adds one for each 3 over `par`
    par: int = 0
    area: bool = False
    halvings: int = 0  # of an area's damage, for being only splashed and for Evasion
    covered: bool = False

    @property
    def needs(self) -> int:
        return max(self.reflex, _AREA_MINIMUM) if self.area else self.reflex

    @property
    def grazes(self) -> bool:
        """Whether a miss may still do half."""
        return self.area and not self.covered and not self.halvings

    def quarters(self, hit: bool, natural: int, result: int) -> int:
        """How much of the damage roll lands."""
        if not self.area:
            return NONE if not hit else DOUBLE if natural == 20 else FULL
        if hit:
            return FULL >> self.halvings
        return HALF if self.grazes and result >= _AREA_MINIMUM else NONE

    def dice_for(self, result: int) -> Dice:
        extra = max(0, min(self.spare_dice, (result - self.par) // 3))
        return self.dice._replace(number=self.dice.number + extra) if extra else self.dice


@lru_cache(maxsize=16384)
def forecast(blow: Blow) -> Forecast:
    cases: dict[tuple[int, Dice], int] = {}
    for face in _FACES:
        result = face + blow.bonus
        case = blow.quarters(hits(face, result, blow.needs), face, result), blow.dice_for(result)
        cases[case] = cases.get(case, 0) + 1
    return damage.blend(
        (faces / len(_FACES), damage.forecast(blow.defences, dice, quarters) if quarters else damage.MISSED)
        for (quarters, dice), faces in cases.items()
    )
