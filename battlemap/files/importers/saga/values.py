"""Finding the figures of a Saga stat block, whose labels need no colons."""

import re
from difflib import get_close_matches
from functools import lru_cache

from battlemap.files.importers.draft import Doubt, Part
from battlemap.files.importers.text import ANY_CASE, DIGITS, NOTHING, number, unscanned

GAP = r"[\s:=\[.]{0,4}"  # between a label and its value
_THOUSANDS = r"(?:[1-9][0-9]{0,2}(?:[,.][0-9]{3}){1,2}|[1-9] [0-9]{3})(?![\da-z])"
FIGURE = rf"(?:[+-] ?)?(?:{_THOUSANDS}|(?=[IlO]*\d|(?<=[+-])){DIGITS}{{1,7}})"
DICE = rf"{DIGITS}{{1,3}} ?d ?{DIGITS}{{1,3}}(?: ?\+ ?\d{{1,3}})?\)?(?:\s?[x*]\s?\d{{1,2}})?"

_VOCABULARY = (
    *("initiative", "reflex", "fortitude", "defense", "armor", "threshold", "reduction", "rating", "points", "shield"),
    *("strength", "dexterity", "intelligence", "grapple", "velocity", "damage", "attack", "speed", "squares"),
    *("gargantuan", "colossal", "starfighter", "starship", "airspeeder", "transport", "capital", "skilled", "expert"),
)
# A word that leads on to another is left alone, for it may be part of a name.
_LIKE_A_LABEL = re.compile(
    r"\b[a-z][a-z1]{4,13}\b(?![- ][a-z]|-)"
    r"|\b[a-z]{5,13}(?= (?:defen|scale|bonus|crew|fly|ground|air|space|star|capital))",
    ANY_CASE,
)
_MOST_WORDS = 1500  # that are checked


def respelt(text: str) -> str:
    """With misspelt labels put right, and a space wherever a lost line end glued a label to a figure."""
    text = re.sub(
        r"(?<=[\d)])(?=[A-Z][a-z]{2}|hp\b|[DS]R\b)|(?<=[a-z])(?=[A-Z][a-z]{2})|(?<=armor|ombat)(?=hp)", " ", text
    )
    text = re.sub(r"\b[l1](?=nit\b|nt\b)", "I", text)
    return _LIKE_A_LABEL.sub(lambda word: _spelt(word[0]), text, count=_MOST_WORDS)


@lru_cache(maxsize=4000)
def _spelt(word: str) -> str:
    lower = word.lower().replace("1", "l")
    alike = [each for each in _VOCABULARY if abs(len(each) - len(lower)) < 2 and lower[:-1] != each]
    close = get_close_matches(lower, alike, 1, 0.8)
    return close[0] if close and close[0] != word.lower() else word


def find(label: str, text: str) -> re.Match[str] | None:
    """The first place where the label has a figure, which is group 1."""
    return re.search(rf"(?<![a-z])(?:{label}){GAP}({FIGURE})(?![\d]|d\d)", text, ANY_CASE)


def whole(part: Part, key: str, figure: str) -> int:
    digits = unscanned(figure).lstrip("+- ")
    value = int(number(digits)) * (-1 if figure.startswith("-") else 1)
    if unscanned(figure) != figure:
        part.note(key, f"read '{figure}' as {value}", Doubt.ASSUMED)
    return value


def read_figure(part: Part, key: str, label: str, text: str) -> bool:
    """Gives whether the label was there, with a figure or without."""
    if match := find(label, text):
        part.put(key, whole(part, key, match[1]))
        return True
    match = re.search(rf"(?:^|[;,] ?)(?:{label})(?![a-z]){GAP}([^;,\n]*)", text, ANY_CASE | re.MULTILINE)
    if match and not NOTHING.match(match[1]):
        part.lack(key, match[1])
    return bool(match)
