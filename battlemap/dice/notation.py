"""Dice as people write them."""

import re

from battlemap.dice.code import DieCode
from battlemap.dice.rolling import Dice

MAX_DICE = 100
MAX_SIDES = 100
MAX_TIMES = 20

_TYPED = str.maketrans("–—−×*", "---xx", " \t\u00a0")
_CODE = re.compile(r"(\d{1,6})d(?:\+(\d{1,3}))?|0|-|none|\+(\d{1,3})")
_PLAIN = re.compile(r"(\d{0,6})d(\d{1,6})([+-]\d{1,4})?(?:x(\d{1,6}))?")
_BRACKETED = re.compile(r"^\((.*)\)(?=x\d+$)")


def _tidy(text: str) -> str:
    return text.lower().translate(_TYPED)


def _within(value: int, least: int, most: int, what: str) -> int:
    if not least <= value <= most:
        raise ValueError(f"{what} must be from {least} to {most}, not {value}")
    return value


def parse_code(text: str) -> DieCode:
    """Read a D6 die code.

    >>> parse_code("4d + 2")
    DieCode(dice=4, pips=2)
    """
    match = _CODE.fullmatch(_tidy(text))
    if not match:
        raise ValueError(f"'{text}' is not a die code such as 3D or 4D+2")
    return DieCode(_within(int(match[1] or 0), 0, MAX_DICE, "the number of dice"), int(match[2] or match[3] or 0))


def parse_dice(text: str) -> Dice:
    """Read a number, a D6 code (which has a wild die) or plain dice.

    >>> [str(parse_dice(text)) for text in ("12", "7D+2", "d20 + 5", "6d10×2")]
    ['12', '7D+2', '1d20+5', '6d10x2']
    """
    tidy = _BRACKETED.sub(r"\1", _tidy(text))
    if re.fullmatch(r"[+-]?\d{1,9}", tidy):
        return Dice(0, bonus=int(tidy))
    if code := re.fullmatch(r"(\d+d)([+-]\d{1,4})?", tidy):
        return parse_code(code[1]).pool()._replace(bonus=int(code[2] or 0))
    match = _PLAIN.fullmatch(tidy)
    if not match:
        raise ValueError(f"'{text}' is not a number or a roll such as 7D+2, 1d20+5 or 6d10x2")
    if match[3] and match[4] and "(" not in text:
        raise ValueError(f"'{text}' needs brackets to show what is multiplied, as in (6d10+2)x2")
    return Dice(
        _within(int(match[1] or 1), 0, MAX_DICE, "the number of dice"),
        _within(int(match[2]), 2, MAX_SIDES, "the number of sides"),
        int(match[3] or 0),
        _within(int(match[4] or 1), 1, MAX_TIMES, "the multiplier"),
    )
