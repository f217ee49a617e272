"""Text as cached pictures. Nothing here reads markup, so names show as typed."""

from functools import lru_cache

import pygame

from battlemap.data import ASSETS
from battlemap.ui.theme import Colour


@lru_cache(maxsize=64)
def font(pixels: int, bold: bool) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "fonts" / f"Inter-{'SemiBold' if bold else 'Regular'}.otf", max(4, pixels))


@lru_cache(maxsize=4096)
def width_of(text: str, pixels: int, bold: bool) -> int:
    return font(pixels, bold).size(text)[0]


@lru_cache(maxsize=1024)
def rendered(text: str, pixels: int, bold: bool, colour: Colour) -> pygame.Surface:
    return font(pixels, bold).render(text, True, colour)


@lru_cache(maxsize=1024)
def shortened(text: str, pixels: int, bold: bool, width: int) -> str:
    size = font(pixels, bold).size
    if size(text)[0] <= width:
        return text
    while text and size(text + "…")[0] > width:
        text = text[:-1].rstrip()
    return text + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, pixels: int, bold: bool, width: int) -> tuple[str, ...]:
    size, lines = font(pixels, bold).size, [""]
    for word in text.split():
        if lines[-1] and size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        # A word longer than the line, such as a file's path, breaks wherever it must.
        for letter in word if size(word)[0] > width else [word]:
            if lines[-1] and size(lines[-1] + letter)[0] > width:
                lines.append("")
            lines[-1] += letter
    return tuple(line for line in lines if line)
