"""Die codes, rolling and exact odds. Knows nothing of vehicles."""

from battlemap.dice.code import DieCode
from battlemap.dice.notation import parse_code, parse_dice
from battlemap.dice.odds import Distribution, chance, distribution
from battlemap.dice.rolling import Dice, Rolled, Wild, roll

__all__ = [
    "Dice",
    "DieCode",
    "Distribution",
    "Rolled",
    "Wild",
    "chance",
    "distribution",
    "parse_code",
    "parse_dice",
    "roll",
]
