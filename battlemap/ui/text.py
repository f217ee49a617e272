"""Text as cached pictures. Nothing here reads markup, so names show as typed."""

import math
from functools import lru_cache

import pygame

from battlemap.data import ASSETS
from battlemap.ui.theme import Colour

# Glyphs sit on whole pixels, which spaces small text unevenly. So it is set larger and then reduced.
_SMOOTH = 3


@lru_cache(maxsize=64)
def _font(pixels: int, bold: bool) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "fonts" / f"Inter-{'SemiBold' if bold else 'Regular'}.otf", max(4, pixels) * _SMOOTH)


@lru_cache(maxsize=4096)
def width_of(text: str, pixels: int, bold: bool) -> int:
    return math.ceil(_font(pixels, bold).size(text)[0] / _SMOOTH)


@lru_cache(maxsize=1024)
def rendered(text: str, pixels: int, bold: bool, colour: Colour) -> pygame.Surface:
    large = _font(pixels, bold).render(text, True, colour)
    return (
        pygame.transform.smoothscale(large, [math.ceil(side / _SMOOTH) for side in large.get_size()])
        if large.width
        else large
    )


@lru_cache(maxsize=1024)
def shortened(text: str, pixels: int, bold: bool, width: int) -> str:
    if width_of(text, pixels, bold) <= width:
        return text
    while text and width_of(text + "…", pixels, bold) > width:
        text = text[:-1].rstrip()
    return text + "…"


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
