"""Labels on the map, placed so that none covers another."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pygame import FRect

from battlemap.board.geometry import Point, between
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.theme import Colour

_MOST = 120  # any more would hide the map
_HEIGHT = 23
_PADDING = 10
_WIDEST = 300  # for each part
_TALLEST_TOKEN = 90  # anything taller that labels keep out of is taken for a panel
_DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.8, 0.8), (-0.8, 0.8), (0.8, -0.8), (-0.8, -0.8))


class Label(NamedTuple):
    at: Point
    parts: tuple[tuple[str, Colour], ...]
    clearance: float = 0.0  # the radius of the thing that it names; with none, it may sit on its point
    persistent: bool = False  # goes further away, on a line, before it gives up


def draw_labels(canvas: Canvas, view: FRect, labels: list[Label], taken: list[FRect]) -> list[FRect]:
    """Earlier labels get the better places; one that finds no room is left out. Gives where they went."""
    placed: list[tuple[Label, FRect, list[float]]] = []
    panels, taken = [rect for rect in taken if rect.height > _TALLEST_TOKEN], list(taken)
    in_view = (each for each in labels if view.inflate(2 * each.clearance, 2 * each.clearance).collidepoint(each.at))
    for label in islice(in_view, _MOST):
        widths = [min(_WIDEST, canvas.width_of(text, theme.SMALL, True)) for text, _ in label.parts]
        size = sum(widths) + 6 * (len(widths) - 1) + 2 * _PADDING, _HEIGHT
        for rect, is_far in _places(label, size):
            if view.contains(rect) and rect.inflate(3, 3).collidelist(taken) < 0:
                if is_far:
                    _draw_leader(canvas, label, rect, panels)
                taken.append(rect)
                placed.append((label, rect, widths))
                break
    # After all the leaders, so that none crosses a word.
    for label, rect, widths in placed:
        canvas.box(rect, theme.GLASS, _HEIGHT / 2)
        x = rect.left + _PADDING
        for (text, colour), width in zip(label.parts, widths):
            canvas.text(text, (x, rect.centery), theme.SMALL, colour, bold=True, width=width)
            x += width + 6
    return [rect for _, rect, _ in placed]


def _places(label: Label, size: Point) -> Iterator[tuple[FRect, bool]]:
    (x, y), (width, height) = label.at, size
    if not label.clearance:
        yield FRect(x - width / 2, y - height / 2, width, height), False
    for extra in (0, 28, 56, 90) if label.persistent else (0,):
        gap = label.clearance + 4 + extra
        for dx, dy in _DIRECTIONS:
            centre = x + dx * (gap + width / 2), y + dy * (gap + height / 2)
            yield FRect(centre[0] - width / 2, centre[1] - height / 2, width, height), extra > 0


def _draw_leader(canvas: Canvas, label: Label, rect: FRect, panels: list[FRect]) -> None:
    """It stops at the edge of any panel that is in the way."""
    end = between(label.at, rect.center, label.clearance / math.dist(label.at, rect.center))
    for panel in panels:
        if hidden := panel.clipline(rect.center, end):
            end = hidden[0]
    canvas.stroke([rect.center, end], theme.TEXT)
