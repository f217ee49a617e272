"""Dice rolled on the table: what to pick up, and reading what they show.

People type only what the dice show. The bonus and the multiplier are always added for them, so a natural 20 is a 20.
"""

import re
import unicodedata
from typing import NamedTuple

from battlemap.battle.moment import Thrown
from battlemap.dice import Dice, Rolled, Wild
from battlemap.rules.display import signed


class Reading(NamedTuple):
    """With a decision, `message` is the sum. Without, it says what is wrong or else what to type next."""

    decision: Thrown | None
    message: str
    is_wrong: bool = False


class _IncompleteError(Exception):
    pass


def to_pick_up(dice: Dice) -> str:
    """
    >>> to_pick_up(Dice(6, bonus=2, wild=Wild.REMOVES)), to_pick_up(Dice(1, 20, -1)), to_pick_up(Dice(6, 10, times=2))
    ('6 dice, one wild, +2', '1d20, −1', '6d10, ×2')
    """
    if dice.wild:
        handful = f"{dice.number} dice, one wild" if dice.number > 1 else "The wild die alone"
    elif dice.sides == 6:
        handful = f"{dice.number} dice" if dice.number > 1 else "1 die"
    else:
        handful = f"{dice.number}d{dice.sides}"
    return ", ".join([handful, *_extras(dice)])


def to_type(dice: Dice) -> str:
    """
    >>> to_type(Dice(6, bonus=2, wild=Wild.REMOVES))
    'Type the sum of the 5 plain dice, a space, then the wild die. Leave out the +2.'
    """
    if dice.number == 1:
        wanted = "what the die shows"
    elif dice.wild:
        plain = f"the sum of the {dice.number - 1} plain dice" if dice.number > 2 else "the plain die"
        wanted = f"{plain}, a space, then the wild die"
    else:
        wanted = "the sum of the dice"
    return f"Type {wanted}.{_leave_out(dice)}"


def read_dice(dice: Dice, text: str) -> Reading:
    """
    >>> [read_dice(Dice(4, bonus=2, wild=Wild.REMOVES), text).message for text in ("11 6", "11 6 3")]
    ['The wild die shows 6: roll it again, and type that too.', '11 + 6 + 3 + 2 = 22']
    """
    text = unicodedata.normalize("NFKC", text)
    if not re.fullmatch(r"[0-9\s,;]*", text) or re.search(r"\d{7}", text):
        return Reading(None, f"Only numbers and spaces, please. {to_type(dice)}", is_wrong=True)
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    if not numbers:
        return Reading(None, to_type(dice))
    try:
        shown, story = _with_wild(dice, numbers) if dice.wild else _plain(dice, numbers)
    except _IncompleteError as more:
        return Reading(None, str(more))
    except ValueError as error:
        return Reading(None, str(error), is_wrong=True)
    total = (shown.total + dice.bonus) * dice.times
    if dice.bonus:
        story += f" {'+' if dice.bonus > 0 else '−'} {abs(dice.bonus)}"
    if dice.times > 1:
        story = f"({story}) × {dice.times}" if " " in story else f"{story} × {dice.times}"
    return Reading(Thrown(shown._replace(total=total)), f"{story} = {total}" if " " in story else story)


def _extras(dice: Dice) -> list[str]:
    return [signed(dice.bonus)] * bool(dice.bonus) + [f"×{dice.times}"] * (dice.times > 1)


def _leave_out(dice: Dice) -> str:
    return f" Leave out the {' and the '.join(_extras(dice))}." if _extras(dice) else ""


def _within(shown: int, least: int, most: int, what: str, advice: str = "") -> None:
    if not least <= shown <= most:
        possible = f"{least} to {most}" if least < most else str(least)
        raise ValueError(f"{what} can only be {possible}, not {shown}.{advice}")


def _plain(dice: Dice, numbers: list[int]) -> tuple[Rolled, str]:
    """The sum, or every die."""
    if len(numbers) == dice.number:
        # Many ten-sided dice print their 10 as a 0.
        faces = tuple(10 if dice.sides == 10 and not face else face for face in numbers)
        for face in faces:
            _within(face, 1, dice.sides, f"A d{dice.sides}", _leave_out(dice))
        return Rolled(dice, sum(faces), faces), " + ".join(map(str, faces))
    if len(numbers) > dice.number:
        raise ValueError(f"That is {len(numbers)} numbers. {to_type(dice)}")
    if len(numbers) > 1:
        raise _IncompleteError(f"That is {len(numbers)} of the {dice.number} dice. Type the rest, or just the sum.")
    _within(numbers[0], dice.number, dice.number * dice.sides, f"The sum of {dice.number} dice", _leave_out(dice))
    return Rolled(dice, numbers[0]), str(numbers[0])


def _with_wild(dice: Dice, numbers: list[int]) -> tuple[Rolled, str]:
    """The sum of the plain dice, each roll of the wild die, and after a 1 the die that it removes."""
    others, sides = dice.number - 1, dice.sides
    plain, rest = (numbers[0], numbers[1:]) if others else (0, numbers)
    what = f"The sum of the {others} plain dice" if others > 1 else "The plain die"
    _within(plain, others, others * sides, what, " Type the wild die apart." + _leave_out(dice))
    wild: list[int] = []
    while not wild or wild[-1] == sides:
        if not rest:
            again = f"The wild die shows {sides}: roll it again, and type that too."
            raise _IncompleteError(again if wild else "Now a space, then the wild die.")
        wild.append(rest.pop(0))
        _within(wild[-1], 1, sides, "The wild die")
    total, story = plain + sum(wild), " + ".join(map(str, [plain] * bool(others) + wild))
    is_mishap = wild == [1] and dice.wild is Wild.REMOVES
    if is_mishap:
        least, most = -(-plain // max(1, others)), min(sides, plain - others + 1) if others else 0
        if not rest and least < most:
            raise _IncompleteError("The wild die shows 1, which removes the highest plain die: type that die too.")
        highest = rest.pop(0) if rest else least
        _within(highest, least, most, f"With a sum of {plain}, the highest die")
        total, story = plain - highest, f"{plain} − {highest}"
    if rest:
        raise ValueError(f"That is too many numbers. {to_type(dice)}")
    faces = (plain,) if others == 1 else ()
    return Rolled(dice, total, faces, tuple(wild), 0 if is_mishap and faces else None), story
