"""Labels on the map, placed so that none covers another."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from battlemap.board.geometry import Point
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.theme import Colour

_HEIGHT = 23
_PADDING = 10
_WIDEST = 170  # for each part
_DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.8, 0.8), (-0.8, 0.8), (0.8, -0.8), (-0.8, -0.8))


class Label(NamedTuple):
    at: Point
    parts: tuple[tuple[str, Colour], ...]
    clearance: float = 0.0  # the radius of the thing that it names; with none, it may sit on its point
    persistent: bool = False  # goes further away, on a line, before it gives up


def draw_labels(canvas: Canvas, view: FRect, labels: list[Label], taken: list[FRect]) -> list[FRect]:
    """Earlier labels get the better places; one that finds no room is left out. Gives where they went."""
    placed: list[FRect] = []
    taken = list(taken)
    for label in labels:
        if not view.inflate(2 * label.clearance, 2 * label.clearance).collidepoint(label.at):
            continue
        widths = [min(_WIDEST * 1.5, canvas.width_of(text, theme.SMALL, True)) for text, _ in label.parts]
        size = sum(widths) + 6 * (len(widths) - 1) + 2 * _PADDING, _HEIGHT
        for rect, is_far in _places(label, size):
            if view.contains(rect) and rect.inflate(3, 3).collidelist(taken) < 0:
                if is_far:
                    _draw_leader(canvas, label, rect)
                canvas.box(rect, theme.GLASS, _HEIGHT / 2)
                x = rect.left + _PADDING
                for (text, colour), width in zip(label.parts, widths):
                    canvas.text(text, (x, rect.centery), theme.SMALL, colour, bold=True, width=width)
                    x += width + 6
                taken.append(rect)
                placed.append(rect)
                break
    return placed


def _places(label: Label, size: Point) -> Iterator[tuple[FRect, bool]]:
    (x, y), (width, height) = label.at, size
    if not label.clearance:
        yield FRect(x - width / 2, y - height / 2, width, height), False
    for extra in (0, 28, 56, 90) if label.persistent else (0,):
        gap = label.clearance + 4 + extra
        for dx, dy in _DIRECTIONS:
            centre = x + dx * (gap + width / 2), y + dy * (gap + height / 2)
            yield FRect(centre[0] - width / 2, centre[1] - height / 2, width, height), extra > 0


def _draw_leader(canvas: Canvas, label: Label, rect: FRect) -> None:
    (x, y), share = label.at, label.clearance / math.dist(label.at, rect.center)
    canvas.stroke([(x + (rect.centerx - x) * share, y + (rect.centery - y) * share), rect.center], theme.TEXT)
