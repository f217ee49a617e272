"""The parts of a form that the other widgets lack: chips that wrap, an arrow, and a box for paragraphs."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pygame import FRect

from battlemap.board.geometry import Point, circle
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import LINE_SPACING, Canvas
from battlemap.ui.caret import Caret
from battlemap.ui.controls import Command, Hotspot

ROW, GAP, TEXT = 30, 5, 15


class Chip(NamedTuple):
    label: str
    click: Command | None
    lit: theme.Colour | None = None


def tab_stop(canvas: Canvas, name: str, rect: FRect, click: Command | None) -> None:
    """Let Tab reach a button, as if it were a field; a space then presses it."""
    if click and canvas.controls.add_field(Caret(name, "", lambda typed: typed == " " and click(), 1), False):
        canvas.box(rect, theme.faded(theme.ACCENT, 0), 9, theme.TEXT)


def small_button(canvas: Canvas, name: str, rect: FRect, chip: Chip) -> None:
    widgets.button(canvas, rect, chip.label, chip.click, lit=chip.lit, name=name, size=theme.SMALL)
    tab_stop(canvas, name, rect, chip.click)


def chips(canvas: Canvas, name: str, corner: Point, width: float, row: Iterable[Chip]) -> float:
    """Small buttons, on as many lines as they need. Gives the y just below them."""
    x, y = corner
    for chip in row:
        wide = min(width, canvas.width_of(chip.label, theme.SMALL, True) + 18)
        if x > corner[0] and x + wide > corner[0] + width + 0.01:
            x, y = corner[0], y + ROW + 4
        small_button(canvas, f"{name}: {chip.label}", FRect(x, y, wide, ROW), chip)
        x += wide + 4
    return y + ROW + GAP


def arrow(canvas: Canvas, centre: Point, heading: float) -> None:
    canvas.polygon(circle(centre, 6, 3, heading), theme.MUTED)


def _lines(canvas: Canvas, text: str, width: float) -> list[str]:
    """Wrapped with every space kept, so that a place in the text has a place on the screen."""
    lines = [""]
    for word in re.findall(r"\S{1,24} ?|\s", text):
        if lines[-1] and canvas.width_of((lines[-1] + word).strip("\n "), TEXT) > width:
            lines.append("")
        lines[-1] += word
        lines += [""] * (word == "\n")
    return lines


def text_area(
    canvas: Canvas, name: str, corner: Point, width: float, text: str, change: Callable[[str], object], longest: int
) -> float:
    """A text field that grows downwards. Gives the y just below it."""
    lines, step = _lines(canvas, text, width - 20), TEXT * LINE_SPACING
    rect = FRect(corner, (width, len(lines) * step + 10))
    controls, offered = canvas.controls, Caret(name, text, change, longest, len(text), all_selected=False)

    def focus() -> None:
        x, y = controls.pointer or rect.bottomright
        row = min(len(lines) - 1, max(0, int((y - rect.top - 5) // step)))
        line = lines[row].removesuffix("\n")
        column = min(range(len(line) + 1), key=lambda n: abs(rect.left + 10 + canvas.width_of(line[:n], TEXT) - x))
        offered.at, controls.caret = sum(map(len, lines[:row])) + column, offered

    controls.add(Hotspot(name, rect, focus))
    caret = controls.add_field(offered, False)
    canvas.box(rect, theme.INK, 7, theme.ACCENT if caret else theme.OUTLINE)
    start = 0
    for index, line in enumerate(lines):
        left, top, shown = rect.left + 10, rect.top + 5 + index * step, line.removesuffix("\n")
        if caret and caret.all_selected:
            canvas.fill(FRect(left, top, canvas.width_of(shown, TEXT), step), theme.OUTLINE)
        canvas.text(shown, (left, top + step / 2), TEXT)
        if caret and start <= caret.at < start + len(line) + (index == len(lines) - 1):
            canvas.fill(FRect(left + canvas.width_of(line[: caret.at - start], TEXT) - 1, top, 2, step), theme.ACCENT)
        start += len(line)
    return rect.bottom + GAP
