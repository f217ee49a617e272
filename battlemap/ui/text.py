"""Text as cached pictures. Nothing here reads markup, so names show as typed."""

import math
import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache

import pygame

from battlemap.data import ASSETS
from battlemap.ui.theme import Colour

# Glyphs sit on whole pixels, which spaces small text unevenly. So it is set larger and then reduced.
_SMOOTH = 3


_UNASSIGNED = "\u0378"
# Each run of letters is set in Inter, or else in Unifont, which has every script.
_INTER, _OTHER, _HEBREW, _ARABIC = "i", "o", "h", "a"
_RUN = re.compile(r"a[a ]*a|h[h ]*h|[i ]+|(.)\1*")


@lru_cache(maxsize=12)  # each takes a third of a megabyte
def _font(pixels: int, bold: bool, kind: str = _INTER) -> pygame.Font:
    pygame.font.init()
    name = f"Inter-{'SemiBold' if bold else 'Regular'}" if kind == _INTER else "Unifont"
    font = pygame.Font(ASSETS / "fonts" / f"{name}.otf", max(4, pixels) * _SMOOTH)
    if kind in (_HEBREW, _ARABIC):
        font.set_script("Hebr" if kind == _HEBREW else "Arab")
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=4096)
def _kind(letter: str) -> str:
    inter = _font(100, False)
    if letter == " " or inter.metrics(letter) != inter.metrics(_UNASSIGNED):
        return letter if letter == " " else _INTER
    is_arabic = unicodedata.name(letter, "").startswith("ARABIC")
    return _ARABIC if is_arabic else _HEBREW if unicodedata.name(letter, "").startswith("HEBREW") else _OTHER


def _runs(text: str, pixels: int, bold: bool) -> list[tuple[pygame.Font, str]]:
    text = text.replace("\0", " ")
    if text.isascii():
        return [(_font(pixels, bold), text)]
    runs = _RUN.finditer("".join(map(_kind, text)))
    return [(_font(pixels, bold, run[0][0].strip() or _INTER), text[run.start() : run.end()]) for run in runs]


@lru_cache(maxsize=4096)
def width_of(text: str, pixels: int, bold: bool) -> int:
    return math.ceil(sum(font.size(run)[0] for font, run in _runs(text, pixels, bold)) / _SMOOTH)


def _large(text: str, pixels: int, bold: bool, colour: Colour) -> pygame.Surface:
    inter, runs = _font(pixels, bold), [(font, run) for font, run in _runs(text, pixels, bold) if font.size(run)[0]]
    if [font for font, _ in runs] == [inter]:
        return inter.render(runs[0][1], True, colour)
    line, x = pygame.Surface((sum(font.size(run)[0] for font, run in runs), inter.get_height()), pygame.SRCALPHA), 0
    line.fill((*colour[:3], 0))
    for font, run in runs:
        x = line.blit(font.render(run, True, colour), (x, inter.get_ascent() - font.get_ascent())).right
    return line


@lru_cache(maxsize=384)
def rendered(text: str, pixels: int, bold: bool, colour: Colour) -> pygame.Surface:
    large = _large(text, pixels, bold, colour)
    return (
        pygame.transform.smoothscale(large, [math.ceil(side / _SMOOTH) for side in large.get_size()])
        if large.width
        else large
    )


@lru_cache(maxsize=1024)
def shortened(text: str, pixels: int, bold: bool, width: int) -> str:
    if width_of(text, pixels, bold) <= width:
        return text
    fitting = bisect_right(range(1, len(text)), width, key=lambda end: width_of(text[:end] + "…", pixels, bold))
    return text[:fitting].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, pixels: int, bold: bool, width: int) -> tuple[str, ...]:
    lines = [""]
    for word in text.split():
        if lines[-1] and width_of(f"{lines[-1]} {word}", pixels, bold) <= width:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        # A word longer than the line, such as a file's path, breaks wherever it must.
        for letter in word if width_of(word, pixels, bold) > width else [word]:
            if lines[-1] and width_of(lines[-1] + letter, pixels, bold) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(line for line in lines if line)
